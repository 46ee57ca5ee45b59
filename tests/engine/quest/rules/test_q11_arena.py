"""Q11: the arena."""

import pytest

from engine.quest.components import Opponent, PortalCard
from engine.quest.refusals import Refusal
from engine.quest.state import Act
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, Table, seated

TOE_TO_TOE = {"arena.width": 3, "arena.height": 1}


def arena(names):
    return {f"arena:{name}" for name in cells(names)}


def duel(rules=None):
    """Sveta has called Vova out, and betting is open."""
    table, sveta, vova = seated(TOWN, rules)
    sveta.set("C6").challenge(vova.set("B7"))
    vova.accept()
    return table, sveta, vova


def fight(rules=None):
    table, sveta, vova = duel(rules)
    table.pass_bets()
    return table, sveta, vova


def war_king(rules=None, opponent="Ogre", **parts):
    """Sveta has drawn the War King on C3, and betting is open."""
    table, sveta, _ = seated(TOWN, rules, **parts)
    sveta.set("C4", shopped=True).walk("C3", 1, card="War King", opponent=opponent)
    return table, sveta, table.opponent


def opponents_turn(sveta_at, opponent_at, rules=None):
    table, sveta, opponent = war_king(MAY_IDLE | (rules or {}))
    table.pass_bets()
    sveta.set(f"arena:{sveta_at}").end()
    return table, sveta, opponent.set(f"arena:{opponent_at}")


def fight_out(table, winner, loser):
    """Toe to toe: the winner hits for 6 and the loser for 1, until the fight is over."""
    while winner.at.startswith("arena"):
        shooter = table.actor
        shooter.shoot(*((loser, *WIN, 6) if shooter is winner else (winner, *WIN, 1)))
        if winner.at.startswith("arena"):
            shooter.end()


@pytest.mark.parametrize(("name", "tears"), [("Goblin", 4), ("Ogre", 8), ("Troll", 10), ("Golem", 12), ("Dragon", 16)])
def test_q11_1_each_standard_opponent_has_its_tears(name, tears):
    _, _, opponent = war_king(opponent=name)
    assert opponent.tears == tears


def test_q11_1_the_opponents_deck_is_shuffled():
    decks = [Table(number=number).opponents for number in range(40)]
    assert all(sorted(deck) == ["Dragon", "Goblin", "Golem", "Ogre", "Troll"] for deck in decks)
    assert len({deck[0] for deck in decks}) == 5


@pytest.mark.parametrize("hero_wins", [True, False])
def test_q11_1_the_war_king_brings_the_top_opponent_whose_card_then_goes_under(hero_wins):
    table, sveta, _ = seated(TOWN, TOE_TO_TOE)
    top, *rest = table.opponents
    sveta.set("C4", shopped=True).walk("C3", 1, card="War King")
    assert table.opponents == rest
    table.pass_bets()
    fight_out(table, *((sveta, table.opponent) if hero_wins else (table.opponent, sveta)))
    assert table.opponents == [*rest, top]


def test_q11_1_a_wounded_opponent_is_whole_in_its_next_fight():
    table, sveta, rat = war_king(TOE_TO_TOE, "Rat", opponents=(Opponent("Rat", 5),))
    table.pass_bets()
    fight_out(table, rat, sveta)
    table.heroes[1].set("G2", shopped=True).walk("G3", 1, card="War King")
    assert rat.tears == 5


def test_q11_1_without_opponents_the_war_king_does_nothing():
    table, sveta, _ = war_king(opponent=None, opponents=())
    assert (sveta.at, table.actor, table.legal_kinds) == ("C3", sveta, {Act.END})


@pytest.mark.parametrize("cell", ["C6", "B6", "B7"])
def test_q11_1_heroes_anywhere_in_one_city_may_duel_if_the_other_agrees(cell):
    table, sveta, vova = seated()
    sveta.set("C6").challenge(vova.set(cell))
    assert (table.actor, table.legal_kinds) == (vova, {Act.ACCEPT, Act.REFUSE})
    vova.accept()
    assert (table.actor, table.legal_kinds) == (sveta, {Act.BET, Act.PASS})


