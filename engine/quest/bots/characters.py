"""The bots differ only in these temperaments. All but `random` share one way of planning."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Annotated

from engine.common.stand_ins import LOOK_AHEAD
from engine.quest.state import NOBODY, SEATS
from engine.runtime.records import Capacity

TURN = 128  # bots count time in whole numbers: this many to a turn
NEVER = 10**9


class Trick(IntEnum):
    """A `Trick` is what an exploit probe's bot tries.

    From TRUCE on they take two, who never attack each other in earnest.
    """

    NONE = 0
    STAKE_ALL = 1
    BANK_TEARS = 2
    KEEP_DOOR = 3
    TRUCE = 4
    FIX_DUELS = 5
    TRADE_ARRESTS = 6


@dataclass(slots=True)
class Character:
    """A `Character` is one bot's temperament: what it values, and which risks it takes."""

    plans: bool = True
    #: The time that it would give for one gem, when it shops.
    gem_worth: int = 0
    #: Any bot in the shop sells its gear and the tears above `last_tears` for the secret. This one goes there for that.
    pawns: bool = False
    last_tears: int = 7
    #: Goes for the secret whenever it can pay, and keeps its wealth whole for it.
    saves: bool = False
    #: The share of its gems, in percent, that it spends on a weapon; at 100 the weapon comes first.
    arms: int = 0
    #: The fewest gems that it attacks a hero for (it always attacks the carrier), and the time it gives for each.
    least_loot: int = NEVER
    greed: int = 0
    #: It shoots for gems at a hero with at most so many tears.
    shoots_below: int = 0
    #: The time that it gives for each gem of an arrest's reward.
    zeal: int = 0
    #: How many cells away prey draws it off its way.
    stalks: int = 0
    #: It chases the carrier if it is at most this much time behind.
    chase_slack: int = TURN
    #: The least chance of winning, in thousandths, at which it accepts a duel.
    nerve: int = 450
    #: The share, in percent, of the Kelly stake that it bets.
    boldness: int = 50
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


_ALL_ROUNDER = Character(
    gem_worth=TURN // 4,
    pawns=True,
    arms=50,
    least_loot=3,
    greed=TURN // 2,
    shoots_below=4,
    zeal=TURN // 2,
    chase_slack=2 * TURN,
    nerve=400,
    boldness=75,
)

CHARACTERS = {
    "all-rounder": _ALL_ROUNDER,
    "hunter": Character(gem_worth=TURN // 16),
    "saver": Character(gem_worth=TURN, pawns=True, last_tears=2, saves=True, zeal=TURN, nerve=500, boldness=100),
    "bandit": replace(
        _ALL_ROUNDER,
        arms=100,
        least_loot=1,
        greed=2 * TURN,
        shoots_below=NEVER,
        zeal=0,
        stalks=10,
        chase_slack=6 * TURN,
        nerve=300,
        boldness=100,
    ),
    "bounty-hunter": replace(_ALL_ROUNDER, arms=0, least_loot=NEVER, shoots_below=0, zeal=2 * TURN, stalks=16),
    "random": Character(plans=False),
    "duel-fixer": replace(_ALL_ROUNDER, trick=Trick.FIX_DUELS),
    "gambler": replace(_ALL_ROUNDER, trick=Trick.STAKE_ALL),
    "tear-banker": replace(_ALL_ROUNDER, trick=Trick.BANK_TEARS),
    "doorkeeper": replace(_ALL_ROUNDER, trick=Trick.KEEP_DOOR),
    "reward-farmer": replace(_ALL_ROUNDER, trick=Trick.TRADE_ARRESTS),
    "ally": replace(_ALL_ROUNDER, trick=Trick.TRUCE),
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
