"""This module holds the findings as plain data, for pages, the terminal, notebooks and reports."""

from dataclasses import asdict, astuple, dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

from engine.common.grid import Cell
from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.findings.criteria import Kind
from workbench.analysis.probes.probing import ProbeResults
from workbench.analysis.runs.results import Example
from workbench.analysis.training.coaching import can_learn
from workbench.analysis.training.result import Training
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import whole_number
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd

BETTER_PLAY = "Better play"
TRAINED_PLAY = "Confirming with trained bots"
#: How far a finding is known to be about the design, and not about its bots.
Standing = Literal["exact", "flaw", "borderline", "unconfirmed", "habit"]
_STANDING_SENTENCES: dict[Standing, str] = {
    "exact": "A flaw, whoever plays: it follows from the design itself.",
    "flaw": "A flaw: it holds with trained bots.",
    "borderline": "Not confirmed: the trained bots' games leave it open.",
    "unconfirmed": "Not confirmed yet: it may be only a habit of these bots.",
    "habit": "It is only a habit of the bots.",
}
RecheckOutcome = Literal["holds", "goes away", "too few games"]
_OUTCOME_SENTENCES: dict[RecheckOutcome, str] = {
    "holds": "It holds with better play.",
    "goes away": "It goes away with better play.",
    "too few games": "With better play, there were too few games to tell.",
}


@dataclass(frozen=True)
class Evidence:
    """`Evidence` is one measured figure on which a finding or a check rests."""

    key: str
    label: str
    estimate: Estimate
    unit: Unit
    #: Whether it follows from the design alone, and so rests on no games.
    exact: bool = False

    @property
    def value(self) -> str:
        """This is the figure in words, as in "31.2%"."""
        return f"{self.estimate.value:g}" if self.exact else value_text(self.estimate, self.unit)

    @property
    def interval(self) -> str:
        """This is the 95% interval in words, as in "30.1 to 32.3%"."""
        return "exact" if self.exact else interval_text(self.estimate, self.unit)

    def __str__(self) -> str:
        if self.exact:
            return f"{self.label}: {self.value} (exact)"
        return f"{self.label}: {self.value} ({self.interval}; {games_text(self.estimate.games)})"

    def as_json(self) -> dict[str, Any]:
        """Return the evidence as plain JSON values."""
        return {"key": self.key, "label": self.label, "unit": self.unit, "exact": self.exact} | self.estimate.as_json()


@dataclass(frozen=True)
class Vital:
    """A `Vital` is a figure that describes a game, and is neither good nor bad in itself."""

    evidence: Evidence
    help: str


@dataclass(frozen=True)
class Recheck:
    """A `Recheck` holds a finding's evidence, measured again with the look-ahead bot."""

    outcome: RecheckOutcome
    evidence: tuple[Evidence, ...]

    @property
    def sentence(self) -> str:
        """This says whether the finding holds with better play."""
        return _OUTCOME_SENTENCES[self.outcome]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A `Finding` is one fault of a design, with its evidence, where to see it, and what to try."""

    kind: Kind
    sentence: str
    #: Only for ranking: the kind's weight, raised by how far the figure is past its limit.
    severity: float
    evidence: tuple[Evidence, ...]
    cells: tuple[Cell, ...] = ()
    example: Example | None = None
    #: What the example shows, as in "a game that Home 1 wins".
    example_shows: str = ""
    parameters: tuple[str, ...] = ()
    advice: str = ""
    better_play: Recheck | None = None
    standing: Standing = "unconfirmed"
    #: The evidence, measured again with bots that were trained on the design.
    trained: tuple[Evidence, ...] = ()
    #: By its evidence's key, the sentence that each part would have if it were the only one.
    sentences_alone: tuple[tuple[str, str], ...] = ()

    @property
    def exact(self) -> bool:
        """This is true if the finding rests on no games, and so on no bots."""
        return self.standing == "exact"

    @property
    def is_flaw(self) -> bool:
        """This is true if the finding is known to be about the design."""
        return self.standing in ("exact", "flaw")

    @property
    def standing_sentence(self) -> str:
        """This says whether the finding is a flaw of the design, a habit of the bots, or not yet known to be either."""
        return _STANDING_SENTENCES[self.standing]

    @property
    def remedy(self) -> str:
        """This is the advice on what to change, if there is any. An exploit's only describes its trick."""
        return "" if self.kind == "exploit" else self.advice

    @property
    def identity(self) -> str:
        """This key stays the same as later findings change the ranks."""
        return f"{self.kind}-{self.evidence[0].key}"

    def part(self, key: str) -> "Finding":
        """Return the finding of just one of this one's figures, without a place or advice."""
        evidence = tuple(one for one in self.evidence if one.key == key)
        return Finding(kind=self.kind, sentence=dict(self.sentences_alone)[key], severity=0.0, evidence=evidence)

    def as_json(self) -> dict[str, Any]:
        """Return the finding as plain JSON values."""
        example, again = self.example, self.better_play
        return {
            "kind": self.kind,
            "sentence": self.sentence,
            "evidence": [one.as_json() for one in self.evidence],
            "cells": [str(cell) for cell in self.cells],
            "example": example and asdict(example) | {"bots": list(example.bots)},
            "parameters": list(self.parameters),
            "advice": self.advice,
            "better_play": again and {"outcome": again.outcome, "evidence": [one.as_json() for one in again.evidence]},
            "standing": self.standing,
            "trained": [one.as_json() for one in self.trained],
        }


