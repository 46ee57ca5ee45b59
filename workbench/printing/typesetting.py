"""This module runs our Typst documents. Data goes in as JSON, so a designer's text is never read as markup."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, cast

import typst

from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.printing.page_items import Cutting, Framed

_DOCUMENTS = Path(__file__).parent / "typst"
#: This is about 300 pixels an inch.
_PIXELS_A_MM = 12
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Typesetter:
    """A `Typesetter` sets one document of the `typst` folder with some data, using only Typst's own fonts."""

    def __init__(self, document: str, data: object) -> None:
        pictures = _Pictures()
        inputs = {"data": json.dumps(_printable(data, pictures)), "pictures": json.dumps(pictures.documents)}
        self._compiler = typst.Compiler(
            _DOCUMENTS / document,
            root=_DOCUMENTS,
            ignore_system_fonts=True,
            sys_inputs=inputs,
        )

    def pdf(self) -> bytes:
        """Return the document as the bytes of a PDF."""
        return cast(bytes, self._compiler.compile(format="pdf", pdf_tags=False))

    def fitted_texts(self) -> list[tuple[str, float]]:
        """Return each text that was fitted into a box, with the size of its type in points."""
        found = json.loads(self._compiler.query("<fitted>", field="value"))
        return [(each["text"], each["size"]) for each in found if each["text"]]

    def pages(self, form: Literal["svg", "png"], ppi: float | None = None) -> list[bytes]:
        """Return a picture of each page. `ppi` is a PNG's pixels an inch."""
        pages = self._compiler.compile(format=form, ppi=ppi)
        return pages if isinstance(pages, list) else [cast(bytes, pages)]


def cuttings_typesetter(design: Design, cuttings: Sequence[Cutting]) -> Typesetter:
    """Set each of a design's drawings on a page of its own size."""
    data = {"title": design.name, "language": voice_of(design).language, "low-ink": False}
    return Typesetter("cuttings.typ", data | {"cuttings": [vars(cutting) for cutting in cuttings]})


class _Pictures:
    """`_Pictures` draws each of a designer's pictures once, however many copies of a card have it."""

    def __init__(self) -> None:
        #: Typst reads no data address by itself, so each is wrapped in an SVG document.
        self.documents: list[str] = []
        self._numbers: dict[Framed, int | None] = {}

    def number_of(self, frame: Framed) -> int | None:
        """Return a picture's place among the `documents`, or None if it cannot be drawn."""
        if frame not in self._numbers:
            width, height = (round(side * _PIXELS_A_MM) for side in (frame.width, frame.height))
            uri = frame.picture.drawn(width, height).uri
            self._numbers[frame] = len(self.documents) if uri else None
            if uri:
                self.documents.append(
                    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
                    f'<image href="{uri}" width="{width}" height="{height}" preserveAspectRatio="none"/></svg>'
                )
        return self._numbers[frame]


def _printable(data: Any, pictures: _Pictures) -> Any:
    if isinstance(data, str):
        return _UNPRINTABLE.sub(" ", data)
    if isinstance(data, dict):
        return {key: _printable(value, pictures) for key, value in data.items()}
    if isinstance(data, Framed):
        return pictures.number_of(data)
    return [_printable(each, pictures) for each in data] if isinstance(data, list | tuple) else data
