"""A Plotly chart that is updated in place.

`st.plotly_chart` throws its chart away whenever the data changes, so one that follows a run would blink several
times a second.
"""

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


def chart_data(figure: "Figure") -> dict[str, object]:
    """What `live_chart` draws. Making it is the slow part, so keep it while the figure stays the same."""
    return {"figure": figure.to_json(), "height": figure.layout.height or DEFAULT_HEIGHT}


def live_chart(data: dict[str, object], key: str, *, dimmed: bool = False) -> None:
    mount = st.components.v2.component("live_chart", js=_SOURCE, isolate_styles=False)
    mount(key=key, data={**data, "dimmed": dimmed, "script": PLOTLY_SCRIPT})