@dataclass(frozen=True)
class Checked:
    """`Checked` is a check that gave no finding, with the figure that came nearest to its limit."""

    kind: Kind
    title: str
    evidence: Evidence
    #: Where a finding would begin, as in "27.5%".
    limit: str

    @property
    def detail(self) -> str:
        """This gives the figure and its limit in words."""
        return f"{self.evidence}." if self.evidence.exact else f"{self.evidence}. The limit is {self.limit}."

    def as_json(self) -> dict[str, Any]:
        """Return the check as plain JSON values."""
        return {"kind": self.kind, "title": self.title, "evidence": self.evidence.as_json()}


@dataclass(frozen=True, repr=False, kw_only=True)
class Findings:
    """`Findings` holds what is wrong with a design, the worst first.

    `frame()` is a pandas frame, and `summary()` is what `--json` prints. `low` and `high` always bound a 95% interval.

    >>> import workbench
    >>> hurried = workbench.load("ooo").with_rules({"game.max_rounds": 10})
    >>> found = workbench.findings(hurried, games=50)
    >>> found.frame().loc[1, "kind"]
    'stall'
    """

    design: Design
    seed: int
    bots: tuple[str, ...]
    #: The number of games in the main run.
    games: int
    seconds_per_turn: float
    findings: tuple[Finding, ...] = ()
    vitals: tuple[Vital, ...] = ()
    fine: tuple[Checked, ...] = ()
    unclear: tuple[Checked, ...] = ()
    #: The checks that are still to come, or that cancelling cut off.
    unchecked: tuple[str, ...] = ()
    probes: ProbeResults | None = None
    #: The strongest style and the weakest, whose match shows how much skill counts.
    contestants: tuple[str, ...] = ()
    #: What was found with the usual bots, but goes away with trained ones, or is beyond any bot to show.
    habits: tuple[Finding, ...] = ()
    #: The training of the bots that have confirmed the findings, if any have.
    training: Training | None = None

    @property
    def complete(self) -> bool:
        """This is true if no check is still to come, and none was cut off."""
        return not self.unchecked

    @property
    def searched(self) -> bool:
        """This is true once the list of findings is whole. Better play and trained bots add nothing to it."""
        return set(self.unchecked) <= {BETTER_PLAY, TRAINED_PLAY}

    @property
    def awaits_training(self) -> bool:
        """This is true if some finding may be only a habit of the bots, and trained bots could tell."""
        is_doubted = any(one.standing == "unconfirmed" for one in self.findings)
        return is_doubted and self.training is None and can_learn(self.design)

    @property
    def basis(self) -> str:
        """This says what trained bots made of the findings, or that they have not played. It may be empty."""
        if self.awaits_training:
            return "Trained bots have not confirmed the findings, so some may be only habits of the usual bots."
        if self.training is None:
            return ""
        habits = f" That set aside {counted(len(self.habits), 'habit')} of the bots." if self.habits else ""
        return f"Bots that were trained on this design checked each finding.{habits} {self.training.verdict}"

    def chosen(self, choice: int | str) -> Finding:
        """Return the finding with this rank from 1, or the first of this kind."""
        for rank, one in enumerate(self.findings, 1):
            if choice in (rank, one.kind):
                return one
        if habit := next((one for one in self.habits if one.kind == choice), None):
            raise InputError(f"That needs no fix. {habit.sentence} {habit.standing_sentence}")
        if not self.findings:
            raise InputError(f"There is no finding to fix. {self.verdict}")
        listing = ", ".join(f"{rank} ({one.kind})" for rank, one in enumerate(self.findings, 1))
        raise InputError(f"There is no finding {choice}. Give one of these numbers or kinds: {listing}.")

    @property
    def verdict(self) -> str:
        """This sums up the findings in one sentence."""
        count, so_far = len(self.findings), "" if self.searched else " so far"
        if count:
            return f"1 finding{so_far}." if count == 1 else f"{count} findings{so_far}, the most serious first."
        if self.unclear and self.searched:
            return "Nothing was found, but some checks had too few games to tell."
        return f"Nothing wrong was found{so_far}."

    def __repr__(self) -> str:
        lines = (f"{rank}. {one.sentence}" for rank, one in enumerate(self.findings, 1))
        return "\n".join([f"<Findings of {self.design.name!r}: {self.verdict}>", *lines])

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each finding, by rank from 1, with its strongest evidence."""
        import pandas as pd

        rows = [
            [
                *(one.kind, one.sentence, one.evidence[0].label, *astuple(one.evidence[0].estimate)[:4]),
                *(one.parameters, one.better_play and one.better_play.outcome, one.standing),
            ]
            for one in self.findings
        ]
        columns = ["kind", "sentence", "figure", "value", "low", "high", "games", "parameters", "better_play"]
        columns.append("standing")
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1, name="rank"), columns)

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        return {
            "design": self.design.name,
            "seed": self.seed,
            "bots": list(self.bots),
            **blank_to_bots(self.design),
            "games": self.games,
            "seconds_per_turn": self.seconds_per_turn,
            "complete": self.complete,
            "findings": [one.as_json() for one in self.findings],
            "habits": [one.as_json() for one in self.habits],
            "training": self.training and self.training.summary(),
            "vitals": {one.evidence.key: one.evidence.estimate.as_json() for one in self.vitals},
            "fine": [one.as_json() for one in self.fine],
            "unclear": [one.as_json() for one in self.unclear],
            "unchecked": list(self.unchecked),
            "probes": self.probes.summary()["probes"] if self.probes else [],
        }


def read_choice(given: object) -> int | str:
    """Read which finding is meant, for `Findings.chosen`: a rank from 1, or a kind."""
    text, kinds = str(given).strip().lower(), get_args(Kind)
    if text in kinds:
        return text
    if not (rank := whole_number(text)) or rank < 1:
        raise InputError(
            f"There is no finding {shown(given)}.{did_you_mean(text, kinds)} "
            f"Give its number from 1, or its kind: {', '.join(kinds)}."
        )
    return rank
