"""Tuning a median, which moves in whole steps, and the advice when a target is missed."""

from dataclasses import replace

import numpy as np
import pytest

import workbench
from workbench.analysis.estimates import Estimate
from workbench.analysis.runner import Runner
from workbench.analysis.tuning.bench import CONFIRMING, Bench
from workbench.analysis.tuning.brief import read_brief
from workbench.analysis.tuning.effects import Shift
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.outcome import Tuning
from workbench.analysis.tuning.proposals import Proposals
from workbench.analysis.tuning.yardstick import Yardstick
from workbench.errors import InputError

OOO = workbench.load("ooo")


def test_the_search_reads_fractions_of_a_round_and_the_confirmation_whole_ones():
    brief = read_brief(OOO, ["rounds=20..25"], ["cards"])
    bench = Bench(brief, Runner(1), Journal(brief))
    searched, confirmed = (bench.read((), 201, luck).estimates[0].value for luck in (1, CONFIRMING))
    assert confirmed == round(confirmed) and searched != round(searched)
    assert (brief.targets[0].smoothed.low, brief.targets[0].smoothed.high) == (19.5, 25.5)


@pytest.mark.parametrize(("changes", "advice"), [(None, "the author’s own rules"), (["cards"], "let more things")])
def test_more_things_are_advised_only_while_a_group_is_left(changes, advice):
    missed = Reading((Estimate(29, 28, 29, 1000),), ())
    tuning = replace(Tuning(read_brief(OOO, ["rounds=..25"], changes)), after=missed, confirmed=True)
    assert advice in tuning.advice


def test_one_round_is_singular():
    with pytest.raises(InputError, match=r"no game lasts over 1 round\."):
        read_brief(OOO.with_rules({"game.max_rounds": 1}), ["rounds=5..9"], ["cards"])


def test_an_edit_that_one_short_test_may_have_wronged_gets_a_second_look_first():
    brief = read_brief(OOO, ["rounds=..25"], ["start.gems=5,20", "rail.fare=2"])
    start = Reading((Estimate(29, 28, 30, 1000),), ())
    proposals = Proposals(brief, Yardstick(brief.targets, start, 1000, 1000), np.array([29.0]))
    for edit, by, variance in (((0, 2), -0.2, 0.01), ((1, 5), 0.2, 2.0), ((1, 20), 4.0, 2.0)):
        proposals.note(edit, Shift(np.array([by]), np.array([variance])))
    assert proposals.underrated(2) == [(1, 5), (0, 2)]
