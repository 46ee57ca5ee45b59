"""This module writes one kind of a design's things as a sheet, which can be imported again."""

from pathlib import PurePath

from workbench.editing.kinds import Field, Kind, Thing
from workbench.editing.sheets.columns import ID, columns_of
from workbench.editing.thing_lists import things_of
from workbench.files.spreadsheets import DataTable, csv_bytes, xlsx_bytes
from workbench.model.design import Design
from workbench.model.errors import InputError

SUFFIXES = (".csv", ".xlsx")


def sheet_bytes(design: Design, kind: Kind, file_name: str) -> bytes:
    """Return the things as they are played, as CSV or XLSX according to the name's ending."""
    suffix = PurePath(file_name).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{file_name} would hold a list of {kind.title.lower()}. End its name with .csv or .xlsx.")
    columns = columns_of(kind)
    rows = [[cell_of(thing, field) for field in columns] for thing in things_of(design, kind.key)]
    table = DataTable(kind.key, [field.key for field in columns], rows)
    return csv_bytes(table) if suffix == ".csv" else xlsx_bytes([table])


def cell_of(thing: Thing, field: Field) -> str | int | None:
    """Return what a sheet has for one field of a thing. A 0 or a "no" that goes without saying is left empty."""
    value = thing.id if field is ID else thing.values[field.key]
    if not value and not field.required and value == field.default_for(thing.values):
        return None
    if isinstance(value, list):
        return ("\n" if field.kind == "sentences" else ", ").join(" ".join(str(each).split()) for each in value)
    cell: str | int | None = ("yes" if value else "no") if isinstance(value, bool) else value
    return cell
