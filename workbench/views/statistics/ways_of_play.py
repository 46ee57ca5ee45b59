"""This module lays out the figures of several ways of playing: for the terminal, and as HTML."""

from html import escape

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.runs.ways_of_play import FigureRange, WaysOfPlay
from workbench.views.common.markup import tag, tags
from workbench.views.common.terminal import line

_NOTE = (
    "Under each figure is its 95% interval. Of the figures that are not headlines, only those that differ are listed."
)
_CELL = 'style="text-align:left;vertical-align:top;padding:.25em .9em .25em 0"'


def difference_words(one: FigureRange) -> str:
    """Say whether a figure rests on the bots."""
    return "rests on the bots" if one.beyond_noise else "alike, within luck"


def ways_table(ways: WaysOfPlay) -> Group:
    """Lay out each notable figure for each way of playing, for the terminal."""
    table = Table("", *ways.bots, "", box=None, pad_edge=False, padding=(0, 1))
    for one in ways.notable:
        unit = one.figure.unit
        cells = (
            Text.assemble(value_text(each, unit), (f"\n{interval_text(each, unit)}", "dim"))
            for each in one.estimates.values()
        )
        table.add_row(line(one.figure.label), *cells, difference_words(one) * (len(ways.runs) > 1))
    title = line(f"{ways.runs[0].design.name}: how much rests on the bots", "bold")
    return Group(title, Text(), table, Text(), line(f"{ways.method} {_NOTE}"))


def ways_html(ways: WaysOfPlay) -> str:
    """Write each notable figure for each way of playing, or only why there is no range."""
    if len(ways.runs) == 1:
        return tag("p", ways.method)

    def row(one: FigureRange) -> str:
        unit = one.figure.unit
        figures = (
            f'{value_text(each, unit)}<small style="display:block;opacity:.75">{interval_text(each, unit)}</small>'
            for each in one.estimates.values()
        )
        cells = (escape(one.figure.label), *figures, tag("b" if one.beyond_noise else "span", difference_words(one)))
        return f"<tr>{''.join(f'<td {_CELL}>{cell}</td>' for cell in cells)}</tr>"

    heading = tags("th", ("", *ways.bots, "")).replace("<th>", f"<th {_CELL}>")
    table = f'<table class="plain ways"><tr>{heading}</tr>{"".join(map(row, ways.notable))}</table>'
    return f'{tag("p", f"{ways.method} {_NOTE}", "faint")}<div style="overflow-x:auto">{table}</div>'
