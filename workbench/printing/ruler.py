"""This module draws a ruler whose step is a cell, in strips that are glued end to end."""

from workbench.model.language.voice import Voice
from workbench.printing.page_items import FAINT_INK, INK, Cutting, box, line, words

_WIDTH, _TAB, _EDGE = 16, 10, 0.5
_STRIPE = "#e8dfc8"


def ruler_strips(say: Voice, version: str, steps: int, step: float, room: float, low_ink: bool) -> list[Cutting]:
    """Draw a ruler of so many steps, each `step` mm long, in strips no longer than `room`."""
    most = int((room - _TAB - 2 * _EDGE) // step)
    spans = (range(start, min(start + most, steps)) for start in range(0, steps, most))
    return [_strip(say, version, span, steps, step, low_ink) for span in spans]


def _strip(say: Voice, version: str, span: range, steps: int, step: float, low_ink: bool) -> Cutting:
    length, tab = len(span) * step, _TAB if span.stop < steps else 0
    items = []
    for index, number in enumerate(span):
        x = _EDGE + index * step
        if number % 2 and not low_ink:
            items.append(box(x, _EDGE, step, _WIDTH, fill=_STRIPE))
        items += [
            line(x + step, _EDGE, 0, _WIDTH, thickness=0.3),
            line(x + step / 2, _EDGE, 0, 3),
            words(str(number + 1), x, 4, step - 1, 6, 15, bold=True, align="right"),
        ]
    unit = say("Ruler · 1 step = {cm} cm", cm=step / 10)
    items.append(words(unit, _EDGE + 1, _WIDTH - 5, step - 2, 5, 7, colour=FAINT_INK, align="left"))
    if len(span) > 1:
        items.append(words(version, _EDGE + step + 1, _WIDTH - 5, step - 2, 5, 7, colour=FAINT_INK, align="left"))
    items.append(box(_EDGE, _EDGE, length + tab, _WIDTH, edge=INK))
    if tab:
        items.append(words(say("glue"), _EDGE + length, _EDGE, tab, _WIDTH, 7, colour=FAINT_INK))
    return Cutting(length + tab + 2 * _EDGE, _WIDTH + 2 * _EDGE, items)
