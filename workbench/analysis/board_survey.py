"""This module lets a game declare what it knows of a board without playing: overlays, tables and a graph."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol, cast

from engine.common.grid import Cell
from workbench.model.design import Design, Game
from workbench.model.errors import Problem
from workbench.model.overlay import Overlay, Token

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd


#: What the designer picked, by the option's key: a tuple for an option of the "several" kind.
Picks = Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True)
class Option:
    """An `Option` is a control of an overlay or a table.

    It takes one of a few choices, any number of them, or one of a long ordered row (for a slider).

    Overlays that have an option with the same key share its value.
    """

    key: str
    label: str
    kind: Literal["one", "several", "row"]
    choices: tuple[str, ...]
    default: str | tuple[str, ...]
    help: str = ""


@dataclass(frozen=True)
class OverlayKind:
    """An `OverlayKind` is one thing that the designer can lay over the board, such as the reach from a cell."""

    key: str
    title: str
    help: str
    #: Takes the clicked cell, or None before the first click. It copes with half-painted boards and with any cell.
    draw: Callable[[Design, Cell | None, Picks], Overlay]
    options: Callable[[Design], tuple[Option, ...]] = lambda design: ()
    uses_cell: bool = False


@dataclass(frozen=True)
class SurveyTable:
    """A `SurveyTable` is a table of facts about the board, worked out when it is asked for."""

    title: str
    #: What the table shows, and whether it is exact.
    help: str
    frame: "Callable[[Design, Picks], pd.DataFrame]"
    options: Callable[[Design], tuple[Option, ...]] = lambda design: ()


@dataclass(frozen=True)
class Survey:
    """A `Survey` holds everything that one game can say of its boards without playing."""

    overlays: tuple[OverlayKind, ...]
    tables: tuple[SurveyTable, ...]
    #: Every cell and place, with plain attributes that GraphML can hold.
    graph: "Callable[[Design], nx.MultiDiGraph[str]]"
    #: Landmarks only. Nodes have `label`, `symbol` (a legend character), `x` and `y` (y downwards), and perhaps
    #: a `mark` of two letters; edges have `kind` and `label`; the graph has `caption`.
    network: "Callable[[Design], nx.MultiDiGraph[str]]"
    #: What the graph shows that is worth knowing but no fault, each a Problem of the severity "note".
    notes: Callable[[Design], list[Problem]]
    #: The pieces that the design itself puts on the board, which every picture of it shows. Quick, and never fails.
    pieces: Callable[[Design], tuple[Token, ...]] = lambda design: ()


class HasSurvey(Protocol):
    """A game implements this to declare what can be said of its boards without playing."""

    def survey(self) -> Survey:
        """Return the game's overlays, tables and graphs."""


def survey_of(game: Game) -> Survey:
    """Ask a game what can be said of its boards without playing."""
    return cast(HasSurvey, game).survey()
