"""This module draws what a map has besides its cells: ladders, chutes, goals, a railway and a race track."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.common.grid import Cell, Map
from workbench.model.glyphs import GLYPHS
from workbench.model.legend import CELL, Link, Symbol
from workbench.model.track import STEPS, track_of

_INK, _WHITE = "#33291f", "#fffdf6"
_WOOD, _DARK_WOOD = "#d9a25c", "#5d3a1a"
_SLIDE, _DARK_SLIDE, _PALE_SLIDE = "#e0574c", "#7a1f1a", "#ffd3c4"
_SLEEPER, _RAIL = "#bd9a68", "#6e655c"
_ROUND = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _line(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:g}"{more}/>'


def _along(start: complex, end: complex, shapes: str) -> str:
    """Place shapes that run from the origin to the right, so that they run from `start` towards `end`."""
    angle = math.degrees(math.atan2((end - start).imag, (end - start).real))
    return f'<g transform="translate({start.real:g} {start.imag:g}) rotate({angle:.1f})" {_ROUND}>{shapes}</g>'


def _ladder(start: complex, end: complex) -> str:
    length = abs(end - start)
    count = max(round(length / 7), 3)
    rungs = "".join(f"M{length * (rung + 0.5) / count:.1f} -4v8" for rung in range(count))
    rails = f"M0 -4H{length:.1f}M0 4H{length:.1f}"
    shapes = (
        _line(rungs, _DARK_WOOD, 2.4)
        + _line(rungs, _WOOD, 1.1)
        + _line(rails, _DARK_WOOD, 3)
        + _line(rails, _WOOD, 1.5)
    )
    return _along(start, end, shapes)


def _chute(start: complex, end: complex) -> str:
    """Draw a winding slide, with a hole where it begins and an arrow's head where it ends."""
    length = abs(end - start)
    sway, last = min(length / 4, 22), length - 6
    bends = f"C{last * 0.35:.1f} {sway:.1f} {last * 0.55:.1f} {-sway:.1f} {last - min(last / 8, 6):.1f} -1L{last:.1f} 0"
    shapes = (
        _line(f"M0 0{bends}", _DARK_SLIDE, 6.6)
        + f'<path d="M{length + 2:.1f} 0l-10 -6v12z" fill="{_SLIDE}" stroke="{_DARK_SLIDE}"/>'
        + _line(f"M0 0{bends}", _SLIDE, 4.8)
        + _line(f"M0 0{bends}", _PALE_SLIDE, 1.3)
        + f'<circle r="5" fill="{_DARK_SLIDE}" stroke="{_SLIDE}" stroke-width="2"/>'
    )
    return _along(start, end, shapes)


def _rails(start: complex, end: complex) -> str:
    """Draw a stretch of track, faint enough that the cells under it are still read as what they are."""
    length = abs(end - start)
    sleepers = _line(f"M0 0H{length:.1f}", _SLEEPER, 8, ' stroke-dasharray="1.8 4.6" stroke-linecap="butt"')
    return _along(start, end, sleepers + _line(f"M0 -2.2H{length:.1f}M0 2.2H{length:.1f}", _RAIL, 0.9))


#: A link that leaves its map, or leads to each hero's own home, cannot be drawn from end to end.
_WAY_OUT = (
    f'<g {_ROUND}><circle cx="16" cy="16" r="9" fill="{_DARK_SLIDE}" stroke="{_SLIDE}" stroke-width="3"/>'
    f"{_line('M12 20l8-8M14.5 12H20v5.5', _WHITE, 1.8)}</g>"
)
_CHEQUERS = "".join(f"M{11 + 4.5 * (field % 4)} {12 + 4 * (field // 4)}h4.5v4h-4.5z" for field in (0, 2, 5, 7, 8, 10))
_FLAG = (
    f'<g {_ROUND}><path d="M11 12h18v12H11z" fill="{_WHITE}" stroke="{_INK}"/>'
    f'<path d="{_CHEQUERS}" fill="{_INK}"/>'
    f"{_line('M11 12V30', _INK, 1.8)}</g>"
)

#: What a picture's key shows for the markings. Their characters are on no map.
LADDER = Symbol(
    "\ue000", "Ladder", "A walk that ends at its foot goes on to its top.", _WHITE, _ladder(8 + 27j, 24 + 5j)
)
CHUTE = Symbol("\ue001", "Chute", "A walk that ends on its hole goes on to its tip.", _WHITE, _chute(8 + 8j, 26 + 26j))
WAY_OUT = Symbol("\ue002", "Link", "A walk that ends here goes on to another map, or home.", _WHITE, _WAY_OUT)
GOAL = Symbol("\ue003", "Goal", "A hero who gets here wins.", _WHITE, f'<g transform="translate(-3 -5)">{_FLAG}</g>')
RAILWAY = Symbol(
    "\ue004",
    "Railway",
    "It shows which stations are neighbours, and has no effect on a walk.",
    _WHITE,
    _rails(2 + 16j, 30 + 16j),
)
KEY_SYMBOLS = (LADDER, CHUTE, WAY_OUT, GOAL, RAILWAY)


