import math
import random
import re

import pytest

import workbench
from engine.common.grid import parse_cell
from tests.designs import SMALL
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.tuning.request import read_tuning_request
from workbench.analysis.tuning.tuner import Tuning
from workbench.editing.edits import name_place
from workbench.editing.rebuild import with_key
from workbench.editing.routes import reorder_route, route_stops
from workbench.files.designs.reading import design_from_data
from workbench.files.designs.saving import design_text
from workbench.games.skirmish.design.armies import army_totals
from workbench.model.errors import InputError
from workbench.views.tuning.html import changes_svg

OOO, LEGEND = workbench.load("ooo"), workbench.load("legend")


def knobs_of(design, *changes):
    return {knob.name: knob for knob in read_tuning_request(design, changes=changes).knobs}


@pytest.mark.parametrize(
    ("text", "low", "high", "words"),
    [
        ("rounds=20..35", 20, 35, "20 to 35 rounds"),
        (" Home1_wins = 23.5..26.5% ", 0.235, 0.265, "23.5 to 26.5%"),
        ("with_rides=15%..", 0.15, math.inf, "at least 15%"),
        ("unfinished=0..0.5%", -math.inf, 0.005, "at most 0.5%"),
        ("home_gap=..3", -math.inf, 0.03, "at most 3 points"),
    ],
)
def test_a_target_is_in_the_units_on_screen(text, low, high, words):
    [target] = read_tuning_request(OOO, text).targets
    assert (target.low, target.high, target.range_words) == (pytest.approx(low), pytest.approx(high), words)


def test_fair_is_a_range_for_every_seat_of_each_table():
    request = read_tuning_request(OOO, {"fair": "2.5@2..3", "rounds": "20..35"}, bots="random")
    assert [(one.figure, one.players) for one in request.targets] == [
        *[("home1_wins", 2), ("home2_wins", 2), ("home1_wins", 3), ("home2_wins", 3), ("home3_wins", 3)],
        ("rounds", 4),
    ]
    assert request.targets[0].range_words == "47.5 to 52.5%"
    assert {count: design.rules["game.players"] for count, design in request.tables(()).items()} == {2: 2, 3: 3, 4: 4}
    assert request.bots[2] == ("random", "random")


@pytest.mark.parametrize(
    ("low", "high", "verdict"), [(20, 35, "met"), (19, 21, "too close to tell"), (36, 40, "not met")]
)
def test_a_verdict_rests_on_the_whole_interval(low, high, verdict):
    [target] = read_tuning_request(OOO, "rounds=20..35").targets
    assert target.verdict(Estimate((low + high) / 2, low, high, 100)) == verdict


@pytest.mark.parametrize(
    ("design", "targets", "changes", "words"),
    [
        (OOO, "roundz=1..2", None, 'Did you mean "rounds"'),
        (OOO, "rounds", None, "Write a figure, = and a range"),
        (OOO, "rounds=25", None, "Write a range"),
        (OOO, "rounds=nan..inf", None, "Write a range"),
        (OOO, "rounds=35..20", None, "The range is empty"),
        (OOO, "rounds=20..35%", None, "not a share"),
        (OOO, "with_rides=0.15..", None, "in percent"),
        (OOO, "with_rides=150%..", None, "nor above 100"),
        (OOO, "with_rides=0..100%", None, "Every design meets this"),
        (OOO, "fair=0", None, "above 0"),
        (OOO, "fair=2@7", None, "from 1 to 6"),
        (OOO, "home3_wins=20..30%@2", None, "no such seat"),
        (OOO, [], None, "no target"),
        (OOO, "rounds=400..", None, "no game lasts over 300 rounds"),
        (OOO, ["rounds=20..25", "rounds=30.."], None, "contradict"),
        (OOO, ["fair=1.5", "home1_wins=30%.."], None, "contradict"),
        (OOO, ["home1_wins=60%..", "home2_wins=50%.."], None, "at least 110%"),
        (OOO, ["home1_wins=..40%@2", "home2_wins=..40%@2"], None, "at most 80%"),
        (LEGEND, ["side1_wins=70%..", "fair=2"], None, "contradict"),
        (LEGEND, "fair=2@3", None, "always has 2 players"),
        (OOO, None, "shop.secret_prise", 'Did you mean "shop.secret_price"'),
        (OOO, None, "cachez", 'Did you mean "caches"'),
        (OOO, None, "card.the_handbook", "There is no"),
        (OOO, None, "game.players", "not tuned"),
        (OOO, None, "start.gems=20..5", "is empty"),
        (OOO, None, "card.war_king=3..1", "is empty"),
        (OOO, None, "card.war_king=many", "whole numbers"),
        (OOO, None, "start.gems=10", "Nothing is allowed to change"),
        (OOO, None, "caches=1..3", "takes no values"),
        (OOO, None, "cache.C4=D4", "takes no values"),
        (LEGEND, None, "stations", "costs, figures, cards"),
    ],
)
def test_a_mistake_is_explained_before_any_game(design, targets, changes, words):
    with pytest.raises(InputError, match=re.escape(words)):
        read_tuning_request(design, targets, changes)


