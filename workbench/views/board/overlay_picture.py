"""This module draws what lies over a board as plain SVG: overlays, names, problems and spotlights.

It uses the coordinates of `picture.lay_out`. The app and still pictures share it.
"""

import math
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial

from engine.common.grid import Cell, Map, patches
from workbench.model.errors import Problem
from workbench.model.legend import CELL, Symbol
from workbench.model.overlay import Arrow, Overlay, Shade, Token
from workbench.views.board.markings import draw_links
from workbench.views.board.picture import INK, PAPER, Drawing, MapArrangement, lay_out, page_svg, svg_text, text_width

#: Each is darker than the last, so the scale reads without any sense of hue. All are pale enough to write on.
SCALE = ("#fff3a0", "#fdc877", "#f5a08c", "#cb84bd", "#8a6cc8")
#: Okabe and Ito's palette for colour-blind readers. Players take these in order.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#f0e442", "#cc79a7", "#56b4e9", "#e69f00", "#000000")
#: The same hues, pale enough to write on. The blue leans to violet, or it would pass for water.
_GROUP_COLOURS = ("#a9a4f0", "#f0955c", "#4fbf9a", "#f5e642", "#e3a3c8", "#c5e4f7", "#c99a2e", "#ffffff")
GREY = "#a39f97"
OUTLINE = "#c8102e"
_SCALE_STEPS = 32
_ARROW_INK, _DARK_INK = "#3b2470", "#1c1710"
_PROBLEM_COLOURS = {"error": "#c8102e", "warning": "#a86400"}
_NAME_LENGTH, _NAME_SIZE, _RIBBON = 20, 12, 13
#: A picture of so many rows is shown small, so its tokens outgrow their cells to stay readable.
_MANY_ROWS = 28
_NOTE_SIZE, _NOTE_ROW = 17, 26


def overlay_board_svg(
    maps: Sequence[Map],
    legend: Sequence[Symbol],
    overlay: Overlay | None = None,
    names: Mapping[Cell, str] | None = None,
    title: str = "",
) -> str:
    """Draw a whole picture: the board, the overlay with its caption and key, and the designer's names for places."""
    overlay = overlay or Overlay()
    over = draw_overlay(maps, legend, overlay) + draw_marks(maps, names or {})
    return page_svg(maps, legend, title, over, partial(_notes, overlay))


def draw_overlay(maps: Sequence[Map], legend: Sequence[Symbol], overlay: Overlay) -> str:
    """Draw an overlay's tints, labels, arrows and tokens.

    Whatever lies off the maps is left out, since an overlay may be a moment older than its board.
    """
    # A cell that is only a colour, such as a zone's, is tinted as fully as plain ground, or the scale would lie.
    plain = {
        symbol.char: legend[0].char
        for symbol in legend
        if not symbol.picture and (not symbol.icon or symbol.icon_is_faint)
    }
    sheet, chars = lay_out(maps), {cell: plain.get(char, char) for cell, char in _chars(maps).items()}
    shades = {cell: shade for cell, shade in overlay.shades.items() if cell in chars}
    arrows = [arrow for arrow in overlay.arrows if arrow.start in chars and arrow.end in chars]
    edges, lines, arrow_labels = zip(*(_arrow(sheet, arrow) for arrow in arrows), strict=True) if arrows else ((),) * 3
    parts = (
        *_tints(sheet, shades, chars, legend),
        *(_links_again(maps, legend, sheet) if shades else ()),
        *edges,
        *lines,
        *_labels(sheet, shades, chars, legend),
        *arrow_labels,
        *_tokens(sheet, [token for token in overlay.tokens if token.cell in chars]),
    )
    return f'<g text-anchor="middle" font-weight="bold">{"".join(parts)}</g>'


def draw_marks(maps: Sequence[Map], names: Mapping[Cell, str], problems: Iterable[Problem] = ()) -> str:
    """Draw the designer's names for places, and a frame with a sign on the cells of each error and warning."""
    sheet, chars = lay_out(maps), _chars(maps)
    parts = []
    for problem in sorted(problems, key=lambda problem: problem.severity == "error"):
        if colour := _PROBLEM_COLOURS.get(problem.severity):
            cells = [cell for cell in problem.cells if cell in chars]
            dashes = "" if problem.severity == "error" else ' stroke-dasharray="5 3"'
            parts.append(
                f'<path d="{_squares(sheet, cells, 1)}" fill="none" stroke="{colour}" stroke-width="3"{dashes}/>'
            )
            for patch in patches(cells):
                x, y = sheet.corner(patch[0])
                parts.append(pill("!" if problem.severity == "error" else "?", x + CELL - 2, y + 2, 15, colour))
    parts += _names(sheet, {cell: name for cell, name in names.items() if cell in chars})
    return f'<g text-anchor="middle" font-weight="bold">{"".join(parts)}</g>'


