"""A turn takes longer in one game than in another, so a tab keeps its seconds a turn for each."""

from dataclasses import dataclass, field

from workbench.analysis.metrics import Pace
from workbench.analysis.settings import SECONDS_PER_TURN
from workbench.app.workspace import Trial, Workspace


@dataclass
class TurnTimes:
    _chosen: dict[str, int] = field(default_factory=dict)
    _trial: Trial | None = None
    _pace: Pace = field(default_factory=Pace)

    def follow(self, workspace: Workspace) -> Pace:
        """Give the trial the open game's seconds a turn, and return that game's pace."""
        design, trial = workspace.design, workspace.trial
        game = design.game.name
        if trial is self._trial and game == trial.paced_game:
            return self._pace
        if trial.paced_game:
            self._chosen[trial.paced_game] = trial.seconds_per_turn
        elif trial.seconds_per_turn != SECONDS_PER_TURN:  # restored with a draft that names no game
            self._chosen[game] = trial.seconds_per_turn
        pace = design.game.metrics(design).pace
        trial.seconds_per_turn = min(max(self._chosen.get(game, pace.usual), pace.least), pace.most)
        self._trial, trial.paced_game, self._pace = trial, game, pace
        return pace
