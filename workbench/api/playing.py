"""This module has the functions that play games.

Each takes what it is about, then `games`, `seed` and `bots`, then options by name.
"""

import warnings
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TypeVar, cast

from workbench.analysis.compare.comparison import Comparison, compare_with
from workbench.analysis.findings.results import Findings
from workbench.analysis.findings.search import find
from workbench.analysis.probes.probing import PROBE_GAMES, ProbeResults, probe_with
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Bots, Order, ProgressHook, Runner
from workbench.analysis.sweep.ranges import Ranges
from workbench.analysis.sweep.ranking import Ranking, run_ranking
from workbench.analysis.sweep.sweep import Sweep, run_sweep
from workbench.analysis.tuning.journal import journal_in
from workbench.analysis.tuning.request import Targets, read_tuning_request
from workbench.analysis.tuning.tuner import Tuning, tune_with
from workbench.analysis.worth.measuring import measure_worth
from workbench.analysis.worth.results import Worth
from workbench.api.arguments import (
    DesignLike,
    PathLike,
    as_any_bots,
    as_bots,
    as_design,
    as_path,
    as_ranges,
    as_seconds,
    as_switch,
    as_text,
    as_whole,
    as_words,
    refusal,
)
from workbench.model.errors import InputError
from workbench.model.run_settings import DEFAULT_GAMES, RANK_GAMES, SWEEP_GAMES, USUAL_PERCENT
from workbench.play.own_bots import Action, View

T = TypeVar("T")
Deciding = Callable[[View, list[Action]], Action]


