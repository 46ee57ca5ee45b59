"""This module holds what a search for a fix came to, as plain data for pages, the terminal and notebooks."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.findings.results import Finding
from workbench.analysis.runs.headlines import Headline
from workbench.analysis.tuning.tuner import Alteration, TargetResult, Tuning
from workbench.model.design import Design
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd

Outcome = Literal["mended", "partly mended", "lessened", "not found"]


def has_improved(row: TargetResult) -> bool:
    """Say whether a figure has moved towards its target so far that its two intervals do not meet."""
    return row.after.high < row.before.low if math.isinf(row.target.low) else row.after.low > row.before.high


@dataclass(frozen=True, repr=False)
class Fix:
    """A `Fix` holds the smallest change that was found for one finding, and what it does on fresh games.

    `design` is the changed design, `frame()` has a row for each of the finding's figures, and `summary()` is what
    `--json` prints. If nothing was found, there are no `changes`.

    >>> import workbench
    >>> hurried = workbench.load("ladders").with_rules({"game.max_rounds": 10})
    >>> fix = workbench.fix(hurried, "stall", games=200)
    >>> fix.outcome, fix.design.rules["game.max_rounds"] > 10
    ('mended', True)
    """

    finding: Finding
    #: Its targets are the finding's figures.
    tuning: Tuning
    #: The other checks that the change made fail, or fail by more.
    worse: tuple[TargetResult, ...] = ()
    #: The headline figures that it moved by more than luck.
    moved: tuple[Headline, ...] = ()

    def __repr__(self) -> str:
        return "\n".join([f"<Fix for {self.design.name!r}: {self.headline}>", *map(str, self.changes)])

    @property
    def design(self) -> Design:
        """This is the design with the changes made."""
        return self.tuning.design

    @property
    def changes(self) -> list[Alteration]:
        """These are the changes from the original design."""
        return self.tuning.changes

    @property
    def outcome(self) -> Outcome:
        """This says how much of the finding the change takes away."""
        if not self.changes:
            return "not found"
        return "mended" if self.tuning.met else "partly mended" if self._mended else "lessened"

    @property
    def is_clean(self) -> bool:
        """This is true if the change mends the whole finding, and nothing speaks against it."""
        return self.outcome == "mended" and not self.worse and self.tuning.holds_when_trained is not False

    @property
    def headline(self) -> str:
        """This says in a sentence what was found."""
        if not self.changes:
            if any(row.verdict == "not met" for row in self.tuning.rows):
                return "No fix was found."
            return "No fix was found, and on fresh games the figure is not clearly past its limit."
        change = "This change" if len(self.changes) == 1 else f"A set of {len(self.changes)} changes"
        does = {
            "mended": "mends it",
            "partly mended": f"mends {self._mended} of its {len(self.tuning.rows)} parts",
            "lessened": "lessens it",
        }[self.outcome]
        but = f", but makes {counted(len(self.worse), 'other figure')} worse" if self.worse else ""
        return f"{change} {does}{but}." + " No whole fix was found." * (self.outcome == "lessened")

    @property
    def advice(self) -> str:
        """This says what to do about whatever is left of the finding."""
        if self.outcome == "mended":
            return ""
        return f"The search changes only numbers and places. {self.finding.remedy}".strip()

    @property
    def method(self) -> str:
        """This says how much was tried, and which games the figures come from."""
        tuning = self.tuning
        if not tuning.request.knobs:
            return "This design has no number or place that the search could change for it."
        return (
            f"Tried {counted(tuning.tried, 'design')} in {games_text(tuning.games)}. "
            f"The figures are from fresh games of seed {tuning.request.seed}, which the search never used."
        )

    @property
    def _mended(self) -> int:
        return sum(row.verdict == "met" and row.target.verdict(row.before) != "met" for row in self.tuning.rows)

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each of the finding's figures, before and after."""
        return self.tuning.frame()

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        return self.tuning.summary() | {
            "finding": self.finding.as_json(),
            "outcome": self.outcome,
            "worse": [row.as_json() for row in self.worse],
            "moved": [{"figure": one.key, "label": one.label, "change": one.change} for one in self.moved],
        }
