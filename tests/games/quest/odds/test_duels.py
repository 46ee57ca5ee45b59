import math
import random
from fractions import Fraction

import numpy as np
import pytest

import workbench
from engine.quest.parameters import PARAMETERS, TIE_RULES
from workbench.files.designs.reading import design_from_data
from workbench.games.quest.odds.bets import bank_expects, bank_gains, on_the_floor, toe_to_toe, worth_of
from workbench.games.quest.odds.chances import first_wins_exactly
from workbench.games.quest.odds.duel import Bet, Duel, most_tears, opponents_of
from workbench.games.quest.odds.floor_fights import simulate_fights
from workbench.games.quest.odds.stepped_fight import one_fight
from workbench.games.quest.odds.tears_chart import tears_chart
from workbench.model.errors import InputError

UNPAINTED = {"format": 1, "game": "quest", "maps": {"main": {"grid": "1.\n.."}}}
DESIGN = design_from_data(UNPAINTED, "unpainted")
TOE_TO_TOE = DESIGN.with_rules({"arena.width": 2, "arena.height": 1})
PAIR = ("Sveta", "Vova")
WORKED_EXAMPLE = (Bet("Sveta", "Sveta", 8), Bet("Vova", "Vova", 15), Bet("Misha", "Sveta", 11), Bet("Kolya", "Vova", 5))


@pytest.mark.parametrize("ties", TIE_RULES)
@pytest.mark.parametrize(("fighters", "tears"), [(PAIR, (1, 1)), (PAIR, (10, 10)), (("Kolya", "Ogre"), (4, 9))])
def test_exact_odds_agree_with_fights_in_the_engine(ties, fighters, tears):
    duel, fights = Duel(TOE_TO_TOE.with_rules({"contest.ties": ties}), fighters, tears), 60_000
    exact, played = float(first_wins_exactly(duel.design, *tears)), on_the_floor(simulate_fights(duel, fights, 1))
    assert toe_to_toe(duel).wins[0].value == pytest.approx(exact, abs=1e-12)
    assert played.wins[0].value == pytest.approx(exact, abs=3.5 * math.sqrt(exact * (1 - exact) / fights))
    assert played.void.value == 0


def test_the_length_of_a_sudden_death_fight_is_geometric():
    sample = simulate_fights(Duel(TOE_TO_TOE, PAIR, (1, 1)), 20_000, 0).sample
    assert np.array_equal(sample["winner"], 2 - sample["turns"] % 2)
    assert np.bincount(sample["rounds"])[:3] / 20_000 == pytest.approx([0, 3 / 4, 3 / 16], abs=0.01)


def test_the_worked_example_pays_what_the_author_says():
    duel = Duel(DESIGN, PAIR, (1, 1))
    odds = toe_to_toe(duel)
    values = [worth_of(duel, bet, odds) for bet in WORKED_EXAMPLE]
    assert [value.payout for value in values] == [16, 30, 22, 10]
    assert [value.expected_gain.value for value in values] == pytest.approx([8 / 3, -5, 11 / 3, -5 / 3])
    assert [value.fair_payout.value for value in values] == pytest.approx([12, 45, 16.5, 15])
    assert bank_gains(duel, WORKED_EXAMPLE) == (1, -1)
    assert bank_expects(duel, WORKED_EXAMPLE, odds).value == pytest.approx(Fraction(1, 3))


def test_with_the_house_rule_winners_share_the_losing_stakes_rounded_down():
    duel = Duel(DESIGN.with_rules({"arena.duel_pot": True}), PAIR, (1, 1))
    assert [worth_of(duel, bet, toe_to_toe(duel), WORKED_EXAMPLE).payout for bet in WORKED_EXAMPLE] == [16, 29, 22, 9]
    assert bank_gains(duel, WORKED_EXAMPLE) == (1, 1)


