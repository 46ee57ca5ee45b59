"""This module writes the report's board, with its maps and tables.

The picture of the board is stored once, and each map lies over it.
"""

import json
import re
from collections.abc import Iterable, Sequence
from html import escape

from engine.common.grid import Cell, Map
from workbench.analysis.board_survey import survey_of
from workbench.model.design import Design
from workbench.model.legend import CELL
from workbench.model.overlay import Overlay, Shade
from workbench.reporting.contents import Contents
from workbench.reporting.sections import packed, table
from workbench.views.board.overlay_picture import COLOURS, SCALE, draw_marks, draw_overlay, group_colour, spotlight
from workbench.views.board.picture import MapArrangement, key_symbols, lay_out, sheet_svg
from workbench.views.board.tiles import icon_definitions, icon_id
from workbench.views.common.markup import svg_data_uri, tag

#: Advice that only the app can honour.
_ABOUT_CLICKING = re.compile(r" (Click|Point at) [^.]*\.$")
_MOST_FINDINGS_PLACED = 30
_FINDINGS_MAP = "Where the findings are"


def board(contents: Contents, room: int) -> str:
    """Write the section on the board. The maps that do not fit into `room` bytes are left out, and it says so."""
    design = contents.request.design
    sheet = lay_out(design.maps)
    opening = backdrop("board-picture", design, design.maps)
    tables = "".join(
        f'<div class="survey">{tag("h3", one.title)}{tag("p", one.help, "faint intro")}'
        f"{table(frame.columns, (map(_cell, row) for row in frame.itertuples(index=False)))}</div>"
        for one, frame in contents.tables
    )
    maps = [("At the start", Overlay()), *_findings_map(contents), *contents.maps]
    room -= len((opening + tables).encode()) + 1000
    figures: list[str] = []
    for title, overlay in maps:
        figure = _figure(design, sheet, len(figures), title, overlay)
        room -= len(figure.encode())
        if room < 0 and figures:
            tables = tag("p", "Further maps were left out, to keep this file small.", "notice") + tables
            break
        figures.append(figure)
    hint = '<p class="faint on-screen scripted">Point at a cell or a piece, or tap it, to read more.</p>'
    return f'{opening}<div class="tabs scripted"></div><div class="maps">{"".join(figures)}</div>{hint}{tables}'


def backdrop(name: str, design: Design, maps: Sequence[Map]) -> str:
    """Store a picture of the maps in the page, unseen, for `<use href="#NAME"/>` to draw."""
    sheet, picture = lay_out(maps), svg_data_uri(sheet_svg(maps, design.legend))
    image = f'<image id="{name}" width="{sheet.width}" height="{sheet.height}" href="{picture}"/>'
    return f'<svg class="store" aria-hidden="true"><defs>{image}</defs></svg>'


def tips(sheet: MapArrangement, overlay: Overlay) -> list[tuple[int, int, str]]:
    """Return what pointing at each cell says, after the x and y of the cell's top left corner."""
    said = [(one.cell, one.tip) for one in overlay.tokens] + [(cell, one.tip) for cell, one in overlay.shades.items()]
    return [(*sheet.corner(cell), f"{cell}: {tip}") for cell, tip in said if tip and cell.map in sheet.corners]


def _findings_map(contents: Contents) -> list[tuple[str, Overlay]]:
    shades: dict[Cell, Shade] = {}
    for rank, finding in enumerate(contents.findings.findings[:_MOST_FINDINGS_PLACED], 1):
        for cell in finding.cells:
            shades.setdefault(cell, Shade(str(rank), finding.sentence, group=1))
    caption = "The places that findings are about. Each has the number of its most serious finding."
    return [(_FINDINGS_MAP, Overlay(caption, shades))] if shades else []


def _figure(design: Design, sheet: MapArrangement, number: int, title: str, overlay: Overlay) -> str:
    maps, legend = design.maps, design.legend
    pieces = survey_of(design.game).pieces(design)
    shown = Overlay(shades=overlay.shades, arrows=overlay.arrows, tokens=(*pieces, *overlay.tokens))
    drawn = draw_overlay(maps, legend, shown) + ("" if number else draw_marks(maps, design.names))
    if title == _FINDINGS_MAP:
        drawn = spotlight(sheet, overlay.shades) + drawn
    caption = tag("p", _ABOUT_CLICKING.sub("", overlay.caption)) if overlay.caption else ""
    key = _overlay_key(overlay) if number else _board_key(design)
    return (
        f'<figure class="map"><figcaption>{tag("h3", title)}{caption}<div class="key">{key}</div></figcaption>'
        f'<svg class="board" viewBox="0 0 {sheet.width} {sheet.height}" role="img" aria-label="{escape(title)}" '
        f'data-tips="tips-{number}"><use href="#board-picture"/>{drawn}</svg>'
        f"{packed(f'tips-{number}', json.dumps(tips(sheet, shown)))}</figure>"
    )


def _board_key(design: Design) -> str:
    symbols = key_symbols(design.maps, design.legend)
    entries = (
        f'<span title="{escape(one.help)}"><svg viewBox="0 0 {CELL} {CELL}"><rect width="{CELL}" height="{CELL}" '
        f'rx="5" fill="{one.ground}"/><use href="#{icon_id(one)}"/></svg>{escape(one.name)}</span>'
        for one in symbols
    )
    sides = zip(COLOURS, design.game.seats(design), strict=False) if survey_of(design.game).pieces(design) else ()
    return f'<svg class="store"><defs>{icon_definitions(symbols)}</defs></svg>{"".join(entries)}{_swatches(sides)}'


def _overlay_key(overlay: Overlay) -> str:
    groups = _swatches((group_colour(group), name) for group, name in enumerate(overlay.groups))
    if not overlay.scale:
        return groups
    low, high = map(escape, overlay.scale)
    colours = f"linear-gradient(90deg,{','.join(SCALE)})"
    return f'<span>{low}<i class="scale" style="background:{colours}"></i>{high}</span>{groups}'


def _swatches(named: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<span><i style="background:{colour}"></i>{escape(name)}</span>' for colour, name in named)


def _cell(value: object) -> object:
    if value is None or value != value:
        return ""
    return f"{value:g}" if isinstance(value, float) else value
