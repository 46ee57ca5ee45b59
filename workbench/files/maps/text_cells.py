"""This module splits a text file into cells, whether separators, spaces or nothing stand between them."""

import csv
import io
import re
import textwrap
from collections import Counter
from collections.abc import Collection

from workbench.files.maps.headers import counts_up
from workbench.files.maps.limits import require_sheet_size
from workbench.files.maps.marks import SPACE
from workbench.files.maps.symbols import NUMBER, UNDERLINE, Symbols, tidy
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.text import latin_twins

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_NUMBERED_ROW = re.compile(r"(\d+)\s+(\S{2,})")
_TITLE = re.compile(r"(?:#+ *)?[A-Z]([a-z]{2,})(?: +\w+)*")
_WORD = re.compile(r"\"?\w+(?: \w+)?\"?")
_ROW_NUMBER = re.compile(r"^\s*\d+\s+")
_RUN_OF_LETTERS = re.compile(r"([^\W\d_])\1\1")
_SPACES_ARE_CELLS = 'If each space is a cell, add --tiles "space=."'
_SAMPLE = 20_000


def split_cells(text: str, symbols: Symbols, named: Collection[str] = ()) -> list[list[str]]:
    """Return a list of cells for each line. A line with nothing on it has none.

    `named` are the marks that the designer gave a symbol, so none of them parts the cells.
    """
    require_sheet_size(text.count("\n"), sum(map(text.count, _SEPARATORS)))
    text = CODE_FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        return _separated(text[declared.end() :], declared[1])
    indented = text.replace("…", "...").split("\n")
    lines = [line.strip() for line in indented]
    if "|" not in named and _is_markdown(lines):
        rows = ("" if _MARKDOWN_RULE.fullmatch(line) else line.removeprefix("|").removesuffix("|") for line in lines)
        return _separated("\n".join(rows), "|")
    if separator := _separator(text[:_SAMPLE].split("\n"), symbols, named):
        return _separated(text, separator)
    require_sheet_size(len(lines), sum(map(len, lines)))
    return _in_own_symbols(indented, symbols, named) or _unseparated(indented, symbols)


def _is_markdown(lines: list[str]) -> bool:
    """Tell whether a table's rule stands under its first row. A drawing of walls has other numbers of bars."""
    rule = next((number for number, line in enumerate(lines) if _MARKDOWN_RULE.fullmatch(line)), None)
    return rule is not None and lines[rule].strip("|").count("|") > 0 and "|" in lines[rule - 1]


def _separator(lines: list[str], symbols: Symbols, named: Collection[str]) -> str | None:
    """Return the sign that parts the most cells, unless it looks more like one of the map's own symbols."""

    def tally(separator: str) -> tuple[int, int]:
        rows = [line.split(separator) for line in lines if separator in line]
        pieces = Counter(tidy(piece) for row in rows for piece in row if piece.strip())
        is_even = len(rows) > 1 and Counter(map(len, rows)).most_common(1)[0][1] >= 0.75 * len(rows)
        cells = others = 0
        for piece, count in pieces.items():
            if len(piece) <= 1 or NUMBER.fullmatch(piece) or piece in named or (is_even and _WORD.fullmatch(piece)):
                cells += count
            elif not _is_prose(piece, symbols):
                others += count
        return cells, others

    found = {each: tally(each) for each in _SEPARATORS if each not in named and any(each in line for line in lines)}
    if not found:
        return None
    best = max(found, key=lambda each: found[each][0])
    unparted = (line for line in lines if not set(line) & found.keys() and not _is_prose(line, symbols))
    loose = sum(len("".join(line.split())) for line in unparted if not UNDERLINE.fullmatch(line.strip()))
    cells, others = found[best]
    return best if cells >= max(loose, 2 * others) else None


