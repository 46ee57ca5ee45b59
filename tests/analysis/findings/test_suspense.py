"""Luck, a late decision, a way to win that does not pay, and an item that nobody buys: planted, and absent."""

from tests.designs import design_of
from tests.designs.fair import FAIR_GRID, fair_quest
from workbench import findings, load
from workbench.analysis.findings.checks.main_run_topics import main_topics
from workbench.analysis.findings.checks.strategies import challenge, luck_topic
from workbench.analysis.findings.criteria import criteria_of
from workbench.analysis.findings.judging import judge
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.runs.runner import Runner

PEACE = "start.shared_home = true\nrobbery.enabled = false\n"


def verdicts(design, games):
    """The main run's findings by kind, and the kinds that are fine."""
    criteria, bots = criteria_of(design), ["all-rounder"] * design.rules["game.players"]
    pool = Pool.play(seatings(design, bots, games, 0), Runner())
    judged = judge(main_topics(design, pool, criteria, 20), criteria, None)
    return {one.kind: one for one in judged.findings}, {one.kind for one in judged.fine}


def test_a_race_without_a_choice_is_all_luck_but_its_early_turns_count():
    found, fine = verdicts(load("ladders"), 1_000)
    assert found["luck"].sentence.startswith("The game is all luck")
    assert "late" in fine


def test_a_race_with_a_power_to_time_is_not_all_luck():
    heroes = "".join(f'[[heroes]]\nname = "{name}"\ndoes = "when used: pay 1 gem, play again"\n' for name in "AB")
    design = design_of("1" + "." * 25, top='goals = ["reach Z1"]\nstandard_items = false', rules=PEACE, rest=heroes)
    assert "luck" in verdicts(design, 300)[1]


def test_a_race_that_ends_in_waiting_for_one_roll_of_twelve_is_decided_by_its_last_turns():
    design = design_of(
        "1" + "." * 32, top='goals = ["reach AG1"]\nstandard_items = false', rules=PEACE + "move.die = 12"
    )
    assert verdicts(design, 3_000)[0]["late"].sentence.startswith("Only the last few turns decide")


def test_the_secret_of_the_standard_game_does_not_pay_and_one_that_cannot_be_stolen_does():
    finding = verdicts(load("ooo"), 2_000)[0]["way"]
    assert "the Goose's secret is bought in " in finding.sentence
    assert finding.parameters[0] == "shop.secret_price"
    assert "way" in verdicts(load("ooo").with_rules({"robbery.enabled": False, "shots.enabled": False}), 1_000)[1]


def test_an_item_that_cards_give_away_but_nobody_buys_is_not_called_used():
    found, fine = verdicts(load("ooo").with_rules({"items.king_sword.price": 50, "shop.sell_percent": 0}), 2_000)
    assert "hardly ever bought: " in found["item"].sentence
    assert "War King's sword" in found["item"].sentence.partition("bought: ")[2]
    assert "item" not in fine


def test_a_ticket_that_lies_idle_with_its_railway_is_no_finding_but_is_not_called_used():
    stations = fair_quest(FAIR_GRID.replace("1.....x.....2", "1T....x....T2"), rail__fare=10, start__gems=9)
    stations = stations.with_rules({"items.ticket.stock": 1, "items.elephant.price": 5})
    found, fine = verdicts(stations, 600)
    assert "a train ride" in found["mechanic"].sentence
    assert "item" not in {*found, *fine}


def test_a_game_in_which_the_styles_win_alike_is_nearly_all_luck_once_it_is_long():
    long, quick = (findings(fair_quest(), 3_000, seconds_per_turn=seconds) for seconds in (90, 10))
    assert any(one.sentence.startswith("The game is nearly all luck") for one in long.findings)
    assert "luck" not in {one.kind for one in quick.findings}


def test_a_game_that_the_better_player_wins_is_not_all_luck():
    design = fair_quest()
    pool = Pool.play(challenge(design, "all-rounder", "random", 200, 0), Runner())
    (fine,) = judge([luck_topic(pool, "all-rounder", "random", 4)], criteria_of(design), None).fine
    assert fine.evidence.estimate.value > 0.5
