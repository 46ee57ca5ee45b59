"""This module decides whether findings, fixes, tunings and reports are confirmed with trained bots."""

from workbench.analysis.training.coaching import can_learn
from workbench.model.design import Design
from workbench.model.run_settings import GAMES_WORTH_TRAINING


def is_worth_training(design: Design, games: int, asked: bool | None = None) -> bool:
    """Say whether to train bots to confirm a result of so many games. `asked` is the designer's choice, if any.

    Whoever asks for few games wants a quick look, and so few could seldom tell a flaw from a habit.
    """
    return can_learn(design) and (games >= GAMES_WORTH_TRAINING if asked is None else asked)
