import json
from dataclasses import replace

import numpy as np
import pytest

import workbench
from workbench import rank
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Runner
from workbench.analysis.sweep.ranking import planned_moves, run_ranking

#: With swimming off, its damage can change nothing.
NAMES = ["river.swim_damage", "game.first", "move.die", "game.max_rounds"]
OOO = workbench.load("ooo")
SHORT = OOO.with_rules({"game.max_rounds": 12})


@pytest.fixture(scope="module")
def ranking():
    return rank(SHORT, "lead_changes", games=200, parameters=NAMES)


def test_a_planted_effect_ranks_first_and_an_idle_rule_last(ranking):
    rows = ranking.rows()
    assert (rows[0].parameter.name, rows[0].verdict) == ("game.max_rounds", "effect")
    assert (rows[-1].parameter.name, rows[-1].verdict) == ("river.swim_damage", "identical")


def test_the_round_limit_has_no_effect_on_a_length_that_it_only_cuts_off():
    ranking = rank(SHORT, games=60, parameters=["game.max_rounds"])
    assert ranking.figure == "mean_rounds"
    assert ranking.rows()[0].verdict == "unclear"
    assert "As the design stands: at least " in ranking._repr_html_()
    assert "hidden by the round limit" in ranking._repr_html_()


def test_changes_are_the_paired_ones(ranking):
    before, after = (workbench.simulate(SHORT.with_rules({"game.max_rounds": limit}), 200) for limit in (12, 9))
    for key in ("lead_changes", "longest_wait"):
        [row] = (row for row in ranking.rows(key) if row.parameter.name == "game.max_rounds")
        expected = after.change(after.metrics.figure(key), before).difference
        assert row.effects[0].change.as_json() == pytest.approx(expected.as_json())


def test_an_unmoved_figure_in_different_games_is_not_called_no_effect_at_all(ranking):
    [row] = (row for row in ranking.rows("with_swims") if row.parameter.name == "move.die")
    assert (row.strongest.change.value, row.verdict) == (0, "unclear")
    assert ranking.sentence("with_swims").startswith("No gap")


def test_rulings_are_marked_and_only_they_are_called_gaps(ranking):
    assert "“Round limit”, where 12 → " in ranking.sentence()
    assert "Sides of the die" not in ranking.sentence()
    origins = dict(ranking.frame()[["parameter", "origin"]].values)
    assert (origins["game.max_rounds"], origins["move.die"]) == ("ruling", "text")
    labels = ranking.plot().layout.yaxis.ticktext
    assert ["our ruling" in label for label in labels] == [row.parameter.origin == "ruling" for row in ranking.rows()]
    assert "no effect at all" in ranking._repr_html_()


def test_every_figure_has_json_and_a_chart(ranking):
    for key in ranking.figures:
        assert json.loads(json.dumps(ranking.summary(key), allow_nan=False))["figure"] == key
        assert sum(len(trace["y"]) for trace in ranking.plot(key).data if trace["type"] == "bar") == ranking.planned


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("shop.secret_price", [22, 38]),
        ("rail.fare", [0, 2]),
        ("shop.sell_percent", [75]),
        ("move.exact", [False]),
        ("contest.ties", ["defender", "attacker"]),
    ],
)
def test_moves_are_a_quarter_at_least_one_and_within_limits(name, values):
    assert [move[name] for move in planned_moves(OOO, parameters=name)] == values


class LuckOnly(Runner):
    """Gives each variant other lengths from one distribution, so that no parameter has an effect."""

    def __init__(self, like, luck):
        super().__init__()
        self.like, self.luck = like, luck

    def play_each(self, orders):
        like = self.like
        for order in orders:
            columns = {**like.sample.columns, "rounds": self.luck.poisson(30, like.played).astype(np.int32)}
            yield Results(order.design, order.seed, like.metrics, Sample(columns, {}, like.bots), 0)


def test_luck_alone_is_seldom_called_an_effect(monkeypatch):
    monkeypatch.setattr(
        "workbench.analysis.sweep.ranking.split_playable", lambda _, moves: (moves, ())
    )  # only to save time
    design, luck = workbench.load("legend"), np.random.default_rng(1)
    like = workbench.simulate(design, 300)
    like.metrics = replace(like.metrics, figures=(like.metrics.figure("mean_rounds"),), details=())
    frames = [run_ranking(LuckOnly(like, luck), design, games=300).frame() for _ in range(12)]
    assert sum(((one["low"] > 0) | (one["high"] < 0)).any() for one in frames) >= 5
    assert sum((one["verdict"] == "effect").any() for one in frames) <= 2


def test_an_unplayable_move_is_skipped():
    ranked = rank(SHORT.with_rules({"game.first": 4}), games=5, parameters=["game.players", "move.exact"])
    assert [one.values for one in ranked.skipped] == [{"game.players": 3}, {"game.players": 5}]
    assert [row.parameter.name for row in ranked.rows()] == ["move.exact"]


def test_cancelling_keeps_whole_parameters():
    runner = Runner(progress=lambda played, _: played >= 40 and runner.cancel())
    ranked = run_ranking(runner, SHORT, games=10, parameters=["move.die", "start.gems"])
    assert [len(row.effects) for row in ranked.rows()] == [2]
    assert not ranked.complete


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"figure": "length"}, "no figure"),
        ({"percent": 0}, "percentage"),
        ({"parameters": ["move.dye"]}, "no rule"),
        ({"parameters": ["move.die=4..8"]}, "use a sweep"),
        ({"parameters": []}, "Name a parameter"),
    ],
)
def test_bad_input_is_refused_before_any_game(options, message):
    runner = Runner()
    with pytest.raises(workbench.InputError, match=message):
        run_ranking(runner, OOO, **options)
    assert runner.planned == 0
