"""This module shows the printed game's half of the Share page: a few choices, the PDF, and a look at its pages."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import streamlit as st

from workbench.analysis.runs.runner import Runner
from workbench.app.file_menu.dialogs import file_name
from workbench.app.history.baselines import baselines
from workbench.app.widgets.downloads import offer_made_file
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.membership import history_at_hand
from workbench.app.widgets.out_of_date import Origin
from workbench.app.widgets.plain_text import plain_message
from workbench.app.widgets.tab_state import mirror, remembered, remembered_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.wording import counted
from workbench.printing.board_pages import is_big_table
from workbench.printing.booklet import Booklet, page_list
from workbench.printing.components import Components, components_of
from workbench.printing.options import CARD_SIZES, PAPERS, PARTS, Options, read_options
from workbench.printing.printout import Printout, alignment_sheet, typeset

_LIST_WIDTH = 230
_EVERYTHING = "No version: print it all"


@dataclass(frozen=True)
class _NamedPdf:
    file_name: str
    printout: Printout


def show_print_panel(workspace: Workspace) -> None:
    """Show the choices and the button that makes the PDF, or the reason why it cannot be made."""
    design, panel = workspace.design, job_panel("print", _NamedPdf)
    st.subheader("Print and play", anchor=False)
    st.caption("One PDF with the boards, cards, tokens and rules, made from the design as it is now.")
    try:
        design.require_playable()
        options = _choose_options(workspace)
        booklet = Booklet(design, options)
    except InputError as error:
        st.warning(plain_message(error), icon=":material/print_disabled:")
        return
    now = Origin(design, {"the choices above": options})
    if st.button(
        "Make the PDF", key="print-make", icon=":material/print:", disabled=panel.running and panel.holds(now)
    ):
        panel.start(now, partial(_make, booklet, file_name(workspace).removesuffix(".toml") + ".pdf"))
        st.rerun()
    rules = ", and a few more for the rules" if booklet.has_rules else ""
    st.caption(f"It takes {counted(booklet.pages_before_rules, 'page')}{rules}.")
    panel.show(now, partial(_offer, outdated=not panel.holds(now)), "Make the PDF again.")


def _choose_options(workspace: Workspace) -> Options:
    design = workspace.design
    left, right = st.columns(2)
    titles = [paper.title for paper in PAPERS.values()]
    paper = left.radio("Paper", horizontal=True, **remembered_list("print-paper", titles))
    components = printed_components(design)
    usual = float(components.cell_mm)
    full_size = not is_big_table(components, read_options(paper).paper) or st.toggle(
        "The table at full size",
        help="Off, the table is a one-page map of where the scenery goes. On, it takes many pages to glue together.",
        **_choice("print-full-size", False),
    )
    # With bounds, the field would hold back a number outside them, and the old size would be printed unsaid.
    cell = right.number_input(
        "Side of a cell, in mm",
        step=1.0,
        format="%g",
        disabled=not full_size,
        help="Smaller cells take fewer pages. The figures' tokens, and the ruler if there is one, follow the cell.",
        **_choice(f"print-cell-{design.game_name}-{usual:g}", usual),
    )
    row = st.container(horizontal=True)
    card_size = row.selectbox(
        "Size of a card",
        format_func=lambda name: f"{name.capitalize()}, {CARD_SIZES[name].width} × {CARD_SIZES[name].height} mm",
        help="Nine compact cards fit on a sheet, and they slip into sleeves for poker cards.",
        width=_LIST_WIDTH,
        **remembered_list("print-card-size", list(CARD_SIZES)),
    )
    versions: dict[str, Callable[[], Design | None]] = {_EVERYTHING: lambda: None, **baselines(workspace)}
    with history_at_hand():
        since = versions[
            row.selectbox(
                "Only what changed since",
                help="Choose the version that you have printed. Its code is at the top of each sheet.",
                width=_LIST_WIDTH,
                **remembered_list("print-since", list(versions)),
            )
        ]()
    with st.container(horizontal=True):
        parts = [part for part in PARTS if st.checkbox(part.capitalize(), **_choice(f"print-{part}", True))]
    with st.container(horizontal=True):
        low_ink = _switch("Low ink", "print-low-ink", "Outlines on white, in place of coloured areas.")
        cut_lines = _switch("Cut lines", "print-cut-lines", "Lines across each sheet of cards, for a paper trimmer.")
        fold_over = _switch(
            "Fold-over", "print-fold-over", "Backs beside their fronts, to fold and glue. For a one-sided printer."
        )
    return read_options(
        paper,
        # The usual size is not a choice, since an earlier version may have had another.
        cell if full_size and cell != usual else None,
        low_ink,
        parts,
        full_size,
        card_size=card_size,
        cut_lines=cut_lines,
        back_offset=(0, 0) if fold_over else _choose_offset(design, paper),
        fold_over=fold_over,
        since=since,
    )


def _choose_offset(design: Design, paper: str) -> tuple[float, float]:
    with st.expander("If the backs do not line up with the fronts"):
        st.caption(
            "Print this sheet on both sides, hold it up to the light, and type in the two numbers that it shows."
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.download_button(
                "Alignment sheet",
                lambda: alignment_sheet(design, read_options(paper)).pdf,
                "alignment-sheet.pdf",
                "application/pdf",
                key="print-alignment",
                on_click="ignore",
                icon=":material/download:",
            )
            right, down = (
                st.number_input(f"{way}, in mm", step=0.5, format="%g", width=130, **_choice(f"print-backs-{way}", 0.0))
                for way in ("Right", "Down")
            )
    return right, down


def _switch(label: str, key: str, help_text: str) -> bool:
    return st.toggle(label, help=help_text, **_choice(key, False))


@lru_cache(maxsize=8)
def printed_components(design: Design) -> Components:
    """Return what a playable design has to print, without working it out anew in each redraw."""
    return components_of(design)


def _choice(key: str, first: object) -> dict[str, Any]:
    return mirror(key, *remembered(key, first))


def _make(booklet: Booklet, name: str, runner: Runner) -> _NamedPdf:
    runner.stage = "Laying out the pages"
    return _NamedPdf(name, typeset(booklet, previews=True))


def _offer(pdf: _NamedPdf, outdated: bool) -> None:
    name, made = pdf.file_name, pdf.printout
    for warning in made.warnings:
        st.warning(plain_message(warning), icon=":material/font_download_off:")
    label = f"Download {name} ({counted(made.pages, 'page')})"
    offer_made_file(label, made.pdf, name, "application/pdf", key="print-download", outdated=outdated)
    both_sides = f", and pages {page_list(made.two_sided)} on both sides" if made.two_sided else ""
    st.caption(f"Print it at actual size{both_sides}. Its first page says how.")
    figures = (
        f'<figure><img alt="Page {number}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
        f"<figcaption>{number}</figcaption></figure>"
        for number, png in enumerate(made.previews, 1)
    )
    with st.container(height=440, key="print-preview"):
        st.html(f'<div class="print-pages">{"".join(figures)}</div>')
