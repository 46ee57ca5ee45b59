"""The Tune page: state targets and what may change, and apply what the search finds."""

from functools import partial

import streamlit as st

from workbench.analysis.tuning.outcome import Tuning
from workbench.app.design_status import show_title
from workbench.app.job_panel import job_panel
from workbench.app.state import current_workspace, for_this_tab, mirror_buttons
from workbench.app.text import plain
from workbench.app.tune.choices import show_changes, show_targets
from workbench.app.tune.desk import TuneDesk
from workbench.app.tune.form import THOROUGHNESS, suggested_form
from workbench.app.tune.result import show_tuning

workspace = current_workspace()
design = workspace.design
tunables = design.game.tunables(design)
panel = job_panel(f"tune-{design.game.name}", Tuning)
desk = for_this_tab(f"tune-desk-{design.game.name}", lambda: TuneDesk(panel, suggested_form(design, tunables)))
form = desk.form


def choose_thoroughness(choice: str | None) -> None:
    form.thoroughness = choice or form.thoroughness


def take_up() -> None:
    if file := st.session_state["tune-file"]:
        desk.take_up(workspace, file.getvalue(), file.name)


show_title(workspace)
st.caption(
    "Say what you want from the game and what may change. The search looks for the smallest change that does it."
)
with st.expander("Targets, and what may change", expanded=panel.job is None, icon=":material/target:"):
    show_targets(form, design, tunables)
    st.markdown("**What may change**")
    show_changes(form, design, tunables)

with st.container(horizontal=True, vertical_alignment="center"):
    st.button(
        "Search",
        key="tune-start",
        icon=":material/search:",
        type="secondary" if panel.job else "primary",
        disabled=panel.running,
        on_click=desk.start,
        args=(workspace,),
    )
    st.segmented_control(
        "How thoroughly",
        list(THOROUGHNESS),
        label_visibility="collapsed",
        **mirror_buttons("tune-thoroughness", form.thoroughness, choose_thoroughness),
    )
    if desk.can_go_on and desk.journal:
        st.button("Go on", key="tune-go-on", icon=":material/play_arrow:", type="primary", on_click=desk.go_on)
        st.download_button(
            "Save for later",
            desk.journal.content,
            "search.json",
            "application/json",
            key="tune-save",
            icon=":material/download:",
            on_click="ignore",
        )
    with st.popover("Open a saved search", icon=":material/upload:", type="tertiary"):
        st.file_uploader("A search that you stopped and saved", "json", key="tune-file", on_change=take_up)

if desk.refusal:
    st.error(plain(desk.refusal), icon=":material/error:")
panel.show(partial(show_tuning, workspace, panel.running))
