"""This module follows the running games, for the figures that stand beside the cards."""

from dataclasses import dataclass

import streamlit as st

from workbench.analysis.figures.estimate_text import COMPILING, games_text
from workbench.analysis.runs.headlines import headlines
from workbench.app.pieces.card_html import figures_html
from workbench.app.pieces.catalogue import Catalogue
from workbench.app.statistics.headline_cards import cards_html
from workbench.app.widgets.live_runs import LiveRuns, RunProgress
from workbench.app.widgets.plain_text import on_screen
from workbench.app.widgets.tab_state import for_this_tab
from workbench.app.workspace.workspace import Workspace

#: The figures under each card of a deck.
_IN_BRIEF = 2
_LEAST_POLL_SECONDS = 0.4
#: How long after a change a redraw waits for the first games, so that no poll is needed to show them.
_PATIENCE_SECONDS = 0.25


@dataclass(frozen=True)
class LiveFigures:
    """`LiveFigures` are what the games so far say of the design's things."""

    #: None while the design cannot be played.
    progress: RunProgress | None
    seconds_per_turn: int = 0
    is_checked: bool = True

    @property
    def poll_seconds(self) -> float | None:
        """This says when to look again, or is None once the games are over."""
        if not self.is_checked:
            return _LEAST_POLL_SECONDS
        if self.progress is None or not (seconds := self.progress.poll_seconds):
            return None
        return seconds if self.progress.outdated else max(seconds, _LEAST_POLL_SECONDS)

    @property
    def state(self) -> str:
        """This is "stopped", "playing" or "done"."""
        progress = self.progress
        return "stopped" if progress is None or progress.error else "done" if progress.done else "playing"

    @property
    def status(self) -> str:
        """This says in a line how far the games have got."""
        progress = self.progress
        if progress is None:
            return "Statistics appear once the design can be played."
        if progress.error:
            return on_screen(progress.error)
        if progress.outdated:
            return COMPILING if progress.compiling else "The bots are sitting down to play…"
        if progress.played < progress.games:
            return f"The bots are playing: {progress.played:,} of {games_text(progress.games)}"
        return f"From {games_text(progress.played)} between bots. Ranges are 95% intervals."

    def of_thing(self, kind: str, thing_id: str, in_full: bool = False) -> str:
        """Return a thing's figures as HTML. Those from before the last change are left out, as ids may have moved."""
        progress = self.progress
        if progress is None or progress.results is None or progress.outdated:
            return ""
        figures = progress.results.of_thing(kind, thing_id)
        return figures_html(figures if in_full else figures[:_IN_BRIEF], explained=in_full)

    def of_game(self) -> str:
        """Return the first headline figures as HTML, each with its change since the design was opened."""
        progress = self.progress
        if progress is None or progress.results is None:
            return ""
        figures = headlines(progress.results, progress.baseline, self.seconds_per_turn)
        # One figure of each unit, so that they do not say the same thing. Minutes only repeat the rounds.
        units = [figure.unit for figure in progress.results.metrics.figures]
        firsts = [figures[units.index(unit)] for unit in dict.fromkeys(units) if unit != "minutes"]
        return cards_html(firsts[:_IN_BRIEF], progress)


def follow_games(workspace: Workspace, catalogue: Catalogue) -> LiveFigures:
    """Keep the tab's games going, which the Statistics page shares, and return how they stand."""
    if catalogue.catch_up():
        st.rerun()  # The cards and the tabs show problems too.
    if catalogue.errors():
        return LiveFigures(None, is_checked=catalogue.is_checked)
    progress = for_this_tab("runs", LiveRuns).follow(workspace, _PATIENCE_SECONDS)
    return LiveFigures(progress, workspace.trial.seconds_per_turn, catalogue.is_checked)
