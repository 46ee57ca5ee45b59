"""This module makes the PDF of a game, and says what may spoil it on paper."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbench.files.writing import require_writable, write_atomically
from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.printing.alignment import alignment_pages
from workbench.printing.booklet import Booklet
from workbench.printing.components import components_of
from workbench.printing.options import ALIGNMENT, Options, read_options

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
    #: One for each character that the fonts lack, each picture that is left out or coarse, and any tiny type.
    warnings: tuple[str, ...]
    #: A small PNG of each page, if they were asked for.
    previews: tuple[bytes, ...] = field(default=(), repr=False)


def print_game(design: Design, path: str | os.PathLike[str], **choices: Any) -> Printout:
    """Write the game as a PDF to print and play. The choices are those of `read_options`."""
    options = read_options(**choices)
    design.require_playable()
    booklet = None if ALIGNMENT in options.parts else Booklet(design, options)
    require_writable(Path(path), ".pdf")
    printout = typeset(booklet) if booklet else alignment_sheet(design, options)
    write_atomically(Path(path), printout.pdf)
    return printout


def alignment_sheet(design: Design, options: Options) -> Printout:
    """Make the sheet that measures how far a printer's backs drift."""
    from workbench.printing.typesetting import cuttings_typesetter

    pdf = cuttings_typesetter(design, alignment_pages(voice_of(design), options.paper)).pdf()
    return Printout(pdf, 2, range(1, 3), options.cell_mm or components_of(design).cell_mm, ())


def typeset(booklet: Booklet, *, previews: bool = False) -> Printout:
    """Make a booklet into a PDF, with warnings about its text, and a small picture of each page if asked."""
    from workbench.printing.picture_warnings import picture_warnings
    from workbench.printing.text_warnings import lettering_warnings, small_type_warnings
    from workbench.printing.typesetting import Typesetter

    typesetter = Typesetter("game.typ", booklet.data())
    pdf = typesetter.pdf()
    pictures = tuple(typesetter.pages("png", _PREVIEW_PPI)) if previews else ()
    warnings = (
        *lettering_warnings(booklet.texts()),
        *small_type_warnings(typesetter.fitted_texts()),
        *picture_warnings(booklet.design, booklet.cell),
    )
    return Printout(pdf, len(_PAGE.findall(pdf)), booklet.two_sided, booklet.cell, warnings, pictures)
