"""Tuning a median, which moves in whole steps, and the advice when a target is missed."""

from dataclasses import replace

import numpy as np
import pytest

import workbench
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.runs.runner import Runner
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.measuring import CONFIRMING, CandidateMeasurer
from workbench.analysis.tuning.proposals import Proposals, Shift
from workbench.analysis.tuning.request import read_tuning_request
from workbench.analysis.tuning.shortfall import Shortfall
from workbench.analysis.tuning.tuner import Tuning
from workbench.model.errors import InputError

OOO = workbench.load("ooo")


def test_the_search_reads_fractions_of_a_round_and_the_confirmation_whole_ones():
    request = read_tuning_request(OOO, ["rounds=20..25"], ["cards"])
    measurer = CandidateMeasurer(request, Runner(1), Journal(request))
    searched, confirmed = (measurer.read((), 201, luck).estimates[0].value for luck in (1, CONFIRMING))
    assert confirmed == round(confirmed) and searched != round(searched)
    assert (request.targets[0].smoothed.low, request.targets[0].smoothed.high) == (19.5, 25.5)


@pytest.mark.parametrize(("changes", "advice"), [(None, "the author’s own rules"), (["cards"], "let more things")])
def test_more_things_are_advised_only_while_a_group_is_left(changes, advice):
    missed = Reading((Estimate(29, 28, 29, 1000),), ())
    tuning = replace(Tuning(read_tuning_request(OOO, ["rounds=..25"], changes)), after=missed, confirmed=True)
    assert advice in tuning.advice


def test_one_round_is_singular():
    with pytest.raises(InputError, match=r"no game lasts over 1 round\."):
        read_tuning_request(OOO.with_rules({"game.max_rounds": 1}), ["rounds=5..9"], ["cards"])


def test_an_edit_that_one_short_test_may_have_wronged_gets_a_second_look_first():
    request = read_tuning_request(OOO, ["rounds=..25"], ["start.gems=5,20", "rail.fare=2"])
    start = Reading((Estimate(29, 28, 30, 1000),), ())
    proposals = Proposals(request, Shortfall(request.targets, start, 1000, 1000), np.array([29.0]))
    for edit, by, variance in (((0, 2), -0.2, 0.01), ((1, 5), 0.2, 2.0), ((1, 20), 4.0, 2.0)):
        proposals.note(edit, Shift(np.array([by]), np.array([variance])))
    assert proposals.underrated(2) == [(1, 5), (0, 2)]
