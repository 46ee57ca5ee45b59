"""A comparison for the terminal."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from workbench.analysis.compare.comparison import Comparison
from workbench.analysis.compare.differences import ORIGIN_WORDS
from workbench.analysis.compare.figure_changes import VERDICTS
from workbench.views.common.terminal import indented, line
from workbench.views.compare.words import HEADINGS, NOTHING_DIFFERS, cells, trial_text


def comparison_table(comparison: Comparison, before: str, after: str) -> Group:
    """`before` and `after` say where the designs came from."""
    found = comparison.differences
    rules = [
        f"{one.parameter.label} ({one.parameter.name}): {one.words}. "
        f"Its standard value is {ORIGIN_WORDS[one.parameter.origin]}."
        for one in found.rules
    ]
    parts: list[RenderableType] = [
        line(f"Before: {before}"),
        line(f"After:  {after}"),
        Text(),
        line("What differs", "bold"),
    ]
    parts += [indented(words) for words in [*rules, *found.board, *found.tables] or [NOTHING_DIFFERS]]
    parts += [Text(), line(comparison.conclusion, "bold"), *map(line, (trial_text(comparison), *comparison.notes))]
    for verdict, figures in comparison.by_verdict.items():
        heading, explanation = VERDICTS[verdict]
        parts += [Text(), Text.assemble((f"{heading}. ", "bold"), explanation)]
        table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
        table.add_column("", overflow="fold")
        for title in HEADINGS:
            table.add_column(title, justify="right", overflow="fold")
        for figure in figures:
            table.add_row(line(figure.label), *cells(figure))
        parts.append(Padding(table, (0, 0, 0, 2), expand=False))
    return Group(*parts)