@pytest.mark.parametrize(("here", "there"), [("C6", "D7"), ("C6", "D6"), ("D6", "C6"), ("D4", "D4")])
def test_q11_1_there_is_no_duel_across_a_corner_or_outside_a_city(here, there):
    _, sveta, vova = seated()
    with refused(Refusal.NOT_IN_ONE_CITY):
        sveta.set(here).challenge(vova.set(there))


def test_q11_1_a_city_in_another_world_is_a_city_of_its_own():
    table, sveta, vova = seated("CCN", worlds={"ice": "CCN"}, portal_cards=(PortalCard("Ice", "ice:A1"),))
    with refused(Refusal.NOT_IN_ONE_CITY):
        sveta.set("ice:A1").challenge(vova.set("B1"))
    sveta.challenge(vova.set("ice:B1"))
    assert table.actor is vova


def test_q11_1_a_city_is_otherwise_plain_ground():
    _, sveta, vova = seated()
    sveta.set("C6", "finn_sword").shoot(vova.set("B6"), *WIN, 2)
    sveta.rob(vova, *WIN)
    assert (vova.tears, vova.gems) == (8, 5)


def test_q11_1_a_hero_does_not_duel_themself():
    _, sveta, _ = seated()
    with refused(Refusal.NO_SUCH_RIVAL):
        sveta.set("C6").challenge(sveta)


def test_q11_1_a_refused_hero_may_call_others_now_and_the_same_one_next_turn():
    table, sveta, vova = seated(TOWN, MAY_IDLE)
    misha = table.heroes[2].set("B6")
    sveta.set("C6").challenge(vova.set("B6"))
    vova.refuse()
    with refused(Refusal.ALREADY_CHALLENGED):
        sveta.challenge(vova)
    sveta.challenge(misha)
    misha.refuse()
    table.idle_turns(4)
    sveta.challenge(vova)
    assert table.actor is vova


def test_q11_1_an_opponent_shoots_whenever_it_can_and_then_does_not_walk():
    table, sveta, opponent = opponents_turn("E5", "G5")
    assert table.legal_kinds == {Act.SHOOT}
    opponent.shoot(sveta, *LOSE)
    assert table.legal_kinds == {Act.END}


def test_q11_1_an_opponent_without_a_shot_walks_to_a_cell_with_one_and_shoots():
    table, sveta, opponent = opponents_turn("E5", "H5")
    assert table.legal_kinds == {Act.ROLL}
    assert opponent.roll(5) == arena("C5 E3 E7")
    opponent.move("arena:E3")
    assert table.legal_kinds == {Act.SHOOT}
    opponent.shoot(sveta, *WIN, 4)
    assert sveta.tears == 6


def test_q11_1_an_opponent_prefers_a_shot_to_the_heros_own_cell():
    _, _, opponent = opponents_turn("E5", "F6")
    assert opponent.roll(2) == arena("G5 E7")


def test_q11_1_an_opponent_that_cannot_get_a_shot_comes_as_near_as_it_can():
    table, _, opponent = opponents_turn("A5", "Y6")
    assert opponent.roll(6) == arena("S6 T5")
    opponent.move("arena:T5")
    assert table.legal_kinds == {Act.END}


def test_q11_2_each_hero_bets_once_in_turn_order_from_the_hero_whose_turn_it_is():
    table = Table(TOWN, {"game.first": 3})
    sveta, vova, misha, kolya = table.heroes
    misha.set("C6").challenge(vova.set("B6"))
    vova.accept()
    misha.bet(1, on=misha)
    kolya.bet(2, on=vova)
    sveta.bet(3, on=misha)
    vova.bet(4, on=vova)
    assert [hero.gems for hero in table.heroes] == [7, 6, 9, 8]
    with refused(Refusal.NOT_NOW):
        misha.bet(1, on=misha)


def test_q11_2_a_fighter_bets_only_on_themself():
    _, sveta, vova = duel()
    for bettor, foe in ((sveta, vova), (vova, sveta)):
        with refused(Refusal.BET_AGAINST_SELF):
            bettor.bet(1, on=foe)
        bettor.bet(1, on=bettor)


def test_q11_2_nobody_bets_on_an_onlooker():
    table, sveta, vova = duel()
    sveta.do(Act.PASS)
    vova.do(Act.PASS)
    misha = table.heroes[2]
    for bystander in (misha, table.heroes[3], table.opponent):
        with refused(Refusal.NOT_A_FIGHTER):
            misha.bet(1, on=bystander)


