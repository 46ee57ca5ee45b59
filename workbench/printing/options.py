"""This module reads and checks the choices of whoever prints."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.language.voice import message


@dataclass(frozen=True)
class Paper:
    """A `Paper` is a size of sheet, in millimetres."""

    title: str
    width: float
    height: float


@dataclass(frozen=True)
class CardSize:
    """A `CardSize` is the size of a card once it is cut, in millimetres."""

    width: float
    height: float


#: Nine compact cards fit both papers with their bleed and crop marks, and they slip into sleeves for poker cards.
CARD_SIZES = {
    "compact": CardSize(57, 78),
    "poker": CardSize(63, 88),
    "bridge": CardSize(56, 87),
    "mini": CardSize(44, 63),
}
PAPERS = {"a4": Paper(message("A4"), 210, 297), "letter": Paper(message("Letter"), 215.9, 279.4)}
PARTS = ("boards", "cards", "tokens", "rules", "playtests")
#: The part that is printed only when it is asked for, and then alone.
ALIGNMENT = "alignment"
MIN_CELL_MM, MAX_CELL_MM = 10, 100
MAX_OFFSET_MM = 5
_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"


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
    card_size: CardSize
    #: Whether cuts are drawn across the whole sheet of cards, and not only marked at its edges.
    cut_lines: bool
    #: How far to move the backs to the right and down, as they are seen, in millimetres.
    back_offset: tuple[float, float]
    #: Whether fronts and backs share one side of a sheet, which is then folded.
    fold_over: bool
    #: The version that is in the box already, so that only what has changed is printed.
    since: Design | None


def read_options(
    paper: str = "a4",
    cell_mm: float | None = None,
    low_ink: bool = False,
    parts: str | Iterable[str] | None = None,
    full_size: bool = False,
    *,
    card_size: str = "compact",
    cut_lines: bool = False,
    back_offset: object = (0, 0),
    fold_over: bool = False,
    since: Design | None = None,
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
    card = CARD_SIZES.get(str(card_size).strip().lower())
    if card is None:
        hint = did_you_mean(str(card_size), CARD_SIZES)
        raise InputError(f'There is no card size called "{card_size}".{hint} The sizes are {", ".join(CARD_SIZES)}.')
    offset, names = _read_offset(back_offset), _read_parts(parts)
    if fold_over and (any(offset) or ALIGNMENT in names):
        raise InputError(
            "Fold-over sheets are printed on one side, so their backs cannot drift. "
            "Leave out the offset and the alignment sheet, or print on both sides."
        )
    is_full = bool(full_size) or cell_mm is not None
    return Options(sheet, cell_mm, bool(low_ink), names, is_full, card, bool(cut_lines), offset, bool(fold_over), since)


def _read_parts(parts: str | Iterable[str] | None) -> frozenset[str]:
    given = PARTS if parts is None else parts.split(",") if isinstance(parts, str) else parts
    names, known = [name for each in given if (name := str(each).strip().lower())], (*PARTS, ALIGNMENT)
    for name in names:
        if name not in known:
            raise InputError(
                f'There is no part called "{name}".{did_you_mean(name, known)} The parts are {", ".join(known)}.'
            )
    if not names:
        raise InputError(f"There is nothing to print. Choose at least one of: {', '.join(PARTS)}.")
    if ALIGNMENT in names and len(set(names)) > 1:
        raise InputError("The alignment sheet is printed by itself, before the other parts. Choose it alone.")
    return frozenset(names)


def _read_offset(given: object) -> tuple[float, float]:
    """Read a pair of numbers, or a text such as "1.5,-0.5"."""
    pair = given
    if isinstance(given, str) and (found := re.fullmatch(rf"({_NUMBER})[,; ]+({_NUMBER})", given.strip())):
        pair = [float(number) for number in found.groups()]
    numbers = list(pair) if isinstance(pair, list | tuple) else []
    if len(numbers) != 2 or not all(isinstance(each, Real) and abs(float(each)) <= MAX_OFFSET_MM for each in numbers):
        raise InputError(
            f"The backs cannot be moved by {shown(given)}. Give two numbers of millimetres from -{MAX_OFFSET_MM} to "
            f"{MAX_OFFSET_MM}, to the right and down, such as 1.5,-0.5. The alignment sheet measures them."
        )
    return float(numbers[0]), float(numbers[1])
