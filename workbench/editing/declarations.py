"""This module holds what a game declares so that its designs can be painted and edited."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, cast

from engine.common.grid import Cell
from workbench.files.script_text import Line
from workbench.model.design import Design, Game

#: A value for each column, None where it is empty. Other keys are not shown, and travel with the row.
Row = dict[str, Any]
#: What the words of a script's line may name, such as "card": by each word's number, or by its option's key.
ScriptRoles = Callable[[Line], Mapping[int | str, Sequence[str]]]
#: The role of a word that names a cell, or a place by the designer's name for it.
CELL = "cell"


@dataclass(frozen=True)
class Twins:
    """`Twins` says what a symbol becomes in a symmetric copy. One that is not listed stays itself."""

    left_right: Mapping[str, str] = field(default_factory=dict)
    top_bottom: Mapping[str, str] = field(default_factory=dict)
    #: The turn is clockwise.
    quarter_turn: Mapping[str, str] = field(default_factory=dict)
    #: Symbols that a board has only one of, which are never copied.
    single: str = ""


@dataclass(frozen=True)
class CellReference:
    """A `CellReference` is a key whose value may name a cell, and then follows that cell when it moves."""

    #: The keys that lead to it, such as ("cards", "go"). A list on the way, and the key "*", mean every entry.
    path: tuple[str, ...]
    #: What holds the key, such as "portal card".
    noun: str
    #: The symbols that the cell may bear.
    symbols: str
    #: The holder's key whose value messages call it by.
    name_key: str = "name"


@dataclass(frozen=True)
class Route:
    """A `Route` is an optional top-level list that rings the main map's cells of one symbol, as a railway does."""

    key: str
    title: str
    help: str
    symbol: str
    #: What one of its cells is called, such as "station".
    noun: str
    #: The order when the file gives none.
    automatic: Callable[[Design], list[Cell]]


@dataclass(frozen=True)
class Column:
    """A `Column` of an editable table says what may be typed under its label."""

    key: str
    label: str
    kind: Literal["text", "number", "choice", "switch"]
    help: str = ""
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    #: What a new row starts with.
    default: int | str | bool | None = None
    required: bool = True
    #: Gives the choices where they are the design's own, such as its kinds of figure.
    choices_of: Callable[[Design], tuple[str, ...]] | None = None
    #: What a design file writes for each of `choices`, where that differs. It may be typed too.
    file_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class EditableTable:
    """An `EditableTable` shows a list of a design, such as its cards, as rows, and takes the edited rows back."""

    key: str
    title: str
    help: str
    columns: tuple[Column, ...]
    rows: Callable[[Design], list[Row]]
    #: The design with these rows, whose values already suit their columns. It may raise `InputError`.
    with_rows: Callable[[Design, Sequence[Row]], Design]
    #: Rows can be neither added nor deleted.
    fixed_rows: bool = False
    #: A line under the table, such as a total.
    summary: Callable[[Design], str] | None = None
    #: The columns that say which thing a row is, wherever it is pasted. With none, a row is always the same thing.
    identity: tuple[str, ...] = ("name",)
    #: The words by which scripts call the row of this name, for each role.
    script_words: Callable[[str], Mapping[str, Sequence[str]]] = lambda name: {}

    def columns_for(self, design: Design) -> tuple[Column, ...]:
        """Return the columns, with the choices that this design offers filled in."""
        return tuple(
            replace(each, choices=each.choices_of(design)) if each.choices_of else each for each in self.columns
        )


@dataclass(frozen=True)
class Placer:
    """A `Placer` says how pieces are put on the board by clicking. Each edit may raise `InputError`."""

    #: What one of the seats is called, such as "Army", and one of the pieces, such as "Figure".
    seat_noun: str
    piece_noun: str
    #: Each kind of piece, with its words in a list.
    kinds: Callable[[Design], Mapping[str, str]]
    #: Takes a seat's number and a kind.
    add: Callable[[Design, int, str, Cell], Design]
    #: Takes one piece off a cell: one of this kind, if there is one.
    remove: Callable[[Design, str, Cell], Design]
    #: Takes all the pieces from the first cell to the second.
    move: Callable[[Design, Cell, Cell], Design]
    #: Running totals.
    summary: Callable[[Design], str]


@dataclass(frozen=True)
class Editor:
    """An `Editor` is all that one game declares about painting and editing its designs."""

    #: A blank design's keys, besides its format, game, name and map.
    blank: Mapping[str, Any] = field(default_factory=dict)
    #: Whether a design may have other maps than the main one.
    has_worlds: bool = False
    #: The columns and rows that a blank board is offered with.
    blank_size: tuple[int, int] = (13, 13)
    twins: Twins = field(default_factory=Twins)
    references: tuple[CellReference, ...] = ()
    routes: tuple[Route, ...] = ()
    tables: tuple[EditableTable, ...] = ()
    placer: Placer | None = None
    script_roles: ScriptRoles = lambda line: {}


class HasEditor(Protocol):
    """A game implements this to declare what can be painted and edited in its designs."""

    def editor(self) -> Editor:
        """Return what can be painted and edited in this game's designs."""


def editor_of(game: Game) -> Editor:
    """Ask a game what can be painted and edited in its designs."""
    return cast(HasEditor, game).editor()