def test_q11_2_a_stake_is_from_one_gem_to_all_that_the_bettor_has():
    table, sveta, vova = duel()
    for gems, reason in ((11, Refusal.TOO_FEW_GEMS), (0, Refusal.NO_AMOUNT), (-5, Refusal.NO_AMOUNT)):
        with refused(reason):
            sveta.bet(gems, on=sveta)
    vova.set(gems=0)
    sveta.bet(10, on=sveta)
    assert (sveta.gems, table.legal_kinds) == (0, {Act.PASS})


@pytest.mark.parametrize(("hero_wins", "gems"), [(True, [12, 7, 14, 10]), (False, [8, 13, 6, 10])])
def test_q11_2_onlookers_may_back_an_opponent_which_never_bets(hero_wins, gems):
    table, sveta, ogre = war_king(TOE_TO_TOE)
    _, vova, misha, kolya = table.heroes
    with refused(Refusal.BET_AGAINST_SELF):
        sveta.bet(2, on=ogre)
    sveta.bet(2, on=sveta)
    vova.bet(3, on=ogre)
    misha.bet(4, on=sveta)
    kolya.do(Act.PASS)
    assert (table.actor, sveta.at) == (sveta, "arena:A1")
    fight_out(table, *((sveta, ogre) if hero_wins else (ogre, sveta)))
    assert [hero.gems for hero in table.heroes] == gems


@pytest.mark.parametrize(("corner", "expected"), [("A1", "B1 A2"), ("Y10", "X10 Y9")])
def test_q11_3_the_arena_is_twenty_five_by_ten_open_cells(corner, expected):
    _, sveta, _ = fight()
    assert sveta.set(f"arena:{corner}").roll(1) == arena(expected)


@pytest.mark.parametrize("items", ["", "elephant", "handbook"])
def test_q11_3_elephant_and_handbook_are_set_aside(items):
    _, sveta, _ = fight()
    assert sveta.set(items=items).roll(2) == arena("A3 B4 C5 B6 A7")


def test_q11_3_fighters_walk_by_the_rules_of_walking():
    _, sveta, _ = fight({"move.die": 8, "move.turns": 0, "move.exact": False})
    assert sveta.roll(8) == arena("A1 A2 A3 A4 A6 A7 A8 A9 A10 B5 C5 D5 E5 F5 G5 H5 I5")


@pytest.mark.parametrize("items", ["", "space_gauntlet"])
@pytest.mark.parametrize(("rules", "cell", "beyond"), [({}, "C5", "D5"), ({"arena.range": 4}, "A9", "A10")])
def test_q11_3_each_fighter_has_the_arenas_sword_and_no_other(items, rules, cell, beyond):
    _, sveta, vova = fight(rules)
    sveta.set(items=items)
    for there, reason in ((beyond, Refusal.OUT_OF_RANGE), ("B6", Refusal.NOT_IN_LINE), ("A5", Refusal.NOT_IN_LINE)):
        with refused(reason):
            sveta.shoot(vova.set(f"arena:{there}"))
    sveta.shoot(vova.set(f"arena:{cell}"), 3, 3, *WIN, 4)
    assert vova.tears == 6


@pytest.mark.parametrize("walk_first", [True, False])
def test_q11_3_a_fighter_walks_once_and_shoots_once_in_either_order(walk_first):
    table, sveta, vova = fight(TOE_TO_TOE)
    deeds = [lambda: sveta.walk("arena:B1", 1), lambda: sveta.shoot(vova, *LOSE)]
    with refused(Refusal.MUST_ACT):
        sveta.end()
    for deed in deeds if walk_first else reversed(deeds):
        deed()
        with refused(Refusal.ALREADY_DONE):
            deed()
    assert table.legal_kinds == {Act.END}


def test_q11_3_only_the_fighters_act():
    table, sveta, vova = fight(MAY_IDLE | TOE_TO_TOE)
    assert table.idle_turns(4) == [sveta, vova, sveta, vova]
    with refused(Refusal.NO_SUCH_RIVAL):
        sveta.shoot(table.heroes[2])