def _separated(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    try:
        return [row if len(row) > 1 or "".join(row).strip() else [] for row in reader]
    except (csv.Error, ValueError):
        raise InputError(f"Line {reader.line_num} cannot be split into cells. Look for an unclosed quote.") from None


def _in_own_symbols(lines: list[str], symbols: Symbols, named: Collection[str]) -> list[list[str]] | None:
    """Return the cells of a map that has its maker's own symbols, or None if it is written in the game's."""
    words = _lines_of_words([line.strip() for line in lines], symbols)
    filled = [number for number, line in enumerate(lines) if line.strip()]
    sure = {number for number in filled if number not in words or _repeats_letters(lines[number])}
    known = {*named, *"".join(lines[number] for number in sure)}
    drawn = [number for number in filled if number in sure or known.issuperset(lines[number].strip())]
    if len(filled) > 1 and not drawn and len({len(lines[number]) for number in filled}) == 1:
        drawn = filled
    unlabelled = "".join(_ROW_NUMBER.sub("", lines[number]) for number in drawn if not _is_headers(lines[number]))
    if not drawn or (SPACE not in named and all(char in symbols or not tidy(char) for char in set(unlabelled))):
        return None

    first, stop = drawn[0], drawn[-1] + 1
    block = textwrap.dedent("\n".join(line.rstrip() for line in lines[first:stop])).split("\n")
    spaced = [line.split() for line in block]
    in_columns = len(widths := {len(row) for row in spaced if row}) == 1 and widths != {1}
    are_numbers = all(NUMBER.fullmatch(cell) for row in spaced for cell in row)
    if SPACE not in named and in_columns and (are_numbers or all(line[1::2].strip() == "" for line in block)):
        rows = spaced
    elif SPACE in named or any(" " in line for line in block):
        # Editors drop the spaces at a line's end, so short lines are filled up, and a blank one is a row.
        width, is_double_spaced = max(map(len, block)), not any(block[1::2])
        padded = (line.ljust(width) if line or not is_double_spaced else "" for line in block)
        rows = [[SPACE if char.isspace() else char for char in line] for line in padded]
    else:
        rows = list(map(list, block))
        width = Counter(map(len, filter(None, rows))).most_common(1)[0][0]
        for number, row in enumerate(rows, first):
            if row and len(row) != width:
                raise _uneven_line(number, len(row), width, symbols)
    around = [[line.strip()] if line.strip() else [] for line in lines]
    return [*around[:first], *rows, *around[stop:]]


def _repeats_letters(line: str) -> bool:
    """Tell whether a line is like "wwwggw", as no word is."""
    return bool(_RUN_OF_LETTERS.search(line)) and 2 * len(set(line.strip())) <= len(line.strip())


def _is_headers(line: str) -> bool:
    return counts_up(line[:500].split()) or counts_up("".join(line[:200].split()))


def _uneven_line(number: int, cells: int, width: int, symbols: Symbols) -> InputError:
    return InputError(
        f"Line {number + 1} is {cells} cells wide, and other lines are {width}. "
        f'Make every row the same length, with "{symbols.ground}" for ground. {_SPACES_ARE_CELLS}'
    )


def _unseparated(lines: list[str], symbols: Symbols) -> list[list[str]]:
    """Split lines that have no separator into characters. A line of words is a single cell."""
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
            raise _uneven_line(number, len(row), width, symbols)
    return [[line] if number in words else rows.get(number, []) for number, line in enumerate(stripped)]


def _lines_of_words(lines: list[str], symbols: Symbols) -> set[int]:
    prose = {number for number, line in enumerate(lines) if _is_prose(line, symbols)}
    return prose | {number for number, line in enumerate(lines) if number - 1 in prose and UNDERLINE.fullmatch(line)}


def _is_spaced(line: str) -> bool:
    """Tell whether a space follows every symbol. The first word may be a row's number."""
    return max(map(len, line.split()[1:]), default=0) == 1


def _characters(line: str) -> list[str]:
    numbered = _NUMBERED_ROW.fullmatch(line)
    return [numbered[1], *numbered[2]] if numbered else list(line)


def _refuse_unclear_spaces(lines: dict[int, str], rows: dict[int, list[str]], spaced: bool, symbols: Symbols) -> None:
    """Refuse a space that may or may not be ground. `lines` still have their indentation."""
    ground = symbols.ground
    if any(ground in line for line in lines.values()):
        for number, row in rows.items():
            if " " in row and not _spells_a_title(lines[number].strip(), symbols):
                raise InputError(
                    f"Line {number + 1} has a space, which may be ground or just a gap. "
                    f'Delete it if it is a gap, or write "{ground}" in its place. {_SPACES_ARE_CELLS}'
                )
    elif spaced and any("  " in line.strip() for line in lines.values()):
        raise InputError(
            "Spaces may stand between the cells here, or for ground. "
            f'Write "{ground}" in each cell of ground. {_SPACES_ARE_CELLS}'
        )
    elif len({len(line) - len(line.lstrip()) for number, line in lines.items() if not counts_up(rows[number])}) > 1:
        raise InputError(
            "Some lines start further right than others, which may be ground or just indentation. "
            f'Line them up, with "{ground}" in each cell of ground. {_SPACES_ARE_CELLS}'
        )


def _spells_a_title(line: str, symbols: Symbols) -> bool:
    """Tell whether a line reads like "Test" or "West 2", though all its letters are symbols."""
    word = _TITLE.fullmatch(latin_twins(line[:200]))
    return word is not None and any(char in symbols and symbols[char] != char for char in word[1])


def _is_prose(line: str, symbols: Symbols) -> bool:
    """Tell whether a line is words, rather than a row of the map with a slip in it."""
    chars = "".join(line[:200].split())
    words = re.findall(r"[^\W\d_]{2,}", line[:200])
    if not words or _is_headers(line):
        return False
    strangers = sum(char not in symbols for char in chars)
    is_wordy = 2 * sum(map(len, words)) > len(chars) and symbols.ground not in chars.rstrip(".")
    return 2 * strangers > len(chars) or (strangers > 0 and is_wordy)
