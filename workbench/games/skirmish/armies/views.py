"""This module shows a search for armies in the terminal, in a page or a notebook, and as spreadsheets."""

from html import escape

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import estimate_cells, games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.files.spreadsheets import DataTable
from workbench.games.skirmish.armies.result import ArmySearch
from workbench.games.skirmish.armies.standings import RankedList, Standings
from workbench.views.common.markup import bullets, notebook_output, tag
from workbench.views.common.terminal import indented, line
from workbench.views.common.units import headings_of, numbers

WHO_BEATS_WHOM = "Who beats whom: the row’s wins against the column"
_CELL = "padding:.3em .6em;border:0;border-bottom:1px solid #8884;vertical-align:top;line-height:1.25"
_WINS, _LOSES = "47 143 203", "217 110 13"


def habit_sentences(standings: Standings) -> list[str]:
    """Name the kinds that every strong list takes, and those that none does."""
    return [sentence for habits in standings.habits for sentence in habits.sentences]


def notes_on(one: RankedList) -> str:
    """Say whose a list is, whether it is strong, and where it comes from."""
    return ", ".join(filter(None, (one.side, f"{one.points:,} points", "strong" * one.strong, one.origin)))


def _answer(standings: Standings, one: RankedList) -> tuple[str, Estimate] | None:
    return (one.answer, standings.results[one.answer, one.label]) if one.answer else None


def _rows_and_columns(standings: Standings) -> tuple[list[RankedList], list[RankedList]]:
    """Put the best list's camp in the rows, and its rivals in the columns."""
    side = standings.lists[0].side
    rows = [one for one in standings.lists if one.side == side]
    return rows, [one for one in standings.lists if one.side != side] or rows


def search_text(search: ArmySearch) -> Group:
    """Lay out the whole result for the terminal."""
    standings, proposal = search.standings, search.proposal
    parts: list[RenderableType] = [line(f"{search.original.name}: {standings.headline}", "bold")]
    parts += [*map(line, habit_sentences(standings)), Text(), _lists_text(standings), Text()]
    parts += [line(WHO_BEATS_WHOM, "bold"), _matrix_text(standings), line(_matrix_note(standings)), Text()]
    parts.append(line(search.advice, "bold"))
    if proposal:
        after = proposal.standings
        parts += [*(indented(change) for change in proposal.changes), Text()]
        parts += [line(f"At those costs: {after.headline}"), *map(line, habit_sentences(after))]
        parts += [Text(), _lists_text(after)]
    return Group(*parts, Text(), line(search.method))


def _lists_text(standings: Standings) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    table.add_column("")
    table.add_column("List", overflow="fold")
    for heading in ("Wins", "95% interval", "Games", "Answer"):
        table.add_column(heading, justify="right", no_wrap=True)
    for one in standings.lists:
        words = Text.assemble(line(one.words), " ", line(f"({notes_on(one)})", "dim"))
        table.add_row(one.label, words, *estimate_cells(one.wins, "share"), one.answer or "")
    return table


def _matrix_text(standings: Standings) -> Table:
    rows, columns = _rows_and_columns(standings)
    table = Table("", box=None, pad_edge=False, padding=(0, 0, 0, 1))
    for other in columns:
        table.add_column(other.label, justify="right", no_wrap=True)

    def cell(pair: tuple[str, str]) -> Text:
        wins = standings.results.get(pair)
        if not wins or not wins.games:
            return Text("draws" if wins else "")
        style = "green" if pair in standings.beats else "red" if pair[::-1] in standings.beats else ""
        return Text(f"{wins.value:.0%}\n{wins.low * 100:.0f}-{wins.high * 100:.0f}", style)

    for one in rows:
        table.add_row(one.label, *(cell((one.label, other.label)) for other in columns))
    return table


def _matrix_note(standings: Standings) -> str:
    games = [wins.games for wins in standings.results.values()]
    each = games_text(max(games)) if min(games) == max(games) else f"{min(games):,} to {games_text(max(games))}"
    return f"Under each share is its 95% interval. Each rests on {each}."


