"""This module shows what several pages say of the open design: its name, and what is wrong with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import streamlit as st

from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.plain_text import on_screen, plain, plain_message
from workbench.app.widgets.tab_state import attempt
from workbench.app.workspace.workspace import Workspace
from workbench.editing.unknown_keys import give_new_meaning, keep_as_own, rename_to_nearest
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.keyed_errors import OWN, Slip
from workbench.model.wording import counted, listed
from workbench.play.replay import script_problems

_SLIPS_SHOWN = 4


def show_title(workspace: Workspace) -> None:
    """Show the open design's name as the page's heading."""
    st.subheader(plain(workspace.design.name), anchor=False)


def problems_on_screen(design: Design) -> list[Problem]:
    """Return all that `workbench check` finds, with saved scripts that no longer fit, in the screen's words."""
    problems = design.problems()
    if all(problem.severity != "error" for problem in problems):
        problems += script_problems(design)
    return [replace(problem, message=on_screen(problem.message)) for problem in problems]


def show_unknown_keys(workspace: Workspace) -> bool:
    """Show an error for each unknown key, with the buttons that mend it. Return whether there is any."""

    def mend(how: Callable[[Design, Slip], Design], slip: Slip) -> None:
        attempt(lambda: workspace.change(how(workspace.design, slip)))

    slips = workspace.design.slips
    # The place is always there, so that a mend does not redraw everything after it.
    place = st.container(key="unknown-keys")
    if not slips:
        return False
    with place, st.container(border=True):
        st.markdown(
            f"**This design gives no figures until {'this key is' if len(slips) == 1 else 'these keys are'} mended.**"
        )
        for slip in slips[:_SLIPS_SHOWN]:
            key = repr(slip.identity)
            st.error(plain(slip.message), icon=":material/error:")
            with st.container(horizontal=True):
                if slip.nearest:
                    label = plain(f"Rename it to {slip.nearest}")
                    st.button(label, key=f"rename-{key}", type="primary", on_click=mend, args=(rename_to_nearest, slip))
                label = plain(f"Keep it as my own, {OWN}{slip.key[:40]}")
                if slip.once_ignored:
                    keys = listed(dict.fromkeys(each.key for each in slips if each.once_ignored))
                    st.button(f"Play with {keys}", key=f"mean-{key}", on_click=mend, args=(give_new_meaning, slip))
                    label = f"Play as before, without {slip.key}"
                st.button(label, key=f"own-{key}", on_click=mend, args=(keep_as_own, slip))
        if len(slips) > _SLIPS_SHOWN:
            st.caption(f"After these: {counted(len(slips) - _SLIPS_SHOWN, 'more unknown key')}.")
    return True


def show_problems(problems: Sequence[Problem]) -> None:
    """Show each problem as an error, a warning or a note."""
    for problem in problems:
        {"error": st.error, "warning": st.warning, "note": st.info}[problem.severity](plain_message(problem.message))


def show_why_no_games(design: Design, error: str) -> None:
    """Show the problems that keep the design from being played, or the run's `error` if it has none."""
    problems = design.problems()
    if any(problem.severity == "error" for problem in problems):
        st.markdown("**This design cannot be played yet.**")
        show_problems(problems)
        show_next_steps("board", *["pieces"] * any(problem.thing for problem in problems), key="mend")
    else:
        st.error(plain_message(error))
