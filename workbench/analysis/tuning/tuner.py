"""This module tunes a design: it runs the search, confirms it on fresh games, and says what it came to."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.common.grid import Cell
from workbench.analysis.figures.estimate_text import games_text, value_text
from workbench.analysis.figures.estimates import UNKNOWN, Estimate
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.training.policy import is_worth_training
from workbench.analysis.tuning.allowed_changes import groups_of
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.knobs import Knob, Setting
from workbench.analysis.tuning.measuring import CONFIRMING, CandidateMeasurer
from workbench.analysis.tuning.request import Candidate, TuningRequest
from workbench.analysis.tuning.targets import Target
from workbench.files.designs.looks import blank_to_bots, for_people_note
from workbench.model.design import Design
from workbench.model.run_settings import seat_count
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd


UNCONFIRMED = "unconfirmed"


@dataclass(frozen=True)
class Alteration:
    """An `Alteration` is one change that the tuner made. It prints as a sentence."""

    knob: Knob
    value: Setting

    def __str__(self) -> str:
        knob, after = self.knob, self.knob.words(self.value)
        if isinstance(self.value, Cell):
            return f"{knob.label} moves to {after}."
        return f"{knob.label}: from {knob.words(knob.present)} to {after}. {knob.remark(self.value)}".strip()


@dataclass(frozen=True)
class TargetResult:
    """A `TargetResult` holds one target's figure before and after the tuning, and whether it is met."""

    target: Target
    #: The target's label, with the number of players where that is not plain.
    label: str
    before: Estimate
    after: Estimate
    verdict: str
    #: The figure with bots that were trained on the tuned design, if they have played it.
    trained: Estimate | None = None

    @property
    def trained_verdict(self) -> str | None:
        """This says whether the target is met with trained bots, and is None if they have not played."""
        return self.target.verdict(self.trained) if self.trained else None

    def as_json(self) -> dict[str, Any]:
        """Return the result as plain JSON values."""
        target = self.target
        return {
            "figure": target.figure,
            "label": target.label,
            "players": target.players,
            "at_least": target.low if math.isfinite(target.low) else None,
            "at_most": target.high if math.isfinite(target.high) else None,
            "verdict": self.verdict,
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "trained_verdict": self.trained_verdict,
            "trained": self.trained and self.trained.as_json(),
        }


