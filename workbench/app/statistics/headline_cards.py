"""This module writes the headline figures and their run's state as HTML whose size does not depend on the numbers."""

from collections.abc import Sequence
from html import escape

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.runs.headlines import Headline
from workbench.analysis.runs.ways_of_play import FigureRange, WaysOfPlay
from workbench.app.widgets.live_runs import RunProgress


def cards_html(figures: Sequence[Headline], progress: RunProgress, ways: WaysOfPlay | None = None) -> str:
    """Return a card for each headline figure. They are dimmed while they are from before the last change."""
    ranges = {one.figure.key: one for one in ways.headlines} if ways and len(ways.runs) > 1 else {}
    cards = [_card(figure, progress, ranges.get(figure.key)) for figure in figures]
    return f'<div class="headlines{" dimmed" if progress.outdated else ""}">{"".join(cards)}</div>'


def status_html(progress: RunProgress, seed: int) -> str:
    """Return the line and the progress bar that say how far the games have got."""
    if progress.error:
        state, words = "stopped", "No games"
    elif progress.outdated:
        state, words = "preparing", "Setting up the table…"
    elif progress.played < progress.games:
        state, words = "playing", f"Playing: {progress.played:,} of {games_text(progress.games)}"
    elif not progress.done:
        state, words = "playing", "Playing the design as opened, to compare…"
    else:
        state, words = "done", f"{games_text(progress.played)} · seed {seed} · ranges are 95% intervals"
    return (
        f'<div class="run-status" data-state="{state}" data-played="{progress.played}">{words}'
        f'<progress value="{progress.played}" max="{progress.games}"></progress></div>'
    )


def _card(figure: Headline, progress: RunProgress, spread: FigureRange | None) -> str:
    return (
        f'<div class="headline" data-figure="{escape(figure.key)}" title="{escape(figure.help)}">'
        f'<div class="label">{escape(figure.label)}</div>'
        f'<div class="value">{_value(figure)}</div>'
        f'<div class="interval">{escape(figure.interval)} · {games_text(figure.games)}</div>'
        f"{_change(figure, progress)}{_range(spread) if spread else ''}</div>"
    )


def _range(spread: FigureRange) -> str:
    words = f"Ways of playing: <b>{escape(spread.words)}</b>{'' if spread.beyond_noise else ', within luck'}"
    return f'<div class="range{" real" * spread.beyond_noise}">{words}</div>'


def _value(figure: Headline) -> str:
    """Return the value, with any "at least" small above it, which leaves room for the change beside it."""
    style = "display: block; margin: 0.3rem 0 -0.2rem; font-size: 0.75rem; line-height: 0.6"
    return escape(figure.value).replace("at least ", f'<small style="{style}">at least </small>')


def _change(figure: Headline, progress: RunProgress) -> str:
    if figure.change is None:
        return '<div class="change"></div>'
    amount, bracket, interval = figure.change.replace(" up to the limit", "").partition(" (")
    if not bracket:
        return f'<div class="change"><b>{escape(amount)}</b></div>'
    verdict = "more than noise" if figure.beyond_noise else "could be noise"
    return (
        f'<div class="change{" real" if figure.beyond_noise else ""}"><b>{escape(amount)}</b>'
        f"<span>{escape(interval.removesuffix(')'))}</span>"
        f"<span>{verdict}{'' if progress.done else '…'}</span></div>"
    )