def test_q11_3_there_is_no_robbery_or_arrest_in_the_arena():
    table, sveta, vova = fight()
    vova.set("arena:B5", wanted=True)
    assert table.legal_kinds == {Act.ROLL, Act.SHOOT}
    for attack in (sveta.rob, sveta.arrest):
        with refused(Refusal.NOT_NOW):
            attack(vova)


def test_q11_3_what_the_hero_did_before_the_duel_does_not_limit_the_fight():
    table, sveta, vova = seated(TOWN, TOE_TO_TOE)
    sveta.set("D6", "finn_sword").walk("C6", 1)
    sveta.shoot(vova.set("B6"), *LOSE)
    sveta.challenge(vova)
    vova.accept()
    table.pass_bets()
    assert table.legal_kinds == {Act.ROLL, Act.SHOOT}


@pytest.mark.parametrize(
    ("width", "height", "first", "second"),
    [(25, 10, "A5", "Y6"), (7, 5, "A3", "G3"), (2, 1, "A1", "B1"), (40, 20, "A10", "AN11")],
)
def test_q11_4_the_fighters_start_opposite_each_other(width, height, first, second):
    _, sveta, vova = fight({"arena.width": width, "arena.height": height})
    assert (sveta.at, vova.at) == (f"arena:{first}", f"arena:{second}")


def test_q11_4_the_hero_whose_turn_it_is_acts_first_from_a5():
    table, sveta, vova = seated(TOWN, {"game.first": 2})
    vova.set("C6").challenge(sveta.set("B6"))
    sveta.accept()
    table.pass_bets()
    assert (table.actor, vova.at, sveta.at) == (vova, "arena:A5", "arena:Y6")


def test_q11_4_nobody_becomes_wanted_and_defeat_is_no_knockout():
    table, sveta, vova = duel(TOE_TO_TOE)
    vova.set(items="handbook crown fire_sword")
    table.pass_bets()
    fight_out(table, sveta, vova)
    assert (sveta.wanted, vova.wanted, sveta.gems, sveta.items) == (False, False, 10, [])
    assert (vova.at, vova.gems, vova.items, table.actor) == ("B7", 10, ["crown", "fire_sword", "handbook"], vova)


def test_q11_4_losing_to_an_opponent_is_no_knockout_either():
    table, sveta, ogre = war_king(TOE_TO_TOE)
    sveta.set(items="handbook crown", tears=7, wanted=True)
    table.pass_bets()
    fight_out(table, ogre, sveta)
    assert (sveta.at, sveta.tears, sveta.gems, sveta.skips, sveta.wanted) == ("C3", 7, 10, 0, True)
    assert sveta.items == ["crown", "handbook"]


@pytest.mark.parametrize(("percent", "paid"), [(100, 14), (50, 10), (0, 7), (250, 24)])
def test_q11_5_a_winning_bet_returns_its_stake_and_a_share_more_rounded_down(percent, paid):
    table, sveta, vova = duel(TOE_TO_TOE | {"arena.payout_percent": percent})
    sveta.bet(7, on=sveta)
    vova.bet(7, on=vova)
    table.pass_bets()
    fight_out(table, sveta, vova)
    assert (sveta.gems, vova.gems) == (3 + paid, 3)


@pytest.mark.parametrize(("against", "percent", "paid"), [(0, 100, 7), (3, 100, 10), (9, 100, 14), (9, 50, 10)])
def test_q11_5_with_the_house_rule_a_duel_pays_no_more_than_its_losing_stakes(against, percent, paid):
    table, sveta, vova = duel(TOE_TO_TOE | {"arena.duel_pot": True, "arena.payout_percent": percent})
    sveta.bet(7, on=sveta)
    if against:
        vova.bet(against, on=vova)
    table.pass_bets()
    fight_out(table, sveta, vova)
    assert (sveta.gems, vova.gems) == (3 + paid, 10 - against)


def test_q11_5_with_the_house_rule_the_bank_still_pays_for_beating_an_opponent():
    table, sveta, ogre = war_king(TOE_TO_TOE | {"arena.duel_pot": True})
    sveta.bet(7, on=sveta)
    table.pass_bets()
    fight_out(table, sveta, ogre)
    assert sveta.gems == 17


