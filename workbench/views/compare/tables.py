"""This module words a comparison's cells for every view, and writes its tables for the terminal and spreadsheets."""

import math
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from workbench.analysis.compare.comparison import VERDICTS, Comparison, FigureChange
from workbench.analysis.compare.differences import ORIGIN_WORDS, Differences
from workbench.analysis.figures.estimate_text import difference_interval_text, difference_text, value_text
from workbench.files.spreadsheets import DataTable
from workbench.views.common.run_text import settings_text
from workbench.views.common.terminal import indented, line
from workbench.views.common.units import headings_of, numbers, unit_of_parts

NOTHING_DIFFERS = "The two designs have the same rules, board and tables."


class ChangeCells(NamedTuple):
    """`ChangeCells` holds one figure's row of a comparison, in words."""

    before: str
    after: str
    change: str
    interval: str
    games: str


HEADINGS = ChangeCells("Before", "After", "Change", "95% interval", "Games")


def change_cells(figure: FigureChange) -> ChangeCells:
    """Word a figure's value in each design, its change, the change's interval, and the games."""
    change, unit = figure.change, figure.unit
    before, after = value_text(figure.before, unit), value_text(figure.after, unit)
    if math.isnan(change.value):
        return ChangeCells(before, after, "–", "", f"{max(figure.before.games, figure.after.games):,}")
    difference = "none" if figure.verdict == "same" else difference_text(change, unit)
    return ChangeCells(before, after, difference, difference_interval_text(change, unit), f"{change.games:,}")


def shared_luck_text(comparison: Comparison) -> str:
    """Say that both designs had the same luck, and on which settings they were played."""
    settings = settings_text(
        comparison.seed, comparison.bots, comparison.seconds_per_turn, comparison.before, comparison.after
    )
    return f"Both designs had the same luck. {settings}"


def comparison_table(comparison: Comparison, before: str, after: str) -> Group:
    """Lay out the whole comparison for the terminal. `before` and `after` say where the designs came from."""
    found = comparison.differences
    rules = [
        f"{one.parameter.label} ({one.parameter.name}): {one.words}."
        + f" Its standard value is {ORIGIN_WORDS[one.parameter.origin]}." * (one.parameter.origin != "design")
        for one in found.rules
    ]
    parts: list[RenderableType] = [
        line(f"Before: {before}"),
        line(f"After:  {after}"),
        Text(),
        line("What differs", "bold"),
    ]
    parts += [indented(words) for words in [*rules, *found.board, *found.tables] or [NOTHING_DIFFERS]]
    parts += [
        Text(),
        line(comparison.conclusion, "bold"),
        *map(line, (shared_luck_text(comparison), *comparison.notes)),
    ]
    for verdict, figures in comparison.by_verdict.items():
        heading, explanation = VERDICTS[verdict]
        parts += [Text(), Text.assemble((f"{heading}. ", "bold"), explanation)]
        table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
        table.add_column("", overflow="fold")
        for title in HEADINGS:
            table.add_column(title, justify="right", overflow="fold")
        for figure in figures:
            table.add_row(line(figure.label), *change_cells(figure))
        parts.append(Padding(table, (0, 0, 0, 2), expand=False))
    return Group(*parts)


def differences_table(found: Differences) -> DataTable:
    """Return what differs for a spreadsheet, with a row for each rule and each sentence."""
    rows: list[list[object]] = [[one.parameter.label, one.before, one.after] for one in found.rules]
    rows += [[sentence, None, None] for sentence in (*found.board, *found.tables)]
    return DataTable("What differs", ["What differs", "Before", "After"], rows)


def comparison_numbers(comparison: Comparison) -> DataTable:
    """Return every figure's values, change and verdict for a spreadsheet."""
    rows = [
        [
            *(one.label, unit_of_parts(one.unit, before=one.before, after=one.after, change=one.change)),
            *(number for side in (one.before, one.after, one.change) for number in numbers(side, one.unit)),
            VERDICTS[one.verdict][0],
        ]
        for one in comparison.figures
    ]
    return DataTable("Comparison", ["Figure", "Unit", *headings_of("Before", "After", "Change"), "Verdict"], rows)
