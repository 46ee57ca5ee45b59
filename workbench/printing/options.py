"""This module reads and checks the choices of whoever prints."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.model.errors import InputError, did_you_mean
from workbench.model.language.voice import message


@dataclass(frozen=True)
class Paper:
    """A `Paper` is a size of sheet, in millimetres."""

    title: str
    width: float
    height: float


PAPERS = {"a4": Paper(message("A4"), 210, 297), "letter": Paper(message("Letter"), 215.9, 279.4)}
PARTS = ("boards", "cards", "tokens", "rules", "playtests")
MIN_CELL_MM, MAX_CELL_MM = 10, 100


@dataclass(frozen=True)
class Options:
    """The `Options` say which parts to print, on what paper, at what size, and whether to spare ink."""

    paper: Paper
    #: The side of a cell, or None for the game's own size.
    cell_mm: float | None
    low_ink: bool
    parts: frozenset[str]
    #: Whether a big table is printed to play on, and not as a small map. Choosing a cell's size asks for that too.
    full_size: bool


def read_options(
    paper: str = "a4",
    cell_mm: float | None = None,
    low_ink: bool = False,
    parts: str | Iterable[str] | None = None,
    full_size: bool = False,
) -> Options:
    """Check the choices as they were typed, or raise `InputError`. `parts` may be one string with commas."""
    sheet = PAPERS.get(str(paper).strip().lower())
    if sheet is None:
        raise InputError(f'There is no paper called "{paper}". Choose a4 or letter.')
    if cell_mm is not None and not (isinstance(cell_mm, int | float) and MIN_CELL_MM <= cell_mm <= MAX_CELL_MM):
        raise InputError(
            f"A cell of {cell_mm!r} mm cannot be printed. Give a number of millimetres "
            f"from {MIN_CELL_MM} to {MAX_CELL_MM}."
        )
    given = PARTS if parts is None else parts.split(",") if isinstance(parts, str) else parts
    names = [name for each in given if (name := str(each).strip().lower())]
    for name in names:
        if name not in PARTS:
            raise InputError(
                f'There is no part called "{name}".{did_you_mean(name, PARTS)} The parts are {", ".join(PARTS)}.'
            )
    if not names:
        raise InputError(f"There is nothing to print. Choose at least one of: {', '.join(PARTS)}.")
    return Options(sheet, cell_mm, bool(low_ink), frozenset(names), bool(full_size) or cell_mm is not None)
