"""This module holds a sweep's or a ranking's table in plain text, and shows it in the terminal or as HTML."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.sweep.study import Study
from workbench.analysis.sweep.sweep import values_text
from workbench.model.wording import counted
from workbench.views.common.markup import styled_table, tag, tags
from workbench.views.common.run_text import bots_text
from workbench.views.common.terminal import line

_WIDTH_IN_A_FILE = 120


@dataclass(frozen=True)
class StudyTable:
    """A `StudyTable` is a table of plain text, with a title and sentences above and below it."""

    title: str
    above: Sequence[str]
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    below: Sequence[str]

    def print(self) -> None:
        """Print the title, the sentences and the table to the terminal."""
        table = Table(box=None, pad_edge=False, padding=(0, 1))
        for heading in self.headings:
            table.add_column(Text(heading), overflow="fold")
        for row in self.rows:
            table.add_row(*map(line, row))
        below = [Text(), *map(line, self.below)] if self.below else []
        console = Console(highlight=False)
        if not console.is_terminal:
            console.width = _WIDTH_IN_A_FILE
        console.print(Group(line(self.title, "bold"), *map(line, self.above), Text(), table, *below))

    def table_html(self) -> str:
        """Write the table alone as HTML."""
        return styled_table(self.headings, self.rows, "study-table")

    def html(self) -> str:
        """Write the title, the sentences and the table as HTML."""
        return tag("h4", self.title) + tags("p", self.above) + self.table_html() + tags("p", self.below)


def trial_text(study: Study, each: str) -> str:
    """Say how many games each variant had, on which seed and with which bots. `each` is "point" or "move"."""
    bots = bots_text(study.bots, study.design)
    return f"{counted(study.games, 'game')} for each {each}, all on seed {study.seed}. {bots}"


def skipped_lines(study: Study, noun: str) -> list[str]:
    """Say how many variants could not be played, and then give a line for each reason."""
    if not study.skipped:
        return []
    by_reason: dict[str, list[str]] = {}
    for one in study.skipped:
        by_reason.setdefault(one.reason, []).append(values_text(one.values))
    return [
        f"Skipped {counted(len(study.skipped), noun)} that cannot be played.",
        *(
            f"{places[0]}{f' and {len(places) - 1} more' if len(places) > 1 else ''}: {reason}"
            for reason, places in by_reason.items()
        ),
    ]
