"""This module shows the board, the headline figures and the charts of the Statistics page."""

from collections import deque
from functools import lru_cache, partial

import streamlit as st

from engine.common.grid import Map
from workbench.analysis.board_survey import survey_of
from workbench.analysis.figures.estimate_text import seconds_text
from workbench.analysis.figures.metrics import Chart
from workbench.analysis.runs.headlines import headlines
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.ways_of_play import WaysOfPlay
from workbench.app.statistics.example_games import open_example
from workbench.app.statistics.headline_cards import cards_html
from workbench.app.widgets.design_status import show_problems
from workbench.app.widgets.downloads import OfferedFile, downloadable, table_files
from workbench.app.widgets.live_chart import Drawing, drawing_of, live_chart
from workbench.app.widgets.live_runs import RunProgress
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.rule_controls import changes_in_words
from workbench.app.widgets.tab_state import for_this_tab, remembered_tabs
from workbench.app.workspace.workspace import Workspace
from workbench.files.spreadsheets import xlsx_bytes
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.legend import Symbol
from workbench.model.made_bots import TRAINED, identities
from workbench.model.overlay import Overlay, Token
from workbench.model.wording import counted
from workbench.views.board.overlay_picture import overlay_board_svg
from workbench.views.common.markup import svg_data_uri
from workbench.views.common.run_text import bots_text, games_note
from workbench.views.statistics.charts import figure
from workbench.views.statistics.tables import chart_table, games_table, headline_table

#: Drawing takes time from playing, so a chart waits until it has this many times the games, or all of them.
REDRAW_GROWTH = 4
#: Old drawings are kept because a click may be on one that has just been replaced, and whose bars were other ones.
DRAWINGS_KEPT = 3
CHANGES_NAMED = 2
#: A workbook of more games would take minutes to write, so they come as CSV only.
MOST_GAMES_IN_A_WORKBOOK = 20_000


def show_changes(workspace: Workspace, progress: RunProgress) -> None:
    """Say what has changed since the design was opened, which is what the headline figures are compared for."""
    changes = changes_in_words(workspace)
    if workspace.design.with_changes_of(workspace.opened).fingerprint != workspace.opened.fingerprint:
        changes.insert(0, "edits of the board or its tables")
    if len(changes) > CHANGES_NAMED:
        changes[CHANGES_NAMED:] = [f"and {len(changes) - CHANGES_NAMED} more"]
    if not changes:
        words = "Change a rule in the sidebar to see how each figure answers."
    elif progress.baseline_error and not progress.error:
        words = "The design as opened cannot be played, so there is nothing to compare with."
    else:
        words = f"Against the design as opened, on the same seed: {'; '.join(changes)}"
    if progress.results and TRAINED in workspace.trial.bots(workspace.design):
        words += f"\n{bots_text(progress.results.bots)}"
    if progress.results and len(set(progress.results.bots)) > 1:
        words += "\nThe seats have different bots, so a seat's lead is partly its bot's."
    st.caption(plain(words))


def show_board(design: Design) -> None:
    """Show a picture of the board with its pieces, which can be downloaded."""
    pieces = survey_of(design.game).pieces(design)
    svg = _board_picture(design.maps, design.legend, pieces)
    with downloadable("board", "The board", "", picture=lambda: svg, beside=False):
        st.image(svg_data_uri(svg), width="stretch", alt="The board")


@lru_cache(maxsize=8)
def _board_picture(maps: tuple[Map, ...], legend: tuple[Symbol, ...], pieces: tuple[Token, ...]) -> str:
    return overlay_board_svg(maps, legend, Overlay(tokens=pieces))


