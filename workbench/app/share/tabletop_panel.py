"""This module shows the Share page's export for a virtual tabletop."""

from dataclasses import dataclass
from functools import partial

import streamlit as st

from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.app.widgets.downloads import offer_made_file
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.out_of_date import Origin
from workbench.app.widgets.plain_text import plain_message
from workbench.app.workspace.workspace import Workspace
from workbench.files.spreadsheets import file_stem
from workbench.model.design import Design
from workbench.model.wording import counted
from workbench.printing.virtual_tabletop import VirtualGame, virtual_game


@dataclass(frozen=True)
class _NamedZip:
    file_name: str
    game: VirtualGame


def show_tabletop_panel(workspace: Workspace) -> None:
    """Show the button that makes the zip of pictures. The print panel says why, if the design cannot be played."""
    design, panel = workspace.design, job_panel("tabletop", _NamedZip)
    now = Origin(design)
    is_playable = not any(problem.severity == "error" for problem in design.quick_problems())
    st.subheader("Virtual tabletop", anchor=False)
    st.caption("A zip with a picture of each card, board and token, and each deck in sheets that such programs import.")
    is_busy = panel.running and panel.holds(now)
    if st.button(
        "Make the pictures", key="tabletop-make", icon=":material/style:", disabled=is_busy or not is_playable
    ):
        panel.start(now, partial(_make, design))
        st.rerun()
    panel.show(now, partial(_offer, outdated=not panel.holds(now)), "Make the pictures again.")


def _make(design: Design, runner: Runner) -> _NamedZip:
    def begin(stage: str) -> None:
        if runner.cancelled:
            raise CancelledWorkError(None)
        runner.stage = stage

    return _NamedZip(file_stem(design.name.lower(), "tabletop") + ".zip", virtual_game(design, begin))


def _offer(made: _NamedZip, outdated: bool) -> None:
    for warning in made.game.warnings:
        st.warning(plain_message(warning), icon=":material/font_download_off:")
    label = f"Download {made.file_name} ({counted(len(made.game.files), 'file')})"
    offer_made_file(label, made.game.content, made.file_name, "application/zip", key="tabletop-zip", outdated=outdated)
    st.caption("Its README.txt gives the columns, rows and number of cards of each sheet.")
