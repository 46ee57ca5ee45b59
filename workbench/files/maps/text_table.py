"""Splits a text file into cells, whether separators, spaces or nothing stand between them."""

import csv
import io
import re
from collections import Counter

from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.headers import counts_up
from workbench.files.maps.limits import require_sheet_size
from workbench.files.maps.symbols import UNDERLINE, Symbols, tidy
from workbench.files.text import latin_twins

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_NUMBERED_ROW = re.compile(r"(\d+)\s+(\S{2,})")
_TITLE = re.compile(r"(?:#+ *)?[A-Z]([a-z]{2,})(?: +\w+)*")
_SAMPLE = 20_000


def split_cells(text: str, symbols: Symbols) -> list[list[str]]:
    """A list of cells for each line. A line with nothing on it has none."""
    require_sheet_size(text.count("\n"), sum(map(text.count, _SEPARATORS)))
    text = _CODE_FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        return _separated(text[declared.end() :], declared[1])
    indented = text.replace("…", "...").split("\n")
    lines = [line.strip() for line in indented]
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
    return _unseparated(indented, symbols)


def _separated(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    try:
        return [row if len(row) > 1 or "".join(row).strip() else [] for row in reader]
    except (csv.Error, ValueError):
        raise InputError(f"Line {reader.line_num} cannot be split into cells. Look for an unclosed quote.") from None


def _unseparated(lines: list[str], symbols: Symbols) -> list[list[str]]:
    """A line of words is a single cell."""
    stripped = [line.strip() for line in lines]
    words = _lines_of_words(stripped, symbols)
    drawn = {number: line for number, line in enumerate(stripped) if line and number not in words}
    spaced = 2 * sum(map(_is_spaced, drawn.values())) > len(drawn)
    rows = {number: line.split() if spaced else _characters(line) for number, line in drawn.items()}
    widths = Counter(map(len, rows.values()))
    width = max(widths, key=lambda each: (widths[each], each), default=1)
    _refuse_unclear_spaces({number: lines[number].rstrip() for number in drawn}, rows, spaced, symbols)
    first = min(rows, default=0)
    for number, row in rows.items():
        if len(row) == width - 1 and counts_up(row) and (row[0] not in symbols or row[-1] not in symbols):
            row.insert(0, "")  # the corner above the row numbers
        elif number == first and len(rows) > 1 and _spells_a_title(drawn[number], symbols):
            if len(row) == width:
                raise InputError(
                    f"Line {number + 1}, {shown(drawn[number])}, may be a title or a row of the map. "
                    "Delete it if it is a title, or write it in capitals if it is a row."
                )
            row[:] = [drawn[number]]
        elif len(row) != width:
            raise InputError(
                f"Line {number + 1} is {len(row)} cells wide, and other lines are {width}. "
                f'Make every row the same length, with "{symbols.ground}" for ground.'
            )
    return [[line] if number in words else rows.get(number, []) for number, line in enumerate(stripped)]


def _lines_of_words(lines: list[str], symbols: Symbols) -> set[int]:
    prose = {number for number, line in enumerate(lines) if _is_prose(line, symbols)}
    return prose | {number for number, line in enumerate(lines) if number - 1 in prose and UNDERLINE.fullmatch(line)}


def _is_spaced(line: str) -> bool:
    """Whether a space follows every symbol. The first word may be a row's number."""
    return max(map(len, line.split()[1:]), default=0) == 1


def _characters(line: str) -> list[str]:
    numbered = _NUMBERED_ROW.fullmatch(line)
    return [numbered[1], *numbered[2]] if numbered else list(line)


def _refuse_unclear_spaces(lines: dict[int, str], rows: dict[int, list[str]], spaced: bool, symbols: Symbols) -> None:
    """A space stands for ground only where it can be nothing else. `lines` still have their indentation."""
    ground = symbols.ground
    if any(ground in line for line in lines.values()):
        for number, row in rows.items():
            if " " in row and not _spells_a_title(lines[number].strip(), symbols):
                raise InputError(
                    f"Line {number + 1} has a space, which may be ground or just a gap. "
                    f'Delete it if it is a gap, or write "{ground}" in its place.'
                )
    elif spaced and any("  " in line.strip() for line in lines.values()):
        raise InputError(
            f'Spaces may stand between the cells here, or for ground. Write "{ground}" in each cell of ground.'
        )
    elif len({len(line) - len(line.lstrip()) for number, line in lines.items() if not counts_up(rows[number])}) > 1:
        raise InputError(
            "Some lines start further right than others, which may be ground or just indentation. "
            f'Line them up, with "{ground}" in each cell of ground.'
        )


def _spells_a_title(line: str, symbols: Symbols) -> bool:
    """Whether a line reads like "Test" or "West 2", though all its letters are symbols."""
    word = _TITLE.fullmatch(latin_twins(line[:200]))
    return word is not None and any(char in symbols and symbols[char] != char for char in word[1])


def _is_prose(line: str, symbols: Symbols) -> bool:
    """Whether a line is words, rather than a row of the map with a slip in it."""
    chars = "".join(line[:200].split())
    words = re.findall(r"[^\W\d_]{2,}", line[:200])
    if not words or counts_up(line[:500].split()) or counts_up(chars):
        return False
    strangers = sum(char not in symbols for char in chars)
    is_wordy = 2 * sum(map(len, words)) > len(chars) and symbols.ground not in chars.rstrip(".")
    return 2 * strangers > len(chars) or (strangers > 0 and is_wordy)
