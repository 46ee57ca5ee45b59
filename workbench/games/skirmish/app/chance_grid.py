"""This module shows a table of exact chances, with each cell shaded by its size."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from html import escape

import streamlit as st

from workbench.analysis.figures.estimate_text import exact_text
from workbench.app.widgets.downloads import downloadable
from workbench.files.spreadsheets import DataTable

#: A row is its label and its chances. None is a case that the rules do not allow.
Row = tuple[str, Sequence[Fraction | None]]


def show_grid(name: str, title: str, meaning: str, corner: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    """Show a grid under its title, with a button that downloads it."""
    table = partial(grid_table, title, corner, columns, rows)
    with downloadable(name, title, f"{meaning} All exact.".strip(), table=table, beside=False):
        st.markdown(f"**{title}**" + (f"  \n:gray[{meaning}]" if meaning else ""))
    st.html(grid_html(name, corner, columns, rows))


def grid_table(title: str, corner: str, columns: Sequence[str], rows: Sequence[Row]) -> DataTable:
    """Lay a grid out for a spreadsheet, with its chances in percent."""

    def label(text: str) -> str | int:
        return int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else text

    headings = [f"{corner} {column}" if isinstance(label(column), int) else column for column in columns]
    lines = [[label(name), *(None if one is None else one * 100 for one in chances)] for name, chances in rows]
    return DataTable(title, [f"{corner} (exact chances in %)", *headings], lines)


def grid_html(name: str, corner: str, columns: Sequence[str], rows: Sequence[Row]) -> str:
    """Write a grid as HTML. Pointing at a cell shows its exact fraction."""
    head = "".join(f'<th scope="col">{escape(column)}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{escape(label)}</th>{"".join(map(_cell, chances))}</tr>' for label, chances in rows
    )
    return (
        f'<div class="odds-grid" data-grid="{name}" tabindex="0"><table>'
        f'<tr><td class="corner">{escape(corner)}</td>{head}</tr>{body}</table></div>'
    )


def _cell(chance: Fraction | None) -> str:
    if chance is None:
        return '<td class="never">–</td>'
    return f'<td style="--chance: {float(chance):.3f}" title="Exactly {chance}">{exact_text(chance)}</td>'
