"""A Plotly chart that is updated in place.

`st.plotly_chart` throws its chart away whenever the data changes, so one that follows a run would blink several
times a second.
"""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import streamlit as st

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: Where our own server offers the copy of plotly.js that comes with the Python package.
PLOTLY_SCRIPT = f"plotly-{version('plotly')}.min.js"
DEFAULT_HEIGHT = 300

_SOURCE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Drawing:
    """A figure ready to send. Making it is the slow part, so keep it while the figure stays the same."""

    json: str
    height: int


def drawing_of(figure: "Figure") -> Drawing:
    return Drawing(figure.to_json(), int(figure.layout.height or DEFAULT_HEIGHT))


def live_chart(drawing: Drawing, key: str, *, dimmed: bool = False) -> None:
    mount = st.components.v2.component("live_chart", js=_SOURCE, isolate_styles=False)
    data = {"figure": drawing.json, "height": drawing.height, "dimmed": dimmed, "script": PLOTLY_SCRIPT}
    mount(key=key, data=data, height=drawing.height)
