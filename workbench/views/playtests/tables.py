"""This module lays people's figures and the bots' side by side, for the terminal, a page and a spreadsheet."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import games_text, interval_text, seconds_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.playtests.comparison import PeopleAndBots
from workbench.files.designs.looks import for_people_note
from workbench.files.spreadsheets import DataTable
from workbench.model.playtests import BEST_FUN
from workbench.model.wording import counted
from workbench.views.common.markup import styled_table
from workbench.views.common.terminal import line
from workbench.views.common.units import headings_of, numbers, unit_of_parts

_HEADINGS = ("", "People", "95% interval", "Games", "Bots", "95% interval", "Games", "Verdict")


def conclusions(comparison: PeopleAndBots) -> list[str]:
    """Say in plain words where people and bots differ by more than luck, and what cannot be told yet."""
    noted = [one for one in comparison.figures if one.people.games and one.key != "mean_rounds"]
    told = [
        f"{one.label}: {value_text(one.people, one.unit)} for people, and {value_text(one.bots, one.unit)} for bots. "
        f"In {games_text(one.people.games)}, that is more than luck."
        for one in noted
        if one.verdict == "differ"
    ]
    if any(one.key == "minutes" and one.verdict == "differ" for one in noted):
        told.append(f"The bots' time rests on {seconds_text(comparison.bots.seconds_per_turn)} a turn.")
    if not told and any(one.verdict == "agree" for one in noted):
        told.append("Nothing differs between people and bots by more than luck.")
    waiting = {
        "Wins by seat" if one.unit == "share" else one.label: one for one in noted if one.verdict == "too few games"
    }
    told += [
        f"{label}: too few games to tell. Note it in {counted(one.games_wanted, 'more game')}."
        for label, one in waiting.items()
    ]
    if aided := sum(game.bots > 0 for game in comparison.playtests):
        told.append(f"Left out of the figures, because bots played in them: {games_text(aided)}.")
    return told or ["These games note no rounds, minutes or winning seat, so there is nothing to compare."]


def fun_words(comparison: PeopleAndBots) -> str:
    """Give the average rating, or nothing if no game was rated."""
    fun = comparison.fun
    return f"Fun: {fun.value:.1f} of {BEST_FUN} ({_spread(fun)})." if fun.games else ""


def pace_words(comparison: PeopleAndBots) -> str:
    """Give the measured seconds a turn, or nothing if no game tells."""
    pace = comparison.pace
    return f"People took {pace.value:.0f} seconds a turn ({_spread(pace)})." if pace.games else ""


def playtests_text(comparison: PeopleAndBots) -> Group:
    """Lay the whole comparison out for the terminal."""
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
    for heading in _HEADINGS:
        table.add_column(heading, justify="right" if heading else "left", overflow="fold")
    for row in _rows(comparison):
        table.add_row(*map(line, row))
    title = f"{comparison.bots.design.name}: {games_text(len(comparison.playtests))} by people"
    blank = for_people_note(comparison.bots.design).strip()
    after = [words for words in (fun_words(comparison), pace_words(comparison), blank) if words]
    return Group(line(title, "bold"), *map(line, conclusions(comparison)), Text(), table, Text(), *map(line, after))


def playtests_html(comparison: PeopleAndBots) -> str:
    """Return the figures as an HTML table."""
    return styled_table(_HEADINGS, _rows(comparison), "playtest-table")


def playtests_numbers(comparison: PeopleAndBots) -> DataTable:
    """Return the figures for a spreadsheet."""
    rows = [
        [
            one.label,
            unit_of_parts(one.unit, bots=one.bots),
            *numbers(one.people, one.unit),
            *numbers(one.bots, one.unit),
            one.verdict,
        ]
        for one in comparison.figures
    ]
    return DataTable("People and bots", ["Figure", "Unit", *headings_of("People", "Bots"), "Verdict"], rows)


def _spread(estimate: Estimate) -> str:
    interval = f"95% interval {estimate.low:.1f} to {estimate.high:.1f}, " if estimate.games > 1 else ""
    return interval + games_text(estimate.games)


def _rows(comparison: PeopleAndBots) -> list[list[str]]:
    def cells(estimate: Estimate, unit: Unit) -> list[str]:
        return [value_text(estimate, unit), interval_text(estimate, unit), f"{estimate.games:,}"]

    return [
        [one.label, *cells(one.people, one.unit), *cells(one.bots, one.unit), one.verdict]
        for one in comparison.figures
        if one.people.games
    ]
