"""Drops a part's request to be redrawn that was overtaken by a change of page.

Streamlit would start a run of the page that was left, and the browser would go blank. This uses its inner parts.
"""

from functools import cache

from streamlit.runtime.scriptrunner.script_runner import ScriptRunner
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData


@cache
def drop_late_polls() -> None:
    run = ScriptRunner._run_script

    def run_unless_late(self: ScriptRunner, rerun_data: RerunData) -> None:
        parts = rerun_data.fragment_id_queue
        if not parts or any(map(self._fragment_storage.contains, parts)):
            run(self, rerun_data)

    ScriptRunner._run_script = run_unless_late  # type: ignore[method-assign]
