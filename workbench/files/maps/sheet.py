"""This module finds the map among a sheet's cells, leaving out its title, headers and margins."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise

from workbench.files.maps.headers import counts_up
from workbench.files.maps.marks import Area, Marks
from workbench.files.maps.symbols import NUMBER, UNDERLINE, Symbols, tidy
from workbench.files.maps.tiled_layers import ID_BITS
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

_MOST_TITLE_NOTES = 5
_NO_MAP = "Write a symbol in each cell, or give it a colour."


class SeveralSheetsError(InputError):
    """This error asks the designer to choose among a workbook's filled sheets, which it `names`."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(f"Several sheets are filled in: {', '.join(map(shown, names))}. Choose one with --sheet NAME.")
        self.names = names


class Sheet:
    """A `Sheet` holds the cells of a text file or of one sheet of a workbook.

    A row without cells is a blank line of text. A row of empty cells may be ground.

    `colours` holds those of a workbook's cells, by row and column. A cell's colour is its mark if it has no text.
    """

    def __init__(
        self,
        rows: Sequence[Sequence[str]],
        symbols: Symbols,
        colours: Mapping[tuple[int, int], str] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        tidied = {cell: tidy(cell) for cell in {cell for row in rows for cell in row}}
        self._rows = [[tidied[cell] for cell in row] for row in rows]
        self._symbols, self._colours, self._file_notes = symbols, colours or {}, notes
        self._coloured_rows = {row for row, _ in self._colours}
        # A text that is found in several rows is one of the maker's own symbols, and not a title.
        in_rows = Counter(cell for row in self._rows for cell in set(row) if cell)
        self._repeated = {cell for cell, count in in_rows.items() if count > 1}
        #: What was decided on the designer's behalf.
        self.notes: list[str] = []
        height = max((number for number, row in enumerate(rows, 1) if row), default=0)
        self.whole = Area(range(height), range(max(map(len, rows), default=0)))

    def marks(self, area: Area | None, max_side: int) -> Marks:
        """Return the cells of `area`, or without one, those of the map that is found."""
        area = area or self._find_map(max_side)
        area.require_at_most(max_side)
        self._show_colours()
        if not self._filled(area):
            raise InputError(f"The cells {area} are all empty. Name the cells that the map is drawn in.")
        rows = [[self._at(row, column) for column in area.columns] for row in area.rows]
        numbered = self._are_tile_numbers([cell for row in rows for cell in row if cell])
        if numbered:
            rows = [list(map(_unflipped, row)) for row in rows]
        return Marks(rows, area, (*self.notes, *self._file_notes), no_tile="-1" if numbered else None)

    def _at(self, row: int, column: int) -> str:
        return self._rows[row][column] if row < len(self._rows) and column < len(self._rows[row]) else ""

    def _are_tile_numbers(self, cells: Collection[str]) -> bool:
        """Tell whether cells are tile numbers. A few stray words do not turn tiles 1 to 4 into homes."""
        numbers = list(filter(NUMBER.fullmatch, cells))
        return len(numbers) > 0.8 * len(cells) and not all(number in self._symbols for number in set(numbers))

    def _show_colours(self) -> None:
        for (row, column), colour in self._colours.items():
            self._rows[row][column] = self._rows[row][column] or colour

    def _filled(self, area: Area) -> Area | None:
        """Return the smallest part of an area that holds all its filled cells."""
        first, stop = area.columns.start, area.columns.stop
        rows = [row for row in area.rows if row < len(self._rows) and any(self._rows[row][first:stop])]
        columns = {column for row in rows for column, cell in enumerate(self._rows[row][first:stop], first) if cell}
        if not rows:
            return None
        return Area([row for row in area.rows if rows[0] <= row <= rows[-1]], range(min(columns), max(columns) + 1))

    def _find_map(self, max_side: int) -> Area:
        rows = self._without_titles([number for number, row in enumerate(self._rows) if row])
        whole = Area(rows, range(max((len(self._rows[row]) for row in rows), default=0)))
        filled = self._filled(whole)
        area = self._without_headers(whole, filled) if filled else whole
        rows_are_labelled = filled is not None and area.columns.start > filled.columns.start
        columns_are_labelled = filled is not None and area.rows[0] > filled.rows[0]
        drawn = self._filled(area)
        # Round a map that writes out its ground, colour is only decoration.
        if self._colours and not (drawn and self._writes_ground(drawn)):
            self._show_colours()
            drawn = self._filled(area)
        if drawn is None:
            raise InputError(f"{'There are headers, but no map' if filled else 'No map was found'}. {_NO_MAP}")
        drawn.require_at_most(max_side)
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
        sure = Area(
            area.rows if rows_are_labelled else drawn.rows, area.columns if columns_are_labelled else drawn.columns
        )
        if str(sure) != str(area) and max(len(area.rows), len(area.columns)) <= max_side:
            raise _unclear_edge(area, sure)
        # Spreadsheets do not save the empty cells after the last filled one, in any format.
        if not (rows_are_labelled and columns_are_labelled):
            self.notes.append(
                f"The map was taken to be the cells {sure}. If it has bare ground beyond them, use --cells."
            )
        return sure

    def _without_titles(self, rows: list[int]) -> list[int]:
        """Drop words above the map, or below it after a gap, with the empty rows that set them apart."""
        used = (row for row in rows if any(self._rows[row]) or row in self._coloured_rows)
        drawn = [row for row in used if not self._is_title(row)]
        if not drawn:
            return []
        above = [row for row in rows if row < drawn[0] and any(self._rows[row])]
        below = [row for row in rows if row > drawn[-1] and any(self._rows[row])]
        if below and below[0] == drawn[-1] + 1 and len(self._rows[below[0]]) > 1:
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
        if len(cells) > 1 and not self._repeated.isdisjoint(cells):
            return False
        return any(sum(map(str.isalpha, cell)) > 1 or UNDERLINE.fullmatch(cell) for cell in cells)

    def _without_headers(self, whole: Area, filled: Area) -> Area:
        rows, columns = [row for row in filled.rows if any(self._rows[row])], filled.columns
        top = [self._at(rows[0], column) for column in columns]
        side = [self._at(row, columns[0]) for row in rows]
        inner = {self._at(row, column) for row in rows[1:] for column in columns[1:]}
        all_numbers = all(map(NUMBER.fullmatch, {*top, *side, *inner}))

        # A home is one patch, so a label that repeats a home drawn away from it is only a label.
        placed_elsewhere = {
            cell
            for row, row_label in zip(rows[1:], side[1:], strict=True)
            for column, column_label in zip(columns[1:], top[1:], strict=True)
            if (cell := self._at(row, column)) in self._symbols.places and cell not in (row_label, column_label)
        }

        def may_be_on_map(labels: list[str]) -> bool:
            return all_numbers or all(label in self._symbols or (label and label in inner) for label in labels)

        if counts_up(top[1:]) and counts_up(side[1:]):
            area = Area(rows[1:], columns[1:])
            labels, what = [*top, *side[1:]], "The first row and column"
        elif len(top) > 1 and len(side) > 1 and counts_up(top):
            area = Area([row for row in whole.rows if row > rows[0]], columns)
            labels, what = top, "The first row"
        elif len(top) > 1 and len(side) > 1 and counts_up(side):
            area = Area(rows, range(columns[1], whole.columns.stop))
            labels, what = side, "The first column"
        else:
            _refuse_broken_headers(top[1:], side[1:], Area(rows[1:], columns[1:]), may_be_on_map)
            return whole
        if may_be_on_map(labels) and (all_numbers or placed_elsewhere.isdisjoint(labels)):
            raise InputError(
                f"{what} ({' '.join(labels[:12])}{' ...' * (len(labels) > 12)}) may be headers or part of the map. "
                f"Add --cells {area} if they are headers, or --cells {filled} if they are on the map."
            )
        self.notes.append(f"{what} held headers, so the map starts at the file's {str(area).partition(':')[0]}.")
        return area

    def _writes_ground(self, drawn: Area) -> bool:
        """Tell whether ground has its symbol everywhere, so that an empty cell is not part of the map."""
        rows = (self._rows[row][drawn.columns.start : drawn.columns.stop] for row in drawn.rows)
        cells = {cell for row in rows if any(row) for cell in row}
        is_written = self._symbols.ground in cells or (self._are_tile_numbers(cells) and not self._colours)
        return is_written and "" not in cells

    def _refuse_gaps(self, drawn: Area) -> None:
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

    def _refuse_shifted_rows(self, drawn: Area) -> None:
        """Refuse rows of one length with no empty cell in them, of which some start further right."""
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

    def _note_blank_lines(self, drawn: Area) -> None:
        """Note a blank line that may part two maps. One after every row is only spacing."""
        gaps = [above + 2 for above, below in pairwise(drawn.rows) if below > above + 1]
        if 0 < len(gaps) < len(drawn.rows) - 1:
            self.notes.append(
                f"Blank lines inside the map were skipped, first line {gaps[0]}. To take one of two maps, use --cells."
            )

    def _refuse_blank_lines(self, drawn: Area) -> None:
        """Refuse a blank line where rows drop their last empty cells, since it may be ground."""
        blank = [row for row in range(drawn.rows[0], drawn.rows[-1]) if not self._rows[row]]
        if blank and len({len(self._rows[row]) for row in drawn.rows}) > 1:
            raise InputError(
                f"Line {blank[0] + 1} is blank, which may be a gap or a row of ground. "
                f"Delete it if it is a gap, or add --cells {drawn} to read it as ground."
            )


def _refuse_broken_headers(
    top: list[str], side: list[str], inner: Area, may_be_on_map: Callable[[list[str]], bool]
) -> None:
    """Refuse headers along one edge, beside a spare corner, if the other edge's are out of order."""
    for labels, others, other_edge in ((top, side, "row numbers"), (side, top, "column headers")):
        if others and counts_up(labels) and not may_be_on_map(labels):
            raise InputError(
                f"The map has headers, but its {other_edge} ({shown(' '.join(others))}) are not in order. "
                f"Mend them, or add --cells {inner} to read the cells as they stand."
            )


def _unclear_edge(with_edge: Area, without: Area) -> InputError:
    return InputError(
        "The map has an edge of empty cells, which may be ground or just a margin. "
        f"Add --cells {with_edge} to keep it as ground, or --cells {without} to leave it out."
    )


def _unflipped(tile: str) -> str:
    """Drop the highest bits of a number, where Tiled's CSV export says how the tile is flipped or turned."""
    return str(int(tile) & ID_BITS) if NUMBER.fullmatch(tile) and abs(int(tile)) > ID_BITS else tile
