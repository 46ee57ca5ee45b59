"""This module writes a thing's card as HTML, from the face that is printed, and the figures that go beside it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import ThingFigure
from workbench.app.pictures.drops import drop_target
from workbench.app.pieces.catalogue import Piece
from workbench.model.card_icons import icon_svg
from workbench.model.errors import Problem
from workbench.model.legend import CELL, Symbol
from workbench.views.board.own_pictures import drawings_of
from workbench.views.common.markup import svg_data_uri, tag

#: A card with more letters than each of these gets a smaller picture and smaller type.
_CROWDED = (150, 260, 420)
_TILE_PIXELS = 200


def card_html(piece: Piece, foot: str) -> str:
    """Return the card's front. `foot` is the small line at its bottom."""
    face = piece.face
    letters = len(face.effect) + len(face.flavour) + 35 * len(face.figures)
    figures = "".join(f"<span>{tag('small', label)}{tag('b', value)}</span>" for label, value in face.figures)
    rules = "".join(tag("p", line) for line in face.effect.splitlines())
    flavour = "".join(tag("p", line, "flavour") for line in face.flavour.splitlines())
    own = "" if piece.symbol else piece.drawn.uri
    art = _tile(piece.symbol) if piece.symbol else own or icon_source(face.icon)
    style = " class=ground" if piece.symbol else " class=own" if own else ""
    target = drop_target(piece.thing.kind, piece.thing.id) if piece.takes_pictures else ""
    copies = piece.thing.values.get("copies", piece.thing.values.get("stock"))
    worst = piece.problems[0].severity if piece.problems else ""
    badge = "" if copies is None or (copies == 0 and "stock" in piece.thing.values) else f"× {copies}"
    return (
        f'<div class="piece-card {worst}{" aside" * (piece.thing.values.get("copies") == 0)}" '
        f"{target} "
        f'style="--deck: {piece.colour}" data-crowding="{sum(letters > most for most in _CROWDED)}"><div class="paper">'
        f'{tag("div", face.name, "name")}<img src="{art}" alt=""{style}>'
        f'<div class="words">{f"<div class=numbers>{figures}</div>" * bool(figures)}{rules}{flavour}</div>'
        f"{tag('div', foot, 'foot')}</div>{tag('span', badge, 'copies') * bool(badge)}</div>"
    )


def blank_card_html(title: str, words: str) -> str:
    """Return the outline of a card that is still to be made."""
    return f'<div class="piece-card blank"><span class="plus">+</span>{tag("b", title)}{tag("p", words)}</div>'


def problems_html(problems: Sequence[Problem]) -> str:
    """Return a note for each problem."""
    return "".join(tag("p", problem.message, f"piece-problem {problem.severity}") for problem in problems)


def figures_html(figures: Sequence[tuple[ThingFigure, Estimate]], explained: bool = False) -> str:
    """Return each figure with its interval and its games, and if `explained` with what it means."""
    return "".join(_figure(figure, estimate, explained) for figure, estimate in figures)


@lru_cache(maxsize=256)
def icon_source(name: str) -> str:
    """Return an icon as the source of an `<img>`."""
    return svg_data_uri(icon_svg(name))


def _figure(figure: ThingFigure, estimate: Estimate, explained: bool) -> str:
    even, unit = figure.even, figure.unit
    is_known = not math.isnan(estimate.value)
    # It is marked only once the interval leaves out the even share.
    side = "" if even is None else " above" if estimate.low > even else " below" if estimate.high < even else ""
    rests_on = f"{interval_text(estimate, unit)} · {games_text(estimate.games)}" if is_known else "in no game yet"
    fair = "" if even is None else f" An even share is {value_text(Estimate(even, even, even, 0), unit)}."
    return (
        f'<div class="piece-figure{side}">{tag("span", figure.label)}{tag("b", value_text(estimate, unit))}'
        f"{tag('small', rests_on)}{tag('small', figure.help + fair, 'meaning') * explained}</div>"
    )


def _tile(symbol: Symbol) -> str:
    ground = f'<rect width="{CELL}" height="{CELL}" fill="{symbol.ground}"/>'
    art = drawings_of(replace(symbol, picture_pixels=_TILE_PIXELS))[0]
    return svg_data_uri(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {CELL} {CELL}">{ground}{art}</svg>')
