"""S10: the keys and sentences of figures, cards and artifacts."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine.common.actions import action_of
from engine.runtime.records import clone
from engine.skirmish.events import Event, Outcome
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules import turn
from engine.skirmish.rules.odds import odds_of_fight, odds_of_healing, odds_of_shot
from engine.skirmish.rules.sentences import DICE_AN_ACTION
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Act, Health, Phase, Wait
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, FIELD, LANE, RED, Table, artifact, skirmish, spell, terrain, warrior
from workbench.play.script_lines import MOST_DICE

EXPLODES = "when destroyed: units within 1 step take a shot of 2 dice"
FIGURES = (
    warrior("Rider", steps=3),
    warrior("Snail", steps=-2),
    warrior("Harpy", flies=True),
    warrior("Ogre", hull=3),
    warrior("Monk", healing=1),
    warrior("Medic", "friends within 2 steps get +1 healing"),
    warrior("Chief", "friends within 2 steps get +1 melee"),
    warrior("Piper", "friends within 1 step get +1 melee"),
    warrior("Ghost", "enemies within 3 steps get -1 melee and -5 armour"),
    warrior("Spotter", "friends within 1 step get +1 dice and +2 range and +1 steps"),
    warrior("Troll", "at turn start: regain 1 hull", hull=3),
    warrior("Bomb", EXPLODES),
    warrior("Grenadier", dice=1, range=5, blast=1),
    warrior("Mortar", kind="gun", dice=1, range=6, lobs=True, blast=2, speed=1, steps=1),
    warrior("Drake", kind="dinosaur", flies=True),
)
CARDS = (
    spell("Rust", "an enemy gets -1 armour"),
    spell("Zeal", "a friend gets +1 melee and +1 armour"),
    spell("Mend", "a friend regains 1 hull"),
    spell("Drain", "an enemy takes a shot of 1 die, a friend regains 2 hull"),
    spell("Hail", "an enemy takes a shot of 1 die, an enemy takes a shot of 2 dice"),
    spell("Blind", "an enemy gets -9 dice and -9 range"),
)


def battle(red, blue, grid=FIELD, rules=None, **more):
    return Table(red, blue, grid, rules, figures=FIGURES, **more)


@pytest.mark.parametrize(("unit", "last"), [("Rider@A1", "F1"), ("Rider@A1 Orc@A1", "C1"), ("Rider@A1 Snail@A1", "A1")])
def test_s10_1_steps_add_to_the_roll_and_a_group_adds_the_least(unit, last):
    assert max(battle(unit, "Elf@P1", LANE).activate("Rider1", 2).destinations) == last


def test_s10_1_those_left_behind_do_not_slow_the_movers_and_no_move_is_below_nothing():
    assert max(battle("Rider@A1 Orc@A1", "Elf@P1", LANE).activate("Rider1", 1).leave("Orc1").destinations) == "E1"
    assert battle("Snail@A1", "Elf@P1", LANE).activate("Snail1", 1).destinations == {"A1"}


def test_s10_1_a_guns_steps_add_to_its_speed():
    assert battle("Mortar@A1", "Elf@P1", LANE).activate("Mortar1").destinations == cells("A1 B1 C1")


@pytest.mark.parametrize("flyer", ["Harpy", "Drake"])
def test_s10_1_a_flyer_passes_over_everything_and_lands_where_it_may_stand_without_a_ledge_roll(flyer):
    table = battle(
        f"{flyer}@A1",
        "Elf@D1",
        ".#M.^F...",
        cells=[terrain("M", closed_to=("warrior", "dinosaur")), terrain("F", cost=9)],
    )
    assert table.activate(f"{flyer}1", 6).destinations == cells("A1 E1 F1 G1")
    assert table.move("E1").health(f"{flyer}1") == "standing"


def test_s10_1_a_group_flies_only_if_all_its_movers_do():
    table = battle("Harpy@A1 Orc@A1", "Elf@F1", ".#....").activate("Harpy1", 2)
    assert (table.destinations, table.leave("Orc1").destinations) == ({"A1"}, cells("A1 C1"))


def test_s10_1_a_flying_warrior_or_dinosaur_still_fights_in_melee():
    assert battle("Harpy@A1", "Drake@B1 Elf@L12").fight("Harpy1", "Drake1", 6, 1).health("Drake1") == "gone"


def test_s10_2_a_warrior_with_hull_to_spare_loses_it_to_hits_and_ignores_wounds():
    table = battle("Archer*4@A1", "Ogre@D1 Elf@L12").aim("Archer1").shoot("Archer1", "Ogre1", 5, 5)
    assert (table.health("Ogre1"), table.figure("Ogre1").hull) == ("standing", 3)
    table.shoot("Archer2", "Ogre1", 6, 6).shoot("Archer3", "Ogre1", 6, 1)
    assert (table.health("Ogre1"), table.figure("Ogre1").hull) == ("standing", 1)
    assert table.shoot("Archer4", "Ogre1", 5, 1).health("Ogre1") == "heavy"


def test_s10_2_it_neither_flees_nor_is_wounded_in_melee_until_its_last_hull_point():
    table = battle("Orc@A1 Orc@C1 Orc@A2 Orc@C2", "Ogre@B1", rules={"melee.loser": "wounded"})
    assert table.fight("Orc1", "Ogre1", 3, 3).health("Orc1", "Ogre1") == "medium standing"
    assert table.fight("Orc2", "Ogre1", 6, 1).fight("Orc3", "Ogre1", 6, 1).figure("Ogre1").hull == 1
    assert table.fight("Orc4", "Ogre1", 6, 1, 1).game.wait == Wait.FLEE


def test_s10_2_a_fall_stops_it_on_the_ledge_unhurt():
    table = battle("Ogre@A1", "Elf@F1", ".^....").activate("Ogre1", 3).move("D1", 1)
    assert (table.at("Ogre1"), table.health("Ogre1"), table.figure("Ogre1").hull) == ("B1", "standing", 3)


def test_s10_3_a_figure_that_lobs_needs_range_but_no_sight():
    assert battle("Mortar@A1", "Elf@G1 Elf@H1", ".#......").aim("Mortar1").targets == {"Elf1"}


def test_s10_4_after_a_hit_each_other_unit_next_to_the_target_takes_a_shot_in_the_order_of_the_lists():
    table = battle("Mortar@A1 Tower@F3", "Elf*2@E2 Knight@E1 Hero@D1 Goblin@D1 Elf@G2").aim("Mortar1")
    table.shoot("Mortar1", "Elf1", 6, 6, 1, 5, 2)
    caught = [(table.names[entry.a], entry.b) for entry in table.logged(Event.CAUGHT)]
    assert caught == [("Tower1", 2), ("Knight1", 0), ("Goblin1", 2)]
    assert table.health("Elf1", "Elf2", "Tower1", "Hero1", "Goblin1") == "gone standing gone standing heavy"
    assert len(table.logged(Event.BURST)) == 1


@pytest.mark.parametrize("die", [4, 5])
def test_s10_4_a_miss_or_a_wound_causes_no_blast(die):
    assert not battle("Mortar@A1", "Elf@E1 Elf@F1").aim("Mortar1").shoot("Mortar1", "Elf1", die).logged(Event.BURST)


def test_s10_4_a_shooter_next_to_its_target_is_caught_too():
    table = battle("Mortar@A1 Orc@L1", "Plane@B1").aim("Mortar1")
    assert table.shoot("Mortar1", "Plane1", 6, 6, 1).health("Mortar1") == "gone"


def test_s10_4_one_who_is_caught_before_its_own_shot_loses_it():
    wide = warrior("Keg", "when destroyed: units within 3 steps take a shot of 1 die")
    table = Table("Sniper@A1 Archer@A1", "Keg@C1 Elf@E4", figures=[wide]).aim("Sniper1")
    table.shoot("Sniper1", "Keg1", 6, 1, 1, 5, 1)
    assert (table.health("Archer1"), table.targets) == ("heavy", set())


def test_s10_5_an_aura_counts_a_diagonal_as_one_step_and_ignores_cover_but_not_the_bearer_or_the_enemy():
    table = battle("Chief@A1 Orc@A1 Orc@C3 Orc@D1", "Elf@A3", ".#.. ##.. ....")
    assert table.trait("melee", "Chief1", "Orc1", "Orc2", "Orc3", "Elf1") == [0, 1, 1, 0, 0]


def test_s10_5_equal_sentences_do_not_add_up_and_different_ones_do():
    table = battle("Chief*2@A1 Orc@C1 Piper@A2 Orc@B1", "Elf@L12")
    assert table.trait("melee", "Orc1", "Orc2", "Chief1") == [1, 2, 2]


def test_s10_5_an_aura_follows_moves_and_ends_when_its_bearer_falls():
    table = battle("Archer@A1 Knight@E3", "Ghost@E1 Elf@L12")
    assert table.trait("armour", "Knight1") + table.trait("melee", "Knight1", "Archer1") == [0, -1, 0]
    assert table.activate("Archer1", 1).move("B1").trait("melee", "Archer1") == [-1]
    assert table.shoot("Archer1", "Ghost1", 5, 1).trait("armour", "Knight1") == [2]


def test_s10_5_a_melee_aura_decides_a_fight():
    table = battle("Orc@C1 Chief@A1", "Elf@D1 Elf@L12").fight("Orc1", "Elf1", 3, 3, 6)
    assert table.health("Orc1", "Elf1") == "standing gone"


def test_s10_5_steps_count_where_a_move_begins_and_dice_and_range_where_it_ends():
    def archer():
        return battle("Archer@B1 Spotter@A1", "Elf@I1", LANE).activate("Archer1", 1)

    assert max(archer().destinations) == "D1"
    assert archer().move("B1").shoot("Archer1", "Elf1", 1, 1, 6).health("Elf1") == "gone"
    assert archer().move("C1").targets == set()


@pytest.mark.parametrize(
    ("red", "die", "health"),
    [("Orc@C3", 3, "standing"), ("Orc@C3", 2, "gone"), ("Orc@D3", 3, "gone"), ("Monk@D3", 3, "standing")],
)
def test_s10_5_healing_is_added_to_the_roll(red, die, health):
    table, name = battle(f"{red} Medic@A1", "Elf@L12"), red.partition("@")[0] + "1"
    table.lay_wounded(name, "heavy").next_turn().next_turn()
    assert table.heal(name, die).health(name) == health


def test_s10_6_hull_is_regained_as_the_sides_own_turn_begins_up_to_the_listed():
    table, hulls = battle("Troll@A1", "Elf@L12"), []
    table.figure("Troll1").hull = 1
    for _ in range(6):
        hulls.append(table.next_turn().figure("Troll1").hull)
    assert hulls == [1, 2, 2, 3, 3, 3]


def test_s10_6_the_wounded_regain_nothing():
    table = battle("Troll@A1", "Elf@L12")
    table.figure("Troll1").hull = 1
    assert table.lay_wounded("Troll1", "heavy").next_turn().next_turn().figure("Troll1").hull == 1


def test_s10_7_an_explosion_catches_both_sides_and_the_rest_of_its_own_group():
    table = battle("Orc@C1", "Bomb@D1 Hero@D1 Elf@E2 Elf@F1").fight("Orc1", "Bomb1", 6, 4, 1, 3, 1, 5, 6, 1, 2, 2)
    assert table.health("Bomb1", "Orc1", "Hero1", "Elf1", "Elf2") == "gone heavy gone standing standing"


def test_s10_7_one_who_dies_of_a_wound_explodes_then():
    table = battle("Bomb@A1 Orc@L1", "Elf@B1 Elf@L12").lay_wounded("Bomb1", "heavy").next_turn().next_turn()
    assert table.do(Act.HEAL, 0, dice=[1, 6, 1]).health("Elf1") == "gone"


def test_s10_7_a_blast_comes_first_and_then_each_explosion_in_turn():
    table = battle("Grenadier@A1", "Bomb@E1 Bomb@F1 Bomb@G1 Elf@P1", LANE).aim("Grenadier1")
    table.shoot("Grenadier1", "Bomb1", 6, 6, 6, 1)
    assert [(table.names[entry.who], entry.c) for entry in table.logged(Event.BURST)] == [
        ("Grenadier1", 1), ("Bomb1", 0), ("Bomb2", 1), ("Bomb3", 0),
    ]  # fmt: skip


def test_s10_7_a_last_figure_that_takes_the_last_enemy_with_it_draws():
    assert battle("Orc@A1", "Bomb@B1").fight("Orc1", "Bomb1", 6, 1, 6, 6, 1).result == (None, False)


def powder_store():
    """Two full armies, in which every figure explodes eight times over the whole table."""
    keg = warrior("Keg", *["when destroyed: units within 20 steps take a shot of 20 dice"] * 8, hull=1, dice=9, range=9)
    tough = warrior("Safe", "at turn start: regain 1 hull", hull=20, kind="gun", armour=19)
    spots = [f"{column}{row}" for row in range(1, 13) for column in "ABCDEFGHIJKL"]
    red, blue = (
        " ".join(f"{'Keg' if n % 4 else 'Safe'}@{spot}" for n, spot in enumerate(half, 1))
        for half in (spots[:60], spots[84:])
    )
    return red, blue, FIELD, {"game.max_rounds": 2}, [keg, tough]


def test_s10_7_the_longest_chain_ends_and_each_part_fits_the_log_and_a_line_of_script():
    *arguments, figures = powder_store()
    table, parts = Table(*arguments, figures=figures).aim("Keg45"), 0
    table.game.dice.dictated[0], table.game.dice.dictated_count = 6, 1
    action = action_of(Act.SHOOT, table.number("Keg46"), table.number("Keg45"))
    while parts == 0 or table.game.wait == Wait.CONTINUE:
        turn.apply(table.game, *table.tables, action)
        assert table.game.dice.rolled_count <= DICE_AN_ACTION <= MOST_DICE
        action, parts = action_of(Act.CONTINUE, 0, 0), parts + 1
    assert parts > 30
    assert table.health("Keg1", "Keg90") == "gone gone"
    simulator = SkirmishSimulator(skirmish(*arguments, figures=figures), ["random"] * 2)
    assert simulator.play(0, 0, 20).rows[:, simulator.columns.index("explosions")].max() > 500


def mages(red="Orc@A1", blue="Knight*2@E1"):
    return battle(red, blue, LANE, magic=CARDS)


def test_s4_2_a_bonus_on_an_enemy_is_on_the_whole_unit_until_the_casters_next_turn():
    table = mages().conjure("Rust")
    with refused(Refusal.NOT_AN_ENEMY):
        table.cast("Rust", "Orc1")
    assert table.cast("Rust", "Knight2").trait("armour", "Knight1", "Knight2") == [1, 1]
    assert (table.next_turn().now[0], table.trait("armour", "Knight1")) == (BLUE, [1])
    assert (table.next_turn().now[0], table.trait("armour", "Knight1")) == (RED, [2])


def test_s4_2_a_card_gives_several_bonuses():
    table = mages().conjure("Zeal").cast("Zeal", "Orc1")
    assert table.trait("melee", "Orc1") + table.trait("armour", "Orc1") == [1, 1]


def test_s4_2_armour_dice_and_range_stop_at_0_and_come_back_whole():
    table = mages(blue="Archer@E1").conjure("Blind", "Rust").cast("Blind", "Archer1").cast("Rust", "Archer1")
    assert [table.trait(trait, "Archer1") for trait in ("armour", "dice", "range")] == [[0], [0], [0]]
    assert table.next_turn().aim("Archer1").targets == set()
    assert [table.next_turn().trait("dice", "Archer1"), table.trait("range", "Archer1")] == [[2], [5]]


def test_s4_2_each_member_of_a_friend_regains_hull_up_to_the_listed():
    table = mages("Ogre*2@A1 Ogre@B1")
    table.figure("Ogre1").hull = table.figure("Ogre3").hull = 1
    table.conjure("Mend").cast("Mend", "Ogre2")
    assert [table.figure(f"Ogre{n}").hull for n in (1, 2, 3)] == [2, 3, 1]


def test_s4_2_a_card_for_both_sides_asks_for_its_second_unit():
    table = mages("Ogre@A1", "Elf*2@E1")
    table.figure("Ogre1").hull = 1
    assert table.conjure("Drain").cast("Drain", "Elf2", 6).legal_kinds == {Act.PICK}
    with refused(Refusal.NOT_OWN):
        table.pick("Elf1")
    assert (table.pick("Ogre1").figure("Ogre1").hull, table.health("Elf2")) == (3, "gone")


def test_s4_2_once_the_named_enemy_has_fallen_a_later_shot_falls_on_the_cheapest_of_its_group():
    table = mages(blue="Hero@E1 Elf@E1 Goblin@E1").conjure("Hail").cast("Hail", "Elf1", 5, 6, 1)
    assert table.health("Hero1", "Elf1", "Goblin1") == "standing heavy gone"


def test_s9_2_an_artifact_gives_any_of_a_figures_keys_at_once():
    wings = artifact("Wings", dice=1, range=9, steps=1, hull=1, blast=1, flies=True, lobs=True)
    table = battle("Orc@A1", "Elf@H1 Elf@I1", ".#...#...", artifacts=[wings]).dig(6, "Wings").give("Orc1").next_turn()
    assert table.activate("Orc1", 1).destinations == cells("A1 C1")
    assert table.move("C1").shoot("Orc1", "Elf1", 6, 5).health("Elf1", "Elf2") == "gone heavy"
    assert (table.figure("Orc1").hull, table.figure("Orc1").full_hull) == (2, 2)


def test_s9_2_an_artifacts_sentences_are_its_bearers_and_fire_after_its_own_once_for_all_copies():
    charm = artifact(
        "Charm",
        "friends within 1 step get +1 armour",
        "when destroyed: units within 2 steps take a shot of 1 die",
        copies=2,
    )
    table = battle("Bomb@A1 Orc@B1", "Archer@E1", LANE, artifacts=[charm])
    table.dig(6, "Charm").give("Bomb1").next_turn().dig(6, "Charm").give("Bomb1")
    assert table.trait("armour", "Bomb1", "Orc1") == [0, 1]
    table.aim("Archer1").shoot("Archer1", "Bomb1", 6, 1, 1, 1, 5)
    assert [entry.b for entry in table.logged(Event.CAUGHT)] == [2, 1]


def outcomes(table, action, dice, read):
    """The share of each result that `read` finds, over every roll of so many dice."""
    shares = Counter()
    for faces in product(range(1, 7), repeat=dice):
        game = clone(table.game)
        game.dice.dictated[:dice], game.dice.dictated_count = faces, dice
        turn.apply(game, *table.tables, action)
        shares[read(game)] += Fraction(1, 6**dice)
    return shares


def test_the_exact_odds_of_a_shot_take_auras_terrain_and_hull_as_the_engine_does():
    for target, can_be_wounded in (("Elf", True), ("Ogre", False)):
        table = battle("Archer@B1 Spotter@A1", f"{target}@E1", "....F", cells=[terrain("F", armour=1)]).aim("Archer1")
        full = table.game.figures[2].hull

        def read(game, full=full):
            figure = game.figures[2]
            return (
                Outcome.HIT if figure.hull < full else Outcome.WOUND if figure.health == Health.HEAVY else Outcome.MISS
            )

        shares = outcomes(table, action_of(Act.SHOOT, 2, 0), 2, read)
        odds = odds_of_shot(table.game, table.trait("dice", "Archer1")[0], 2)
        assert (
            odds == (shares[Outcome.HIT], shares[Outcome.WOUND]) == (Fraction(11, 36), Fraction(9, 36) * can_be_wounded)
        )


def test_the_exact_odds_of_a_melee_and_of_healing_take_auras_as_the_engine_does():
    table = battle("Hero@C1 Chief@A1 Medic@A1", "Ghost@D1").until(Phase.MELEE)

    def margin(game):
        entry = game.log.entries[0]
        return (entry.b > entry.c) - (entry.b < entry.c)

    shares = outcomes(table, action_of(Act.FIGHT, 3, 0), 2, margin)
    assert odds_of_fight(table.game, 0, 3) == (shares[1], shares[0], shares[-1])
    assert shares[1] == Fraction(26, 36)
    table = battle("Monk@C1 Medic@A1", "Elf@L12").lay_wounded("Monk1", "light").next_turn().next_turn()
    shares = outcomes(table, action_of(Act.HEAL, 0, 0), 1, lambda game: game.figures[0].health)
    assert odds_of_healing(table.game, 0) == shares[Health.STANDING] == Fraction(5, 6)
