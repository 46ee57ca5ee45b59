"""This module makes the PDF of a game, and says what may spoil it on paper."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from workbench.files.writing import require_writable, write_atomically
from workbench.model.design import Design
from workbench.printing.booklet import Booklet
from workbench.printing.options import read_options

_PAGE = re.compile(rb"/Type ?/Page\b")
_PREVIEW_PPI = 45


@dataclass(frozen=True)
class Printout:
    """A `Printout` is a game as a PDF, with what is needed to print it well.

    >>> workbench.print_game("ooo", "tokens.pdf", parts="tokens").warnings
    ()
    """

    pdf: bytes = field(repr=False)
    pages: int
    #: The numbers of the pages to print on both sides, counted from 1.
    two_sided: range
    cell_mm: float
    #: One for each character that the fonts lack, and one if any type is too small to read.
    warnings: tuple[str, ...]
    #: A small PNG of each page, if they were asked for.
    previews: tuple[bytes, ...] = field(default=(), repr=False)


def print_game(
    design: Design,
    path: str | os.PathLike[str],
    *,
    paper: str = "a4",
    cell_mm: float | None = None,
    low_ink: bool = False,
    parts: str | Iterable[str] | None = None,
    full_size: bool = False,
) -> Printout:
    """Write the game as a PDF to print and play.

    `paper` is "a4" or "letter". `cell_mm` is the side of a cell, for which each game has a default. `parts` are some
    of "boards", "cards", "tokens", "rules" and "playtests". A big table prints as a small map, unless `full_size` or
    `cell_mm` is given.
    """
    booklet = Booklet(design, read_options(paper, cell_mm, low_ink, parts, full_size))
    require_writable(Path(path), ".pdf")
    printout = typeset(booklet)
    write_atomically(Path(path), printout.pdf)
    return printout


def typeset(booklet: Booklet, *, previews: bool = False) -> Printout:
    """Make a booklet into a PDF, with warnings about its text, and a small picture of each page if asked."""
    from workbench.printing.text_warnings import lettering_warnings, small_type_warnings
    from workbench.printing.typesetting import Typesetter

    typesetter = Typesetter("game.typ", booklet.data())
    pdf = typesetter.pdf()
    pictures = tuple(typesetter.pages("png", _PREVIEW_PPI)) if previews else ()
    warnings = (*lettering_warnings(booklet.texts()), *small_type_warnings(typesetter.fitted_texts()))
    return Printout(pdf, len(_PAGE.findall(pdf)), booklet.two_sided, booklet.cell, warnings, pictures)