def search_html(search: ArmySearch) -> str:
    """Write the whole result for a notebook."""
    standings, proposal = search.standings, search.proposal
    parts = [f"<p>{tag('b', standings.headline)}</p>", bullets(habit_sentences(standings)), lists_html(standings)]
    parts += [tag("p", WHO_BEATS_WHOM), matrix_html(standings), f"<p>{tag('b', search.advice)}</p>"]
    if proposal:
        parts += [bullets(proposal.changes), tag("p", f"At those costs: {proposal.standings.headline}")]
    return notebook_output(*parts, tag("p", search.method))


def lists_html(standings: Standings) -> str:
    """Write the table of lists, each with its wins and its best answer."""
    rows = []
    for one in standings.lists:
        answer = _answer(standings, one)
        cells = (
            f"<b>{one.label}</b>",
            escape(one.words) + _small(notes_on(one)),
            _share_html(one.wins),
            f"<b>{answer[0]}</b> wins {_share_html(answer[1])}" if answer else "",
        )
        rows.append("".join(f'<td style="{_CELL};text-align:left">{cell}</td>' for cell in cells))
    headings = ("", "List", "Wins against the others", "Its best answer")
    return _table("".join(f'<th style="{_CELL};text-align:left">{each}</th>' for each in headings), rows, "army-lists")


def matrix_html(standings: Standings) -> str:
    """Write who beats whom, with the clear wins in blue and the clear losses in orange."""
    rows, columns = _rows_and_columns(standings)

    def heading(one: RankedList) -> str:
        return f'<th style="{_CELL};text-align:center" title="{escape(one.words)}">{one.label}</th>'

    def cell(pair: tuple[str, str]) -> str:
        wins, style = standings.results.get(pair), f"{_CELL};text-align:center;white-space:nowrap"
        if not wins or not wins.games:
            return f'<td style="{style}">{"draws" if wins else ""}</td>'
        if pair in standings.beats or pair[::-1] in standings.beats:
            style += f";background:rgb({_WINS if wins.value > 0.5 else _LOSES}/{0.1 + abs(wins.value - 0.5):.2f})"
        ends = _small(f"{wins.low * 100:.0f}–{wins.high * 100:.0f}")
        return f'<td style="{style}" title="{games_text(wins.games)}">{wins.value:.0%}{ends}</td>'

    lines = [heading(one) + "".join(cell((one.label, other.label)) for other in columns) for one in rows]
    table = _table(f'<td style="{_CELL}"></td>' + "".join(map(heading, columns)), lines, "army-matrix")
    return table + _small(f"{_matrix_note(standings)} Blue is a clear win, and orange a clear loss.")


def _table(head: str, rows: list[str], kind: str) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in (head, *rows))
    table = f'<table class="{kind}" style="border-collapse:collapse;width:100%">{body}</table>'
    return f'<div style="overflow-x:auto">{table}</div>'


def _small(text: str) -> str:
    return f'<small style="display:block;opacity:.75">{escape(text)}</small>'


def _share_html(wins: Estimate) -> str:
    return value_text(wins, "share") + _small(f"{interval_text(wins, 'share')} · {games_text(wins.games)}")


def lists_table(standings: Standings) -> DataTable:
    """Return a row for each list, for a spreadsheet."""
    rows = [
        [one.label, one.side or "either", one.words, one.points, *numbers(one.wins, "share"), one.answer]
        for one in standings.lists
    ]
    return DataTable("Lists", ["List", "Side", "Figures", "Points", *headings_of("Wins, %"), "Best answer"], rows)


def results_table(standings: Standings) -> DataTable:
    """Return a row for each list against each rival, for a spreadsheet."""
    rows = [[*pair, *numbers(wins, "share")] for pair, wins in standings.results.items()]
    return DataTable("Who beats whom", ["List", "Against", *headings_of("Wins, %")], rows)
