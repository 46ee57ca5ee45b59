"""Splits a text file into cells, whether separators, spaces or nothing stand between them."""

import csv
import io
import re
from collections import Counter

from workbench.errors import InputError
from workbench.files.maps.headers import counts_up
from workbench.files.maps.limits import require_sheet_size
from workbench.files.maps.symbols import Symbols, tidy

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_NUMBERED_ROW = re.compile(r"(\d+)\s+(\S{2,})")
_SAMPLE = 20_000


def split_cells(text: str, symbols: Symbols) -> list[list[str]]:
    """A list of cells for each line. A line with nothing on it has none."""
    require_sheet_size(text.count("\n"), sum(map(text.count, _SEPARATORS)))
    text = _CODE_FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        return _separated(text[declared.end() :], declared[1])
    lines = [line.strip().replace("…", "...") for line in text.split("\n")]
    if any(_MARKDOWN_RULE.fullmatch(line) for line in lines):
        rows = ("" if _MARKDOWN_RULE.fullmatch(line) else line.removeprefix("|").removesuffix("|") for line in lines)
        return _separated("\n".join(rows), "|")

    def symbols_found(separator: str) -> int:
        pieces = re.split(f"[\n{separator}]", text[:_SAMPLE]) if separator in text else []
        return sum(tidy(piece) in symbols for piece in pieces)

    best = max(_SEPARATORS, key=symbols_found)
    unseparated = "".join(line for line in lines if not set(line) & set(_SEPARATORS) and not _is_prose(line, symbols))
    if best in text and symbols_found(best) >= sum(char in symbols for char in unseparated[:_SAMPLE]):
        return _separated(text, best)
    require_sheet_size(len(lines), sum(map(len, lines)))
    return _unseparated(lines, symbols)


def _separated(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    try:
        return [row if len(row) > 1 or "".join(row).strip() else [] for row in reader]
    except (csv.Error, ValueError):
        raise InputError(f"Line {reader.line_num} cannot be split into cells. Look for an unclosed quote.") from None


def _unseparated(lines: list[str], symbols: Symbols) -> list[list[str]]:
    drawn = [line for line in lines if line and not _is_prose(line, symbols)]
    spaced = 2 * sum(len(line.split()) > 1 and len(max(line.split()[1:], key=len)) == 1 for line in drawn) > len(drawn)
    if spaced and not any(symbols.ground in line for line in drawn) and any("  " in line for line in drawn):
        raise InputError(
            f'Spaces may stand between the cells here, or for ground. Write "{symbols.ground}" in each cell of ground.'
        )

    def cells(line: str) -> list[str]:
        if _is_prose(line, symbols):
            return [line]
        if spaced:
            return line.split()
        numbered = _NUMBERED_ROW.fullmatch(line)
        return [numbered[1], *numbered[2]] if numbered else list(line)

    rows = [cells(line) for line in lines]
    widths = Counter(len(row) for row, line in zip(rows, lines, strict=True) if row and row != [line])
    width = max(widths, key=lambda each: (widths[each], each), default=1)
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), start=1):
        if len(row) == width - 1 and counts_up(row) and (row[0] not in symbols or row[-1] not in symbols):
            row.insert(0, "")  # the corner above the row numbers
        elif row and len(row) != width and not _is_prose(line, symbols):
            raise InputError(
                f"Line {number} is {len(row)} cells wide, and other lines are {width}. "
                f'Make every row the same length, with "{symbols.ground}" for ground.'
            )
    return rows


def _is_prose(line: str, symbols: Symbols) -> bool:
    """Whether a line is words, rather than a row of the map with a slip in it."""
    chars = "".join(line[:200].split())
    words = re.findall(r"[^\W\d_]{2,}", line[:200])
    if not words or counts_up(line[:500].split()) or counts_up(chars):
        return False
    strangers = sum(char not in symbols for char in chars)
    is_wordy = 2 * sum(map(len, words)) > len(chars) and symbols.ground not in chars.rstrip(".")
    return 2 * strangers > len(chars) or (strangers > 0 and is_wordy)
