"""Exact answers and checks on boards with a designer's own cells, links, items and heroes."""

import json

import pytest

import workbench
from engine.common.grid import parse_cell
from engine.quest.bots.atlas import PLAIN_ROUTE, TARGETS, route_of, time_to
from engine.quest.bots.weights import TURN
from engine.quest.movement.movement import RIDES, RIVER, movement_of
from engine.quest.movement.moves import board_of
from tests.engine.quest.stepping import atlas_of
from tests.games.quest.board.invented_boards import MARSH_TEXT, RACE_TEXT, link, quest, square
from workbench.cli.main import main
from workbench.files.designs.reading import parse_design
from workbench.games.quest.board.report_maps import report_maps
from workbench.games.quest.board.survey import SURVEY
from workbench.games.quest.design.spots import layout_of
from workbench.model.errors import InputError

RACE, MARSH = parse_design(RACE_TEXT, "race.toml"), parse_design(MARSH_TEXT, "marsh.toml")
TO_F1 = 'goals = ["reach F1"]'
EAST = '[cells.lane]\nsymbol = ">"\nexit = "east"\n'


def marsh_with(old, new):
    assert old in MARSH_TEXT
    return parse_design(MARSH_TEXT.replace(old, new), "marsh.toml")


def errors(design):
    return [problem.message for problem in design.problems() if problem.severity == "error"]


def test_chutes_and_ladders_takes_the_published_number_of_turns():
    trip = workbench.travel(RACE, "home1", square(100))
    assert trip.expected_turns == pytest.approx(39.2251223, abs=5e-8)
    assert min(turns for turns, chance in trip.within.items() if chance) == 7  # the shortest game, also published
    assert (trip.ignored, RACE.problems()) == ((), [])


def test_simulated_solo_games_of_chutes_and_ladders_agree():
    games = workbench.simulate(RACE.with_rules({"game.max_rounds": 1000}), games=20_000, seed=1, workers=1)
    rounds = games.summary()["figures"]["mean_rounds"]["value"]
    assert rounds == pytest.approx(39.2251223, abs=3.3 * 25.2 / 20_000**0.5)  # a game's deviation is 25.2 turns


def test_reach_gives_a_link_by_its_own_cell_and_stays_on_a_roll_past_the_end():
    assert workbench.reach(RACE, "home1", 4) == [square(4)]
    assert workbench.reach(RACE, square(97), 4) == [square(97)]


def test_a_skip_counts_except_on_arriving_at_the_target():
    design = quest(
        "1%%.", 'goals = ["reach D1"]', rest='[cells.bog]\nsymbol = "%"\nstops = true\ndoes = "skip 2 turns"'
    )
    assert workbench.travel(design, "home1", "B1").expected_turns == 1
    trip = workbench.travel(design, "home1", "C1")
    assert (trip.expected_turns, trip.within[3], trip.within[4]) == (4, 0, 1)


def test_with_two_dice_a_roll_is_their_sum():
    design = quest("1>>>>>>>", TO_F1, "move.dice = 2", EAST)
    assert workbench.reach(design, "home1", 7) == ["H1"]
    assert workbench.travel(design, "home1", "H1").within[1] == pytest.approx(6 / 36)
    with pytest.raises(InputError, match=r"2 dice cannot show 1\. Give a roll from 2 to 12"):
        workbench.reach(design, "home1", 1)


@pytest.mark.parametrize(
    ("who", "ends"),
    [
        ({}, "C1"),
        ({"kit": "waders"}, "E1"),
        ({"kit": ["Rubber waders", "crown"]}, "E1"),
        ({"hero": "stretch"}, "F1"),
        ({"hero": "Stretch", "kit": "handbook"}, "E1"),
    ],
)
def test_a_kit_is_any_item_and_a_hero_has_their_own_bonuses_and_items(who, ends):
    things = MARSH_TEXT[MARSH_TEXT.index("[cells.swamp]") : MARSH_TEXT.index("[[links]]")]
    assert workbench.reach(quest("1.%...$x", rest=things), "home1", 4, **who) == [ends]


def test_an_unknown_item_or_hero_is_refused_by_name():
    with pytest.raises(InputError, match=r'no item "wader"\. Did you mean "waders"'):
        workbench.reach(MARSH, "B2", 1, kit="wader")
    with pytest.raises(InputError, match=r'no hero "Brid"\. Did you mean "Bird"'):
        workbench.travel(MARSH, "B2", "shop", hero="Brid")


def test_travel_lists_the_sentences_that_it_leaves_out(tmp_path, capsys):
    assert workbench.travel(MARSH, "home1", "H1", hero="Bird").ignored == ()
    (path := tmp_path / "marsh.toml").write_text(MARSH_TEXT, encoding="utf-8")
    assert main(["travel", str(path), "--from", "home1", "--to", "H1", "--hero", "Stretch", "--json"]) == 0
    ignored = ["Lava: lose d6 tears", "Rubber waders: at turn start: gain 1 gem"]
    assert json.loads(capsys.readouterr().out)["ignored"] == ignored
    assert "Lava: lose d6 tears" in repr(workbench.travel(MARSH, "home1", "H1"))


