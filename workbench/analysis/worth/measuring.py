"""This module carries out the experiments on a design's things, one thing after another."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from workbench.analysis.figures.estimates import UNKNOWN
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Runner
from workbench.analysis.worth.experiments import Contrast, Experiment, experiments_of
from workbench.analysis.worth.fair_price import find_fair_price, no_price_for
from workbench.analysis.worth.paired_games import PairedGames
from workbench.analysis.worth.results import NOTHING, ThingWorth, Worth
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.run_settings import checked_games, checked_seed, seat_bots
from workbench.model.text import folded
from workbench.model.wording import capitalised, listed

#: The progress bar expects as many games as these prices would take.
_TYPICAL_PRICES = (1, 2, 3, 4, 6, 10)


def measure_worth(
    runner: Runner,
    design: Design,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    things: Iterable[str] | None = None,
) -> Worth:
    """Measure the named things, or else all. Cancelling keeps those that were finished.

    A thing is named by its id, its name or `KIND.ID`, and a whole kind by its key, such as "items".
    """
    seed, seated = checked_seed(seed), seat_bots(design, bots)
    design.require_playable()
    experiments = experiments_of(design)
    games = checked_games(experiments.games if games is None else games)
    runner.share.check_games(games)
    waiting = _chosen(_by_key(experiments.each), things)
    seated = runner.ready(design, seated)
    paired, worth = PairedGames(runner, design, games, seed, seated), Worth(design, seed, seated, {}, False)
    with suppress(CancelledWorkError):
        for key, experiment in list(waiting.items()):
            ahead = [contrast for each in waiting.values() for contrast in _likely_contrasts(each)]
            paired.forget(keeping=ahead)
            runner.replan(paired.games_needed(*ahead))
            runner.stage = capitalised(experiment.name)
            for result in _measure(paired, experiment):
                runner.so_far = worth = replace(worth, things=worth.things | {key: result})
            del waiting[key]
    runner.replan(0)
    return replace(worth, complete=not waiting)


def _measure(paired: PairedGames, experiment: Experiment) -> Iterator[ThingWorth]:
    """Yield the thing's gain, and then the same with its fair price, which takes several times as long."""
    if not experiment.gain:
        yield ThingWorth(experiment, UNKNOWN if experiment.gain is None else NOTHING)
        return
    gain, pricing = paired.estimate(experiment.gain), experiment.pricing
    yield ThingWorth(experiment, gain)
    if pricing is None:
        return
    # A few games may all come out the same by luck, and then leave a wide interval.
    if paired.never_matters(experiment.gain) and gain.high < 0.01:
        fair = no_price_for(gain)
    else:
        fair = find_fair_price(
            lambda price: paired.estimate_sign(pricing.gain_at(price)) if price else gain, pricing.most, pricing.tries
        )
    yield ThingWorth(experiment, gain, fair)


def _likely_contrasts(experiment: Experiment) -> list[Contrast]:
    pricing = experiment.pricing
    return [experiment.gain or (), *(map(pricing.gain_at, _TYPICAL_PRICES) if pricing else ())]


def _by_key(experiments: Sequence[Experiment]) -> dict[str, Experiment]:
    """Key the experiments by id. Where two kinds share an id, the first keeps it, and the other is `KIND.ID`."""
    keyed: dict[str, Experiment] = {}
    for one in experiments:
        key = one.id
        while key in keyed:
            key = f"{one.kind}.{key}"
        keyed[key] = one
    return keyed


def _chosen(experiments: dict[str, Experiment], names: Iterable[str] | None) -> dict[str, Experiment]:
    if names is None:
        return experiments
    keys: set[str] = set()
    for name in names:
        meant = {
            key
            for key, one in experiments.items()
            if folded(name) in map(folded, (one.kind, one.id, one.name, f"{one.kind}.{one.id}"))
        }
        if not meant:
            kinds = list(dict.fromkeys(one.kind for one in experiments.values()))
            hint = did_you_mean(name, [*experiments, *kinds])
            remedy = f"Name one of the {listed(kinds, last='or')}, or a whole kind." if kinds else "It has none."
            raise InputError(f"The design has no thing {shown(name)} whose worth can be measured.{hint} {remedy}")
        keys |= meant
    return {key: one for key, one in experiments.items() if key in keys}
