"""The Tune page asks for targets and for what may change, searches for a change, and applies what it finds."""

from functools import partial

import streamlit as st

from workbench.analysis.tuning.knobs import tunables_of
from workbench.app.tuning.form import THOROUGHNESS, Thoroughness
from workbench.app.tuning.form_controls import show_targets, show_what_may_change
from workbench.app.tuning.result import show_tuning
from workbench.app.tuning.tab_search import tab_search
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import current_workspace, mirror_buttons

workspace = current_workspace()
design = workspace.design
tunables = tunables_of(design)
search = tab_search(workspace)
search.catch_up()
panel, form = search.panel, search.form


def choose_thoroughness(choice: Thoroughness | None) -> None:
    """Take the chosen thoroughness. A second click on the same button leaves it chosen."""
    form.thoroughness = choice or form.thoroughness


def take_up() -> None:
    """Go on with the saved search that was just uploaded."""
    if file := st.session_state["tune-file"]:
        search.take_up(file.getvalue(), file.name)


show_title(workspace)
st.caption(
    "Say what you want from the game and what may change. The search looks for the smallest change that does it."
)
# Both are above the form, which fills a small screen.
bar, message_place = st.container(horizontal=True, vertical_alignment="center"), st.empty()
with st.expander(
    "Targets, and what may change",
    expanded=panel.job is None,
    icon=":material/target:",
    key=f"tune-form-{search.work.search.key if search.work.search else ''}",  # Each new search folds it away.
):
    show_targets(form, design, tunables)
    st.markdown("**What may change**")
    show_what_may_change(form, design, tunables)

now = search.now
current = panel.holds(now)
with bar:
    st.button(
        "Search",
        key="tune-start",
        icon=":material/search:",
        type="secondary" if current else "primary",
        disabled=panel.running and current,
        on_click=search.start,
    )
    st.segmented_control(
        "How thoroughly",
        list(THOROUGHNESS),
        label_visibility="collapsed",
        **mirror_buttons("tune-thoroughness", form.thoroughness, choose_thoroughness),
    )
    if search.can_go_on and search.journal:
        st.button("Go on", key="tune-go-on", icon=":material/play_arrow:", type="primary", on_click=search.go_on)
        st.download_button(
            "Save for later",
            search.journal.content,
            "search.json",
            "application/json",
            key="tune-save",
            icon=":material/download:",
            on_click="ignore",
        )
    with st.popover("Open a saved search", icon=":material/upload:", type="tertiary"):
        st.file_uploader("A search that you stopped and saved", "json", key="tune-file", on_change=take_up)

if refusal := search.refusal:
    message_place.error(plain_message(refusal), icon=":material/error:")
elif search.journal and search.journal.notice:
    message_place.info(plain(search.journal.notice), icon=":material/history:")
panel.show(now, partial(show_tuning, search, current), "Press **Search** for a new result.")