@pytest.mark.parametrize("seed", range(12))
def test_with_the_house_rule_the_bank_never_loses_and_the_ledger_is_the_forecast(seed):
    dice = random.Random(seed)
    rules = {"arena.duel_pot": True, "arena.payout_percent": dice.choice([30, 100, 500])}
    duel = Duel(TOE_TO_TOE.with_rules(rules), PAIR, (1, 1))
    bettors = dice.sample(duel.bettors, dice.randint(1, 4))
    bets = tuple(Bet(name, dice.choice(duel.may_back(name)), dice.randint(1, 40)) for name in bettors)
    state = one_fight(duel, bets, seed, 0).position().state
    received = {placed.bettor: placed.received for placed in state.bets}
    forecasts = [
        {bet.bettor: worth_of(duel, bet, toe_to_toe(duel), bets).payout * (bet.fighter == winner) for bet in bets}
        for winner in PAIR
    ]
    bank = sum(bet.stake for bet in bets) - sum(received.values())
    assert (received, bank) in zip(forecasts, bank_gains(duel, bets), strict=True)
    assert bank >= 0


def test_a_void_fight_returns_the_stake_and_winnings_are_rounded_down():
    duel = Duel(TOE_TO_TOE.with_rules({"arena.max_rounds": 1, "arena.payout_percent": 75}), PAIR, (1, 1))
    odds = on_the_floor(simulate_fights(duel, 20_000, 0))
    value = worth_of(duel, Bet("Misha", "Sveta", 5), odds)
    assert value.payout == 8
    for estimate, truth in ((odds.void, 1 / 4), (value.expected_gain, 3 / 2 - 5 / 4), (value.fair_payout, 7.5)):
        assert estimate.low < truth < estimate.high < estimate.low + 0.2


def test_a_fighter_who_never_won_has_no_fair_payout_but_an_honest_interval():
    duel = Duel(DESIGN, ("Sveta", "Dragon"), (1, 200))
    value = worth_of(duel, Bet("Sveta", "Sveta", 10), on_the_floor(simulate_fights(duel, 500, 0)))
    assert value.fair_payout.value == math.inf
    assert value.expected_gain.low == value.expected_gain.value == -10 < value.expected_gain.high


def test_a_stepped_fight_ends_on_the_ledger_with_either_winner():
    ledgers = set()
    for number in range(8):
        state = one_fight(Duel(DESIGN, PAIR, (10, 10)), WORKED_EXAMPLE, 0, number).position().state
        ledgers.add(tuple(placed.received for placed in state.bets))
    assert ledgers == {(16, 0, 22, 0), (0, 30, 0, 10)}


def told(fight):
    return [sentence.text for step in fight.steps for sentence in step.happened.sentences]


@pytest.mark.parametrize("rival", ["Vova", "Ogre"])
def test_a_stepped_fight_stays_on_the_floor_and_ends_with_a_ring_round_the_winner(rival):
    winners = set()
    for number in range(8):
        fight = one_fight(Duel(DESIGN, ("Sveta", rival), (10, 10)), WORKED_EXAMPLE[:1], 0, number)
        scenes = [fight.position(step).scene() for step in range(len(fight.steps))]
        assert {(grid.width, grid.height) for scene in scenes for grid in scene.maps} == {(25, 10)}
        [winner] = [text.split()[0] for text in told(fight) if " beats " in text]
        ringed, loser = sorted(scenes[-1].overlay.tokens, key=lambda token: not token.active)
        assert (ringed.active, loser.active, ringed.tip.split(":")[0]) == (True, False, winner)
        assert loser.tip.endswith(": 0 tears")
        assert scenes[-1].heading.startswith(f"Victory for {winner} in round")
        assert scenes[-1].sheets[-1].rows[-1] == ("The bank", "", "", "loses 8" if winner == "Sveta" else "gains 8")
        assert not [text for text in told(fight) if "Round 1:" in text or "cache" in text or "game" in text]
        winners.add(winner)
    assert winners == {"Sveta", rival}


@pytest.mark.parametrize("pot", [False, True])
def test_a_void_fight_returns_the_stakes_and_pays_nobody(pot):
    design = DESIGN.with_rules({"arena.max_rounds": 1, "arena.duel_pot": pot})
    fight = one_fight(Duel(design, PAIR, (10, 10)), WORKED_EXAMPLE[:2], 0, 0)
    assert told(fight)[-3:] == [
        "The fight is void after 1 round.",
        "Sveta's stake of 8 gems is returned.",
        "Vova's stake of 15 gems is returned.",
    ]
    scene = fight.position().scene()
    assert scene.heading == "Void after 1 round"
    assert not any(token.active for token in scene.overlay.tokens)
    assert (scene.sheets[-1].columns[-1], scene.sheets[-1].rows[-1][-1]) == ("Returned", "no change")