def test_targets_that_only_look_contradictory_are_taken():
    assert read_tuning_request(
        OOO, ["rounds=20..25@2", "rounds=30..@4", "rounds=400..@3"], "game.max_rounds=300..500"
    ).targets


def test_rulings_leave_the_authors_values_and_the_round_limit_alone():
    names = set(knobs_of(OOO, "rulings", "river.swim=off"))
    assert {"arrest.reward", "items.canoe.price"} <= names
    assert not names & {"shop.secret_price", "game.max_rounds", "rail.enabled", "river.swim"}


def test_a_station_that_moves_keeps_its_turn_its_name_and_its_cards():
    start, end = parse_cell("A4"), parse_cell("F1")
    design = with_key(
        workbench.load(SMALL),
        "portal_cards",
        [{"name": "Express", "to": "A4"}, {"name": "X", "to": "B4"}, {"name": "Y", "to": "ice:C3"}],
    )
    design = name_place(design, start, "Old Halt")
    for listed in (design, reorder_route(design, "railway", route_stops(design, "railway")[::-1])):
        knob = knobs_of(listed, "stations")["station.A4"]
        moved = knob.apply(listed, end)
        assert route_stops(moved, "railway") == [end if one == start else one for one in route_stops(listed, "railway")]
        assert (moved.name_at(end), moved.parts.portal_cards[0].to) == ("Old Halt", "F1")
        assert parse_cell("B4") not in knob.options and parse_cell("B3") in knob.options


def test_two_pieces_never_share_a_cell():
    knobs, cell = knobs_of(OOO, "caches", "stations"), parse_cell("D3")
    with pytest.raises(InputError, match="taken"):
        knobs["cache.C4"].apply(knobs["station.F2"].apply(OOO, cell), cell)


@pytest.mark.parametrize(
    ("name", "cost", "horde", "remark"),
    [
        ("cost.orc", 10, "300 points, 19 figures", "Horde: 8 of them in place of 10."),
        ("cost.orc", 5, "300 points, 27 figures", "Horde: 16 of them in place of 10."),
        ("cost.plane", 15, "300 points, 22 figures", "Horde: 2 of them in place of 1."),
    ],
)
def test_a_new_cost_changes_what_the_same_points_buy(name, cost, horde, remark):
    knob = knobs_of(LEGEND, "costs")[name]
    repriced = knob.apply(LEGEND, cost)
    assert horde in army_totals(repriced) and knob.remark(cost) == remark
    assert repriced.problems() == []


@pytest.mark.parametrize(
    ("design", "changes"),
    [(OOO, ["rulings", "cards", "caches", "stations"]), (LEGEND, ["rulings", "cards", "costs", "figures"])],
)
def test_any_changes_alter_the_design_and_keep_its_comments(design, changes):
    request, luck = read_tuning_request(design, changes=changes), random.Random(1)
    assert all(re.fullmatch(r"[\w.:]+", knob.name) for knob in request.knobs)
    for knob in luck.sample(request.knobs, 25):
        assert knob.apply(design, luck.choice(knob.options)).fingerprint != design.fingerprint
    candidate = tuple((index, luck.choice(request.knobs[index].options)) for index in range(0, len(request.knobs), 9))
    text = design_text(request.changed(candidate))
    assert all(line in text for line in design.text.splitlines() if line.startswith("# "))


def test_a_result_shows_moves_on_the_board_and_names_as_text():
    request = read_tuning_request(name_place(OOO, parse_cell("C4"), "<b>Nook</b>"), changes=["cache.C4", "start.gems"])
    moved = Tuning(request, ((0, parse_cell("D5")),))
    assert "The cache “&lt;b&gt;Nook&lt;/b&gt;” moves to D5." in moved._repr_html_()
    assert "Changed" in changes_svg(moved)
    assert changes_svg(Tuning(request, ((1, 12),))) is None


def test_a_result_rings_the_groups_that_a_new_cost_changed():
    picture = changes_svg(Tuning(read_tuning_request(LEGEND, changes="cost.orc"), ((0, 10),)))
    assert picture.count('fill="#fff" fill-opacity=".8" stroke=') == 2


def test_a_cheaper_figure_is_placed_the_same_when_cells_are_typed_in_cyrillic():
    clean = workbench.load("legend")
    data = clean.data()
    for unit in (unit for army in data["armies"] for unit in army["units"]):
        unit["at"] = unit["at"].translate(str.maketrans("ABCEHKMOPTX", "АВСЕНКМОРТХ"))
    typed = design_from_data(data, "typed")

    def cheapest(design):
        knobs = read_tuning_request(design, changes="costs").knobs
        return [knob.apply(design, knob.options[0]).parts for knob in knobs]

    assert data != clean.data()
    assert cheapest(typed) == cheapest(clean)
