"""This module lets a game declare what the findings look for in a design."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, cast

from engine.common.grid import Cell, Map
from workbench.analysis.figures.measures import PerGame, Share, TallyShare, Traffic
from workbench.model.design import Design

Kind = Literal[
    "seat", "order", "stall", "drag", "length", "wait", "runaway", "hero",
    "mechanic", "item", "card", "region", "goal", "thing", "strategy", "price", "exploit",
    "dominated", "loop", "way", "luck", "late",
]  # fmt: skip
#: What an `Exchange` calls the game's money.
GEMS = "gem"


@dataclass(frozen=True)
class Busiest:
    """`Busiest` is the largest of several shares, such as each side's use of one card."""

    shares: tuple[TallyShare, ...]


@dataclass(frozen=True)
class Part:
    """A `Part` is a piece of the design that ought to come into play. Leave out one that a rule has switched off."""

    kind: Literal["mechanic", "item", "card", "region", "goal", "thing"]
    #: Its name as it stands in a list within a sentence: "the canoe".
    name: str
    #: What the measure counts, as in "Games in which the canoe is used".
    label: str
    measure: Share | TallyShare | Busiest | Traffic
    cells: tuple[Cell, ...] = ()
    parameters: tuple[str, ...] = ()
    #: The name of a part that leads to this one. If that is reported, this one is not.
    after: str = ""
    #: What names its question, if `name` has a number that can be tuned or belongs to another part too.
    key: str = ""
    #: Whether it counts an item's purchases, of which a few are enough to show that the price is not absurd.
    is_purchase: bool = False
    #: Why no bot, trained or not, would use it much. If there is a reason, its rarity is never called a flaw.
    shunned: str = ""


@dataclass(frozen=True)
class Way:
    """A `Way` is a plan for winning that a player pays to follow, and that should leave them no worse off."""

    #: What a player does, as in "the Goose's secret is bought".
    name: str
    tried: Share
    #: The key of the figure of those players' wins in the game's `Metrics`.
    figure: str
    cells: tuple[Cell, ...] = ()
    parameters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ware:
    """A `Ware` is a thing with a price, described so that it can be ranked against the others."""

    key: str
    name: str
    price: int
    price_rule: str
    #: All that has no better or worse. Wares are ranked only if this is equal.
    nature: Hashable
    #: All of which more is better. To lack a merit is worse than any amount of it.
    merits: Mapping[Hashable, float]
    parameters: tuple[str, ...] = ()
    #: The seats that may buy it, if not all may buy the same.
    buyers: frozenset[int] = frozenset({0})


@dataclass(frozen=True)
class Exchange:
    """An `Exchange` is a trade or a use that a player can repeat, with what it gives and takes on average."""

    key: str
    #: What the player does, as in "buy the canoe for 4".
    name: str
    #: The change in each good, such as `GEMS` or an item.
    change: Mapping[str, float]
    parameters: tuple[str, ...] = ()
    #: Trades alone never gain, since no shop pays more than it asks.
    is_use: bool = False
    is_random: bool = False
    #: The only hero who can do it, if it is a power.
    hero: str = ""


@dataclass(frozen=True)
class Character:
    """A `Character` is a hero who is dealt at random, and ought to win an even share of their games."""

    name: str
    #: The key of the figure of their wins in the game's `Metrics`.
    figure: str
    #: The rules that make them what they are.
    parameters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Priced:
    """`Priced` is a kind of figure in one army, which is judged by how the army does without some of them."""

    name: str
    seat: int
    cost: int
    #: The design with some of these figures taken away, and their share of the army's points.
    without: Callable[[], Design]
    share: float
    cells: tuple[Cell, ...] = ()
    #: The rule that is its cost.
    parameters: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Criteria:
    """`Criteria` tell the checks what they need to know of one design: its seats, parts, styles and rules.

    The game's simulator must have the standings' columns, and `first`: the seat from 1 that started.
    """

    #: The usual number of games for the main run. The other runs are in proportion.
    games: int
    #: What a seat is called, such as "home", and where each is.
    seat_word: str
    seat_cells: tuple[tuple[Cell, ...], ...]
    #: Whether the same seat always starts, so that turn order cannot be told from the seats.
    fixed_start: bool
    #: The bots that stand for honest ways to play, besides the default one. A game of pure luck has none.
    styles: tuple[str, ...]
    better_bot: str = "look-ahead"
    parts: tuple[Part, ...] = ()
    characters: tuple[Character, ...] = ()
    ways: tuple[Way, ...] = ()
    wares: tuple[Ware, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    #: The figures to judge. Each is measured by the others, so there are at least two names, or none.
    priced: tuple[Priced, ...] = ()
    #: How well the first of two seats did in a game, from -1 to 1. Needed if anything is priced.
    margin: Callable[[Design], PerGame] | None = None
    #: The rule parameters that bear on each kind of finding, and on each style, the likeliest remedy first.
    parameters: Mapping[Kind, tuple[str, ...]] = field(default_factory=dict)
    style_parameters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: A sentence on what to try, besides those parameters.
    advice: Mapping[Kind, str] = field(default_factory=dict)


def regions(grid: Map, symbols: str, across: int) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    """Cut a map into at most `across` by `across` blocks, and yield each one's name and its cells with `symbols`.

    Blocks with few such cells are left out, since little could happen there in any design.
    """
    least_side = 4

    def cuts(length: int) -> list[range]:
        blocks = max(1, min(across, length // least_side))
        return [range(block * length // blocks, (block + 1) * length // blocks) for block in range(blocks)]

    for rows in cuts(grid.height):
        for columns in cuts(grid.width):
            block = [Cell(grid.name, column, row) for row in rows for column in columns]
            cells = tuple(cell for cell in block if grid.rows[cell.row][cell.column] in symbols)
            if len(cells) >= math.ceil(len(block) / 2):
                yield f"the area from {block[0]} to {block[-1]}", cells


class HasCriteria(Protocol):
    """A game implements this to declare what the findings look for in a design."""

    def criteria(self, design: Design) -> Criteria:
        """Return what the findings look for in this design."""


def criteria_of(design: Design) -> Criteria:
    """Ask the design's game what the findings look for in the design."""
    return cast(HasCriteria, design.game).criteria(design)
