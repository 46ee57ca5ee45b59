"""This module has the functions that find a fix for a finding, and show how much a figure rests on the bots."""

from workbench.analysis.findings.results import Findings, read_choice
from workbench.analysis.findings.search import find
from workbench.analysis.fixes.result import Fix
from workbench.analysis.fixes.search import fix_chosen
from workbench.analysis.runs.runner import Bots, ProgressHook
from workbench.analysis.runs.ways_of_play import WaysOfPlay, play_ways
from workbench.api.arguments import DesignLike, as_bots, as_design, as_seconds, as_whole
from workbench.api.playing import import_optuna, optional_games, optional_train, runner_for
from workbench.model.errors import InputError
from workbench.model.run_settings import DEFAULT_GAMES


def fix(
    design: DesignLike | Findings,
    finding: int | str = 1,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    *,
    train: bool | None = None,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Fix:
    """Find the smallest change that mends a finding, and test it on fresh games.

    `finding` is its rank from 1, or its kind. Give a design, with the options of `findings`, or what `findings`
    returned, which brings its own games, seed, bots and pace.

    >>> hurried = workbench.load("ladders").with_rules({"game.max_rounds": 10})
    >>> workbench.fix(workbench.findings(hurried, games=200), "stall").outcome
    'mended'
    """
    choice, wish, seconds = read_choice(finding), optional_train(train), as_seconds(seconds_per_turn)
    trial = optional_games(games), as_whole(seed, "seed"), as_bots(bots)
    if isinstance(design, Findings) and (*trial, seconds) != (None, 0, None, None):
        raise InputError("Findings bring their own games, seed, bots and pace. Leave those out, or give a design.")
    given = design if isinstance(design, Findings) else as_design(design)
    import_optuna()
    with runner_for(workers, scheduler, progress) as runner:
        found = given if isinstance(given, Findings) else find(given, runner, *trial, False, seconds, wish)
        return fix_chosen(runner, found, choice, wish)


def ways(
    design: DesignLike,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    *,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> WaysOfPlay:
    """Give each figure's range over several good ways of playing, which shows how much it rests on the bots.

    It first trains bots on the design, which takes up to a minute, once. The options are as for `simulate`.

    >>> workbench.ways("ladders", games=100).bots[0]
    'all-rounder'
    """
    opened, trial = as_design(design), (as_whole(games, "games"), as_whole(seed, "seed"), as_seconds(seconds_per_turn))
    with runner_for(workers, scheduler, progress) as runner:
        return play_ways(runner, opened, *trial)
