"""This module declares what bots have in mind: what they have read of a design, and their thoughts in one decision."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from engine.abilities.sentences import MAX_SENTENCES
from engine.quest.board import MAP_CELLS
from engine.quest.bots.characters import Cast, Character
from engine.quest.components import MAX_CACHES, MAX_CARD_KINDS, MAX_PLAYERS
from engine.quest.movement.movement import KINDS
from engine.quest.numbering import FIRST_HERO, FIRST_OPPONENT
from engine.quest.rules.legality import Options
from engine.quest.state import SEATS
from engine.quest.things import MAX_GOALS
from engine.runtime.records import Capacity, blank

# A heading is one of the atlas's goals, NOWHERE, or one of these.
ANY_CACHE = -2
PREY = -3  # whichever rival has most of what the hero lacks
CASHING_IN = -4  # the shop, to sell up
EARNING = -5  # wherever gems come quickest

GEMS = MAX_GOALS  # in place of a goal's number, for a source of gems
MOST_SOURCES = 24

ByItem = Annotated[list[float], Capacity(FIRST_HERO)]
#: By the number of an item or a hero.
ByHolding = Annotated[list[float], Capacity(FIRST_OPPONENT)]


@dataclass(slots=True)
class Source:
    """A `Source` is somewhere to come by gems, or by the item of a goal: the caches, the shop or a cell."""

    goal: int
    heading: int
    spot: int
    #: What a visit brings on average, the gems that it costs, and the time until the next one.
    gain: float
    fee: int
    again: int
    #: For a cell: its kind, and the sentence that gives. Otherwise the kind is NOWHERE.
    kind: int
    sentence: int


@dataclass(slots=True)
class Lore:
    """`Lore` is what a player learns from reading a design's cards, before any game. Worths are times."""

    #: What holding an item is usually worth, and how much of that is for the cards and cells that ask for it.
    items: ByItem
    unlocks: ByItem
    #: Whether some sentence asks for the item.
    is_key: Annotated[list[int], Capacity(FIRST_HERO, np.int8)]
    #: What one use of a thing is worth, if it is kept for a good moment.
    keeping: ByHolding
    #: By thing and the sentence's place in it: how often it fires before it is used up, or 0 if it never is.
    lives: Annotated[list[float], Capacity(FIRST_OPPONENT * MAX_SENTENCES)]
    #: The gems that a thing brings its holder in a turn, and with each cache that they open.
    income: ByHolding
    finds: ByHolding
    #: What drawing a card is worth, and beating each opponent.
    card: float
    prizes: Annotated[list[float], Capacity(MAX_CARD_KINDS)]
    #: The opponent who stands for one that is yet to be drawn.
    usual_opponent: int

    #: This is 1 if gems are good for anything, and else 0.
    gem_use: float
    #: The time that it takes to earn one.
    gem_time: float
    #: A bit for each goal that takes gems.
    costly_goals: int
    #: The number of the goal of bringing the handbook home, or NOWHERE.
    handbook_goal: int
    sources: Annotated[list[Source], Capacity(MOST_SOURCES)]
    source_count: int
    #: The items that may be worth a walk back to the shop.
    wares: Annotated[list[int], Capacity(FIRST_HERO, np.int8)]
    ware_count: int
    #: Whether a robber can take any item but the handbook, and whether a walk can end on a link or a sentence.
    has_loot: bool
    has_detours: bool


@dataclass(slots=True)
class Outlook:
    """An `Outlook` is how one hero stands: which goal is nearest, and so what things are worth to them."""

    seat: int
    at: int
    route: int
    #: The time to each of the design's goals, the nearest of them, and where that leads now.
    times: Annotated[list[int], Capacity(MAX_GOALS)]
    aim: int
    heading: int
    #: The hero, or else a rival, who has a winning load that can be stolen, or NOBODY; and their time home.
    carrier: int
    carriers_time: int
    #: How long the game seems likely to last.
    horizon: int
    #: What a turn, a gem, a tear and a knockout come to, and by goal one of its items.
    turn: float
    gem: float
    tear: float
    knockout: float
    pieces: Annotated[list[float], Capacity(MAX_GOALS)]


@dataclass(slots=True)
class Plan:
    """A `Plan` is where a bot is heading.

    It is made anew for each decision, so that a bot can take over any game at any point.
    """

    route: int
    goal: int
    #: While it hunts caches: the second and third nearest, which draw it to where several rolls would open one.
    second_goal: int
    third_goal: int
    #: How much further than they are each cache seems, and those three. Only some bots have leanings.
    leanings: Annotated[list[int], Capacity(MAX_CACHES)]
    first_leaning: int
    second_leaning: int
    third_leaning: int
    #: What opening any full cache is worth.
    cache_worth: int
    #: The rival whom it closes in on, or NOBODY.
    prey: int
    #: By kind of cell: what ending this walk on it is worth.
    landings: Annotated[list[int], Capacity(KINDS)]


@dataclass(slots=True)
class Costs:
    """`Costs` holds the time still to go from each destination, less what can be gained there; or to each cache."""

    times: Annotated[list[int], Capacity(MAP_CELLS + 1)]


@dataclass(slots=True)
class Minds:
    """`Minds` holds the bots of one game, and their scratch space."""

    cast: Cast
    lore: Lore
    #: By seat, as the actor sees them, with a bit for each whose aim, and whose prices, this decision has worked out.
    outlooks: Annotated[list[Outlook], Capacity(MAX_PLAYERS)]
    aimed: int
    priced: int
    #: Whether the sentences at hand are judged for later turns, and not for this moment.
    is_musing: bool
    #: While musing: an item that the actor imagines holding, and one that they imagine lacking, or NO_THING.
    held: int
    lacked: int
    plan: Plan
    costs: Costs
    options: Options
    #: How many actions the last choice was among.
    choices: int


def minds_of(characters: Sequence[Character], lore: Lore) -> Minds:
    """Return the minds for a game, given a character for each player's seat."""
    return replace(blank(Minds), cast=Cast([*characters, *[Character()] * (SEATS - len(characters))]), lore=lore)
