"""This module lays out what things are worth as tables, for the terminal, the app and notebooks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimates import UNKNOWN
from workbench.analysis.worth.results import ThingWorth, Worth
from workbench.editing.declarations import kinds_of
from workbench.files.spreadsheets import DataTable
from workbench.model.wording import capitalised, listed
from workbench.views.common.markup import bullets, notebook_output, table, tag
from workbench.views.common.run_text import bots_text
from workbench.views.common.terminal import indented, line
from workbench.views.common.units import headings_of, numbers


@dataclass(frozen=True)
class WorthTable:
    """A `WorthTable` has the things of one kind, the strongest first, and says what was compared."""

    title: str
    headings: list[str]
    rows: list[list[str]]
    notes: list[str]


def worth_note(worth: Worth) -> str:
    """Name the seed and the bots."""
    return f"Seed {worth.seed}. {bots_text(worth.bots, worth.design)} Ranges are 95% intervals."


def worth_tables(worth: Worth) -> Iterator[WorthTable]:
    """Yield a table for each kind of thing that was measured."""
    for kind in kinds_of(worth.design):
        things = sorted((one for one in worth.things.values() if one.experiment.kind == kind.key), key=_rank)
        if things:
            columns = {
                capitalised(kind.noun): [capitalised(one.experiment.name) for one in things],
                "Win chance": [one.gain_words[0] for one in things],
                "Interval": [one.gain_words[1] for one in things],
                "Games": [f"{one.gain.games:,}" if one.gain.games else "" for one in things],
                "Fair price": ["{} ({})".format(*one.price_words) if one.fair else "" for one in things],
                "Price now": [_price_now(one) for one in things],
            }
            shown = {heading: cells for heading, cells in columns.items() if any(cells)}
            yield WorthTable(kind.title, list(shown), [*map(list, zip(*shown.values(), strict=True))], _notes(things))


def _rank(one: ThingWorth) -> float:
    return math.inf if math.isnan(one.gain.value) else -one.gain.value


def _price_now(one: ThingWorth) -> str:
    if one.price is None or one.fair is None:
        return ""
    return ", ".join(filter(None, (f"{one.price:,}", one.fair.judge(one.price))))


def _notes(things: list[ThingWorth]) -> list[str]:
    """Say what was compared for most of the things, then for the others by name, and then what a fair price is."""
    names: dict[str, list[str]] = {}
    for one in things:
        names.setdefault(one.experiment.note, []).append(one.experiment.name)
    measured = [one.experiment.note for one in things if one.gain.games] or list(names)
    usual = max(measured, key=measured.count)
    others = [f"{capitalised(listed(named))}: {note}" for note, named in names.items() if note != usual]
    meanings = dict.fromkeys(one.experiment.pricing.meaning for one in things if one.experiment.pricing)
    return [usual, *others, *(f"Fair price: {meaning}" for meaning in meanings)]


def worth_report(worth: Worth) -> Group:
    """Lay out the tables for the terminal."""
    lines: list[RenderableType] = [
        line(f"{worth.design.name}: what each thing is worth", "bold"),
        line(worth_note(worth)),
    ]
    if worth.complete and not worth.things:
        lines.append(Text("The design has nothing whose worth can be measured."))
    for each in worth_tables(worth):
        grid = Table(*each.headings, box=None, pad_edge=False)
        for column in grid.columns[1:4]:
            column.no_wrap = True
        for row in each.rows:
            grid.add_row(*map(line, row))
        lines += [Text(), grid, *map(indented, each.notes)]
    return Group(*lines)


def worth_html(worth: Worth) -> str:
    """Write the tables for a notebook."""
    parts = (table(each.headings, each.rows) + bullets(each.notes) for each in worth_tables(worth))
    return notebook_output(
        tag("b", f"{worth.design.name}: what each thing is worth"), *parts, tag("p", worth_note(worth))
    )


def worth_spreadsheet(worth: Worth) -> DataTable:
    """Return a row of numbers for each thing."""
    rows = [
        [
            *(one.experiment.kind, one.experiment.name, *numbers(one.gain, "share")),
            *(one.price, *numbers(one.fair.estimate if one.fair else UNKNOWN, "count")),
        ]
        for one in worth.things.values()
    ]
    headings = ["Kind", "Name", *headings_of("Win chance (points)"), "Price", *headings_of("Fair price")]
    return DataTable("What each thing is worth", headings, rows)
