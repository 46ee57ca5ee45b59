"""This module lets the designer give each mark of an imported map a symbol, and draws the map while some have none."""

import colorsys
from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror_list
from workbench.files.maps.marks import COLOUR, Marks
from workbench.files.maps.symbols import Symbols
from workbench.files.maps.tile_symbols import plain_meanings, symbol_map
from workbench.model.legend import CELL, Symbol
from workbench.model.wording import capitalised
from workbench.views.board.picture import map_svg, svg_text

PAGE_LENGTH = 24
_PRIVATE_USE = 0xF0000
_REST = "the rest"


def pick_tiles(marks: Marks, legend: Sequence[Symbol], picks: dict[str, str], key: str) -> dict[str, str]:
    """Ask for each mark's symbol, and return those so far. `picks` keeps the choices, also those out of sight."""
    names = {"": "Choose a symbol"} | {symbol.char: f"{symbol.name} ({symbol.char})" for symbol in legend}
    uses, meanings = marks.uses(), plain_meanings(marks, Symbols(legend))

    def ask(label: str, mark: str, first: str) -> None:
        tied = mirror_list(f"{key}-tile-{mark}", names, picks.get(mark, first), partial(picks.__setitem__, mark))
        st.selectbox(label, format_func=names.__getitem__, width=250, **tied)

    unknown = [mark for mark in uses if mark not in meanings]
    listed = [*unknown, *(mark for mark in uses if mark in meanings)]
    with st.expander("Symbols", expanded=bool(unknown)):
        start = 0
        if len(listed) > PAGE_LENGTH:
            start = st.selectbox(
                "Show",
                range(0, len(listed), PAGE_LENGTH),
                format_func=lambda at: f"{at + 1} to {min(at + PAGE_LENGTH, len(listed))} of {len(listed):,}",
                key=f"{key}-page-{len(listed)}",
                help="The commonest come first, so homes and other single cells are near the end.",
            )
        with st.container(height=250 if len(listed) > 6 else "content", border=False, horizontal=True):
            for mark in listed[start : start + PAGE_LENGTH]:
                swatch = f':color[■]{{foreground="{mark}"}} ' if COLOUR.fullmatch(mark) else ""
                ask(f"{swatch}**{plain(capitalised(marks.title(mark)))}**: {uses[mark]}", mark, meanings.get(mark, ""))
        if len(unknown) > 1:
            ask("All that have none", _REST, "")
    rest = picks.get(_REST, "")
    return {mark: symbol for mark in uses if (symbol := picks.get(mark, meanings.get(mark)) or rest)}


def preview_svg(marks: Marks, chosen: Mapping[str, str], legend: Sequence[Symbol]) -> str:
    """Draw the map, where a mark with no symbol shows itself. Tiled's pictures are in files that we never open."""
    stand_ins = {mark: _stand_in(mark, rank) for rank, mark in enumerate(marks.uses()) if mark not in chosen}
    chars = {mark: symbol.char for mark, symbol in stand_ins.items()}
    return map_svg(symbol_map(marks, {**chosen, **chars}), [*legend, *stand_ins.values()])


def _stand_in(mark: str, rank: int) -> Symbol:
    char = chr(_PRIVATE_USE + rank)
    if COLOUR.fullmatch(mark):
        return Symbol(char, mark, "", mark)
    golden_turn = rank * 0.382 % 1
    colour = "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(golden_turn, 0.84, 0.55))
    text = mark[:5] or " "
    size = min(18, 48 // len(text))
    place = f'x="{CELL // 2}" y="{CELL // 2 + size // 3}"'
    return Symbol(
        char, mark, "", colour, f'<text {place} font-size="{size}" text-anchor="middle">{svg_text(text)}</text>'
    )