def show_headlines(
    results: Results, progress: RunProgress, seconds_per_turn: float | None, ways: WaysOfPlay | None = None
) -> None:
    """Show the headline figures. Their download menu also has all the page's numbers, and a row for each game."""
    name, table = results.design.name, partial(headline_table, results, progress.baseline, seconds_per_turn)
    note = f"{_games_note(results)} A turn at the table takes {seconds_text(results.turn_seconds(seconds_per_turn))}."

    def workbook() -> bytes:
        charts = (chart_table(chart, results) for chart in results.metrics.charts.values())
        return xlsx_bytes([table(), *charts], [name, note])

    games_csv, games_xlsx = table_files("A row a game", "Games", partial(games_table, results), [name, note])
    more = [OfferedFile("All the statistics", "Statistics", ".xlsx", workbook), games_csv]
    if results.played <= MOST_GAMES_IN_A_WORKBOOK:
        more.append(games_xlsx)
    with downloadable("headlines", "Headline figures", note, table=table, more=more, design_name=name):
        st.html(cards_html(headlines(results, progress.baseline, seconds_per_turn), progress, ways))


def _games_note(results: Results) -> str:
    return games_note(results.played, results.seed, results.bots, results.design)


def show_warnings(design: Design) -> None:
    """Show a button that lists the design's problems, if it has any.

    Call this once the design has been played, since the first check after installing has to compile.
    """
    checked: dict[str, tuple[Design, list[Problem]]] = for_this_tab("checked", dict)
    if "last" not in checked or checked["last"][0] is not design:
        checked["last"] = design, design.problems()
    if problems := checked["last"][1]:
        with st.popover(f":orange[{counted(len(problems), 'remark')}]", type="tertiary", icon=":material/warning:"):
            show_problems(problems)


def show_waiting(progress: RunProgress) -> None:
    """Say why there are no figures yet: the rules are being compiled, or the board is being prepared."""
    if not progress.compiling:
        st.info("Getting this board ready. The first games follow in a moment.", icon="spinner")
    else:
        st.info(
            "**Compiling the rules, so that they play thousands of games a second.**\n\n"
            "This takes about a minute, and happens only once after installing or updating. "
            "Meanwhile, look over the board and the rules: the figures will appear by themselves.",
            icon="spinner",
        )


def show_charts(results: Results, progress: RunProgress) -> None:
    """Show a tab for each section of charts. Only the open one is drawn."""
    sections = results.metrics.sections
    tabs = remembered_tabs("section", [plain(section.title) for section in sections])
    for section, tab in zip(sections, tabs, strict=True):
        if tab.open:
            with tab:
                st.caption(plain(section.help))
                with st.container(key="charts"):
                    for chart in section.charts:
                        with st.container(key=f"{'wide' if chart.wide else 'narrow'}-{chart.key}", gap=None):
                            _show_chart(chart, results, progress)


def _show_chart(chart: Chart, results: Results, progress: RunProgress) -> None:
    charts: dict[str, deque[tuple[Results, Drawing]]] = for_this_tab("drawn-charts", dict)
    drawn = charts.setdefault(chart.key, deque(maxlen=DRAWINGS_KEPT))
    if not drawn or (not progress.just_begun and _worth_redrawing(drawn[-1][0], results, progress.games)):
        drawn.append((results, drawing_of(figure(chart, results))))
    latest, latest_drawing = drawn[-1]
    with downloadable(
        f"chart-{chart.key}",
        chart.title,
        _games_note(latest),
        table=partial(chart_table, latest.metrics.charts.get(chart.key, chart), latest),
        picture=lambda: latest_drawing,
        design_name=latest.design.name,
        beside=False,
    ):
        st.markdown(f"**{plain(chart.title)}**", help=plain(chart.help))
    dimmed = progress.outdated or not _same_run(latest, results)
    if click := live_chart(latest_drawing, f"chart-{chart.key}", dimmed=dimmed, clickable=True):
        for shown, drawing in list(drawn):
            if drawing.name == click.drawing:
                open_example(shown, shown.metrics.charts[chart.key], click.mark)


def _worth_redrawing(old: Results, new: Results, games: int) -> bool:
    if old is new:
        return False
    is_close = old.played <= new.played < old.played * REDRAW_GROWTH
    return not _same_run(old, new) or new.played == games or not is_close


def _same_run(old: Results, new: Results) -> bool:
    first, second = ((one.design.fingerprint, one.seed, identities(one.bots)) for one in (old, new))
    return first == second