@dataclass(frozen=True, repr=False)
class Tuning:
    """A `Tuning` holds the best design that a search found, and how it does on each target.

    `design` is the tuned design, `frame()` has a row for each target, and `summary()` is what `--json` prints. Unless
    it is `confirmed`, this is the best of an unfinished search, and its figures may flatter it.

    >>> import workbench
    >>> tuning = workbench.tune("ooo", "rounds=5..100", "shop.secret_price=10..50", games=200)
    >>> tuning.headline
    'The design already meets every target, so it is left alone.'
    """

    request: TuningRequest
    candidate: Candidate = ()
    before: Reading | None = None
    after: Reading | None = None
    confirmed: bool = False
    already_met: bool = False
    tried: int = 0
    skipped: int = 0
    games: int = 0
    #: The tuned design as bots that were trained on it play it.
    trained: Reading | None = None

    def __repr__(self) -> str:
        return f"<Tuning of {self.request.design.name!r}: {self.headline}>"

    @cached_property
    def design(self) -> Design:
        """This is the design with the changes made."""
        return self.request.changed(self.candidate)

    @property
    def changes(self) -> list[Alteration]:
        """These are the changes from the original design."""
        return [Alteration(self.request.knobs[knob], value) for knob, value in self.candidate]

    @property
    def met(self) -> bool:
        """This is true if fresh games confirmed every target."""
        return all(row.verdict == "met" for row in self.rows)

    @cached_property
    def rows(self) -> list[TargetResult]:
        """This has a result for each target, in the order in which they were given."""
        request, rows = self.request, []
        plain = list(request.bots) == [seat_count(request.design)]
        for index, target in enumerate(request.targets):
            before, after = (one.estimates[index] if one else UNKNOWN for one in (self.before, self.after))
            label = target.label if plain else f"{target.label} ({target.players} players)"
            verdict = target.verdict(after) if self.confirmed else UNCONFIRMED
            trained = self.trained.estimates[index] if self.trained else None
            rows.append(TargetResult(target, label, before, after, verdict, trained))
        return rows

    @property
    def holds_when_trained(self) -> bool | None:
        """This is false if trained bots miss a target that the others did not, and None if they have not played."""
        return not self._claims("not met") if self.trained else None

    @property
    def trained_note(self) -> str:
        """This says whether the result holds with trained bots, and is empty if they have not played."""
        bots = f"bots trained on the {'changed ' * bool(self.candidate)}design"
        if missed := self._claims("not met"):
            figures = (
                f"“{row.label}” is {value_text(row.trained, row.target.unit)}, and should be {row.target.range_words}"
                for row in missed
                if row.trained
            )
            return f"It does not hold with {bots}: {'; '.join(figures)}."
        if close := self._claims("too close to tell"):
            return f"With {bots}, {counted(len(close), 'figure')} came too close to tell."
        return f"It holds with {bots}." if self._claims("met") else ""

    def awaits_training(self, asked: bool | None = None) -> bool:
        """Say whether trained bots ought to play the result, and have not. `asked` is the designer's choice, if any."""
        is_claimed = self.confirmed and any(row.verdict != "not met" for row in self.rows)
        return is_claimed and not self.trained and is_worth_training(self.request.design, self.request.games, asked)

    def _claims(self, trained_verdict: str) -> list[TargetResult]:
        """Return the targets that were not missed, and have this verdict with trained bots."""
        return [row for row in self.rows if row.verdict != "not met" and row.trained_verdict == trained_verdict]

    @property
    def headline(self) -> str:
        """This says how many changes were made, and how many targets are met."""
        changes = counted(len(self.candidate), "change")
        if not self.confirmed and self.candidate:
            return f"The best so far has {changes}, and is unconfirmed."
        if not self.confirmed:
            return "No change has helped so far."
        verdicts = [row.verdict for row in self.rows]
        kinds = [kind for kind in ("met", "too close to tell", "not met") if kind in verdicts]
        tally = (
            f"Of {counted(len(verdicts), 'target')}: {', '.join(f'{verdicts.count(kind)} {kind}' for kind in kinds)}."
        )
        if self.met and self.candidate:
            return f"Every target is met, with {changes}."
        if self.met:
            return "The design already meets every target, so it is left alone."
        if self.already_met:
            return f"The design seems to meet its targets already, so it is left alone. {tally}"
        if self.candidate:
            return f"The best design found has {changes}. {tally}"
        return f"No change helped by more than luck. {tally}"

    @property
    def advice(self) -> str:
        """This says what to try next, and is empty if there is nothing to say."""
        verdicts = {row.verdict for row in self.rows}
        if any(row.after.bound for row in self.rows if row.verdict == "not met"):
            return (
                "The round limit cuts games off, so their length is not known and cannot meet a target. "
                "First find why they stall, with the findings, or raise the limit."
            )
        if "not met" in verdicts:
            return f"To get further, {self._more_freedom}, search with more effort, or widen a target."
        if "too close to tell" in verdicts:
            return (
                "“Too close to tell” means that the 95% interval lies partly outside the target. More games narrow it."
            )
        return ""

    @property
    def _more_freedom(self) -> str:
        request = self.request
        free = {knob.name for knob in request.knobs}
        grouped = {
            knob.name for group in groups_of(request.design, request.tunables) for knob in group.knobs if knob.options
        }
        return "name one of the author’s own rules to change too" if grouped <= free else "let more things change"

    @property
    def method(self) -> str:
        """This says how much was tried, and which games the figures come from."""
        return self._search_text() + for_people_note(self.request.design)

    def _search_text(self) -> str:
        search = f"Tried {counted(self.tried, 'design')} in {games_text(self.games)}"
        search += f", and skipped {self.skipped:,} that could not be played." if self.skipped else "."
        if self.already_met:
            return f"The figures are from fresh games of seed {self.request.seed}."
        if not self.confirmed:
            return f"{search} These figures are from the search itself, so they may flatter the change."
        return f"{search} The figures are from fresh games of seed {self.request.seed}, which the search never used."

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each target.

        Shares run from 0 to 1, and `_low` and `_high` bound a 95% interval.
        """
        import pandas as pd

        def flat(row: dict[str, Any]) -> dict[str, Any]:
            for side in ("before", "after", "trained"):
                figure = row.pop(side) or {}
                row |= {side if key == "value" else f"{side}_{key}": number for key, number in figure.items()}
            return row

        return pd.DataFrame([flat(row) for row in self.summary()["targets"]])

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""

        def plain(value: Setting) -> object:
            return str(value) if isinstance(value, Cell) else value

        return {
            "design": self.request.design.name,
            "seed": self.request.seed,
            "bots": self.request.arguments["bots"],
            **blank_to_bots(self.request.design),
            "confirmed": self.confirmed,
            "met": self.met,
            "changes": [
                {"name": one.knob.name, "before": plain(one.knob.present), "after": plain(one.value), "text": str(one)}
                for one in self.changes
            ],
            "holds_when_trained": self.holds_when_trained,
            "targets": [row.as_json() for row in self.rows],
            "tried": self.tried,
            "skipped": self.skipped,
            "games": self.games,
        }


def tune_with(
    runner: Runner, request: TuningRequest, journal: Journal | None = None, train: bool | None = False
) -> Tuning:
    """Search for the smallest change that meets the targets, and confirm it on fresh games.

    Bots that were trained on the result then play it too, if `train` is true, or is None and there are enough games.

    Cancelling gives the best so far. With the same journal, another call goes on from there.
    """
    from workbench.analysis.tuning.search import Search  # It needs Optuna, which is slow to load.

    journal = journal or Journal(request)
    measurer, tuning = CandidateMeasurer(request, runner, journal), Tuning(request)

    def with_counts(tuning: Tuning) -> Tuning:
        return replace(tuning, tried=len(measurer.tried), skipped=len(measurer.skipped), games=measurer.games)

    def report(stage: str, best: Candidate, before: Reading | None, after: Reading | None) -> None:
        nonlocal tuning
        runner.stage = stage
        runner.so_far = tuning = with_counts(Tuning(request, best, before, after))

    try:
        search = Search(request, measurer, report)
        best = search.run()
        measurer.expect(request.games * len({(), best}))
        before, after = measurer.read_each([(), best], request.games, CONFIRMING)
        tuning = Tuning(request, best, before, after, confirmed=True, already_met=search.already_met)
        runner.so_far = tuning = with_counts(tuning)
        if tuning.awaits_training(train):
            journal.keep()
            return replace(tuning, trained=measurer.read_trained(best))
        return tuning
    except CancelledWorkError:
        return with_counts(tuning)
    finally:
        journal.keep()
