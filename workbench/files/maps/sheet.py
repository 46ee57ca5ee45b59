"""Finds the map among a sheet's cells, leaving out its title, headers and margins."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.grid import MAIN, Cell, parse_cell
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.headers import counts_up
from workbench.files.maps.limits import MAX_SIDE, require_map_size
from workbench.files.maps.symbols import UNDERLINE, Symbols, tidy

_MOST_TITLE_NOTES = 5


class _Area(NamedTuple):
    """Rows and columns of the sheet, counted from 0. Blank lines may be missing from the rows."""

    rows: Sequence[int]
    columns: range

    def __str__(self) -> str:
        return f"{Cell(MAIN, self.columns[0], self.rows[0])}:{Cell(MAIN, self.columns[-1], self.rows[-1])}"


class Sheet:
    """A row without cells is a blank line of text. A row of empty cells may be ground."""

    def __init__(self, rows: Sequence[Sequence[str]], symbols: Symbols) -> None:
        tidied = {cell: tidy(cell) for cell in {cell for row in rows for cell in row}}
        self._rows = [[tidied[cell] for cell in row] for row in rows]
        self._symbols = symbols
        #: What was decided on the designer's behalf.
        self.notes: list[str] = []

    def read(self, cells: str | None = None) -> tuple[str, ...]:
        """The rows of the map: the range `cells` if one is given, and otherwise what is found."""
        area = _parse_range(cells) if cells else self._find_map()
        require_map_size(len(area.columns), len(area.rows))
        if not self._filled(area):
            raise InputError(f"The cells {area} are all empty. Name the cells that the map is drawn in.")
        return tuple("".join(self._symbol(row, column, area) for column in area.columns) for row in area.rows)

    def _at(self, row: int, column: int) -> str:
        return self._rows[row][column] if row < len(self._rows) and column < len(self._rows[row]) else ""

    def _symbol(self, row: int, column: int, area: _Area) -> str:
        text = self._at(row, column) or self._symbols.ground
        if text in self._symbols:
            return self._symbols[text]
        in_file, on_map = Cell(MAIN, column, row), Cell(MAIN, column - area.columns[0], area.rows.index(row))
        place = f"{in_file}" if in_file == on_map else f"{in_file} of the file ({on_map} on the map)"
        raise InputError(
            f"Cell {place} holds {shown(text)}, which is not a map symbol. Use one of: {self._symbols.listed}. "
            "If the cell is not part of the map, name the map's corners with --cells, as in --cells B2:N14."
        )

    def _filled(self, area: _Area) -> _Area | None:
        """The smallest part of an area that holds all its filled cells."""
        first, stop = area.columns.start, area.columns.stop
        rows = [row for row in area.rows if row < len(self._rows) and any(self._rows[row][first:stop])]
        columns = {column for row in rows for column, cell in enumerate(self._rows[row][first:stop], first) if cell}
        if not rows:
            return None
        return _Area([row for row in area.rows if rows[0] <= row <= rows[-1]], range(min(columns), max(columns) + 1))

    def _find_map(self) -> _Area:
        rows = self._without_titles([number for number, row in enumerate(self._rows) if row])
        whole = _Area(rows, range(max((len(self._rows[row]) for row in rows), default=0)))
        filled = self._filled(whole)
        if filled is None:
            raise InputError("No map was found. Write one symbol in each cell; colours alone are not read.")
        size = len(filled.columns), sum(any(self._rows[row]) for row in filled.rows)
        if max(size) > MAX_SIDE + 1:  # One line may be headers.
            require_map_size(*size)
        area = self._without_headers(whole, filled)
        rows_are_labelled = area.columns.start > filled.columns.start
        columns_are_labelled = area.rows[0] > filled.rows[0]
        drawn = self._filled(area)
        if drawn is None:
            raise InputError(
                "There are headers, but no map. Write one symbol in each cell; colours alone are not read."
            )
        self._note_blank_lines(drawn)
        if self._writes_ground(drawn):
            self._refuse_gaps(drawn)
            if (rows_are_labelled and drawn.rows != area.rows) or (
                columns_are_labelled and drawn.columns != area.columns
            ):
                raise _unclear_edge(area, drawn)
            if str(drawn) != str(area):
                self.notes.append(f"Empty cells around {drawn} were left out as a margin. To keep them, use --cells.")
            return drawn
        self._refuse_shifted_rows(drawn)
        if not rows_are_labelled:
            self._refuse_blank_lines(drawn)
            if bare := [str(row + 1) for row in drawn.rows if not any(self._rows[row])]:
                self.notes.append(f"Empty rows were read as ground: {', '.join(bare)}. Delete any that is just a gap.")
        # An empty cell is ground here, so only headers can show where the map ends.
        sure = _Area(
            area.rows if rows_are_labelled else drawn.rows, area.columns if columns_are_labelled else drawn.columns
        )
        if str(sure) != str(area) and max(len(area.rows), len(area.columns)) <= MAX_SIDE:
            raise _unclear_edge(area, sure)
        # Spreadsheets do not save the empty cells after the last filled one, in any format.
        if not (rows_are_labelled and columns_are_labelled):
            self.notes.append(
                f"The map was taken to be the cells {sure}. If it has bare ground beyond them, use --cells."
            )
        return sure

    def _without_titles(self, rows: list[int]) -> list[int]:
        """Words above the map, or below it after a gap, go together with the empty rows that set them apart."""
        drawn = [row for row in rows if any(self._rows[row]) and not self._is_title(row)]
        if not drawn:
            return []
        above = [row for row in rows if row < drawn[0] and any(self._rows[row])]
        below = [row for row in rows if row > drawn[-1] and any(self._rows[row])]
        if below and below[0] == drawn[-1] + 1:
            below = []
        for row in [*above, *below][:_MOST_TITLE_NOTES]:
            words = shown(" ".join(filter(None, self._rows[row])))
            self.notes.append(f"Row {row + 1}, {words}, was left out as a title or remark.")
        first, last = drawn[0] if above else rows[0], drawn[-1] if below else rows[-1]
        if above and any(above[-1] < row < first for row in rows):
            self.notes.append("Empty rows under the title were left out. To keep them as ground, use --cells.")
        return [row for row in rows if first <= row <= last]

    def _is_title(self, row: int) -> bool:
        cells = [cell for cell in self._rows[row] if cell]
        if any(cell in self._symbols for cell in cells) or (len(cells) > 1 and counts_up(cells[1:])):
            return False
        return any(sum(map(str.isalpha, cell)) > 1 or UNDERLINE.fullmatch(cell) for cell in cells)

    def _without_headers(self, whole: _Area, filled: _Area) -> _Area:
        rows, columns = [row for row in filled.rows if any(self._rows[row])], filled.columns
        top = [self._at(rows[0], column) for column in columns]
        side = [self._at(row, columns[0]) for row in rows]
        if counts_up(top[1:]) and counts_up(side[1:]):
            area = _Area(rows[1:], columns[1:])
            labels, what = [*top, *side[1:]], "The first row and column"
        elif len(top) > 1 and len(side) > 1 and counts_up(top):
            area = _Area([row for row in whole.rows if row > rows[0]], columns)
            labels, what = top, "The first row"
        elif len(top) > 1 and len(side) > 1 and counts_up(side):
            area = _Area(rows, range(columns[1], whole.columns.stop))
            labels, what = side, "The first column"
        else:
            self._refuse_broken_headers(top[1:], side[1:], rows, columns)
            return whole
        if all(label in self._symbols for label in labels):
            raise InputError(
                f"{what} ({' '.join(labels)}) may be headers or part of the map. "
                f"Add --cells {area} if they are headers, or --cells {filled} if they are on the map."
            )
        self.notes.append(f"{what} held headers, so the map starts at the file's {str(area).partition(':')[0]}.")
        return area

    def _refuse_broken_headers(self, top: list[str], side: list[str], rows: list[int], columns: range) -> None:
        """Headers along one edge, beside a spare corner, call for headers along the other."""
        for labels, others, other_edge in ((top, side, "row numbers"), (side, top, "column headers")):
            if others and counts_up(labels) and any(label not in self._symbols for label in labels):
                raise InputError(
                    f"The map has headers, but its {other_edge} ({shown(' '.join(others))}) are not in order. "
                    f"Mend them, or add --cells {_Area(rows[1:], columns[1:])} to read the cells as they stand."
                )

    def _writes_ground(self, drawn: _Area) -> bool:
        """Whether ground has its symbol everywhere, so that an empty cell is not part of the map."""
        rows = (self._rows[row][drawn.columns.start : drawn.columns.stop] for row in drawn.rows)
        cells = {cell for row in rows if any(row) for cell in row}
        return self._symbols.ground in cells and "" not in cells

    def _refuse_gaps(self, drawn: _Area) -> None:
        ends = {row: min(len(self._rows[row]), drawn.columns.stop) - drawn.columns.start for row in drawn.rows}
        for row, width in ends.items():
            if not any(self._rows[row][drawn.columns.start : drawn.columns.stop]):
                raise InputError(
                    f"Row {row + 1} is empty, while the others write out their ground. "
                    f"Delete it if it is a gap, or add --cells {drawn} to read it as ground."
                )
            if width < len(drawn.columns):
                longest = max(ends, key=ends.__getitem__)
                raise InputError(
                    f"Row {row + 1} has {width} cells and row {longest + 1} has {ends[longest]}. "
                    f"Make them the same length, or add --cells {drawn} to fill up short rows with ground."
                )

    def _refuse_shifted_rows(self, drawn: _Area) -> None:
        """Rows of one length without an empty cell in them, of which some start further right."""
        filled = {row: [column for column, cell in enumerate(self._rows[row]) if cell] for row in drawn.rows}
        filled = {row: [each for each in columns if each in drawn.columns] for row, columns in filled.items()}
        if (
            all(columns and columns[-1] - columns[0] == len(columns) - 1 for columns in filled.values())
            and len({len(columns) for columns in filled.values()}) == 1
            and any(self._symbols.ground in self._rows[row] for row in drawn.rows)
        ):
            row = max(filled, key=lambda each: filled[each][0])
            raise InputError(
                f"Row {row + 1} starts further right than others, which may be ground or just indentation. "
                f"Line the rows up, or add --cells {drawn} to read the empty cells as ground."
            )

    def _note_blank_lines(self, drawn: _Area) -> None:
        """A blank line after every row is only spacing, but a single one may part two maps."""
        gaps = [above + 2 for above, below in pairwise(drawn.rows) if below > above + 1]
        if 0 < len(gaps) < len(drawn.rows) - 1:
            self.notes.append(
                f"Blank lines inside the map were skipped, first line {gaps[0]}. To take one of two maps, use --cells."
            )

    def _refuse_blank_lines(self, drawn: _Area) -> None:
        """Where rows drop their last empty cells, a row of ground looks just like a blank line."""
        blank = [row for row in range(drawn.rows[0], drawn.rows[-1]) if not self._rows[row]]
        if blank and len({len(self._rows[row]) for row in drawn.rows}) > 1:
            raise InputError(
                f"Line {blank[0] + 1} is blank, which may be a gap or a row of ground. "
                f"Delete it if it is a gap, or add --cells {drawn} to read it as ground."
            )


def _unclear_edge(with_edge: _Area, without: _Area) -> InputError:
    return InputError(
        "The map has an edge of empty cells, which may be ground or just a margin. "
        f"Add --cells {with_edge} to keep it as ground, or --cells {without} to leave it out."
    )


def _parse_range(text: str) -> _Area:
    first, _, last = text.replace("$", "").partition(":")
    start, end = parse_cell(first), parse_cell(last)
    if start is None or end is None or end.map != MAIN:
        raise InputError(f"--cells takes two corners, such as B2:N14, not {shown(text)}.")
    (left, right), (top, bottom) = sorted((start.column, end.column)), sorted((start.row, end.row))
    return _Area(range(top, bottom + 1), range(left, right + 1))
