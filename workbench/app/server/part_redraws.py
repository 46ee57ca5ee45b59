"""This module mends two faults of Streamlit's in redrawing a part of the page. It uses Streamlit's inner parts.

A request that a change of page has overtaken would run the page that was left, and the browser would go blank.
A click that falls in the same instant as a part's request is sent with it, and the page would never answer the click.

Streamlit also has no call for the end of a redraw, so this is where the tab's draft is brought up to date after each.
"""

from dataclasses import replace
from functools import cache

from streamlit.runtime.scriptrunner.script_runner import ScriptRunner
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData
from streamlit.runtime.state.session_state import WStates

from workbench.app.widgets.tab_state import THIS_TAB


@cache
def check_part_redraws() -> None:
    """Put the checks in front of Streamlit's script runner. Calling this again does nothing."""
    run = ScriptRunner._run_script

    def run_what_is_needed(self: ScriptRunner, rerun_data: RerunData) -> None:
        parts = rerun_data.fragment_id_queue
        if parts and not any(map(self._fragment_storage.contains, parts)):
            return
        if parts and _changes_a_widget_elsewhere(self, rerun_data):
            rerun_data = replace(rerun_data, fragment_id=None, fragment_id_queue=[], is_auto_rerun=False)
        try:
            run(self, rerun_data)
        finally:
            _keep_draft(self)

    ScriptRunner._run_script = run_what_is_needed  # type: ignore[method-assign]


def _keep_draft(runner: ScriptRunner) -> None:
    with runner._session_state._lock:
        known = runner._session_state._state
        tab = known[THIS_TAB] if THIS_TAB in known else None  # noqa: SIM401 (it has no `get`)
    if tab:
        tab.workspace.pages.keep()


def _changes_a_widget_elsewhere(runner: ScriptRunner, request: RerunData) -> bool:
    with runner._session_state._lock:
        known = runner._session_state._state
        widgets = known._new_widget_state.widget_metadata
        sent = WStates(widget_metadata=dict(widgets))
        for widget in request.widget_states.widgets if request.widget_states else ():
            if widget.id in widgets and widgets[widget.id].fragment_id not in request.fragment_id_queue:
                sent.set_widget_from_proto(widget)
        return any(widget in known and sent[widget] != known[widget] for widget in sent)