def _names(sheet: MapArrangement, names: Mapping[Cell, str]) -> Iterator[str]:
    """Draw each name on a ribbon inside its own row, which leaves the middle of every cell in view."""
    ends: dict[int, float] = {}
    for cell in sorted(names, key=sheet.corner):
        name, (x, y) = names[cell], sheet.corner(cell)
        short = name if len(name) <= _NAME_LENGTH else name[: _NAME_LENGTH - 1] + "…"
        width = text_width(short, _NAME_SIZE) + 4
        left = min(max(x + (CELL - width) / 2, 0), sheet.width - width)
        if left < ends.get(y, 0):  # A neighbour's name is there, so this one goes along the row's foot.
            y += CELL - _RIBBON
        ends[y] = left + width
        yield (
            f'<rect x="{left:g}" y="{y}" width="{width}" height="{_RIBBON}" rx="4" fill="{PAPER}" fill-opacity=".85" '
            f'stroke="{INK}" stroke-opacity=".3"/>'
        ) + _text(short, left + width / 2, y + _RIBBON / 2, _NAME_SIZE, _DARK_INK)


def shade_colour(shade: Shade) -> str:
    """Return a shade's colour: its place on the scale, or else its group's colour, or else grey."""
    if shade.level is None or math.isnan(shade.level):
        return GREY if shade.group is None else group_colour(shade.group)
    place = round(min(max(shade.level, 0), 1) * _SCALE_STEPS) / _SCALE_STEPS * (len(SCALE) - 1)
    index = min(int(place), len(SCALE) - 2)
    pairs = zip(bytes.fromhex(SCALE[index][1:]), bytes.fromhex(SCALE[index + 1][1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * (place - index)) for low, high in pairs).hex()


def group_colour(group: int) -> str:
    """Return the pale colour of a group of cells. The colours repeat after eight groups."""
    return _GROUP_COLOURS[group % len(_GROUP_COLOURS)]


def pill(text: str, x: float, y: float, size: int, colour: str) -> str:
    """Draw words on a rounded patch, centred on a point."""
    width, height = max(text_width(text, size) + 4, size + 3), size + 3
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width}" height="{height}" rx="6" '
        f'fill="{colour}" stroke="{INK}" stroke-opacity=".45"/>{_text(text, x, y, size, _ink_on(colour))}'
    )


def _text(text: str, x: float, y: float, size: float, ink: str) -> str:
    return f'<text x="{x:g}" y="{y + size * 0.36:.1f}" font-size="{size:g}" fill="{ink}">{svg_text(text)}</text>'


def _ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return _DARK_INK if 0.3 * red + 0.59 * green + 0.11 * blue > 124 else "#fff"


def _chars(maps: Sequence[Map]) -> dict[Cell, str]:
    return {cell: grid.rows[cell.row][cell.column] for grid in maps for cell in grid.cells()}


def _squares(sheet: MapArrangement, cells: Iterable[Cell], inset: int) -> str:
    side = CELL - 2 * inset
    return "".join(f"M{x + inset} {y + inset}h{side}v{side}h-{side}z" for x, y in map(sheet.corner, cells))


def _tints(
    sheet: MapArrangement, shades: Mapping[Cell, Shade], chars: Mapping[Cell, str], legend: Sequence[Symbol]
) -> Iterator[str]:
    """Tint plain ground fully, and other cells only a little, so that their icons still show."""
    alike: dict[tuple[str, float], list[Cell]] = defaultdict(list)
    for cell, shade in shades.items():
        strength = 0.25 if chars[cell] != legend[0].char else 0.85
        alike[shade_colour(shade), strength].append(cell)
    for (colour, strength), cells in alike.items():
        yield f'<path d="{_squares(sheet, cells, 1)}" fill="{colour}" fill-opacity="{strength}"/>'
        if bare := [cell for cell in cells if chars[cell] != legend[0].char and not shades[cell].label]:
            yield f'<path d="{_squares(sheet, bare, 2)}" fill="none" stroke="{colour}" stroke-width="3"/>'


