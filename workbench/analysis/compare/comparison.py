"""This module plays two designs on the same luck, and judges which figures changed by more than luck."""

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from workbench.analysis.compare.differences import Differences, differences
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.figures.estimates import UNKNOWN, Estimate, each_of
from workbench.analysis.figures.metrics import KeyFigure, Unit, metrics_of
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Order, Runner
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.made_bots import is_untrained
from workbench.model.run_settings import DEFAULT_GAMES, seat_bots, seat_count

if TYPE_CHECKING:
    import pandas as pd


ChangeVerdict = Literal["real", "possible", "unclear", "same", "not comparable"]

#: With fewer games, a few that happen to change alike would pass for certainty.
FEWEST_GAMES_FOR_A_VERDICT = 30
#: Judging takes time from playing, so the comparison so far is renewed when it has this many times the games.
_RENEWAL_GROWTH = 2

#: A heading and an explanation for each verdict, in the order in which they are shown.
VERDICTS: dict[ChangeVerdict, tuple[str, str]] = {
    "real": ("Real changes", "Too large for luck, even allowing for how many figures were looked at."),
    "possible": (
        "Possible changes",
        "The interval leaves out 0, but among so many figures luck does that to one or two. More games will tell.",
    ),
    "unclear": ("No clear change", "Luck could explain these. The interval says how large a change may still hide."),
    "same": ("No change", "Every game gave the same value in both designs."),
    "not comparable": (
        "Not comparable",
        "One of the designs lacks the figure or has no game that counts for it, or the round limit hides the change.",
    ),
}


@dataclass(frozen=True)
class FigureChange:
    """A `FigureChange` holds one figure in both designs, and the verdict on its change."""

    key: str
    label: str
    help: str
    unit: Unit
    before: Estimate
    after: Estimate
    #: After minus before, with its own 95% interval.
    change: Estimate
    verdict: ChangeVerdict
    #: Whether either design has what the figure measures.
    in_play: bool = True


def figure_changes(before: Results, after: Results, seconds_per_turn: float | None = None) -> list[FigureChange]:
    """Judge every figure's change over the games that both runs have.

    They are sorted by verdict, real ones first, and within a verdict in the game's own order.
    """
    games = min(before.played, after.played)
    before, after = before.head(games), after.head(games)
    old, new = after.metrics.counterparts(before.metrics), after.metrics.every_figure
    strict = each_of(max(1, len(old.keys() & new.keys())))

    def row(key: str, figure: KeyFigure) -> FigureChange:
        was = before.estimate(old[key], seconds_per_turn) if key in old else UNKNOWN
        now = after.estimate(figure, seconds_per_turn) if key in new else UNKNOWN
        change = after.change(figure, before, seconds_per_turn) if key in new else None
        verdict: ChangeVerdict
        if change is None or math.isnan(change.difference.value):
            change, verdict = None, "not comparable"
        elif change.identical:
            verdict = "same"
        elif not change.beyond_noise or min(was.games, now.games) < FEWEST_GAMES_FOR_A_VERDICT:
            verdict = "unclear"
        else:
            among_all = after.change(figure, before, seconds_per_turn, strict)
            verdict = "real" if among_all and among_all.beyond_noise else "possible"
        difference = change.difference if change else UNKNOWN
        in_play = any(figures[key].in_play for figures in (old, new) if key in figures)
        return FigureChange(key, figure.label, figure.help, figure.unit, was, now, difference, verdict, in_play)

    rows = (row(key, figure) for key, figure in (new | old | new).items())
    return sorted(rows, key=lambda one: list(VERDICTS).index(one.verdict))


