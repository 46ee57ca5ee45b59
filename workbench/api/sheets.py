"""This module moves a design's cards, items or figures to and from a spreadsheet."""

import warnings

from workbench.api.arguments import DesignLike, PathLike, as_design, as_path, as_switch, as_text, reading_files
from workbench.model.design import Design

_A_KIND = 'a kind of thing, such as "cards"'


def import_sheet(
    design: DesignLike,
    kind: str,
    path: PathLike,
    *,
    replace: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Design:
    """Return the design with the rows of a .csv or .xlsx list in it. `kind` is what they are, such as "cards".

    Rows are added, or replace the things of the same name. With `replace`, the sheet is the whole deck. Columns that
    are left out and new problems, such as a sentence that cannot be read, give warnings.

    `sheet` names a workbook's sheet, and `encoding` is as for `load`.

    >>> from pathlib import Path
    >>> _ = Path("cards.csv").write_text("Title,Qty,Effect\\nHailstorm,2,others lose 2 tears")
    >>> workbench.import_sheet("ooo", "cards", "cards.csv").rules["cards.hailstorm.copies"]
    2
    """
    from workbench.editing.sheets.columns import sheet_kind
    from workbench.editing.sheets.importing import import_rows
    from workbench.files.maps.limits import MAX_WORKBOOK_BYTES
    from workbench.files.text import read_bytes

    opened, file = as_design(design), as_path(path)
    with reading_files(encoding):
        imported = import_rows(
            opened,
            sheet_kind(opened, as_text(kind, "kind", _A_KIND)),
            read_bytes(file, MAX_WORKBOOK_BYTES),
            str(file),
            replace=as_switch(replace, "replace"),
            sheet=None if sheet is None else as_text(sheet, "sheet", "the name of a sheet"),
        )
    for note in (*imported.notes, *(problem.message for problem in imported.problems)):
        warnings.warn(note, stacklevel=2)
    return imported.design


def export_sheet(design: DesignLike, kind: str, path: PathLike) -> None:
    """Write one kind of a design's things, such as "items", to a .csv or .xlsx file with a row for each.

    >>> workbench.export_sheet("ooo", "items", "items.xlsx")
    """
    from workbench.editing.sheets.columns import sheet_kind
    from workbench.editing.sheets.exporting import sheet_bytes
    from workbench.files.writing import write_atomically

    opened, file = as_design(design), as_path(path)
    write_atomically(file, sheet_bytes(opened, sheet_kind(opened, as_text(kind, "kind", _A_KIND)), str(file)))
