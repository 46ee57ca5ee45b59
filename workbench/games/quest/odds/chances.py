"""This module gives exact odds toe to toe: both fighters always have a shot, with no round limit."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.quest.parameters import TIE_RULES
from engine.quest.rules.odds import first_wins, first_wins_table, wound_chance
from engine.quest.things import Bonuses
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design
from workbench.model.run_settings import checked_whole
from workbench.model.sentences.names import find_name
from workbench.model.sentences.words import Names

#: Fractions grow with the tears, and beyond this they take seconds.
MOST_TEARS_AS_FRACTION = 100

#: The bonuses of the fighter who shoots first, and of the other.
Pair = tuple[Bonuses, Bonuses]
PLAIN: Pair = (Bonuses(), Bonuses())


def _ties(design: Design) -> int:
    return TIE_RULES.index(str(design.rules["contest.ties"]))


def at_close_range(hero: Bonuses) -> Bonuses:
    """Return a hero's bonuses toe to toe, where they take the arena's sword if their own weapon is worse (Q11.3)."""
    return replace(hero, damage=max(hero.damage, 0)) if hero.range else hero


def bonuses_named(design: Design, name: str) -> Bonuses:
    """Return the bonuses, toe to toe, of the design's hero or opponent of this name. "plain" has none."""
    quest = quest_of(design)
    known = {"plain": Bonuses()} | {hero.name: at_close_range(hero.bonuses) for hero in quest.heroes}
    known |= {opponent.name: opponent.bonuses for opponent in quest.opponents}
    return known[find_name(name, "fighter", Names({"fighter": {each: each for each in known}}))]


def can_be_decided(design: Design, pair: Pair) -> bool:
    """Tell whether either fighter can wound the other."""
    return bool(wound_chance(_ties(design), *pair) or wound_chance(_ties(design), *pair[::-1]))


def first_wins_exactly(design: Design, first: int, second: int, pair: Pair = PLAIN) -> Fraction:
    """Return, as a fraction, the chance that the first to shoot wins when the two have these tears."""
    for tears in (first, second):
        checked_whole("Each fighter's tears", tears, 1, MOST_TEARS_AS_FRACTION)
    return first_wins(first, second, _ties(design), *pair)


def odds_by_tears(design: Design, most_tears: int, pair: Pair = PLAIN) -> NDArray[np.float64]:
    """Return the first fighter's chance by [first's tears, second's tears]. The table is shared: leave it as it is."""
    return _table(most_tears, _ties(design), pair)


@lru_cache(maxsize=4)
def _table(most_tears: int, ties: int, pair: Pair) -> NDArray[np.float64]:
    return first_wins_table(most_tears, ties, *pair).clip(0, 1)
