"""This module is `workbench import --as KIND`, which brings a list of cards or the like into a design."""

from dataclasses import asdict
from pathlib import Path

from workbench.cli.options import print_json
from workbench.model.design import Design


def import_sheet(
    file: Path, design: Design, kind: str, output: Path | None, *, replace: bool, sheet: str | None, as_json: bool
) -> None:
    """Print what the sheet changes, and with `output` write the changed design."""
    from workbench.editing.sheets.columns import sheet_kind
    from workbench.editing.sheets.importing import import_rows
    from workbench.files.designs.saving import save_design
    from workbench.files.maps.limits import MAX_WORKBOOK_BYTES
    from workbench.files.text import read_bytes

    declared = sheet_kind(design, kind)
    content = read_bytes(file, MAX_WORKBOOK_BYTES)
    imported = import_rows(design, declared, content, str(file), replace=replace, sheet=sheet)
    if output:
        save_design(imported.design, output)
    if as_json:
        print_json(
            {
                "design": output and str(output),
                "changes": list(map(asdict, imported.changes)),
                "left_out": imported.left_out,
                "notes": imported.notes,
                "problems": [{"severity": each.severity, "message": each.message} for each in imported.problems],
            }
        )
        return
    print(f"{declared.title}: {imported.summary()}.")
    for change in imported.changes:
        print(f"  {change.action:8} {change.name}" + "".join(f"\n{'':13}{detail}" for detail in change.details))
    for note in imported.notes:
        print(f"note: {note}")
    for problem in imported.problems:
        print(f"{problem.severity}: {problem.message}")
    if not output:
        print("Nothing was written. To keep these changes, add -o and a name for the design.")
    elif any(problem.severity == "error" for problem in imported.problems):
        print(f"Wrote {output}. Mend its errors in the sheet or on the Pieces page before it is played.")
    else:
        print(f"Wrote {output}.")
