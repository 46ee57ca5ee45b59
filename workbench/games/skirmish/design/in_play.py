"""This module finds which rules and things a skirmish design really uses."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from engine.abilities.sentences import Amount
from engine.common.dice import D6
from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, SIDES, Card, Profile, muster
from workbench.games.skirmish.design.parts import skirmish_of, things_of
from workbench.model.design import Design
from workbench.model.thing_numbers import ThingNumber


class InPlay:
    """`InPlay` says what can come up in a design's battles, such as guns, falls or magic.

    Its charts, findings, rulebook and cards speak of nothing else.
    """

    def __init__(self, design: Design) -> None:
        self.design = design
        self.skirmish = skirmish = skirmish_of(design)
        self.recruits = muster(skirmish)
        #: For each side, how many figures it has of each profile, by the profile's place in the list.
        self.counts = [Counter(each.profile for each in self.recruits if each.side == side) for side in range(SIDES)]
        self.fielded = [
            profile for row, profile in enumerate(skirmish.profiles) if any(row in own for own in self.counts)
        ]
        kinds = {profile.kind for profile in self.fielded}
        self.warriors, self.guns, self.dinosaurs = "warrior" in kinds, "gun" in kinds, "dinosaur" in kinds
        self.machines = self.guns or self.dinosaurs
        self.planes = any(profile.is_plane for profile in self.fielded)
        self.melee = self.warriors or self.dinosaurs
        self.groups = self.warriors and self.number("groups.max_size") > 1
        self.cover, self.ledges = (bool(skirmish.table.cells(symbol)) for symbol in (BLOCKED_SYMBOL, LEDGE_SYMBOL))
        self.falls = self.warriors and self.ledges and self.number("ledge.fall") > 0
        self.draws_magic = min(self.number("magic.one_card"), self.number("magic.two_cards")) <= D6
        self.magic = any(card.copies for card in skirmish.magic) and (
            self.draws_magic or self.number("magic.start_cards") > 0
        )
        self.artifacts = any(card.copies for card in skirmish.artifacts) and self.number("artifacts.find") <= D6
        #: The cards that can come up, and every effect of theirs and of the fielded figures.
        self.magic_cards = [card for card in skirmish.magic if card.copies and self.magic]
        self.artifact_cards = [card for card in skirmish.artifacts if card.copies and self.artifacts]
        things: list[Profile | Card] = [*self.fielded, *self.magic_cards, *self.artifact_cards]
        self.effects = [effect for thing in things for sentence in thing.does for effect in sentence.effects]
        self.spells, self.magic_shots = self.uses("friend_gets", "enemy_gets"), self.uses("enemy_shot")
        self.auras, self.explosions = self.uses("friends_near", "enemies_near"), self.uses("explode")
        self.regains = self.uses("regain_hull", "friend_regains")
        self.shooters = [
            profile
            for profile in self.fielded
            if (profile.range or self._lends("range")) and (profile.dice or self._lends("dice"))
        ]
        self.blasts = bool(self.shooters) and (self._lends("blast") or any(one.blast for one in self.shooters))
        self.cell_kinds = [kind for kind in skirmish.cell_kinds if skirmish.table.cells(kind.symbol)]
        self.goals = [(side, goal) for side, army in enumerate(skirmish.armies) for goal in army.goals]
        self.reinforcements = any(each.arrives for each in self.recruits)
        self.shots = bool(self.shooters) or self.magic_shots or self.explosions
        self.shots_wound = self.warriors and self.shots and self.number("shot.wound") < self.number("shot.hit")

    def uses(self, *words: str) -> bool:
        """Tell whether any of these effects can come up."""
        return any(effect.word in words for effect in self.effects)

    def _lends(self, bonus: str) -> bool:
        """Tell whether a card or an aura can raise this number of a figure."""
        given = (pair for effect in self.effects for pair in pairwise(effect.arguments))
        return any(getattr(card.bonuses, bonus) > 0 for card in self.artifact_cards) or any(
            name == bonus and isinstance(amount, Amount) and amount.count > 0 for amount, name in given
        )

    def number(self, rule: str) -> int:
        """Return the value of a rule that is a number."""
        return int(self.skirmish.rules[rule])


@lru_cache(maxsize=8)
def idle_rules(design: Design) -> frozenset[str]:
    """Name the numbers of the figures that no army fields, and of the kinds of cell that are not painted."""
    play = InPlay(design)
    idle = {("figures", own_id) for own_id, one in things_of(design, "figures").items() if one not in play.fielded}
    idle |= {("cells", kind.id) for kind in play.skirmish.cell_kinds if kind not in play.cell_kinds}
    return frozenset(
        one.name for one in design.parameters if isinstance(one, ThingNumber) and (one.kind, one.id) in idle
    )
