"""What a game offers to print, as plain data. Lengths are in millimetres, and no text is markup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, cast

from engine.common.grid import Cell, Map
from workbench.model.design import Design
from workbench.printing.card_faces import Deck


@dataclass(frozen=True)
class Mark:
    """A few letters in a ring on a map, such as a starting place."""

    cell: Cell
    text: str
    colour: str
    #: Small and in the cell's corner, so that the cell's own icon shows.
    corner: bool = False


@dataclass(frozen=True)
class Board:
    title: str
    #: Drawn with the game's legend.
    grid: Map
    marks: tuple[Mark, ...] = ()
    #: What the marks mean.
    note: str = ""


@dataclass(frozen=True)
class TokenFace:
    #: A square SVG document, and its low-ink form.
    art: str
    low_ink_art: str
    ground: str
    #: Under the picture.
    caption: str = ""
    #: Over the picture's middle, in large type.
    value: str = ""
    #: In the top left corner.
    tag: str = ""


@dataclass(frozen=True)
class Token:
    front: TokenFace
    back: TokenFace
    copies: int = 1


@dataclass(frozen=True)
class TokenSet:
    name: str
    #: How to use them, in a line.
    note: str
    tokens: tuple[Token, ...]
    #: These stand on the board, so their size follows the cell's.
    on_board: bool = True

    @property
    def size(self) -> int:
        return sum(token.copies for token in self.tokens)


@dataclass(frozen=True)
class Components:
    boards: tuple[Board, ...]
    decks: tuple[Deck, ...]
    tokens: tuple[TokenSet, ...]
    #: The side of a cell, unless the user chooses another.
    cell_mm: float
    #: What players must find for themselves, such as "a six-sided die".
    needs: str
    #: The length of the ruler, whose step is a cell. 0 for a game without one.
    ruler_steps: int = 0
    #: By name, for the decks that must match something else, such as an army's tokens.
    deck_colours: Mapping[str, str] = field(default_factory=dict)


class HasComponents(Protocol):
    """A game implements this to declare the cards, tokens and further maps of a design."""

    def components(self, design: Design) -> Components: ...


def components_of(design: Design) -> Components:
    """Ask the design's game for the cards, tokens and further maps of the design."""
    return cast(HasComponents, design.game).components(design)
