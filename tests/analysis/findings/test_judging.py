"""The checks on made-up games whose true figures are known, and the games' declarations."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from tests.designs.fair import fair_battle, fair_quest
from workbench.analysis.figures.metrics import metrics_of
from workbench.analysis.figures.sample import Sample
from workbench.analysis.findings.checks.fairness import fairness_topics
from workbench.analysis.findings.checks.pace import pace_topics
from workbench.analysis.findings.checks.prices import price_topics
from workbench.analysis.findings.checks.unused_parts import unused_topics
from workbench.analysis.findings.criteria import Priced, criteria_of
from workbench.analysis.findings.judging import few_of, judge
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.runs.runner import Runner
from workbench.files.designs.reading import load_design

QUEST = fair_quest()
CHECKS, METRICS, SEATS = criteria_of(QUEST), metrics_of(QUEST), QUEST.game.seats(QUEST)


def pool_of(**columns):
    games = len(next(iter(columns.values())))
    usual = {
        "winner": 1,
        "first": 1,
        "rounds": 20,
        "turns": 80,
        "arena_turns": 0,
        "early_leader": 0,
        "late_leader": 0,
        "longest_wait": 3,
    }
    sample = Sample({name: np.full(games, value) for name, value in usual.items()} | columns, {}, ("bot",) * 4)
    return Pool([SimpleNamespace(sample=sample, bots=sample.bots, seed=0, played=games, design=None)])


def fairness(pool, checks=CHECKS):
    return judge(list(fairness_topics(pool, checks, METRICS, SEATS)), checks, None)


def kinds(listing):
    return [one.kind for one in listing]


def winners(*counts):
    winner = np.repeat([1, 2, 3, 4], counts)
    return pool_of(winner=winner, first=np.arange(len(winner)) % 4 + 1)


def test_a_symmetric_board_is_seldom_called_unfair_over_100_seeds():
    runner = Runner()
    pools = (Pool.play(seatings(QUEST, ("all-rounder",) * 4, 150, seed), runner) for seed in range(100))
    assert sum("seat" in kinds(fairness(pool).findings) for pool in pools) <= 5


def test_a_sure_but_tiny_lead_is_fine_and_a_large_one_in_few_games_is_unclear():
    assert "seat" in kinds(fairness(winners(52_000, 49_000, 49_000, 50_000)).fine)
    assert "seat" in kinds(fairness(winners(36, 22, 21, 21)).unclear)
    assert kinds(fairness(winners(360, 220, 210, 210)).findings) == ["seat"]


def test_a_handful_of_games_proves_nothing():
    verdicts = fairness(winners(12, 0, 0, 0))
    assert verdicts.findings == verdicts.fine == []


def test_turn_order_is_told_from_the_homes_unless_one_home_always_starts():
    first = np.arange(2_000) % 4 + 1
    pool = pool_of(first=first, winner=(first - 1 + np.repeat([0, 1, 2, 3], [800, 400, 400, 400])) % 4 + 1)
    (finding,) = fairness(pool).findings
    assert finding.sentence.startswith(
        "Turn order matters: 40.0% of games go to the first to play, 20.0% to the second"
    )
    (finding,) = fairness(winners(800, 400, 400, 400), replace(CHECKS, fixed_start=True)).findings
    assert "The same home always starts" in finding.sentence


def test_an_early_leader_who_always_wins_matters_only_if_there_often_is_one():
    winner = np.arange(2_000) % 4 + 1
    for leads, expected in ((100, []), (1_000, ["runaway"])):
        pool = pool_of(winner=winner, early_leader=winner * (np.arange(2_000) < leads))
        assert kinds(fairness(pool).findings) == expected


@pytest.mark.parametrize(
    ("columns", "seconds", "expected"),
    [
        ({"rounds": np.repeat([20, 50], [750, 250])}, 20, ["drag"]),
        ({"rounds": np.repeat([20, 50], [920, 80])}, 20, []),
        ({"rounds": np.repeat([20, 300], [750, 250]), "winner": np.repeat([1, 0], [750, 250])}, 20, ["stall"]),
        ({"turns": np.full(1_000, 400)}, 30, ["length"]),
        ({"turns": np.full(1_000, 400)}, 20, []),
    ],
)
def test_long_games_are_told_apart(columns, seconds, expected):
    assert kinds(judge(list(pace_topics(pool_of(**columns), METRICS, seconds)), CHECKS, None).findings) == expected


def test_the_interval_of_a_figures_worth_covers_the_true_one():
    random, shares, worths = np.random.default_rng(0), (0.1, 0.15, 0.15, 0.1, 0.15, 0.2), (2.5, 1, 1, 1, 1, 1)
    priced = tuple(Priced(f"F{number}", number % 2, 10, None, share) for number, share in enumerate(shares))
    checks = replace(CHECKS, priced=priced, margin=lambda _: lambda sample: sample["margin"])
    losses = [(1 if one.seat else -1) * 1.7 * one.share * worth for one, worth in zip(priced, worths, strict=True)]
    covered = blamed = 0
    for _ in range(200):
        whole, *without = (pool_of(margin=random.normal(0.1 + loss, 0.4, 450)) for loss in (0, *losses))
        topics = price_topics(whole, without, checks, ("A", "B"))
        worth = topics[0].questions[0].evidence.estimate
        covered += worth.low <= 2.5 <= worth.high
        blamed += sum(len(one.evidence) for one in judge(topics, checks, None).findings) != 1
    assert covered >= 182
    assert blamed <= 10


@pytest.mark.parametrize(
    ("name", "rules", "gone"),
    [
        ("ooo", {}, ["a swim"]),
        ("ooo", {"rail.enabled": False}, ["a train ride", "train ticket"]),
        ("ooo", {"portals.enabled": False}, ["portal", "world"]),
        ("ooo", {"items.space_gauntlet.stock": 0}, ["space gauntlet"]),
        ("legend", {"ledge.fall": 0, "melee.flee": 0, "groups.max_size": 1}, ["ledge", "flight", "group"]),
        ("legend", {"artifacts.find": 7, "healing.heavy": 7}, ["artifact", "recovery"]),
        ("legend", {"magic.start_cards": 0, "magic.one_card": 7, "magic.two_cards": 7}, ["magic"]),
    ],
)
def test_what_a_rule_has_switched_off_is_not_looked_for(name, rules, gone):
    def names(design):
        return "; ".join(part.name for part in criteria_of(design).parts)

    design = load_design(name)
    assert not any(word in names(design.with_rules(rules)) for word in gone)
    assert all(word in names(design.with_rules({"river.swim": True} if name == "ooo" else {})) for word in gone)


def test_a_mechanic_that_never_happens_explains_what_follows_from_it():
    design = load_design("ooo").with_rules({"game.max_rounds": 1})
    checks, pool = criteria_of(design), Pool.play(seatings(design, ("hunter",) * 4, 400, 0), Runner())
    labels = " ".join(str(one.evidence) for one in judge(list(unused_topics(pool, checks)), checks, None).findings)
    assert "a portal trip" in labels
    assert "portal card" not in labels
    assert "the world" not in labels


@pytest.mark.parametrize("make", [partial(load_design, "ooo"), partial(load_design, "legend"), fair_battle])
def test_a_game_names_only_parameters_and_bots_that_it_has(make):
    design = make()
    checks = criteria_of(design)
    groups = (*checks.parameters.values(), *checks.style_parameters.values(), *(one.parameters for one in checks.parts))
    assert {name for names in groups for name in names} <= set(design.rules)
    assert {*checks.styles, checks.better_bot} <= {bot.name for bot in design.game.bots}


def test_long_lists_are_cut_short():
    assert [few_of("abcdef"[:count]) for count in (1, 2, 4, 6)] == [
        "a",
        "a and b",
        "a, b, c and d",
        "a, b, c and 3 more",
    ]
