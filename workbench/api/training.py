"""This module has the function that lets the bots learn a design."""

from workbench.analysis.runs.runner import ProgressHook
from workbench.analysis.training.result import Training
from workbench.api.arguments import DesignLike, as_design
from workbench.api.playing import runner_for


def train(
    design: DesignLike,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Training:
    """Let the bots learn a design by playing it, and say how much better they play.

    That takes up to a minute, and is then kept. `bots="trained"` does the same when it must. The options are as for
    `simulate`. After an interrupt, the next call goes on from there.

    >>> training = workbench.train("ooo")
    >>> workbench.simulate("ooo", games=20, bots=training.bot).bots[0]
    'trained'
    """
    opened = as_design(design)
    with runner_for(workers, scheduler, progress) as runner:
        return runner.train(opened)
