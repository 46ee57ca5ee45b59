"""This module declares what a game offers to print, as plain data.

Lengths are in millimetres, and no text is markup.
"""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from engine.common.grid import Cell, Map
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.legend import Symbol
from workbench.model.pictures import Picture
from workbench.printing.card_faces import Deck


@dataclass(frozen=True)
class Mark:
    """A `Mark` is a few letters in a ring on a map, such as a starting place."""

    cell: Cell
    text: str
    colour: str
    #: Whether it is small and in the cell's corner, so that the cell's own icon shows.
    corner: bool = False


@dataclass(frozen=True)
class Board:
    """A `Board` is one map to print, with its title and the marks on it."""

    title: str
    grid: Map
    marks: tuple[Mark, ...] = ()
    #: What the marks mean.
    note: str = ""


@dataclass(frozen=True)
class TokenFace:
    """A `TokenFace` is what is printed on one side of a token."""

    #: A square SVG document, and its low-ink form.
    art: str
    low_ink_art: str
    ground: str
    #: The words under the picture.
    caption: str = ""
    #: The text over the picture's middle, in large type.
    value: str = ""
    #: The few letters in the top left corner.
    tag: str = ""
    #: The designer's own, which takes the place of `art` if it can be drawn.
    picture: Picture | None = None


@dataclass(frozen=True)
class Token:
    """A `Token` is a square piece to cut out, with a front and a back."""

    front: TokenFace
    back: TokenFace
    copies: int = 1


@dataclass(frozen=True)
class TokenSet:
    """A `TokenSet` is the tokens that are printed under one heading, such as an army."""

    name: str
    #: How to use them, in a line.
    note: str
    tokens: tuple[Token, ...]
    #: These stand on the board, so their size follows the cell's.
    on_board: bool = True

    @property
    def size(self) -> int:
        """This is the number of tokens, counting copies."""
        return sum(token.copies for token in self.tokens)


@dataclass(frozen=True)
class Components:
    """`Components` are all that one design has to cut out: its boards, decks, tokens and ruler."""

    boards: tuple[Board, ...]
    #: The symbols that the boards are drawn with.
    legend: tuple[Symbol, ...]
    decks: tuple[Deck, ...]
    tokens: tuple[TokenSet, ...]
    #: The side of a cell, unless the user chooses another.
    cell_mm: float
    #: What players must find for themselves, such as "a six-sided die".
    needs: str
    #: The length of the ruler, whose step is a cell. 0 for a game without one.
    ruler_steps: int = 0
    #: Whether the board only shows where scenery stands, so that any flat table can take its place.
    is_scenery: bool = False
    #: The terms that the printed game uses and that its designer can rename, such as "gems".
    terms: tuple[str, ...] = ()


@runtime_checkable
class HasComponents(Protocol):
    """A game implements this to declare the cards, tokens and further maps of a design."""

    def components(self, design: Design) -> Components:
        """Return the boards, cards and tokens to print for a design."""


def components_of(design: Design) -> Components:
    """Ask the design's game for the cards, tokens and further maps of the design."""
    if not isinstance(design.game, HasComponents):
        raise InputError(f"{design.game.title} cannot be printed yet.")
    return design.game.components(design)
