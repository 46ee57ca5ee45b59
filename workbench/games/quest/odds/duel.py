"""This module sets up one fight, on a tiny board that stands in for the design's own.

The design's board is not used, because it may be half painted.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache

from engine.quest.components import MAX_CARD_AMOUNT, Opponent
from engine.quest.things import Bonuses, HeroCard
from workbench.files.designs.reading import design_from_data
from workbench.files.script_text import SHARED_WORDS
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.odds.chances import Pair, at_close_range
from workbench.games.quest.play.position import QuestPosition
from workbench.model.design import FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.run_settings import checked_whole
from workbench.model.text import folded
from workbench.model.thing_numbers import ThingNumber
from workbench.play.replay import Replay

#: The players of the author's worked example (Q11.6).
HEROES = ("Sveta", "Vova", "Misha", "Kolya")

#: With no shop, cache or place to reach, the board is playable whatever the dice are.
_GRID = "1.CC.2\n..CC..\n3....4\n"
_GOALS = ["have the most gems after 1 round"]
_CITY = ("D2", "C2", "D1", "C1")
#: This calls an opponent without a walk, which would depend on the dice and on the hero.
_HORN = {"horn": {"name": "War King's horn", "does": "when used: fight"}}


@dataclass(frozen=True)
class Bet:
    """A `Bet` is one hero's stake, in gems, on one fighter."""

    bettor: str
    fighter: str
    stake: int


@dataclass(frozen=True)
class Duel:
    """A `Duel` says who fights whom, with how many tears, under which design's rules.

    The first fighter is a hero, and acts first (Q11.4). The second is a hero or one of `opponents_of(design)`.
    """

    design: Design
    fighters: tuple[str, str]
    tears: tuple[int, int]
    #: The name of the design's hero that each fighter plays, or "" for a plain one or an opponent.
    cards: tuple[str, str] = ("", "")

    def __post_init__(self) -> None:
        first, second = self.fighters
        if first not in self.heroes or first == second or second not in (*self.heroes, *opponents_of(self.design)):
            raise InputError(f"{first} cannot fight {second}. A hero fights another hero or an opponent (Q11.1).")
        for name, tears in zip(self.fighters, self.tears, strict=True):
            checked_whole(f"{name}'s tears", tears, 1, most_tears(self.design, name))
        for name, card in zip(self.fighters, self.cards, strict=True):
            if card and (name not in self.heroes or card not in hero_cards_of(self.design)):
                raise InputError(f"{name} cannot play {card}. A hero plays one of the design's heroes.")

    @property
    def bonuses(self) -> Pair:
        """These are the two fighters' bonuses, toe to toe."""
        opponents, cards = _opponents(self.design), hero_cards_of(self.design)
        first, second = (
            at_close_range(cards[card].bonuses) if card else opponents[name].bonuses if name in opponents else Bonuses()
            for name, card in zip(self.fighters, self.cards, strict=True)
        )
        return first, second

    @property
    def heroes(self) -> tuple[str, ...]:
        """These heroes are in the game, whether they fight or look on."""
        return heroes_of(self.design)

    @property
    def bettors(self) -> tuple[str, ...]:
        """The heroes bet in this order, starting from the one whose turn it is (Q11.2)."""
        start = self.heroes.index(self.fighters[0])
        return self.heroes[start:] + self.heroes[:start]

    @property
    def pays_from_pot(self) -> bool:
        """Winnings come only from losing stakes if that house rule is on and two heroes fight (Q11.5)."""
        return bool(self.design.rules["arena.duel_pot"]) and self.fighters[1] in self.heroes

    def may_back(self, bettor: str) -> tuple[str, ...]:
        """List the fighters that a hero may bet on. A fighter bets only on themself (Q11.2)."""
        return (bettor,) if bettor in self.fighters else self.fighters

    def require_legal(self, bets: Sequence[Bet]) -> None:
        """Refuse any bet that Q11.2 does not allow."""
        for bet in bets:
            if bet.bettor not in self.heroes or [other.bettor for other in bets].count(bet.bettor) > 1:
                raise InputError(f"{bet.bettor} cannot place this bet. Only heroes bet, and each once (Q11.2).")
            if bet.fighter not in self.may_back(bet.bettor) or bet.stake < 1:
                backed = " or ".join(self.may_back(bet.bettor))
                raise InputError(f"{bet.bettor} may stake 1 gem or more, on {backed} (Q11.2).")

    @property
    def stand_in(self) -> Design:
        """This design has the real one's rules, the fighters' bonuses, a tiny board, and one round."""
        opponent = () if self.fighters[1] in self.heroes else ((self.fighters[1], self.tears[1]),)
        return _stand_in(self.design, opponent, tuple(zip(self.fighters, self.cards, strict=True)))