@pytest.mark.parametrize(
    "bets", [[Bet("Sveta", "Vova", 1)], [Bet("Misha", "Kolya", 1)], [Bet("Ogre", "Vova", 1)], WORKED_EXAMPLE[:1] * 2]
)
def test_an_illegal_bet_is_refused(bets):
    with pytest.raises(InputError, match=r"Q11\.2"):
        bank_gains(Duel(DESIGN, PAIR, (1, 1)), bets)


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_and_any_opponent_give_fights(seed):
    dice = random.Random(seed)
    name = ("Sveta", "set", 'Змей "#1" <b>')[seed % 3]
    rules = {
        one.name: dice.choice(one.choices or ((True, False) if isinstance(one.default, bool) else (one.low, one.high)))
        for one in PARAMETERS
    }
    design = design_from_data(UNPAINTED | {"opponents": [{"name": name, "tears": 7}]}, "odd").with_rules(
        rules | {"arena.max_rounds": dice.choice([1, 30])}
    )
    rival = "Sveta" if seed % 4 == 0 else next(iter(opponents_of(design)))
    duel = Duel(design, ("Vova", rival), (min(5, most_tears(design, "Vova")), 1))
    sample = simulate_fights(duel, 200, seed).sample
    assert set(sample["winner"]) <= {0, 1, 2}
    assert 1 <= sample["rounds"].min() <= sample["rounds"].max() <= design.rules["arena.max_rounds"]
    [placed] = one_fight(duel, (Bet("Vova", "Vova", 500),), seed, 0).position().state.bets
    assert placed.received in (0, 500, 500 + 5 * design.rules["arena.payout_percent"])


@pytest.mark.parametrize("tears", [(10, 4), (45, 130)])
def test_the_heat_map_has_this_fight_at_its_own_odds(tears):
    duel = Duel(DESIGN, ("Sveta", "Ogre"), tears)
    cells = tears_chart(duel).to_dict()["data"][0]
    row, column = cells["y"].index(tears[1]), cells["x"].index(tears[0])
    assert cells["z"][row][column] == pytest.approx(toe_to_toe(duel).wins[0].value, rel=1e-9)
    assert cells["customdata"][row][column] == f"{tears[0]},{tears[1]}"


def armed(hero, opponent):
    heroes = [{"name": "Knight", **hero}, *({"name": name} for name in "ABC")]
    data = UNPAINTED | {"heroes": heroes, "opponents": [{"name": "Lich", "tears": 9, **opponent}]}
    return design_from_data(data, "armed").with_changes_of(TOE_TO_TOE)


@pytest.mark.parametrize(
    ("hero", "opponent", "rules"),
    [
        ({"attack": 2, "armour": 1}, {"damage": 2, "defence": 1}, {"contest.ties": "defender"}),
        ({"range": 3, "damage": -2}, {"armour": 3, "attack": -1}, {"move.dice": 3, "game.players": 1}),
        ({"damage": -2, "defence": 2, "steps": -12}, {"range": 4, "damage": -1}, {"game.players": 6}),
    ],
)
def test_exact_odds_with_bonuses_agree_with_the_engine(hero, opponent, rules):
    design = armed(hero, opponent).with_rules(rules)
    duel = Duel(design, ("Sveta", "Lich"), (8, 9), ("Knight", ""))
    exact = workbench.duel_odds(design, 8, 9, fighters=["knight", "Lich"])["first_wins"]
    assert toe_to_toe(duel).wins[0].value == pytest.approx(float(exact))
    assert on_the_floor(simulate_fights(duel, 20_000, 1)).wins[0].value == pytest.approx(float(exact), abs=0.012)


def test_fighters_who_cannot_wound_each_other_never_win():
    design = armed({"armour": 6}, {"defence": 6})
    assert dict(workbench.duel_odds(design, 3, 3, fighters=["Knight", "Lich"])) == {"first_wins": 0, "never_ends": 1}
    assert toe_to_toe(Duel(design, ("Sveta", "Lich"), (3, 3), ("Knight", ""))).void.value == 1
    assert workbench.duel_odds(design, 3, 3, fighters=["Knight", "plain"])["first_wins"] == 1
