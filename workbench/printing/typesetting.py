"""This module runs our Typst documents. Data goes in as JSON, so a designer's text is never read as markup."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, cast

import typst

from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.printing.page_items import Cutting

_DOCUMENTS = Path(__file__).parent / "typst"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Typesetter:
    """A `Typesetter` sets one document of the `typst` folder with some data, using only Typst's own fonts."""

    def __init__(self, document: str, data: object) -> None:
        self._compiler = typst.Compiler(
            _DOCUMENTS / document,
            root=_DOCUMENTS,
            ignore_system_fonts=True,
            sys_inputs={"data": json.dumps(_printable(data))},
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


def _printable(data: Any) -> Any:
    if isinstance(data, str):
        return _UNPRINTABLE.sub(" ", data)
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    return list(map(_printable, data)) if isinstance(data, list | tuple) else data