@pytest.mark.parametrize("design", [RACE, MARSH], ids=["race", "marsh"])
def test_every_overlay_answers_for_every_choice_of_its_options(design):
    for kind in SURVEY.overlays:
        for option in kind.options(design):
            for choice in option.choices[-3:]:
                picks = {option.key: (choice,) if option.kind == "several" else choice}
                assert kind.draw(design, parse_cell("B2"), picks).caption
    assert all(overlay.shades for title, overlay in report_maps(design) if title.startswith("Turns"))


def test_an_overlay_follows_the_picked_hero_and_says_what_it_leaves_out():
    [to_here] = (kind for kind in SURVEY.overlays if kind.key == "to_here")
    plain, bird = (to_here.draw(MARSH, None, picks) for picks in ({}, {"hero": "Bird"}))
    assert ("lose d6 tears" in plain.caption, "lose d6 tears" in bird.caption) == (True, False)
    assert (parse_cell("F1") in plain.shades, parse_cell("F1") in bird.shades) == (False, True)


def test_the_graph_has_links_jumps_and_what_each_crossing_needs():
    graph = SURVEY.graph(MARSH)
    edges = {(start, end, data["kind"], data["needs"]) for start, end, data in graph.edges(data=True)}
    assert {("A5", "E1", "link", ""), ("C5", "H3", "go to", ""), ("C2", "E2", "walk", "waders")} <= edges
    assert ("C2", "E2", "walk", "") not in edges
    assert (graph.nodes["D2"]["kind"], graph.graph["ignored"]) == ("swamp", "Lava: lose d6 tears")


def test_a_goal_that_no_move_leads_to_is_an_error_until_something_does():
    assert "Nobody can meet" in errors(quest("1..#..", TO_F1))[0]
    assert errors(quest("1..#..", TO_F1, rest=link("B1", "E1"))) == []
    assert errors(quest("1..#..", TO_F1, rest='[[heroes]]\nname = "Bird"\ncrosses = ["mountain"]')) == []
    assert errors(quest("1..#..", TO_F1, rest='[[heroes]]\nname = "Imp"\ndoes = "when used: go to E1"')) == []


def test_an_item_that_cannot_be_fetched_and_brought_home_is_an_error():
    mine = '[items.ore]\nname = "Ore"\nstock = 3\n[cells.mine]\nsymbol = "*"\ndoes = "get ore"\n' + EAST
    assert errors(quest("1..*", 'goals = ["bring ore home"]', rest=mine)) == []
    assert 'fetch "Ore" and bring it home' in errors(quest("1.>*", 'goals = ["bring ore home"]', rest=mine))[0]


@pytest.mark.parametrize(
    ("old", "new", "same_walks", "same_routes"),
    [
        ("gain 1 gem", "gain 2 tears", True, True),
        ("price = 3", "price = 4\nattack = 1", True, True),
        ("#6b7f4e", "#000000", True, True),
        ("lose d6 tears", "lose 1 tear", True, False),
        ("go to H3", "go to H2", True, False),
        ('to = "E1"', 'to = "E2"', False, False),
        ("stops = true", "stops = false", False, False),
        ('exit = "east"', 'exit = "north"', False, False),
        ("steps = 1", "steps = 2", False, False),
        ('crosses = ["swamp"]', 'crosses = ["lava"]', False, False),
        ("game.players = 1", "game.players = 1\nmove.dice = 2", False, False),
    ],
)
def test_tables_are_rebuilt_just_when_a_change_bears_on_them(old, new, same_walks, same_routes):
    before, after = layout_of(MARSH), layout_of(marsh_with(old, new))
    assert (board_of(before.quest) is board_of(after.quest), atlas_of(before) is atlas_of(after)) == (
        same_walks,
        same_routes,
    )


def test_the_bots_routes_lead_to_a_goal_and_count_a_cell_s_harm():
    def time_from_home(design):
        layout = layout_of(design)
        return time_to(atlas_of(layout).plain, PLAIN_ROUTE, layout.homes[0], TARGETS) / TURN

    assert time_from_home(RACE) == pytest.approx(39.225, abs=0.05)
    harmless, harmful = (
        quest("1.**..", TO_F1, rest=f'[cells.lava]\nsymbol = "*"\nstops = true\ndoes = "{does}"')
        for does in ("nothing", "lose 2 tears")
    )
    assert time_from_home(harmful) > time_from_home(harmless) + 1


def test_a_movement_without_a_route_takes_one_that_counts_on_no_crossing_that_it_lacks():
    atlas = atlas_of(layout_of(workbench.load("ooo"))).plain
    for crosses in (0, 1 << RIVER):
        route = route_of(atlas, movement_of(2, 4, crosses) | RIDES, False)
        assert atlas.movements[2 * route] == movement_of(0, 3, crosses) | RIDES