@pytest.mark.parametrize(("heal", "winners_tears"), [(False, 8), (True, 9)])
def test_q11_5_the_loser_gets_their_tears_back_and_the_winner_only_if_healed(heal, winners_tears):
    table, sveta, vova = duel(TOE_TO_TOE | {"arena.heal_winner": heal})
    sveta.set(tears=9)
    vova.set(tears=7)
    table.pass_bets()
    fight_out(table, sveta, vova)
    assert (sveta.tears, vova.tears) == (winners_tears, 7)


@pytest.mark.parametrize("caller_wins", [True, False])
def test_q11_5_fighters_return_to_their_cells_and_the_callers_turn_ends(caller_wins):
    table, sveta, vova = seated(TOWN, TOE_TO_TOE)
    misha = table.heroes[2].set("B7")
    sveta.set("C6").challenge(misha)
    misha.accept()
    table.pass_bets()
    fight_out(table, *((sveta, misha) if caller_wins else (misha, sveta)))
    assert (sveta.at, misha.at, table.actor, table.legal_kinds) == ("C6", "B7", vova, {Act.ROLL})


def test_q11_5_a_bet_is_settled_only_once():
    table, sveta, vova = duel(TOE_TO_TOE)
    sveta.bet(5, on=sveta)
    table.pass_bets()
    fight_out(table, sveta, vova)
    vova.challenge(sveta)
    sveta.accept()
    table.pass_bets()
    fight_out(table, sveta, vova)
    assert sveta.gems == 15


@pytest.mark.parametrize(("rules", "rounds"), [({}, 200), ({"arena.max_rounds": 2}, 2)])
def test_q11_5_an_undecided_fight_is_void_and_returns_stakes_and_tears(rules, rounds):
    table, sveta, vova = duel(MAY_IDLE | TOE_TO_TOE | rules)
    for bettor, fighter in zip(table.heroes, [sveta, vova, vova, sveta], strict=True):
        bettor.bet(3, on=fighter)
    sveta.shoot(vova, *WIN, 4)
    sveta.end()
    vova.shoot(sveta, *WIN, 5)
    table.idle_turns(2 * rounds - 2)
    assert (sveta.at, table.game.round) == ("arena:A1", 1)
    vova.end()
    assert [(hero.gems, hero.tears) for hero in table.heroes] == [(10, 10)] * 4
    assert (sveta.at, vova.at, table.actor) == ("C6", "B7", vova)


def test_q11_5_the_last_shot_of_the_last_round_still_decides():
    table, sveta, vova = duel(MAY_IDLE | TOE_TO_TOE | {"arena.max_rounds": 1})
    sveta.set(tears=2).bet(4, on=sveta)
    table.pass_bets()
    sveta.end()
    vova.shoot(sveta, *WIN, 2)
    assert (sveta.at, sveta.gems) == ("C6", 6)


def test_q11_5_a_void_fight_puts_the_opponents_card_under_too():
    table, _, _ = war_king(TOE_TO_TOE | MAY_IDLE | {"arena.max_rounds": 1})
    table.pass_bets()
    table.actor.end()
    table.opponent.shoot(table.heroes[0], *LOSE)
    table.opponent.end()
    assert (len(table.opponents), table.opponents[-1]) == (5, "Ogre")


@pytest.mark.parametrize(
    ("winner", "paid"),
    [
        ("Sveta", {"Misha": 22, "Sveta": 16, "Kolya": 0, "Vova": 0}),
        ("Vova", {"Kolya": 10, "Vova": 30, "Misha": 0, "Sveta": 0}),
    ],
)
def test_q11_6_the_bank_pays_as_in_the_authors_example(winner, paid):
    table, sveta, vova = duel({"start.gems": 20})
    _, _, misha, kolya = table.heroes
    sveta.bet(8, on=sveta)
    vova.bet(15, on=vova)
    misha.bet(11, on=sveta)
    kolya.bet(5, on=vova)
    after_stakes = {sveta: 12, vova: 5, misha: 9, kolya: 15}
    assert {hero: hero.gems for hero in table.heroes} == after_stakes

    for hero, cell, die in ((sveta, "G5", 6), (vova, "S6", 6), (sveta, "M5", 6), (vova, "O5", 5)):
        hero.walk(f"arena:{cell}", die)
        hero.end()
    fight_out(table, *((sveta, vova) if winner == "Sveta" else (vova, sveta)))
    assert {repr(hero): hero.gems - gems for hero, gems in after_stakes.items()} == paid