def _is_on(grid: Map, cell: Cell) -> bool:
    return cell.map == grid.name and grid.contains(cell.column, cell.row)


def links_on(grid: Map, legend: Sequence[Symbol]) -> Iterator[tuple[Link, Symbol, Cell]]:
    """Yield each link that starts on a map, with its key symbol and the cell that it is drawn to.

    A ladder leads up the map, or on a race track forwards. Any other link within the map is a chute.
    """
    links = [link for link in legend[0].markings.links if _is_on(grid, link.start)]
    squares = {cell: number for number, cell in enumerate(track_of(grid, legend))} if links else {}
    for link in links:
        if isinstance(link.end, Cell):
            ends = [link.end] if _is_on(grid, link.end) else []
        else:
            places = [cells for symbol in legend if symbol.called == link.end and (cells := grid.cells(symbol.char))]
            ends = places[0] if len(places) == 1 else []
        if not ends or link.start in ends:
            yield link, WAY_OUT, link.start
            continue
        end = ends[len(ends) // 2]
        leads_on = (
            squares[end] > squares[link.start] if {end, link.start} <= squares.keys() else end.row < link.start.row
        )
        yield link, LADDER if leads_on else CHUTE, end


def railway_legs(grid: Map, legend: Sequence[Symbol]) -> list[tuple[Cell, Cell]]:
    """List the pairs of stations on a map that a stretch of track joins."""
    stops = [stop for stop in legend[0].markings.railway if _is_on(grid, stop)]
    return list(pairwise(stops + stops[:1] if len(stops) > 2 else stops))


def marking_symbols(maps: Sequence[Map], legend: Sequence[Symbol]) -> list[Symbol]:
    """Return the key symbols of the markings that appear on these maps."""
    used = {symbol for grid in maps for _, symbol, _ in links_on(grid, legend)}
    used |= {GOAL for grid in maps for goal in legend[0].markings.goals if _is_on(grid, goal)}
    used |= {RAILWAY for grid in maps if railway_legs(grid, legend)}
    return [symbol for symbol in KEY_SYMBOLS if symbol in used]


def _on_cell(cell: Cell, shapes: str) -> str:
    return f'<g transform="translate({cell.column * CELL} {cell.row * CELL})">{shapes}</g>'


def draw_railway(grid: Map, legend: Sequence[Symbol]) -> str:
    """Draw the track between a map's stations, to lie under the cells' icons."""
    legs = ([complex(stop.column + 0.5, stop.row + 0.5) * CELL for stop in leg] for leg in railway_legs(grid, legend))
    return "".join(_rails(start, end) for start, end in legs)


def draw_links(grid: Map, legend: Sequence[Symbol]) -> str:
    """Draw a map's links, with its top left corner at the origin."""
    parts = []
    for link, symbol, end in sorted(links_on(grid, legend), key=lambda drawn: drawn[1] == LADDER):
        # A little off the middle, which leaves the corner free for a square's number.
        one, other = (complex(cell.column + 0.56, cell.row + 0.58) * CELL for cell in (link.start, end))
        parts.append(
            _on_cell(end, _WAY_OUT) if symbol == WAY_OUT else (_ladder if symbol == LADDER else _chute)(one, other)
        )
    return "".join(parts)


def draw_markings(grid: Map, legend: Sequence[Symbol]) -> str:
    """Draw all that lies over a map's cells, with its top left corner at the origin."""
    track = track_of(grid, legend)
    flags = (_on_cell(goal, _FLAG) for goal in legend[0].markings.goals if _is_on(grid, goal))
    return "".join((_lanes(track), draw_links(grid, legend), *flags, _numbers(track)))


def _lanes(track: list[Cell]) -> str:
    """Shade every other square, and draw a wall between squares that lie side by side but do not follow each other."""
    squares, steps = set(track), {frozenset(pair) for pair in pairwise(track)}
    walls = [
        f"M{beside.column * CELL} {beside.row * CELL}{'v' if right else 'h'}{CELL}"
        for cell in track
        for right, down in (STEPS["east"], STEPS["south"])
        if (beside := Cell(cell.map, cell.column + right, cell.row + down)) in squares
        and frozenset((cell, beside)) not in steps
    ]
    shaded = "".join(f"M{cell.column * CELL} {cell.row * CELL}h{CELL}v{CELL}h-{CELL}z" for cell in track[1::2])
    shading = f'<path d="{shaded}" fill="#fff" fill-opacity=".5"/>'
    return f"{shading}<g {_ROUND}>{_line(''.join(walls), '#6b5f4d', 1.6)}</g>" if track else ""


def _numbers(track: list[Cell]) -> str:
    digits = "".join(
        f'<path d="{GLYPHS[digit]}" '
        f'transform="translate({cell.column * CELL + 5.2 + 5.6 * place:g} {cell.row * CELL + 6.6:g}) scale(.7)"/>'
        for number, cell in enumerate(track, 1)
        for place, digit in enumerate(str(number))
    )
    layers = (f'<g stroke="{ink}" stroke-width="{width}">{digits}</g>' for ink, width in ((_WHITE, 4), (_INK, 1.6)))
    return f"<g {_ROUND}>{''.join(layers)}</g>" if track else ""
