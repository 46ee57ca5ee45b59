"""This module shows the printed game's half of the Share page: a few choices, the PDF, and a look at its pages."""

import base64
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import streamlit as st

from workbench.analysis.runs.runner import Runner
from workbench.app.file_menu.dialogs import file_name
from workbench.app.widgets.downloads import offer_made_file
from workbench.app.widgets.job_panel import job_panel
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
from workbench.printing.options import PAPERS, PARTS, Options, read_options
from workbench.printing.printout import Printout, typeset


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
        options = _choose_options(design)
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
    rules = ", and a few more for the rules" if "rules" in options.parts else ""
    st.caption(f"It takes {counted(booklet.pages_before_rules, 'page')}{rules}.")
    panel.show(now, partial(_offer, outdated=not panel.holds(now)), "Make the PDF again.")


def _choose_options(design: Design) -> Options:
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
    with st.container(horizontal=True):
        parts = [part for part in PARTS if st.checkbox(part.capitalize(), **_choice(f"print-{part}", True))]
    low_ink = st.toggle(
        "Low ink", help="Outlines on white, in place of coloured areas.", **_choice("print-low-ink", False)
    )
    return read_options(paper, cell if full_size else None, low_ink, parts)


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
