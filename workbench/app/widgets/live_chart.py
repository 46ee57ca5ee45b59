"""This module shows a Plotly chart that is updated in place. The browser's half is in live_chart.js.

`st.plotly_chart` throws its chart away whenever the data changes, so one that follows a run would blink several
times a second.
"""

from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

import streamlit as st
from plotly.graph_objects import Figure

from workbench.app.widgets.tab_state import for_this_tab

#: Where our own server offers the copy of plotly.js that comes with the Python package.
PLOTLY_SCRIPT = f"plotly-{version('plotly')}.min.js"
DEFAULT_HEIGHT = 300

PLOTLY_HELPERS = Path(__file__).with_name("plotly_helpers.js").read_text(encoding="utf-8")
_SOURCE = PLOTLY_HELPERS + Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Drawing:
    """A `Drawing` is a figure ready to send. Making it is the slow part, so keep it while the figure stays the same."""

    json: str
    height: int
    name: str = field(default_factory=lambda: uuid4().hex, compare=False)


@dataclass(frozen=True)
class Click:
    """A `Click` says which bar, point or cell of a chart was clicked."""

    #: The name of the drawing that was on the screen, which a newer one may have replaced since.
    drawing: str
    #: The mark's `customdata`.
    mark: Any


def drawing_of(figure: Figure) -> Drawing:
    """Return the figure in the form that is sent to the browser."""
    return Drawing(figure.to_json(), int(figure.layout.height or DEFAULT_HEIGHT))


def live_chart(drawing: Drawing, key: str, *, dimmed: bool = False, clickable: bool = False) -> Click | None:
    """Show the chart. Return a click on one of its marks, each only once, or None if there is no new one."""
    mount = st.components.v2.component("live_chart", js=_SOURCE, isolate_styles=False)
    data = {"figure": drawing.json, "name": drawing.name, "height": drawing.height, "script": PLOTLY_SCRIPT}
    # State and not a trigger, which is lost if the page is polled at that moment.
    state = mount(
        key=key,
        data=data | {"dimmed": dimmed, "clickable": clickable},
        height=drawing.height,
        on_click_change=lambda: None,
    )
    answered: set[str] = for_this_tab("answered-clicks", set)
    click = state.get("click")
    if not click or click["id"] in answered:
        return None
    answered.add(click["id"])
    return Click(click["drawing"], click["mark"])
