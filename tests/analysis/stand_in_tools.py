"""The tools for stand-in designs such as the coin game, which the Python API would refuse."""

from workbench.analysis.probes.probing import probe_with
from workbench.analysis.runs.runner import Runner
from workbench.analysis.tuning.journal import journal_in
from workbench.analysis.tuning.request import read_tuning_request
from workbench.analysis.tuning.tuner import tune_with
from workbench.model.run_settings import DEFAULT_GAMES


def simulate(design, games=DEFAULT_GAMES, seed=0, bots=None, workers=None, progress=None):
    return Runner(workers, progress=progress).simulate(design, games, seed, bots)


def probe(design, games, seed=0, workers=None, progress=None):
    return probe_with(Runner(workers, progress=progress), design, games, seed)


def tune(design, targets, changes, resume=None, workers=None, progress=None, **options):
    request = read_tuning_request(design, targets, changes, **options)
    return tune_with(Runner(workers, progress=progress), request, resume and journal_in(request, resume))