@dataclass(frozen=True, repr=False)
class Comparison:
    """A `Comparison` holds games 0 to `games` - 1 of one seed, played once in each of two designs.

    Every change is after minus before. `frame()` has a row for each figure, `summary()` is what `--json` prints, and
    `plot()` draws the changes.

    >>> import workbench
    >>> design = workbench.load("ooo")
    >>> comparison = workbench.compare(design, design.with_rules({"start.gems": 20}), games=50)
    >>> list(comparison.summary()["differences"]["rules"])
    ['start.gems']
    >>> comparison.frame().loc["mean_rounds", "games"].item()
    50
    """

    before: Design
    after: Design
    differences: Differences
    #: Every figure, with the real changes first.
    figures: tuple[FigureChange, ...]
    games: int
    seed: int
    #: A bot for each seat of whichever design has more seats.
    bots: tuple[str, ...]
    seconds_per_turn: float
    #: What a reader must know so as not to misread the figures.
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Comparison of {self.before.name!r} with {self.after.name!r}: {self.conclusion}>"

    @property
    def by_verdict(self) -> dict[ChangeVerdict, list[FigureChange]]:
        """This groups the figures by verdict, real changes first, and leaves out what neither design has."""
        shown = [one for one in self.figures if one.in_play or one.verdict not in ("same", "not comparable")]
        groups = {verdict: [one for one in shown if one.verdict == verdict] for verdict in VERDICTS}
        return {verdict: figures for verdict, figures in groups.items() if figures}

    @property
    def conclusion(self) -> str:
        """This says in one sentence how many figures really changed."""
        groups, each = self.by_verdict, f"{games_text(self.games)} of each design"
        compared = sum(len(figures) for verdict, figures in groups.items() if verdict != "not comparable")
        if "real" in groups:
            return f"{len(groups['real'])} of {compared} figures really changed, in {each}."
        if len(groups.get("same", ())) == compared:
            return f"No figure changed, in {each}."
        return f"No figure changed by more than luck could explain, in {each}."

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each figure, by its key.

        `low` and `high` bound the 95% interval of `change`.
        """
        import pandas as pd

        rows = {
            one.key: {"label": one.label, "before": one.before.value, "after": one.after.value}
            | {"change" if name == "value" else name: number for name, number in one.change.as_row().items()}
            | {f"{side}_bound": end.bound for side, end in (("before", one.before), ("after", one.after)) if end.bound}
            | {"verdict": one.verdict}
            for one in self.figures
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def summary(self) -> dict[str, Any]:
        """Return the comparison as plain JSON values."""
        return {
            "before": self.before.name,
            "after": self.after.name,
            "seed": self.seed,
            "bots": list(self.bots),
            **blank_to_bots(self.before, self.after),
            "games": self.games,
            "seconds_per_turn": self.seconds_per_turn,
            "differences": self.differences.as_json(),
            "notes": list(self.notes),
            "figures": {
                one.key: {
                    "before": one.before.as_json(),
                    "after": one.after.as_json(),
                    "change": one.change.as_json(),
                    "verdict": one.verdict,
                }
                for one in self.figures
            },
        }


def compare_with(
    runner: Runner,
    before: Design,
    after: Design,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: Bots = None,
    seconds_per_turn: float | None = None,
) -> Comparison:
    """Play both designs on the same luck, and compare them.

    Cancelling keeps the games that both designs have played, if there are any.
    """
    found = differences(before, after)
    for side, design in (("Before", before), ("After", after)):
        try:
            design.require_playable()
        except InputError as error:
            raise InputError(f"{side}: {error}") from None
    seated = seat_bots(max(before, after, key=seat_count), bots)
    # Luck and bots go by seat, so each must meet the same player in both designs.
    seated_like = metrics_of(before).seated_like
    played = seated_like(after) if seated_like else before, after
    orders = [Order(design, games, seed, seated[: seat_count(design)]) for design in played]

    def comparison_of(old: Results, new: Results) -> Comparison:
        figures = figure_changes(old, new, seconds_per_turn)
        if not found:
            figures = list(map(_known_to_be_unchanged, figures))
        pairs, seconds = min(old.played, new.played), new.turn_seconds(seconds_per_turn)
        notes = _notes(before, after, seated)
        return Comparison(before, after, found, tuple(figures), pairs, new.seed, seated, seconds, notes)

    latest, shown = None, 0
    for old, new in runner.play_together(orders):
        latest, pairs = (old, new), min(old.played, new.played)
        if shown * _RENEWAL_GROWTH <= pairs < games:
            runner.so_far, shown = comparison_of(old, new), pairs
    if latest is None:
        raise CancelledWorkError
    return comparison_of(*latest)


def _known_to_be_unchanged(figure: FigureChange) -> FigureChange:
    """Close the interval on 0, since between equal designs no rare game can come out differently."""
    return replace(figure, change=Estimate(0.0, 0.0, 0.0, figure.change.games)) if figure.verdict == "same" else figure


def _notes(before: Design, after: Design, bots: tuple[str, ...]) -> tuple[str, ...]:
    notes = []
    if (old := seat_count(before)) != (new := seat_count(after)):
        notes.append(
            f"The number of players goes from {old} to {new}. An even share of the wins goes from {100 / old:.3g}% "
            f"to {100 / new:.3g}% with it, and a round has {'more' if new > old else 'fewer'} turns."
        )
    if len(set(bots)) > 1:
        notes.append("The seats have different bots, so a seat's lead is partly its bot's.")
    if any(map(is_untrained, bots)):
        notes.append("Each design has bots that were trained on it, so a change includes what they learnt otherwise.")
    return tuple(notes)
