"""This module holds what a game declares so that its designs can be painted and edited."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, cast

from engine.common.grid import Cell
from workbench.editing.kinds import Kind
from workbench.editing.mentions import Finder, Reference, references_of
from workbench.files.script_text import Line
from workbench.model.design import Design, Game
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.wording import listed

#: What the words of a script's line may name, such as "card": by each word's number, or by its option's key.
ScriptRoles = Callable[[Line], Mapping[int | str, Sequence[str]]]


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
    kinds: tuple[Kind, ...] = ()
    #: Finds the things and cells that a sentence names.
    in_sentences: Finder = lambda text: ()
    #: The keys that name a thing or a cell and are no field of a kind, such as short forms.
    references: tuple[Reference, ...] = ()
    #: The standard symbols that a named cell may bear. It may bear any of the designer's own.
    destinations: str = ""
    routes: tuple[Route, ...] = ()
    #: The file of ready ideas.
    gallery: Path | None = None
    placer: Placer | None = None
    script_roles: ScriptRoles = lambda line: {}

    @cached_property
    def all_references(self) -> tuple[Reference, ...]:
        """These are all the keys that can name a thing or a cell."""
        return (*self.references, *(one for kind in self.kinds for one in references_of(kind, self.in_sentences)))


class HasEditor(Protocol):
    """A game implements this to declare what can be painted and edited in its designs."""

    def editor(self) -> Editor:
        """Return what can be painted and edited in this game's designs."""


def editor_of(game: Game) -> Editor:
    """Ask a game what can be painted and edited in its designs."""
    return cast(HasEditor, game).editor()


def kinds_of(design: Design) -> tuple[Kind, ...]:
    """Return the kinds of thing that the design's game has."""
    return editor_of(design.game).kinds


def kind_of(design: Design, key: str) -> Kind:
    """Return the kind of thing with this key in a design file, or refuse by listing the game's kinds."""
    kinds = {kind.key: kind for kind in kinds_of(design)}
    if key not in kinds:
        hint = did_you_mean(str(key), kinds)
        raise InputError(f"{design.game.title} has no {shown(key)}.{hint} It has {listed(kinds, None)}.")
    return kinds[key]
