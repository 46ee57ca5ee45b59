"""This module holds what the designer has chosen on the Tune page, and puts it in the command line's words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal
from uuid import uuid4

from workbench.analysis.figures.metrics import KeyFigure, metrics_of
from workbench.analysis.tuning.allowed_changes import groups_of, read_changes
from workbench.analysis.tuning.knobs import Knob, Tunables
from workbench.analysis.tuning.targets import FAIR, player_counts, with_players
from workbench.model.design import Design
from workbench.model.errors import InputError

Thoroughness = Literal["Quick", "Usual", "Thorough"]
#: For each choice, the multiple of the game's usual games, and the effort.
THOROUGHNESS: dict[Thoroughness, tuple[float, int]] = {"Quick": (0.25, 1), "Usual": (1, 1), "Thorough": (2, 2)}


@dataclass
class TargetRow:
    """A `TargetRow` is one target, in the units on screen. For `FAIR`, `high` is the points from an even share."""

    figure: str
    low: float | None = None
    high: float | None = None
    #: The numbers of players at which the target must hold. With none, it is the design's own number.
    players: list[int] = field(default_factory=list)
    key: str = field(default_factory=lambda: uuid4().hex)


@dataclass
class TuneForm:
    """A `TuneForm` holds the targets, what may change, and how thoroughly to search."""

    wishes: list[TargetRow] = field(default_factory=list)
    groups: set[str] = field(default_factory=set)
    #: Single knobs by name, each with its range if it is a number.
    singles: dict[str, tuple[int, int] | None] = field(default_factory=dict)
    thoroughness: Thoroughness = "Usual"

    @property
    def counts_minutes(self) -> bool:
        """This is true if a target is in minutes, so that the seconds a turn bear on the search."""
        return any("minutes" in wish.figure for wish in self.wishes)

    def fill(self, design: Design, tunables: Tunables, targets: Iterable[str], changes: Iterable[str]) -> None:
        """Fill in the form from targets and changes in the command line's words, which must be valid."""
        self.wishes = [_wish(text) for text in targets]
        groups = {group.name for group in groups_of(design, tunables)}
        self.groups = {text.lower() for text in changes if text.lower() in groups}
        try:
            knobs = read_changes(design, tunables, [text for text in changes if text.lower() not in groups])
        except InputError:  # there are only groups
            knobs = ()
        self.singles = {knob.name: span_of(knob) for knob in knobs}

    def targets(self, figures: dict[str, KeyFigure]) -> list[str]:
        """Return the targets in the command line's words, or raise `InputError` for one without a usable range."""
        return [_text(wish, figures.get(wish.figure)) for wish in self.wishes]

    def changes(self) -> list[str]:
        """Return what may change, in the command line's words."""
        singles = [f"{name}={span[0]}..{span[1]}" if span else name for name, span in self.singles.items()]
        return [*sorted(self.groups), *singles]


def suggested_form(design: Design, tunables: Tunables) -> TuneForm:
    """Return a form with the targets and the changes that the design's game suggests."""
    form = TuneForm()
    form.fill(design, tunables, tunables.targets, tunables.changes)
    return form


def figures_of(design: Design, tunables: Tunables) -> dict[str, KeyFigure]:
    """Return the figures that can be targets, with those of every seat that a game may have."""
    full = with_players(design, tunables, player_counts(design, tunables)[-1])
    return metrics_of(full).every_figure


def span_of(knob: Knob) -> tuple[int, int] | None:
    """Return the least and the most that the tuner would try for a number, or None for any other knob."""
    numbers = [value for value in (knob.present, *knob.options) if isinstance(value, int)]
    return (min(numbers), max(numbers)) if knob.limits else None


def _wish(text: str) -> TargetRow:
    wish, _, counts = text.replace("%", "").partition("@")
    figure, _, span = wish.partition("=")
    low, _, high = (part.strip() for part in span.rpartition(".."))
    players: list[int] = []
    for part in filter(str.strip, counts.split(",")):
        ends = part.partition(":")[0].split("..")
        players += range(int(float(ends[0])), int(float(ends[-1])) + 1)
    return TargetRow(figure.strip().lower(), float(low) if low else None, float(high) if high else None, players)


def _text(wish: TargetRow, figure: KeyFigure | None) -> str:
    label = figure.label if figure else "Every seat wins evenly"
    if wish.high is None and (wish.low is None or wish.figure == FAIR):
        raise InputError(f"The target “{label}” has no number. Type one, or remove the target.")
    if wish.low is not None and wish.high is not None and wish.low > wish.high:
        raise InputError(f"The target “{label}” cannot be at least {wish.low:g} and at most {wish.high:g}. Swap them.")
    low, high = ("" if end is None else f"{end:.6f}".rstrip("0").rstrip(".") for end in (wish.low, wish.high))
    span = high if wish.figure == FAIR else f"{low}..{high}"
    if figure and figure.unit == "share":
        span = f"{span}%" if high else f"{low}%.."
    players = "@" + ",".join(map(str, sorted(wish.players))) if wish.players else ""
    return f"{wish.figure}={span}{players}"
