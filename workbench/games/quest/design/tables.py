"""This module says which keys the quest's tables have in a design file, and which values they take."""

import copy
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from engine.common.decks import CAPACITY
from engine.quest.components import MAX_CARD_AMOUNT
from engine.quest.parameters import MAX_TEARS
from engine.quest.things import MAX_BONUS, MAX_RANGE, MAX_STEPS, MAX_STOCK, Direction
from workbench.files.designs.looks import PrintedTable
from workbench.files.designs.table_schema import Name, TableSchema, between
from workbench.files.designs.thing_values import Colour, MapSymbol, Texts
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import is_own, shown
from workbench.model.spellings import keyword

STANDARD_FILE = Path(__file__).parents[1] / "standard.toml"
#: The keys that are short for a card's sentence.
SHORT_EFFECTS = ("gems", "tears", "skip", "go", "lose", "arena")


def _direction(given: str) -> str:
    ways = get_args(Direction)
    if keyword(given) not in ways:
        hint = did_you_mean(given, ways[1:])
        raise ValueError(f"is {shown(given)}, which is not a direction.{hint} Give one of: {', '.join(ways[1:])}.")
    return keyword(given)


def _without_notes(tables: object) -> object:
    return {key: table for key, table in tables.items() if not is_own((key,))} if isinstance(tables, dict) else tables


_Copies = Annotated[int, between(0, CAPACITY)]
_Amount = Annotated[int, between(0, MAX_CARD_AMOUNT)]
_Change = Annotated[int, between(-MAX_CARD_AMOUNT, MAX_CARD_AMOUNT)]
_Bonus = Annotated[int, between(-MAX_BONUS, MAX_BONUS)]


class ThingTable(PrintedTable):
    """A `ThingTable` is the table of anything that can have sentences."""

    name: Name | None = None
    does: Texts = Field(default_factory=list)


class FighterTable(ThingTable):
    """A `FighterTable` has the bonuses that count in a fight."""

    attack: _Bonus = 0
    defence: _Bonus = 0
    armour: _Bonus = 0
    range: Annotated[int, between(0, MAX_RANGE)] = 0
    damage: _Bonus = 0


class WalkerTable(FighterTable):
    """A `WalkerTable` has every bonus."""

    steps: Annotated[int, between(-MAX_STEPS, MAX_STEPS)] = 0
    may_add: Annotated[int, between(0, MAX_STEPS)] = 0
    crosses: Texts = Field(default_factory=list)


class ItemTable(WalkerTable):
    """An `ItemTable` is one of `[items]`."""

    price: _Amount | None = None
    stock: Annotated[int, between(0, MAX_STOCK)] = 0
    loot: bool = False
    firearm: bool | None = None


class HeroTable(WalkerTable):
    """A `HeroTable` is one of `[[heroes]]`."""

    name: Name
    gems: _Amount | None = None
    tears: Annotated[int, between(1, MAX_TEARS)] | None = None
    items: Texts = Field(default_factory=list)


class OpponentTable(FighterTable):
    """An `OpponentTable` is one of `[[opponents]]`."""

    name: Name
    tears: Annotated[int, between(1, MAX_CARD_AMOUNT)]


class CardTable(ThingTable):
    """A `CardTable` is one of `[[cards]]`."""

    name: Name
    copies: _Copies = 1
    item: str | None = None
    gems: _Change | None = None
    tears: _Change | None = None
    skip: _Amount | None = None
    go: str | None = None
    lose: str | None = None
    arena: bool = False


class CellTable(ThingTable):
    """A `CellTable` is one of `[cells]`."""

    symbol: MapSymbol
    colour: Colour = ""
    stops: bool = False
    blocked: bool = False
    open_to_shots: bool = False
    exit: Annotated[str, AfterValidator(_direction)] = ""


class PortalCardTable(PrintedTable):
    """A `PortalCardTable` is one of `[[portal_cards]]`."""

    name: Name
    to: str
    copies: _Copies = 1


class LinkTable(TableSchema):
    """A `LinkTable` is one of `[[links]]`."""

    start: str = Field(alias="from")
    to: str


class ItemCardTable(PrintedTable):
    """An `ItemCardTable` is one of `[[item_cards]]`, where the first format keeps an item's look."""

    item: str


class QuestTables(TableSchema):
    """`QuestTables` has all the quest's own keys at the top of a file.

    A list under an unknown name is taken for the first of these that it fits.
    """

    railway: list[str] | None = None
    portal_cards: list[PortalCardTable] = Field(default_factory=list)
    opponents: list[OpponentTable] = Field(default_factory=list)
    cards: list[CardTable] = Field(default_factory=list)
    item_cards: list[ItemCardTable] = Field(default_factory=list)
    standard_items: bool = True
    items: Annotated[dict[str, ItemTable], BeforeValidator(_without_notes)] = Field(default_factory=dict)
    heroes: list[HeroTable] = Field(default_factory=list)
    cells: Annotated[dict[str, CellTable], BeforeValidator(_without_notes)] = Field(default_factory=dict)
    links: list[LinkTable] = Field(default_factory=list)
    goals: Texts = Field(default_factory=list)


KEYS = tuple(QuestTables.model_fields)


def standard_tables() -> dict[str, Any]:
    """Return a fresh copy of `standard.toml` as plain data."""
    return copy.deepcopy(_standard())


def standard_id(key: str, written: str) -> str | None:
    """Return the id of the standard item or kind of cell that a table's heading means, or None."""
    own_id = keyword(written).replace(" ", "_")
    return own_id if own_id in _standard()[key] else None


@cache
def _standard() -> dict[str, Any]:
    return tomllib.loads(STANDARD_FILE.read_text(encoding="utf-8"))