def heroes_of(design: Design) -> tuple[str, ...]:
    """Return a name for each of the design's players, but for at least two and at most four."""
    return HEROES[: max(int(design.rules["game.players"]), 2)]


def hero_cards_of(design: Design) -> dict[str, HeroCard]:
    """Return, by name, those of the design's heroes who fight in a way of their own."""
    heroes = quest_of(design).heroes
    return {hero.name: hero for hero in heroes if _table_of(hero.bonuses) or hero.tears is not None}


def opponents_of(design: Design) -> dict[str, int]:
    """Return each opponent's tears by name, renaming any that a script would take for a hero or a keyword."""
    return {name: one.tears for name, one in _opponents(design).items()}


def _opponents(design: Design) -> dict[str, Opponent]:
    taken = set(map(folded, (*HEROES, *SHARED_WORDS, *SET_UP_WORDS)))
    return {
        f"{one.name} the Opponent" if folded(one.name) in taken else one.name: one for one in quest_of(design).opponents
    }


def most_tears(design: Design, fighter: str) -> int:
    """Return the most tears that a hero or an opponent can have."""
    return int(design.rules["shop.max_tears"]) if fighter in HEROES else MAX_CARD_AMOUNT


@lru_cache(maxsize=16)
def _stand_in(design: Design, opponents: tuple[tuple[str, int], ...], cards: tuple[tuple[str, str], ...]) -> Design:
    played = {name: _table_of(hero_cards_of(design)[card].bonuses) for name, card in cards if card}
    data = {
        "format": FORMAT,
        "game": design.game_name,
        "name": design.name,
        "maps": {"main": {"grid": _GRID}},
        "goals": _GOALS,
        "items": _HORN if opponents else {},
        # A script's hero of one of these names has that card.
        "heroes": [{"name": name, **played.get(name, {})} for name in HEROES],
        "opponents": [
            {"name": name, "tears": tears, **_table_of(_opponents(design)[name].bonuses)} for name, tears in opponents
        ],
    }
    # No fight reads these rules, and each could make the design unplayable or stop the way to the arena.
    ceiling = int(design.rules["shop.max_tears"])
    safe = {name: min(int(design.rules[name]), ceiling) for name in ("start.tears", "knockout.tears")}
    safe |= {"game.first": 0, "game.max_rounds": 1, "move.handbook_penalty": 0}
    safe |= {"game.players": len(heroes_of(design)), "start.shared_home": False}
    rules = [one.name for one in design.parameters if not isinstance(one, ThingNumber)]
    return design_from_data(data, design.source).with_changes_of(design, rules).with_rules(safe)


def _table_of(bonuses: Bonuses) -> dict[str, int]:
    """Give the bonuses that count in the arena, whose floor has no kinds of cell, as a design file has them."""
    return {key: value for key, value in asdict(bonuses).items() if value and key != "crosses"}


def call_to_arena(duel: Duel, gems: dict[str, int], seed: int = 0, number: int = 0) -> str:
    """Write a script for `duel.stand_in` that ends as the betting opens."""
    first, second = duel.fighters
    tears = dict(zip(duel.fighters, duel.tears, strict=True))
    lines = [f"seed {seed} game={number}"]
    for name, cell in zip(duel.bettors, _CITY, strict=False):
        lines.append(f"hero {name} at={cell} shopped=yes gems={gems.get(name, 0)}")
        lines[-1] += f" tears={tears[name]}" if name in tears else ""
        lines[-1] += " items=horn" if name == first and second not in duel.heroes else ""
    call = f"duel {second}" if second in duel.heroes else "use horn"
    return "".join(f"{line}\n" for line in (*lines, f"{first} {call}"))


def position_of(replay: Replay, step: int = -1) -> QuestPosition:
    """Return the position after a step of a fight's script, or raise the script's error."""
    if replay.error:
        raise InputError(replay.error_message("The fight's script"))
    position = replay.position(step)
    assert isinstance(position, QuestPosition)
    return position
