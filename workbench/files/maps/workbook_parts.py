"""The XML parts inside an .xlsx file, unpacked under our limits. Links to other files are never followed."""

import io
import posixpath
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from workbench.errors import InputError
from workbench.files.maps.limits import MAX_UNPACKED_BYTES, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_PARTS
from workbench.files.maps.xml_tree import XmlReader

_DIRECTORY_ENTRY = b"PK\x01\x02"


class Link(NamedTuple):
    #: Such as "worksheet" or "styles".
    kind: str
    path: str


class WorkbookParts:
    def __init__(self, content: bytes) -> None:
        if len(content) > MAX_WORKBOOK_BYTES or content.count(_DIRECTORY_ENTRY) > MAX_WORKBOOK_PARTS:
            raise InputError(
                f"The workbook is too large: it may have up to {MAX_WORKBOOK_BYTES // 10**6} MB, in "
                f"{MAX_WORKBOOK_PARTS} parts such as sheets and pictures. Copy the map alone into a new one."
            )
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}
        self._xml = XmlReader()
        self._room = MAX_UNPACKED_BYTES

    def tree(self, path: str) -> Element:
        entry = self._entries[path.lower()]
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Workbooks use no other compression.")
        with self._archive.open(entry) as file:
            content = file.read(self._room + 1)  # The size that the archive claims may be a lie.
        self._room -= len(content)
        if self._room < 0:
            raise InputError(
                f"A workbook may unpack to {MAX_UNPACKED_BYTES // 10**6} MB. Copy the map alone into a new one."
            )
        return self._xml.tree(content)

    def links(self, path: str = "") -> dict[str, Link]:
        """The parts that a part refers to, by their IDs. Without a path, those that the file starts from."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("TargetMode") != "External"
        }
