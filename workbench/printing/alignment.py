"""This module draws a sheet that measures how far a printer's backs drift from their fronts."""

from workbench.model.language.voice import Voice
from workbench.printing.options import MAX_OFFSET_MM, Paper
from workbench.printing.page_items import MARGIN, Cutting, Item, line, words

_STEP_MM = 0.5
#: Each dash has a place of this length on its scale, with a gap at both ends.
_PLACE, _GAP, _THICKNESS = 8, 1, 0.3
_UPRIGHT_SCALE_TOP, _LEVEL_LINE = 55, 245


def alignment_pages(say: Voice, paper: Paper) -> list[Cutting]:
    """Draw a front with two lines, and a back with a scale of dashes along each.

    Each dash is shifted by the offset that it bears. So the one that lies on the line bears the offset that undoes the
    printer's drift.
    """
    middle, room = paper.width / 2, paper.width - 4 * MARGIN
    count = round(MAX_OFFSET_MM / _STEP_MM)

    def instructions(text: str) -> list[Item]:
        return [
            words(say("Alignment sheet"), 2 * MARGIN, 15, room, 10, 22, bold=True, align="left"),
            words(text, 2 * MARGIN, 27, room, 22, 12, align="left"),
        ]

    front = [
        *instructions(
            say(
                "Print both pages on one sheet of thin paper, at actual size, just as you will print the cards. Then "
                "turn the sheet over."
            )
        ),
        line(middle, _UPRIGHT_SCALE_TOP, 0, (2 * count + 1) * _PLACE, thickness=_THICKNESS),
        line(2 * MARGIN, _LEVEL_LINE, room, 0, thickness=_THICKNESS),
    ]
    back = [
        *instructions(
            say(
                "Hold the sheet up to the light. On each scale, find the dash that lies on the line behind it. Give "
                "their numbers as the offset of the backs, and make the game's pages again."
            )
        ),
        words(say("First number: to the right, in mm"), 2 * MARGIN, 134, 70, 10, 12, bold=True, align="left"),
        words(say("Second number: down, in mm"), 2 * MARGIN, _LEVEL_LINE - 17, 70, 10, 12, bold=True, align="left"),
    ]
    for step in range(-count, count + 1):
        offset = step * _STEP_MM
        label = say("{mm} mm", mm=offset)
        x, y = middle + (step - 0.5) * _PLACE, _UPRIGHT_SCALE_TOP + (step + count) * _PLACE
        back += [
            line(middle + offset, y + _GAP, 0, _PLACE - 2 * _GAP, thickness=_THICKNESS),
            words(label, middle + offset + 3, y, 18, _PLACE, 9, align="left"),
            line(x + _GAP, _LEVEL_LINE + offset, _PLACE - 2 * _GAP, 0, thickness=_THICKNESS),
            words(label, x + 0.5, _LEVEL_LINE + offset + 1, _PLACE - 1, 9, 9),
        ]
    return [Cutting(paper.width, paper.height, items) for items in (front, back)]
