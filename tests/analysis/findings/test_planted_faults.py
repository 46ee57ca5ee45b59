"""Whole searches of real designs: a fair one comes out clean, and a planted fault near the top."""

import re

import pytest

from tests.designs.fair import FAIR_GRID, HOME_BY_THE_SHOP, fair_battle, fair_quest, legend_with_cost
from workbench import findings, simulate
from workbench.files.designs.reading import load_design


def near_the_top(found, kind, ranks=2):
    matches = [one for one in found.findings[:ranks] if one.kind == kind]
    assert matches, found
    return matches[0]


def game_of(found, finding):
    example = finding.example
    return simulate(found.design, example.number + 1, example.seed, example.bots).games.iloc[-1]


@pytest.mark.parametrize(("design", "games"), [(fair_quest, 3_000), (fair_battle, 1_500)])
def test_a_fair_design_comes_out_clean(design, games):
    found = findings(design(), games)
    assert found.findings == ()
    assert found.complete
    assert {"stall", "drag", "wait", "runaway", "mechanic", "card", "region"} <= {c.kind for c in found.fine}


def test_a_home_next_to_the_shop_comes_first_with_its_place_and_a_game_that_it_wins():
    found = findings(fair_quest(HOME_BY_THE_SHOP), 500)
    finding = near_the_top(found, "seat", ranks=1)
    assert re.match(r"The homes are not equal: 4.{3}% of games go to Home 1 ", finding.sentence)
    assert str(finding.cells[0]) == "F7"
    assert game_of(found, finding)["winner"] == "Home 1"


def test_a_useless_item_stands_out_among_the_other_faults_of_the_standard_board():
    found = findings(load_design("ooo").with_rules({"move.elephant_bonus": 0}), 500)
    finding = near_the_top(found, "item", ranks=3)
    assert "used: the war elephant (never)" in finding.sentence
    assert finding.parameters[0] == "move.elephant_bonus"


def test_an_underpriced_figure_comes_first_with_about_its_old_cost():
    finding = near_the_top(findings(legend_with_cost("Tank", 15), 800), "price", ranks=1)
    assert "too cheap: Tank (Dwarves) costs 15 but is worth about" in finding.sentence
    assert 35 < 15 * finding.evidence[0].estimate.value < 65
    assert str(finding.cells[0]) == "AI17"


def test_a_stronger_army_makes_the_sides_unequal():
    found = findings(fair_battle(lambda data: data["armies"][1]["units"][2].update(count=4)), 400)
    assert re.match(r"The sides are not equal: \S+ of games go to East,", near_the_top(found, "seat", ranks=1).sentence)


def test_harmless_shots_give_a_dominant_strategy_a_dear_archer_and_an_idle_card():
    found = findings(fair_battle().with_rules({"shot.hit": 7, "shot.wound": 7}), 1_500)
    strategy = next(one for one in found.findings if one.kind == "strategy")
    assert "the masser wins" in strategy.sentence
    assert strategy.parameters[0] == "groups.max_size"
    assert game_of(found, strategy)["winning_bot"] == "masser"
    assert any("too dear: Archer" in one.sentence for one in found.findings)
    assert any('"Bolt" (never)' in one.sentence for one in found.findings)


def test_a_low_round_limit_stalls_games():
    found = findings(fair_quest(game__max_rounds=15), 400)
    assert not game_of(found, near_the_top(found, "stall", ranks=1))["finished"]


def test_long_sentences_in_jail_keep_players_waiting():
    found = findings(fair_quest(arrest__skip=5, move__handbook_penalty=3), 300, seconds_per_turn=60)
    assert game_of(found, near_the_top(found, "wait", ranks=3))["longest_wait"] > 10


def test_big_armies_that_add_up_their_blows_let_the_leader_run_away():
    def enlarge(data):
        for unit in (unit for army in data["armies"] for unit in army["units"]):
            unit["count"] *= 4
        data["rules"] = {"groups": {"max_size": 20}, "melee": {"group": "sum"}}

    found = findings(fair_battle(enlarge), 1_000)
    game = game_of(found, near_the_top(found, "runaway", ranks=3))
    assert found.design.game.seats(found.design)[game["early_leader"] - 1] == game["winner"]


def test_land_behind_a_wall_is_one_finding():
    walled = FAIR_GRID.replace("\n", "#....\n")[5:]
    (finding,) = [one for one in findings(fair_quest(walled), 400).findings if one.kind == "region"]
    assert finding.sentence.startswith(
        "Several parts of the board are hardly ever used: the area from N1 to R4 (never)"
    )
    assert {cell.column for cell in finding.cells} == {14, 15, 16, 17}


def test_a_fixed_duel_is_an_exploit_with_a_game_to_watch():
    found = findings(load_design("ooo"), 5_000, train=False)
    exploits = [one for one in found.findings if one.kind == "exploit"]
    assert len(exploits) == sum(one.verdict == "exploit" for one in found.probes.results)
    duel = next(one for one in exploits if "arena.duel_pot" in one.parameters)
    assert game_of(found, duel)["duels"] > 0


def test_different_bots_take_turns_in_each_seat_so_that_no_home_is_blamed_for_its_bot():
    found = findings(fair_quest(), 600, bots="hunter,random,random,hunter")
    assert "seat" not in [one.kind for one in found.findings]


def test_skill_over_luck_tells_designs_apart():
    def skill(design):
        return findings(design, 1_000).summary()["vitals"]["skill"]

    over_at_once = skill(fair_battle().with_rules({"game.max_rounds": 1}))
    assert over_at_once["high"] < skill(fair_battle().with_rules({"shot.hit": 7, "shot.wound": 7}))["low"]
