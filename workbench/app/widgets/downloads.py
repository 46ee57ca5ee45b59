"""This module has the controls that save a table, a chart or a finished file.

For a table or a chart, nothing is made, or even sent, until its menu is opened.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.app.widgets.live_chart import PLOTLY_HELPERS, PLOTLY_SCRIPT, Drawing
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_workspace
from workbench.files.spreadsheets import CSV_MIME, XLSX_MIME, DataTable, csv_bytes, file_stem, xlsx_bytes

_SCRIPT = PLOTLY_HELPERS + Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class OfferedFile:
    """An `OfferedFile` is an entry of a download menu. It is built only when it is clicked."""

    label: str
    #: What follows the design's name in the file's name.
    title: str
    suffix: str
    build: Callable[[], bytes]


def downloadable(
    key: str,
    title: str,
    note: str,
    *,
    table: Callable[[], DataTable] | None = None,
    picture: Callable[[], Drawing | str] | None = None,
    more: Sequence[OfferedFile] = (),
    design_name: str | None = None,
    beside: bool = True,
) -> DeltaGenerator:
    """Return a container for a table or a chart, with a download menu at its top right: `beside` it, or else over it.

    `note` says which games the numbers rest on, or that they are exact. `picture` gives a chart or an SVG.
    `table` and `more` are called in another thread, so they must not call Streamlit.
    """
    frame = st.container(key=f"offer-{'beside' if beside else 'over'}-{key}", gap=None)
    # Not a fragment of its own: the page round it may be polled, and would move it while it redraws.
    with frame:
        menu = st.popover(
            "Download", icon=":material/download:", type="tertiary", key=f"save-as-{key}", on_change="rerun"
        )
    if menu.open:
        name = current_workspace().design.name if design_name is None else design_name
        about = [f"{name}: {title}", *filter(None, [note])]
        files = table_files("Numbers", title, table, about) if table else []
        with menu, st.container(gap=None, key=f"save-menu-{key}"):
            if picture:
                _offer_picture(key, picture(), about, file_stem(name, title))
            for number, file in enumerate([*files, *more]):
                st.download_button(
                    f"{file.label} ({file.suffix})",
                    file.build,
                    file_stem(name, file.title) + file.suffix,
                    CSV_MIME if file.suffix == ".csv" else XLSX_MIME,
                    key=f"save-file-{key}-{number}",
                    on_click="ignore",
                    type="tertiary",
                )
    return frame


def offer_made_file(label: str, content: bytes, name: str, mime: str, *, key: str, outdated: bool) -> None:
    """Show the button that downloads a file that a job has made. It stands out only while the file is up to date."""
    kind: Literal["primary", "secondary"] = "secondary" if outdated else "primary"
    st.download_button(plain(label), content, name, mime, key, icon=":material/download:", type=kind, on_click="ignore")


def table_files(label: str, title: str, table: Callable[[], DataTable], about: Sequence[str]) -> list[OfferedFile]:
    """Return the table as a CSV file and as a workbook. Only the workbook has the lines in `about`."""
    return [
        OfferedFile(label, title, ".csv", lambda: csv_bytes(table())),
        OfferedFile(label, title, ".xlsx", lambda: xlsx_bytes([table()], about)),
    ]


def _offer_picture(key: str, picture: Drawing | str, about: Sequence[str], stem: str) -> None:
    """Show the buttons that save a picture. The browser draws it, since only it has Plotly's drawing code."""
    source = {"svg": picture} if isinstance(picture, str) else {"figure": picture.json, "height": picture.height}
    mount = st.components.v2.component("picture_buttons", js=_SCRIPT, isolate_styles=False)
    mount(key=f"save-picture-{key}", data={**source, "about": about, "stem": stem, "script": PLOTLY_SCRIPT})
