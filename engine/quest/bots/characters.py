"""The bots differ only in these temperaments. All but `random` share one way of planning."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Annotated

from engine.common.stand_ins import LOOK_AHEAD
from engine.quest.bots.weights import NEVER, Weights
from engine.quest.state import NOBODY, SEATS
from engine.runtime.records import Capacity


class Trick(IntEnum):
    """A `Trick` is what an exploit probe's bot tries.

    From TRUCE on they take two, who never attack each other in earnest.
    """

    NONE = 0
    STAKE_ALL = 1
    KEEP_DOOR = 2
    TRUCE = 3
    FIX_DUELS = 4
    TRADE_ARRESTS = 5


@dataclass(slots=True)
class Character:
    """A `Character` is a bot: its table of weights, and the habits that no weight expresses."""

    weights: Weights = field(default_factory=Weights)
    plans: bool = True
    trick: int = Trick.NONE
    #: The seat of its partner in a trick for two. The Cast fills it in.
    friend: int = NOBODY


@dataclass(slots=True)
class Cast:
    """The `Cast` holds the character in each seat. The last seat is the War King's fighter."""

    seats: Annotated[list[Character], Capacity(SEATS)]

    def __post_init__(self) -> None:
        """Pair up the bots of one trick for two, in the order of their seats. One who is left over plays alone."""
        waiting: dict[int, int] = {}
        for seat, character in enumerate(self.seats):
            if character.trick >= Trick.TRUCE and (other := waiting.pop(character.trick, NOBODY)) != NOBODY:
                self.seats[seat] = replace(character, friend=other)
                self.seats[other] = replace(self.seats[other], friend=seat)
            else:
                waiting[character.trick] = seat


_PEACEFUL = Weights(arms=0.0, least_loot=NEVER, shoots_below=0.0, zeal=0.0, chase_slack=1.0)

CHARACTERS = {
    "all-rounder": Character(),
    "hunter": Character(replace(_PEACEFUL, gem_worth=1 / 16, pawns=0.0, nerve=0.45, boldness=0.5)),
    "saver": Character(
        replace(
            _PEACEFUL,
            gem_worth=1.0,
            refund=1.0,
            safe_tears=0.0,
            returns=0.0,
            secret=NEVER,
            last_tears=2.0,
            zeal=1.0,
            nerve=0.5,
            boldness=1.0,
        )
    ),
    "bandit": Character(
        Weights(
            fighting=6.0,
            arms=1.0,
            least_loot=1.0,
            greed=2.0,
            shoots_below=NEVER,
            zeal=0.0,
            stalks=10.0,
            chase_slack=6.0,
            nerve=0.3,
            boldness=1.0,
        )
    ),
    "bounty-hunter": Character(replace(_PEACEFUL, zeal=2.0, stalks=16.0, chase_slack=2.0)),
    "random": Character(plans=False),
    "duel-fixer": Character(trick=Trick.FIX_DUELS),
    "gambler": Character(trick=Trick.STAKE_ALL),
    "tear-banker": Character(Weights(safe_tears=NEVER, carriers_tears=NEVER, banking=3.0)),
    "doorkeeper": Character(trick=Trick.KEEP_DOOR),
    "reward-farmer": Character(trick=Trick.TRADE_ARRESTS),
    "ally": Character(trick=Trick.TRUCE),
}

DESCRIPTIONS = {
    "all-rounder": "Opens caches, and weighs the rest as it comes: gear that saves turns, a robbery or arrest on its "
    "way, the Goose's secret when there is still time. Chases a carrier whom it can catch.",
    "hunter": "Spends its gems on whatever is fastest, opens cache after cache, and runs home with the handbook. "
    "Attacks nobody but a carrier whom it can catch.",
    "saver": "Opens caches for their gems and buys only what it can sell back. As soon as its gear and tears would "
    "pay for the Goose's secret, it sells up and buys it.",
    "bandit": "Buys the longest weapon first, stalks heroes with gems, and shoots and robs them. "
    "Ambushes the carrier on the way home, even from far behind.",
    "bounty-hunter": "Opens caches until someone nearby is wanted, then goes to arrest them for the reward. "
    "Attacks only the carrier, so that it may keep arresting.",
    "random": "Picks any legal action with equal chance, and any legal stake. A baseline: no person plays like this.",
    "duel-fixer": "A probe; seat two. After the shop they meet in a city, and one loses duel after duel to the other, "
    "who stakes everything, until the gems pay for the Goose's secret.",
    "gambler": "A probe. Stakes all its gems on every fight against the War King that offers an edge, and in its own "
    "fights shoots and runs.",
    "tear-banker": "A probe. Turns every spare gem into tears, which nobody can rob, goes back to the shop to do so, "
    "and sells them when it wants the Goose's secret.",
    "doorkeeper": "A probe. Once a rival has the handbook, it goes to that rival's home, however far, and waits there "
    "until the carrier is within a roll.",
    "reward-farmer": "A probe; seat two. Whenever they are near each other, one robs the other to become wanted, and "
    "is arrested by them for the reward.",
    "ally": "An all-rounder that never attacks a second ally. The probes for two are measured against a pair of these.",
    LOOK_AHEAD: "An all-rounder that first tries its options in imagined games, without seeing anything hidden. "
    "The strongest bot, and hundreds of times slower than the others.",
}