def simulate(
    design: DesignLike,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: Bots | Deciding | Sequence[str | Deciding] = None,
    *,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Results:
    """Play whole games of a design with bots.

    `bots` is one name for every seat, or a list with one for each. A function `(view, actions)` that returns one of the
    actions can take a name's place. `seconds_per_turn` turns turns into minutes.
    Neither `workers` (default: one a core) nor the Dask cluster at `scheduler` changes the results.
    `progress(played, planned)` is called about ten times a second. An interrupt returns the games so far.

    >>> workbench.simulate("ooo", games=100, seed=1).played
    100
    """
    opened, seconds = as_design(design), as_seconds(seconds_per_turn)
    order = Order(opened, *_trial(games, seed, as_any_bots(bots, opened)))

    def play(runner: Runner) -> Results:
        for (results,) in runner.play_together([order]):
            results.seconds_per_turn = results.turn_seconds(seconds)
            runner.so_far = results
        return results

    return run_until_interrupted(runner_for(workers, scheduler, progress), play)


def findings(
    design: DesignLike,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    *,
    train: bool | None = None,
    look_ahead: bool = False,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Findings:
    """Say what is wrong with a design, the worst first.

    `games` is for the main run, and the other runs are in proportion. `train` confirms the findings with bots trained
    on the design, which takes up to a minute, once; with None, that is done from 2,000 games on. `look_ahead` checks
    each finding again with better play, which takes minutes. The other options are as for `simulate`.

    >>> found = workbench.findings("ooo", games=100)
    >>> found.complete
    True
    """
    opened, seconds = as_design(design), as_seconds(seconds_per_turn)
    trial = optional_games(games), as_whole(seed, "seed"), as_bots(bots)
    again, wish = as_switch(look_ahead, "look_ahead"), optional_train(train)
    runner = runner_for(workers, scheduler, progress)
    return run_until_interrupted(runner, lambda runner: find(opened, runner, *trial, again, seconds, wish))


def probe(
    design: DesignLike,
    games: int = PROBE_GAMES,
    seed: int = 0,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> ProbeResults:
    """Let bots try to break a design's rules, with `games` games for each trick, and say what they gain.

    >>> tricks = workbench.probe("ooo", games=20)
    >>> len(tricks.frame()) > 0
    True
    """
    opened, trial = as_design(design), (as_whole(games, "games"), as_whole(seed, "seed"))
    return run_until_interrupted(
        runner_for(workers, scheduler, progress), lambda runner: probe_with(runner, opened, *trial)
    )


def worth(
    design: DesignLike,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    *,
    things: Iterable[str] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Worth:
    """Measure what each thing adds to its holder's chance of winning, and the price at which it would be fair.

    `things` are ids, names, or whole kinds such as "items"; by default all. `games` are played for each thing, and for
    each price that is tried. The other options are as for `simulate`.

    >>> workbench.worth("ooo", games=40, things=["elephant"]).things["elephant"].gain.games
    40
    """
    opened, trial = as_design(design), (optional_games(games), as_whole(seed, "seed"), as_bots(bots))
    names = None if things is None else as_words(things, "things", "a list of things' ids or names")
    return run_until_interrupted(
        runner_for(workers, scheduler, progress), lambda runner: measure_worth(runner, opened, *trial, names)
    )


def compare(
    before: DesignLike,
    after: DesignLike,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: Bots = None,
    *,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Comparison:
    """Play `games` games of each of two designs on the same luck, and say what differs and what it changes.

    The options are as for `simulate`.

    >>> richer = workbench.load("ooo").with_rules({"start.gems": 15})
    >>> workbench.compare("ooo", richer, games=100).games
    100
    """
    old, new = as_design(before, "before"), as_design(after, "after")
    trial, seconds = _trial(games, seed, bots), as_seconds(seconds_per_turn)
    runner = runner_for(workers, scheduler, progress)
    return run_until_interrupted(runner, lambda runner: compare_with(runner, old, new, *trial, seconds))


def sweep(
    design: DesignLike,
    values: Ranges,
    games: int = SWEEP_GAMES,
    seed: int = 0,
    bots: Bots = None,
    *,
    figure: str | None = None,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Sweep:
    """Play `games` games at each value of one rule, or at each pair of values of two.

    `values` is such as {"shop.secret_price": range(10, 51, 5)}. Text such as "10..50:5" works too, and None gives
    a spread. `figure` is the one shown unless another is asked for. The other options are as for `simulate`.

    >>> len(workbench.sweep("ooo", {"start.gems": [5, 10, 15]}, games=50).frame())
    3
    """
    opened, ranges = as_design(design), as_ranges(values, "values", "{rule: range(10, 51, 5)}")
    if isinstance(games, Iterable) and not isinstance(games, str):
        raise InputError("Give a rule and its values together, as in sweep(design, {rule: range(10, 51, 5)}).")
    trial, key, seconds = _trial(games, seed, bots), _figure(figure), as_seconds(seconds_per_turn)
    return run_until_interrupted(
        runner_for(workers, scheduler, progress),
        lambda runner: run_sweep(runner, opened, ranges, *trial, figure=key, seconds_per_turn=seconds),
    )


def rank(
    design: DesignLike,
    figure: str | None = None,
    games: int = RANK_GAMES,
    seed: int = 0,
    bots: Bots = None,
    *,
    parameters: Iterable[str] | None = None,
    percent: int = USUAL_PERCENT,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Ranking:
    """Rank the `parameters` (default: all) by their effect on a figure (default: the average length).

    Each number goes down and up by `percent`, and each switch or choice takes its other values, for `games` games
    each. The other options are as for `simulate`.

    >>> ranking = workbench.rank("ooo", games=50, parameters=["start.gems"])
    >>> len(ranking.frame())  # One row is for fewer gems, and one for more.
    2
    """
    opened, key, trial = as_design(design), _figure(figure), _trial(games, seed, bots)
    names = None if parameters is None else as_words(parameters, "parameters", "a list of rules' names")
    share, seconds = as_whole(percent, "percent"), as_seconds(seconds_per_turn)
    return run_until_interrupted(
        runner_for(workers, scheduler, progress),
        lambda runner: run_ranking(
            runner, opened, key, *trial, percent=share, parameters=names, seconds_per_turn=seconds
        ),
    )


def tune(
    design: DesignLike,
    targets: Targets | None = None,
    changes: Ranges | None = None,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    *,
    effort: int = 1,
    resume: PathLike | None = None,
    train: bool | None = None,
    seconds_per_turn: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> Tuning:
    """Find a small change with which the design meets its targets, and confirm it on `games` fresh games.

    `targets` are such as ["rounds=20..35", "fair=1.5"], and `changes` such as ["rulings", "start.gems=5..20"].
    The game suggests those that are left out. `effort` multiplies the length of the search, which is kept in the
    file `resume`, and goes on from it. `train` is as for `findings`, and the other options as for `simulate`.

    >>> tuning = workbench.tune("ooo", ["rounds=5..500"], ["start.gems=5..15"], games=200)
    >>> tuning.design == workbench.load("ooo")  # It meets so wide a target as it is.
    True
    """
    request = read_tuning_request(
        as_design(design),
        None if targets is None else as_ranges(targets, "targets", '{"rounds": "20..35"}'),
        None if changes is None else as_ranges(changes, "changes", "{rule: range(5, 21)}"),
        optional_games(games),
        as_whole(effort, "effort"),
        as_whole(seed, "seed"),
        as_bots(bots),
        as_seconds(seconds_per_turn),
    )
    journal = None if resume is None else journal_in(request, as_path(resume, "resume"))
    if journal and journal.notice:
        warnings.warn(journal.notice, stacklevel=2)
    wish = optional_train(train)
    import_optuna()
    return run_until_interrupted(
        runner_for(workers, scheduler, progress), lambda runner: tune_with(runner, request, journal, wish)
    )


def import_optuna() -> None:
    """Load the tuner's library. In a notebook that asks for widgets, for a progress bar that we never show."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "IProgress not found")
        import_module("optuna")


def run_until_interrupted(runner: Runner, work: Callable[[Runner], T]) -> T:
    """Do the work, and return what was finished if it is interrupted, which is how Python cancels."""
    with runner:
        try:
            return work(runner)
        except KeyboardInterrupt:
            if runner.so_far is None:
                raise
            warnings.warn("Stopped early. The result holds only what was finished.", stacklevel=3)
            return cast(T, runner.so_far)


def runner_for(workers: int | None, scheduler: str | None, progress: ProgressHook | None) -> Runner:
    """Check the options that say where games are played, and return a runner for them."""
    if progress is not None and not callable(progress):
        raise refusal("progress", "a function of the games played and the games planned, such as print", progress)
    return Runner(
        None if workers is None else as_whole(workers, "workers"),
        None if scheduler is None else as_text(scheduler, "scheduler", 'an address such as "tcp://HOST:8786"'),
        progress,
    )


def optional_games(games: object) -> int | None:
    """Return the number of games, or None for the game's own default."""
    return None if games is None else as_whole(games, "games")


def optional_train(train: object) -> bool | None:
    """Return whether to confirm with trained bots, or None to leave that to the number of games."""
    return None if train is None else as_switch(train, "train")


def _trial(games: object, seed: object, bots: object) -> tuple[int, int, Bots]:
    return as_whole(games, "games"), as_whole(seed, "seed"), as_bots(bots)


def _figure(key: object) -> str | None:
    return None if key is None else as_text(key, "figure", 'the key of a figure, such as "mean_rounds"')
