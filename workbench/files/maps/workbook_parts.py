"""This module opens an .xlsx workbook behind one check of each part, since its size does not bound openpyxl's work."""

import io
import warnings
import zipfile
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange, MultiCellRange
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from workbench.files.maps import limits
from workbench.files.maps.xml_tree import XmlReader
from workbench.model.errors import InputError

_ALONE = "Copy the map alone into a new one."
_DIRECTORY_ENTRY = b"PK\x01\x02"
_UNREAD = ("hyperlinks", "mergeCells", "comments", "drawing", "pivotTable")
# Excel's "Strict" form differs from the usual one by its namespaces.
_STRICT = {"spreadsheetml/main": SHEET_MAIN_NS, "officeDocument/relationships": REL_NS}


def open_workbook(content: bytes) -> Workbook:
    """Open a workbook, with results in place of its formulas. Links to other files are never followed."""
    if len(content) > limits.MAX_WORKBOOK_BYTES or content.count(_DIRECTORY_ENTRY) > limits.MAX_WORKBOOK_PARTS:
        raise InputError(
            f"The workbook is too large: it may have up to {limits.MAX_WORKBOOK_BYTES // 10**6} MB, in "
            f"{limits.MAX_WORKBOOK_PARTS} parts such as sheets and pictures. {_ALONE}"
        )
    reader = ExcelReader(io.BytesIO(content), data_only=True, keep_links=False)
    reader.archive = archive = _CheckedArchive(content)
    with warnings.catch_warnings(action="ignore"):  # They tell of what openpyxl could not save again.
        reader.read()
    if len(reader.wb.sheetnames) < len(reader.parser.sheets):
        raise ValueError("openpyxl passed over a sheet that is missing.")
    # openpyxl would have made an object of every cell in a merged range.
    links = [link for _, link in reader.parser.find_sheets() if "chartsheet" not in link.Type]
    for sheet, link in zip(reader.wb, links, strict=True):
        sheet.merged_cells = MultiCellRange(archive.merges[link.target])
    return reader.wb


class _ReadAtOnce(io.BytesIO):
    """This file is read whole, since the XML parser starts a long tag again with each small piece."""

    def read(self, _size: int | None = None) -> bytes:
        return super().read()


class _CheckedArchive(zipfile.ZipFile):
    def __init__(self, content: bytes) -> None:
        super().__init__(io.BytesIO(content))
        self._xml, self._room, self._merged_cells = XmlReader(), limits.MAX_UNPACKED_BYTES, 0
        #: The merged ranges of each sheet, by its part's name.
        self.merges: dict[str, list[CellRange]] = {}

    def open(self, name: Any, *_mode: Any, **_options: Any) -> io.BytesIO:
        if self.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Workbooks use no other compression.")
        with super().open(name) as file:
            content = file.read(self._room + 1)  # The size that the archive claims may be a lie.
        self._room -= len(content)
        if self._room < 0:
            raise InputError(f"A workbook may unpack to {limits.MAX_UNPACKED_BYTES // 10**6} MB. {_ALONE}")
        for strict, usual in _STRICT.items():
            content = content.replace(f"http://purl.oclc.org/ooxml/{strict}".encode(), usual.encode())
        root = self._xml.tree(content)
        if len(root.findall("{*}sheets/*")) > limits.MAX_SHEETS:
            raise InputError(f"A workbook may have up to {limits.MAX_SHEETS} sheets. {_ALONE}")
        self.merges[name] = self._merged_ranges(root)
        return _ReadAtOnce(tostring(root) if _drop_unread(root) + _show_bare_formulas(root) else content)

    def _merged_ranges(self, root: Element) -> list[CellRange]:
        merges = root.findall("{*}mergeCells/*")
        if len(merges) > limits.MAX_MERGES:
            raise InputError(f"A sheet may have up to {limits.MAX_MERGES:,} merged ranges. {_ALONE}")
        ranges = [CellRange(merge.attrib["ref"]) for merge in merges]
        self._merged_cells += sum(each.size["rows"] * each.size["columns"] for each in ranges)
        limits.require_sheet_size(0, self._merged_cells)
        return ranges


def _drop_unread(root: Element) -> int:
    """Take out what a map does not need, and openpyxl would load without a limit. Return how many went."""
    unread = {each for each in root.iter() if each.tag.endswith(_UNREAD) or each.get("Type", "").endswith(_UNREAD)}
    for parent in list(root.iter()) if unread else ():
        parent[:] = [each for each in parent if each not in unread]
    return len(unread)


def _show_bare_formulas(root: Element) -> int:
    """Turn each formula that was never worked out into its own text, or it would read as empty."""
    cells = root.findall("{*}sheetData/*/*[{*}f]")
    bare = [cell for cell in cells if not cell.findtext("{*}v") and cell.get("t") != "str"]
    for cell in bare:
        text = f"={cell.findtext('{*}f') or 'a formula'}"
        cell[:], cell.attrib["t"] = [], "str"
        SubElement(cell, f"{{{SHEET_MAIN_NS}}}v").text = text
    return len(bare)
