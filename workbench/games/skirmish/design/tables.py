"""This module declares the skirmish's own tables of a design file: their keys, and what each may hold."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from engine.common.decks import CAPACITY
from engine.common.grid import parse_cell
from engine.skirmish.components import (
    CELL_LIMITS,
    MAX_ARMY,
    MAX_CARD_AMOUNT,
    MAX_ROUNDS,
    PROFILE_LIMITS,
    KindName,
)
from workbench.files.designs.looks import PrintedTable
from workbench.files.designs.table_schema import Name, TableSchema, between
from workbench.files.designs.thing_values import Colour, MapSymbol, Texts
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import is_own, shown
from workbench.model.text import folded, latin_twins

KINDS: tuple[KindName, ...] = get_args(KindName)
#: Each of these keys of a magic card is short for a sentence.
MAGIC_SHORT_FORMS = {
    **{bonus: f"a friend gets +{{}} {bonus}" for bonus in ("armour", "melee", "dice", "steps")},
    "shot": "an enemy takes a shot of {} dice",
}


def _kind(given: str) -> str:
    if (kind := folded(given).removesuffix("s")) not in KINDS:
        raise ValueError(f"is {shown(given)}, which is not a kind.{did_you_mean(given, KINDS)} Use {', '.join(KINDS)}.")
    return kind


def _cell_name(given: str) -> str:
    """Give each cell one spelling. Whether it exists is left to `find_problems`."""
    return str(parse_cell(latin_twins(given)) or given.strip())


def as_allowances(given: Any) -> Any:
    """Let a figure's name alone stand for its entry, and a table such as `{ Orc = 10 }` for the list."""
    if isinstance(given, dict):
        return [{"figure": figure, "most": most} for figure, most in given.items()]
    return [{"figure": each} if isinstance(each, str) else each for each in given] if isinstance(given, list) else given


def _without_own(given: Any) -> Any:
    return {key: each for key, each in given.items() if not is_own((key,))} if isinstance(given, dict) else given


_Amount = Annotated[int, between(1, MAX_CARD_AMOUNT)]
_Bonus = Annotated[int, between(-MAX_CARD_AMOUNT, MAX_CARD_AMOUNT)]


class ThingTable(PrintedTable):
    """A `ThingTable` has what figures, magic cards and artifacts share."""

    name: Name
    does: Texts = Field(default_factory=list)


class FigureTable(ThingTable):
    """A `FigureTable` is one of `[[figures]]`."""

    kind: Annotated[str, AfterValidator(_kind)]
    cost: Annotated[int, between(*PROFILE_LIMITS["cost"])]
    dice: Annotated[int, between(*PROFILE_LIMITS["dice"])] = 0
    range: Annotated[int, between(*PROFILE_LIMITS["range"])] = 0
    armour: Annotated[int, between(*PROFILE_LIMITS["armour"])] = 0
    melee: Annotated[int, between(*PROFILE_LIMITS["melee"])] = 0
    hull: Annotated[int, between(*PROFILE_LIMITS["hull"])] = 1
    speed: Annotated[int, between(*PROFILE_LIMITS["speed"])] = 0
    steps: Annotated[int, between(*PROFILE_LIMITS["steps"])] = 0
    healing: Annotated[int, between(*PROFILE_LIMITS["healing"])] = 0
    blast: Annotated[int, between(*PROFILE_LIMITS["blast"])] = 0
    flies: bool = False
    lobs: bool = False


class MagicTable(ThingTable):
    """A `MagicTable` is one of `[[magic]]`."""

    copies: Annotated[int, between(0, CAPACITY)] = 1
    armour: _Amount | None = None
    melee: _Amount | None = None
    dice: _Amount | None = None
    steps: _Amount | None = None
    shot: _Amount | None = None


class ArtifactTable(ThingTable):
    """An `ArtifactTable` is one of `[[artifacts]]`."""

    copies: Annotated[int, between(0, CAPACITY)] = 1
    armour: _Bonus = 0
    melee: _Bonus = 0
    dice: _Bonus = 0
    range: _Bonus = 0
    steps: _Bonus = 0
    healing: _Bonus = 0
    hull: Annotated[int, between(0, MAX_CARD_AMOUNT)] = 0
    blast: Annotated[int, between(0, MAX_CARD_AMOUNT)] = 0
    flies: bool = False
    lobs: bool = False


class CellTable(PrintedTable):
    """A `CellTable` is one of `[cells]`."""

    name: Name | None = None
    symbol: MapSymbol
    colour: Colour = ""
    cost: Annotated[int, between(*CELL_LIMITS["cost"])] = 1
    armour: Annotated[int, between(*CELL_LIMITS["armour"])] = 0
    hides: bool = False
    closed_to: Annotated[Texts, AfterValidator(lambda kinds: list(map(_kind, kinds)))] = Field(default_factory=list)


class UnitTable(TableSchema):
    """A `UnitTable` is one of an army's `units`."""

    figure: Name
    at: Annotated[str, AfterValidator(_cell_name)]
    count: Annotated[int, between(1, MAX_ARMY)] = 1
    arrives: Annotated[int, between(0, MAX_ROUNDS)] = 0


class AllowanceTable(TableSchema):
    """An `AllowanceTable` is one of an army's `allowed`."""

    figure: Name
    most: Annotated[int, between(0, MAX_ARMY)] = MAX_ARMY


class ArmyTable(TableSchema):
    """An `ArmyTable` is one of `[[armies]]`."""

    name: Name
    units: list[UnitTable] = Field(default_factory=list)
    goals: Texts = Field(default_factory=list)
    allowed: Annotated[list[AllowanceTable], BeforeValidator(as_allowances)] = Field(default_factory=list)


class SkirmishTables(TableSchema):
    """`SkirmishTables` has the top-level keys that belong to the skirmish."""

    figures: list[FigureTable] = Field(default_factory=list)
    armies: list[ArmyTable] = Field(default_factory=list)
    magic: list[MagicTable] = Field(default_factory=list)
    artifacts: list[ArtifactTable] = Field(default_factory=list)
    cells: Annotated[dict[str, CellTable], BeforeValidator(_without_own)] = Field(default_factory=dict)


KEYS = tuple(SkirmishTables.model_fields)
