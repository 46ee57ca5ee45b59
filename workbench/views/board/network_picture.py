"""This module draws a board's landmarks and the ways between them (`Survey.network`) as plain SVG."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from workbench.model.legend import CELL, Symbol
from workbench.views.board.overlay_picture import arrow_head, pill
from workbench.views.board.picture import INK, PAPER, Drawing, document, svg_text, text_width
from workbench.views.board.tiles import icon_id

if TYPE_CHECKING:
    import networkx as nx

_WIDTH, _HEIGHT, _MARGIN, _KEY_HEIGHT = 960, 760, 70, 36
_RADIUS = 21
_NEAREST = 78
_ALONG = sorted((step / 20 for step in range(2, 19)), key=lambda share: abs(share - 0.5))
#: A colour and dashes for each kind of edge, so that colour alone never tells them apart.
_STYLES = (("#6b5f4d", "none"), ("#0072b2", "12 5"), ("#b8479a", "2 6"), ("#d55e00", "12 5 2 5"), ("#009e73", "6 6"))
_Point = tuple[float, float]


def network_svg(network: "nx.MultiDiGraph[str]", legend: Sequence[Symbol]) -> str:
    """Draw the network with an icon for each landmark, a style for each kind of way, and a key."""
    points = _positions(network)
    edges = [(start, end, data) for start, end, data in network.edges(data=True) if start != end]
    kinds = {str(data["kind"]) for _, _, data in edges}
    styles = {kind: _STYLES[index % len(_STYLES)] for index, kind in enumerate(sorted(kinds, reverse=True))}
    ways = {(start, end, data["kind"], data["label"]) for start, end, data in edges}
    lines, labels = [], []
    taken: list[_Point] = []
    crowd = [(x, y + below) for x, y in points.values() for below in (0, _RADIUS)]
    for start, end, kind, label in sorted(ways):
        both_ways = (end, start, kind, label) in ways
        if both_ways and start > end:
            continue
        others = [point for node, point in points.items() if node not in (start, end)]
        via, curve = _clear_way(points[start], points[end], others, taken)
        taken.append(via)
        lines.append(_edge(points[start], via, points[end], styles[kind], head=not both_ways))
        if label:
            # As near the middle as it can be while clear of nodes and other labels. Labels are wide and low.
            spot = max(curve, key=lambda at: min(45, *(math.hypot((at[0] - x) / 1.6, at[1] - y) for x, y in crowd)))
            crowd.append(spot)
            left = max(round(spot[0]), text_width(str(label), 12) // 2 + 4)
            labels.append(pill(str(label), left, round(spot[1]), 12, PAPER))

    symbols = {symbol.char: symbol for symbol in legend}
    nodes = [_node(data, points[node], symbols.get(data["symbol"], legend[0])) for node, data in network.nodes.items()]
    key, left = [], 24
    for kind, style in styles.items():
        key.append(f'<path d="M{left} {_HEIGHT + 10}h44" {_stroke(style)}/>')
        key.append(f'<text x="{left + 52}" y="{_HEIGHT + 16}" font-size="16">{svg_text(kind)}</text>')
        left += 76 + text_width(kind, 16)
    content = f'<g text-anchor="middle">{"".join((*lines, *labels, *nodes))}</g>{"".join(key)}'
    return document(Drawing(content, _WIDTH, _HEIGHT + _KEY_HEIGHT), legend, "The board as a network", paper=True)


def _positions(network: "nx.MultiDiGraph[str]") -> dict[str, _Point]:
    """Stretch the game's own positions to fill the picture, and then nudge them apart where they crowd."""
    axes = []
    for axis, size in (("x", _WIDTH), ("y", _HEIGHT)):
        values = [float(data[axis]) for data in network.nodes.values()]
        low, span = min(values, default=0), max(values, default=0) - min(values, default=0)
        axes.append([_MARGIN + (size - 2 * _MARGIN) * ((value - low) / span if span else 0.5) for value in values])
    points = [complex(x, y) for x, y in zip(*axes, strict=True)]
    for _ in range(20):
        for one in range(len(points)):
            for other in range(one):
                apart = points[one] - points[other] or 1j
                if abs(apart) < _NEAREST:
                    push = apart / abs(apart) * (_NEAREST - abs(apart)) / 2
                    points[one], points[other] = _inside(points[one] + push), _inside(points[other] - push)
    return {node: (point.real, point.imag) for node, point in zip(network, points, strict=True)}


def _inside(point: complex) -> complex:
    return complex(min(max(point.real, 50), _WIDTH - 50), min(max(point.imag, 30), _HEIGHT - 50))


def _stroke(style: tuple[str, str]) -> str:
    return f'fill="none" stroke="{style[0]}" stroke-dasharray="{style[1]}" stroke-width="2.2" stroke-linecap="round"'


def _clear_way(start: _Point, end: _Point, nodes: list[_Point], taken: list[_Point]) -> tuple[_Point, list[_Point]]:
    """Return the control point of the straightest curve that misses other nodes, and points on it, middle first."""
    (x1, y1), (x2, y2), length = start, end, math.dist(start, end) or 1
    ways = []
    for bend in (0, 40, -40, 80, -80, 120, -120):
        via = ((x1 + x2) / 2 + (y2 - y1) * bend / length, (y1 + y2) / 2 - (x2 - x1) * bend / length)
        curve = [
            (
                (1 - at) ** 2 * x1 + 2 * at * (1 - at) * via[0] + at**2 * x2,
                (1 - at) ** 2 * y1 + 2 * at * (1 - at) * via[1] + at**2 * y2,
            )
            for at in _ALONG
        ]
        crossed = sum(any(math.dist(node, point) < _RADIUS + 10 for point in curve) for node in nodes)
        ways.append((crossed + 3 * (via in taken), via, curve))
        if not ways[-1][0]:
            break
    return min(ways, key=lambda way: way[0])[1:]


def _edge(start: _Point, via: _Point, end: _Point, style: tuple[str, str], *, head: bool) -> str:
    share = (_RADIUS + 6) / (math.dist(via, end) or 1)
    tip = (end[0] + (via[0] - end[0]) * share, end[1] + (via[1] - end[1]) * share)
    x, y = tip if head else end
    line = f'<path d="M{start[0]:.0f} {start[1]:.0f}Q{via[0]:.0f} {via[1]:.0f} {x:.0f} {y:.0f}" {_stroke(style)}/>'
    return line + (arrow_head(via, tip, style[0]) if head else "")


def _node(data: dict[str, Any], point: _Point, symbol: Symbol) -> str:
    x, y = round(point[0]), round(point[1])
    label = str(data["label"])
    short = label if len(label) <= 20 else label[:19] + "…"
    half = text_width(short, 13) // 2 + 4
    mark = f'<text x="{x}" y="{y + 4}" font-size="17">{svg_text(data["mark"])}</text>' if "mark" in data else ""
    name = pill(short, min(max(x, half), _WIDTH - half), y + _RADIUS + 9, 13, "#ffffff")
    return (
        f'<circle cx="{x}" cy="{y}" r="{_RADIUS}" fill="{symbol.ground}" stroke="{INK}" stroke-width="1.5"/>'
        f'<use href="#{icon_id(symbol)}" x="{x - CELL // 2}" y="{y - CELL // 2}"/>'
        f'<g font-weight="bold">{mark}{name}</g>'
    )
