"""This module draws square tokens, and lays out sheets of them."""

import textwrap
from collections.abc import Sequence

from workbench.model.language.voice import Voice
from workbench.printing.components import TokenFace, TokenSet
from workbench.printing.options import Options
from workbench.printing.page_items import (
    INK,
    MARGIN,
    POINTS_PER_MM,
    VERSION_HEIGHT,
    WHITE,
    Item,
    box,
    framed,
    group,
    item,
    lightness,
    paler,
    picture,
    words,
)
from workbench.printing.sheets import Sheet, right_limit

_BLEED, _HEADING, _GAP = 1, 7, 3
_COUNTER_SIDE, _MAX_SIDE = 13.5, 40
_SHARE_OF_CELL = 0.92
_PALE = 0.75
#: The least and the most of a token's height that its caption takes.
_CAPTION_SHARES = (0.24, 0.66)
#: A letter's width and a line's height in points, in the 6.5 pt type that a long caption is given room for.
_LETTER_WIDTH, _LINE_HEIGHT = 3.4, 7


def token_sheets(say: Voice, sets: Sequence[TokenSet], cell: float, options: Options) -> list[Sheet]:
    """Lay every copy of each token out, with its back behind it. Those that stand on the board fit a `cell`."""
    sheets: list[Sheet] = []
    paper, low_ink = options.paper, options.low_ink
    room, bottom = right_limit(options) - MARGIN - _BLEED * options.fold_over, paper.height - MARGIN
    # Half a page wide, a heading needs two lines.
    heading = _HEADING * (1.5 if options.fold_over else 1)
    y = bottom
    for each in sets:
        side = min(cell * _SHARE_OF_CELL, _MAX_SIDE) if each.on_board else _COUNTER_SIDE
        pitch = side + 2 * _BLEED
        columns = int(room // pitch)
        tokens = [token for token in each.tokens for _ in range(token.copies)]
        for start in range(0, len(tokens), columns):
            new_page = y + pitch + (0 if start else heading) > bottom
            if new_page:
                sheets.append(Sheet())
                y = MARGIN + VERSION_HEIGHT
            fronts, backs = sheets[-1].fronts, sheets[-1].backs
            if new_page or not start:
                fronts.append(words(f"{each.name}. {each.note}", MARGIN, y, room, heading - 1, 10, align="left"))
                title = say("{name}: backs", name=each.name)
                backs.append(words(title, paper.width - MARGIN - room, y, room, heading - 1, 10, align="right"))
                y += heading
            for index, token in enumerate(tokens[start : start + columns]):
                x = MARGIN + index * pitch + _BLEED
                # Only the front has a line to cut on: one on the back would show every slip of the printer.
                front = [*token_face(token.front, side, low_ink), box(0, 0, side, side, edge=INK)]
                fronts.append(group(front, x, y + _BLEED, side, side))
                back = token_face(token.back, side, low_ink)
                backs.append(group(back, paper.width - x - side, y + _BLEED, side, side))
            y += pitch
        y += _GAP
    return sheets


def token_face(face: TokenFace, side: float, low_ink: bool) -> list[Item]:
    """Draw one side of a token at the origin. Its colour runs on a little beyond the cut."""

    def share(*parts: float) -> list[float]:
        return [part * side for part in parts]

    points = side * POINTS_PER_MM
    ink = WHITE if lightness(face.ground) < 0.55 and not low_ink else INK
    if low_ink:
        items = [box(*share(0.04, 0.04, 0.92, 0.92), edge=face.ground, thickness=side * 0.025, radius=side * 0.1)]
    else:
        items = [box(-_BLEED, -_BLEED, side + 2 * _BLEED, side + 2 * _BLEED, fill=face.ground)]
    art = face.low_ink_art if low_ink else face.art
    # A long caption takes its room from the picture.
    lines = len(textwrap.wrap(face.caption, max(1, int(0.84 * points / _LETTER_WIDTH))))
    least, most = _CAPTION_SHARES
    caption = min(max(lines * _LINE_HEIGHT / points, least), most) if lines > 1 else least
    disc = 0.86 - caption
    if face.caption:
        x, y, width, height = share(0.5 - disc / 2, 0.08, disc, disc)
        emblem = [picture(art, 0.08 * width, 0.08 * height, 0.84 * width, 0.84 * height)]
        if lightness(face.ground) < _PALE and not low_ink:
            # A picture in the ground's own colour would be lost on it.
            emblem.insert(0, box(0, 0, width, height, fill=paler(face.ground, 0.85), radius=width / 2))
        items.append(item("emblem", x, y, width, height, picture=framed(face.picture, side, side), otherwise=emblem))
    else:
        items.append(picture(art, *share(0.06, 0.06, 0.88, 0.88)))
    if face.caption:
        x, y, width, height = share(0.08, 0.94 - caption, 0.84, caption)
        items.append(words(face.caption, x, y, width, height, points * 0.17, bold=True, colour=ink))
    if face.value:
        x, y, width, height = share(0.28, 0.32, 0.44, 0.4)
        items.append(words(face.value, x, y, width, height, points * 0.38, bold=True))
    if face.tag:
        x, y, width, height = share(0.045, 0.05, 0.15, 0.12) if face.picture else share(0.075, 0.07, 0.17, 0.12)
        items.append(words(face.tag, x, y, width, height, points * 0.14, bold=True, colour=ink, align="left"))
    return items
