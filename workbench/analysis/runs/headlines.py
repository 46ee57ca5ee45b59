"""This module words the headline figures of a run, each with its change from an earlier design."""

from dataclasses import dataclass

from workbench.analysis.figures.estimate_text import change_text, interval_text, value_text
from workbench.analysis.figures.estimates import each_of
from workbench.analysis.runs.results import Results


@dataclass(frozen=True)
class Headline:
    """A `Headline` is one headline figure in words, ready for a card or a row of a table."""

    key: str
    label: str
    help: str
    value: str
    #: The 95% interval, such as "24.1 to 25.9%", and the games that it rests on.
    interval: str
    games: int
    #: The change, such as "+1.2 points (+0.3 to +2.1)" or "no change"; None without a baseline.
    change: str | None
    #: Whether the change is more than luck, allowing for the number of headline figures.
    beyond_noise: bool


def headlines(
    results: Results, baseline: Results | None = None, seconds_per_turn: float | None = None
) -> list[Headline]:
    """Word each headline figure, with its change from `baseline` if there is one.

    A change is measured over the games that both runs have, and is sharpest if they share a seed.
    """
    found, among_all = [], each_of(max(1, len(results.metrics.figures)))
    for figure in results.metrics.figures:
        estimate = results.estimate(figure, seconds_per_turn)
        change = results.change(figure, baseline, seconds_per_turn) if baseline else None
        strict = baseline and change and change.beyond_noise and results.change(figure, baseline, confidence=among_all)
        found.append(
            Headline(
                key=figure.key,
                label=figure.label,
                help=figure.help,
                value=value_text(estimate, figure.unit),
                interval=interval_text(estimate, figure.unit),
                games=estimate.games,
                change=change_text(change, figure.unit) if change else None,
                beyond_noise=bool(strict and strict.beyond_noise),
            )
        )
    return found
