"""This module shows tiles of HTML that can be clicked, such as cards. The browser's half is in tiles.js."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import streamlit as st

from workbench.app.widgets.tab_state import attempt

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Tile:
    """A `Tile` is one card or picture. A designer's words in its HTML must be escaped."""

    id: str
    #: What a screen reader calls it.
    label: str
    html: str
    #: What stands under it, and can change without the tile being drawn again.
    under: str = ""
    is_chosen: bool = False


def show_tiles(
    key: str,
    style: str,
    tiles: Sequence[Tile],
    on_click: Callable[[str], object] | None = None,
    poll_seconds: float | None = None,
) -> None:
    """Show the tiles, in a box whose CSS class is `style`, and hand a clicked one's id to `on_click`.

    With `poll_seconds`, the fragment round them is run again that much later.
    """

    def clicked() -> None:
        click = st.session_state[key].get("click")
        if on_click and click and click["id"] in [tile.id for tile in tiles]:
            attempt(on_click, click["id"])

    data = {"tiles": [asdict(tile) for tile in tiles], "style": style, "clickable": on_click is not None}
    mount = st.components.v2.component("piece_tiles", js=_SCRIPT, isolate_styles=False)
    mount(key=key, data=data | {"pollSeconds": poll_seconds}, on_click_change=clicked, on_poll_change=lambda: None)
