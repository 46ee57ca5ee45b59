"""What the exploit probes came to, in figures and sentences."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal

from workbench.analysis.figures.estimates import Change, Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.figures.wording import change_text, games_text, interval_text, value_text
from workbench.analysis.probes.declarations import Probe, ProbeFigure
from workbench.analysis.runs.example_game import Example

if TYPE_CHECKING:
    import pandas as pd

    from workbench.model.design import Design


#: The least gain in win share that players would notice: one more win in about thirty games.
MATTERS = 0.03
Verdict = Literal["exploit", "unclear", "harmless", "backfires"]


@dataclass(frozen=True)
class FigureResult:
    figure: ProbeFigure
    trick: Estimate
    control: Estimate


@dataclass(frozen=True)
class ProbeResult:
    probe: Probe
    #: The share of games that those who play the trick win, with it and without it.
    wins: Estimate
    control_wins: Estimate
    gain: Estimate
    came_off: Estimate
    figures: tuple[FigureResult, ...]
    verdict: Verdict
    #: At best, one in which the trick came off and won a game that honest play lost.
    example: Example

    @property
    def sentence(self) -> str:
        title, who = self.probe.title, self.probe.who
        opening = {
            "exploit": f"{title} pays",
            "unclear": f"{title} may or may not gain enough to matter",
            "harmless": f"{title} gains little or nothing",
            "backfires": f"{title} backfires",
        }[self.verdict]
        if self.came_off.value == 0 and self.verdict != "exploit":
            opening = f"{title} never came off"
        return (
            f"{opening}: {value_text(self.wins, 'share')} of games go to {who}, against "
            f"{value_text(self.control_wins, 'share')} with honest play. "
            f"The change is {change_text(Change(self.gain, False), 'share')}, over {games_text(self.gain.games)}."
        )

    @property
    def evidence(self) -> tuple[str, ...]:
        """A sentence on how often the trick came off, and one for each of its figures."""

        def told(estimate: Estimate, unit: Unit) -> str:
            return f"{value_text(estimate, unit)} ({interval_text(estimate, unit)})"

        figures = (
            f"{one.figure.label}: {told(one.trick, one.figure.unit)}{' a game' * (one.figure.unit == 'count')}, "
            f"against {told(one.control, one.figure.unit)} with honest play."
            for one in self.figures
        )
        return f"It came off in {told(self.came_off, 'share')} of games.", *figures

    def as_json(self) -> dict[str, Any]:
        return {
            "key": self.probe.key,
            "title": self.probe.title,
            "trick": self.probe.trick,
            "verdict": self.verdict,
            "sentence": self.sentence,
            **{name: getattr(self, name).as_json() for name in ("gain", "wins", "control_wins", "came_off")},
            "figures": {
                one.figure.key: {"trick": one.trick.as_json(), "control": one.control.as_json()} for one in self.figures
            },
            "parameters": list(self.probe.parameters),
            "example": asdict(self.example) | {"bots": list(self.example.bots)},
        }


@dataclass(frozen=True, repr=False)
class ProbeResults:
    """Every probe of a design, the most harmful first. `low` and `high` always bound a 95% interval."""

    design: "Design"
    seed: int
    results: tuple[ProbeResult, ...]
    #: False if the work was cancelled, and so some probes are missing.
    complete: bool = True

    def __repr__(self) -> str:
        return "\n".join([f"<Probes of {self.design.name!r}>", *(result.sentence for result in self.results)])

    def frame(self) -> "pd.DataFrame":
        """A row a probe."""
        import pandas as pd

        rows = {
            one.probe.key: {"title": one.probe.title, "verdict": one.verdict, "gain": one.gain.value}
            | {name: getattr(one.gain, name) for name in ("low", "high", "games")}
            | {name: getattr(one, name).value for name in ("wins", "control_wins", "came_off")}
            for one in self.results
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        probes = [one.as_json() for one in self.results]
        return {"design": self.design.name, "seed": self.seed, "complete": self.complete, "probes": probes}
