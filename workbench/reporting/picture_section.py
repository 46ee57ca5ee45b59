"""This module writes the report's gallery of the things that have a picture of the designer's own."""

from workbench.editing.declarations import kinds_of
from workbench.editing.things import things_of
from workbench.model.design import Design
from workbench.model.pictures import CARD_SHAPE
from workbench.model.wording import capitalised, counted
from workbench.views.common.markup import tag

_WIDTH = 288
#: The gallery's share of the report's size.
_MOST_BYTES = 2_000_000
_LARGEST_PICTURE_BYTES = 150_000


def gallery(design: Design, room: int = _MOST_BYTES) -> str:
    """Write each kind's pictures with their things' names, in about `room` bytes. Cells are on the board instead."""
    parts, room, left_out = [], min(room, _MOST_BYTES) - _LARGEST_PICTURE_BYTES, 0
    for kind in kinds_of(design) if design.pictures else ():
        figures = []
        for thing in () if kind.field_of_kind("symbol") else things_of(design, kind.key):
            if not (picture := design.picture(kind.key, thing.id)):
                continue
            if room < 0:
                left_out += 1
            elif uri := picture.drawn(_WIDTH, round(_WIDTH / CARD_SHAPE), "#ffffff").uri:
                figures.append(f'<figure><img src="{uri}" alt="">{tag("figcaption", capitalised(thing.name))}</figure>')
                room -= len(figures[-1].encode())
        if figures:
            parts.append(f'{tag("h3", kind.title)}<div class="gallery">{"".join(figures)}</div>')
    if left_out:
        parts.append(tag("p", f"To keep this file small, it leaves out {counted(left_out, 'more picture')}.", "notice"))
    return "".join(parts)
