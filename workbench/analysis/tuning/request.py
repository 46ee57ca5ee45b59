"""This module reads what the tuner is asked to do, and checks it before any game is played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from workbench.analysis.figures.metrics import turn_seconds
from workbench.analysis.runs.runner import Bots
from workbench.analysis.sweep.ranges import Ranges
from workbench.analysis.tuning.allowed_changes import change_texts, read_changes
from workbench.analysis.tuning.knobs import Knob, Setting, Tunables, tunables_of
from workbench.analysis.tuning.targets import Target, read_targets, refuse_contradictions, with_players
from workbench.model.design import Design
from workbench.model.run_settings import checked_seed, checked_whole, reseated, seat_bots

LEAST_GAMES, MOST_GAMES = 200, 1_000_000
MOST_EFFORT = 100

#: Texts such as "rounds=20..35", or ranges by figure.
Targets = str | Iterable[str] | Mapping[str, str | float]
#: A change of one knob, by its index in `TuningRequest.knobs`.
Edit = tuple[int, Setting]
#: A design as its changes from the original, in the knobs' order.
Candidate = tuple[Edit, ...]


@dataclass(frozen=True)
class TuningRequest:
    """A `TuningRequest` holds a design, its targets, the knobs that may change, and how hard to search."""

    design: Design
    tunables: Tunables
    targets: tuple[Target, ...]
    knobs: tuple[Knob, ...]
    games: int
    effort: int
    seed: int
    #: The bots in the seats, for each number of players that has a target.
    bots: Mapping[int, tuple[str, ...]]
    seconds_per_turn: float
    #: The arguments of `read_tuning_request` that give this request, as JSON values.
    arguments: dict[str, Any]

    def changed(self, candidate: Candidate) -> Design:
        """Return the design with a candidate's edits made."""
        design = self.design
        for knob, value in candidate:
            design = self.knobs[knob].apply(design, value)
        return design

    def tables(self, candidate: Candidate) -> dict[int, Design]:
        """Return the candidate for each number of players, or raise InputError if it cannot be played."""
        design = self.changed(candidate)
        seated = {players: with_players(design, self.tunables, players) for players in self.bots}
        for one in (design, *seated.values()):
            one.require_playable()
        return seated

    def size(self, candidate: Candidate) -> float:
        """Return how big a candidate's changes are, all together."""
        return sum(self.knobs[knob].size(value) for knob, value in candidate)


def read_tuning_request(
    design: Design,
    targets: Targets | None = None,
    changes: Ranges | None = None,
    games: int | None = None,
    effort: int = 1,
    seed: int = 0,
    bots: Bots = None,
    seconds_per_turn: float | None = None,
) -> TuningRequest:
    """Read and check the designer's wishes. The game's own suggestion stands in for whatever is None."""
    design.require_playable()
    tunables = tunables_of(design)
    wishes = tunables.targets if targets is None else change_texts(targets)
    freedoms = tunables.changes if changes is None else change_texts(changes)
    aims, knobs = read_targets(design, tunables, wishes), read_changes(design, tunables, freedoms)
    refuse_contradictions(design, tunables, aims, knobs)
    games = checked_whole("The number of games", tunables.games if games is None else games, LEAST_GAMES, MOST_GAMES)
    effort, seed = checked_whole("The effort", effort, 1, MOST_EFFORT), checked_seed(seed)
    seconds_per_turn, named = turn_seconds(design, seconds_per_turn), seat_bots(design, bots)
    seated = {count: reseated(design, named, count) for count in sorted({aim.players for aim in aims})}
    arguments = {
        "targets": list(wishes),
        "changes": list(freedoms),
        "games": games,
        "effort": effort,
        "seed": seed,
        "bots": list(named),
        "seconds_per_turn": seconds_per_turn,
    }
    request = TuningRequest(design, tunables, aims, knobs, games, effort, seed, seated, seconds_per_turn, arguments)
    request.tables(())
    return request