def _links_again(maps: Sequence[Map], legend: Sequence[Symbol], sheet: MapArrangement) -> Iterator[str]:
    """Draw the links faintly over the tints, which would hide what so many of the figures come from."""
    for grid in maps:
        if links := draw_links(grid, legend):
            yield Drawing(f'<g opacity=".3">{links}</g>', 0, 0).at(*sheet.corners[grid.name])


def _labels(
    sheet: MapArrangement, shades: Mapping[Cell, Shade], chars: Mapping[Cell, str], legend: Sequence[Symbol]
) -> Iterator[str]:
    places = {symbol.char for symbol in legend if symbol.place}
    in_places: dict[tuple[str, str], list[Cell]] = defaultdict(list)
    at_foot = []
    for cell, shade in shades.items():
        if not shade.label:
            continue
        if chars[cell] in places:
            in_places[chars[cell], shade.label].append(cell)
        elif chars[cell] != legend[0].char:
            at_foot.append(cell)
        else:
            size = 17 if len(shade.label) < 3 else 14 if text_width(shade.label.replace(".", ""), 14) < CELL else 11.5
            yield _text(shade.label, *sheet.middle(cell), size, _DARK_INK)
    for patch in (patch for cells in in_places.values() for patch in patches(cells)):
        lowest = max(cell.row for cell in patch)
        foot = sorted(cell for cell in patch if cell.row == lowest)
        at_foot.append(foot[len(foot) // 2])
    for cell in at_foot:
        x, y = sheet.middle(cell)
        yield pill(shades[cell].label, x, y + 11, 12, shade_colour(shades[cell]))


def _arrow(sheet: MapArrangement, arrow: Arrow) -> tuple[str, str, str]:
    """Draw an arrow's pale edge, line and label apart, since each must lie over all of the kind before it."""
    (x1, y1), (x2, y2) = sheet.middle(arrow.start), sheet.middle(arrow.end)
    length = math.hypot(x2 - x1, y2 - y1)
    if not length:
        return "", "", pill(arrow.label, x1, y1 - CELL / 2, 14, PAPER) if arrow.label else ""
    # A bend keeps the way there apart from the way back.
    bend = min(0.12, 60 / length) if arrow.style in ("arrow", "dashed") else 0
    via = ((x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend)
    gap = 0 if arrow.style == "step" else min(CELL * 0.45, length / 4)
    start, end = _towards((x1, y1), via, gap), _towards((x2, y2), via, gap)
    line = f"M{start[0]:.1f} {start[1]:.1f}Q{via[0]:.1f} {via[1]:.1f} {end[0]:.1f} {end[1]:.1f}"
    dashes = ' stroke-dasharray="8 7"' if arrow.style == "dashed" else ""
    path, width = f'<path d="{line}" fill="none" stroke-linecap="round"', 5 if arrow.style == "step" else 3
    edge = f'{path} stroke="#fff" stroke-opacity=".7" stroke-width="{width + 3}"/>'
    drawn = f'{path} stroke="{_ARROW_INK}" stroke-width="{width}"{dashes}/>'
    if bend:
        drawn += arrow_head(via, end, _ARROW_INK)
    x, y = (0.16 * start[axis] + 0.48 * via[axis] + 0.36 * end[axis] for axis in (0, 1))
    if length < 3 * CELL:  # The label would hide the whole arrow.
        x, y = (x + CELL, y) if x1 == x2 else (x, y - CELL * 0.7)
    return edge, drawn, pill(arrow.label, round(x), round(y), 15, PAPER) if arrow.label else ""


def arrow_head(behind: tuple[float, float], tip: tuple[float, float], colour: str) -> str:
    """Draw the head of an arrow that comes from `behind` and ends at `tip`."""
    angle = math.degrees(math.atan2(tip[1] - behind[1], tip[0] - behind[0]))
    place = f"translate({tip[0]:.1f} {tip[1]:.1f}) rotate({angle:.0f})"
    return f'<path d="M4 0L-12 7V-7z" transform="{place}" fill="{colour}" stroke="#fff"/>'


def _towards(point: tuple[float, float], goal: tuple[float, float], distance: float) -> tuple[float, float]:
    share = distance / math.dist(point, goal)
    return point[0] + (goal[0] - point[0]) * share, point[1] + (goal[1] - point[1]) * share


def _tokens(sheet: MapArrangement, tokens: Sequence[Token]) -> Iterator[str]:
    by_cell: dict[Cell, list[Token]] = defaultdict(list)
    growth = 4 if sheet.height >= _MANY_ROWS * CELL else 0
    # The active token's ring reaches into the next cells, so it is drawn last.
    for token in sorted(tokens, key=lambda token: token.active):
        by_cell[token.cell].append(token)
    badges = []
    for cell, sharing in by_cell.items():
        spread, radius = (0, 16 + growth) if len(sharing) == 1 else (12, 13 + growth)
        for index, token in enumerate(sharing):
            angle = math.tau * (index / len(sharing) + 5 / 8)
            x, y = sheet.middle(cell)
            x, y = x + round(spread * math.cos(angle)), y + round(spread * math.sin(angle))
            colour = COLOURS[token.side % len(COLOURS)]
            fill, rim, rim_width = ("#111111", colour, 4) if token.turned else (colour, "#fff", 1.5)
            circle = f'<circle cx="{x}" cy="{y}"'
            if token.active:
                yield f'{circle} r="{radius + 7}" fill="#fff" fill-opacity=".8" stroke="{INK}" stroke-width="3"/>'
            yield f'{circle} r="{radius + 1.5}" fill="{INK}"/>'
            yield f'{circle} r="{radius - rim_width / 2:g}" fill="{fill}" stroke="{rim}" stroke-width="{rim_width}"/>'
            yield _text(token.label, x, y, radius + (3 if len(token.label) == 1 else growth / 2), _ink_on(fill))
            if token.badge:
                badges.append(
                    pill(token.badge, x + radius - 2 - growth * 1.5, y - radius + 2 - growth / 2, 15 + growth, PAPER)
                )
    yield from badges  # A neighbour must not hide one.


def _notes(overlay: Overlay, width: int) -> Drawing:
    def words(text: str, x: int, y: int) -> str:
        return f'<text x="{x}" y="{y + _NOTE_SIZE}" font-size="{_NOTE_SIZE}">{svg_text(text)}</text>'

    lines = textwrap.wrap(overlay.caption, int(width / (_NOTE_SIZE * 0.58)))
    parts = [words(line, 0, row * _NOTE_ROW) for row, line in enumerate(lines)]
    y = len(lines) * _NOTE_ROW
    if overlay.scale:
        low, high = overlay.scale
        x = text_width(low, _NOTE_SIZE) + 8
        parts += [words(low, 0, y), words(high, x + 4 * _SCALE_STEPS + 12, y)]
        for step in range(_SCALE_STEPS + 1):
            colour = shade_colour(Shade(level=step / _SCALE_STEPS))
            parts.append(f'<rect x="{x + 4 * step}" y="{y + 3}" width="5" height="18" fill="{colour}"/>')
        y += _NOTE_ROW
    for group, name in enumerate(overlay.groups):
        parts += [f'<rect y="{y + 3}" width="18" height="18" fill="{group_colour(group)}"/>', words(name, 26, y)]
        y += _NOTE_ROW
    return Drawing("".join(parts), width, y)


def spotlight(sheet: MapArrangement, cells: Collection[Cell]) -> str:
    """Pick out some cells of a board, by outlining them and paling all the others."""
    holes, edges, chosen = [], [], dict.fromkeys(cells)
    for cell in chosen:
        x, y = sheet.corner(cell)
        holes.append(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if Cell(cell.map, cell.column + right, cell.row + down) not in chosen:
                edges.append(f"M{x + CELL * (right > 0)} {y + CELL * (down > 0)}{'v' if right else 'h'}{CELL}")
    everything = f"M0 0h{sheet.width}v{sheet.height}h-{sheet.width}z"
    return (
        f'<path d="{everything}{"".join(holes)}" fill-rule="evenodd" fill="{PAPER}" fill-opacity=".55"/>'
        f'<path d="{"".join(edges)}" fill="none" stroke="{OUTLINE}" stroke-width="6" stroke-linecap="round"/>'
    )
