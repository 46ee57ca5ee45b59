"""What several pages say of the open design: its name, and what is wrong with it."""

from collections.abc import Sequence

import streamlit as st

from workbench.app.next_steps import show_next_steps
from workbench.app.text import plain
from workbench.app.workspace import Workspace
from workbench.design import Design
from workbench.errors import Problem


def show_title(workspace: Workspace) -> None:
    st.subheader(plain(workspace.design.name), anchor=False)


def show_problems(problems: Sequence[Problem]) -> None:
    for problem in problems:
        {"error": st.error, "warning": st.warning, "note": st.info}[problem.severity](plain(problem.message))


def show_why_no_games(design: Design, error: str) -> None:
    problems = design.problems()
    if any(problem.severity == "error" for problem in problems):
        st.markdown("**This design cannot be played yet.**")
        show_problems(problems)
        show_next_steps("board", key="mend")
    else:
        st.error(plain(error))
