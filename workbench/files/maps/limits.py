"""This module says how much an imported file may hold. Each limit is checked before the work that it guards."""

from workbench.model.errors import InputError

MAX_WORKBOOK_BYTES = 5_000_000
#: Of the parts of a workbook that are read.
MAX_UNPACKED_BYTES = 20_000_000
MAX_WORKBOOK_PARTS = 500
MAX_SHEETS = 50
#: In a whole sheet, empty ones too, or in all layers of a Tiled map.
MAX_CELLS = 500_000
MAX_SHEET_ROWS = 5_000
MAX_XML_ELEMENTS = 150_000
MAX_XML_ATTRIBUTES = 400_000
MAX_NESTING = 32
MAX_MERGES = 10_000
#: No more of a cell is read: it is enough to tell a symbol from a title, and many cells may share one huge text.
LONGEST_TEXT = 200


def require_sheet_size(rows: int, cells: int) -> None:
    """Refuse a sheet with too many rows or cells."""
    if rows > MAX_SHEET_ROWS or cells > MAX_CELLS:
        raise InputError(
            f"A sheet may have up to {MAX_SHEET_ROWS:,} rows and {MAX_CELLS:,} cells, empty ones included. "
            "Copy the map alone into a new file."
        )
