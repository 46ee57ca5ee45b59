"""Planted designs, in which the bots must make sense of things that they have never seen."""

from dataclasses import fields, replace

import numpy as np
import pytest
from scipy.stats import binomtest

from engine.common.actions import amount_of, kind_of, target_of
from engine.skirmish.board import gap_squared, steps_apart
from engine.skirmish.bots.characters import CHARACTERS
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import Goal
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Act, Phase
from tests.engine.skirmish.table import BLUE, LANE, Table, artifact, skirmish, spell, terrain, warrior

FIGURES = (
    warrior("Medic", "friends within 2 steps get +2 healing"),
    warrior("Bystander"),
    warrior("Warlord", cost=30, melee=2, hull=2),
    warrior("Ogre", hull=3),
    warrior("Mortar", kind="gun", cost=30, dice=3, range=12, lobs=True, blast=4),
    warrior("Bomb", "when destroyed: units within 1 step take a shot of 6 dice"),
    warrior("Harpy", flies=True, steps=1),
    warrior("Troll", "at turn start: regain 1 hull", "enemies within 2 steps get -1 melee", kind="dinosaur", hull=3),
)
FOREST = terrain("F", armour=1)
HUNTED = ([], [Goal("destroy", "Warlord")])


def battle(*arguments, **keywords):
    return Table(*arguments, figures=FIGURES, **keywords)


def choice(table):
    return SkirmishSimulator(table.skirmish, ["all-rounder"] * 2).choose(table.game)


def destination(table):
    return str(table.skirmish.cell(target_of(choice(table))))


def target(table):
    action = choice(table)
    return None if kind_of(action) == Act.END else table.names[target_of(action)]


def played(design, count, bots=("all-rounder", "all-rounder")):
    simulator = SkirmishSimulator(design, bots)
    return dict(zip(simulator.columns, simulator.play(0, 0, count).rows.T, strict=True))


def test_a_medic_goes_back_to_the_hurt_where_another_would_march_on():
    def steps_from_the_hurt(name):
        table = battle(f"{name}@F6 Hero@B2", "Elf@L12").until(Phase.MANOEUVRE).lay_wounded("Hero1", "heavy")
        return steps_apart(table.board, table.cell("B2"), table.cell(destination(table.activate(f"{name}1", 4))))

    assert steps_from_the_hurt("Medic") <= 2
    assert steps_from_the_hurt("Bystander") > 4


def test_a_medic_keeps_with_those_who_fight_and_out_of_the_fight():
    table = battle("Medic@C6 Hero*2@H6", "Elf*2@I6 Goblin@C9").activate("Medic1", 5)
    end = table.cell(destination(table))
    assert steps_apart(table.board, end, table.cell("H6")) <= 2 <= steps_apart(table.board, end, table.cell("C9"))


def test_a_shooter_takes_its_shot_from_a_forest():
    grid = "......... ......... ..F......"
    assert destination(battle("Archer@B2", "Archer@G2", grid, cells=[FOREST]).activate("Archer1", 2)) == "C3"
    assert destination(battle("Archer@B2", "Archer@G2", grid, cells=[terrain("F")]).activate("Archer1", 2)) != "C3"


def test_a_march_goes_round_slow_ground():
    grid = "............ .MMMMMMMMM.. .MMMMMMMMM.."
    table = battle("Orc@A2", "Elf@L2", grid, cells=[terrain("M", cost=4)]).activate("Orc1", 5)
    assert destination(table) == "E1"


def test_a_blast_is_aimed_at_a_cluster():
    assert target(battle("Mortar@A1", "Archer@H1 Elf@E6 Elf@F6 Elf@G6").aim("Mortar1")) == "Elf2"


def test_a_blast_is_aimed_away_from_friends_or_not_at_all():
    assert target(battle("Mortar@A1 Tower@F5", "Archer@F6 Goblin@H1").aim("Mortar1")) == "Goblin1"
    assert target(battle("Mortar@A1 Tower@F5", "Archer@F6").aim("Mortar1")) is None


def test_what_explodes_is_shot_among_its_friends_and_not_among_ours():
    assert target(battle("Sniper@A1", "Archer@H1 Bomb@F6 Elf@G6").aim("Sniper1")) == "Bomb1"
    assert target(battle("Sniper@A1 Tower@F5", "Goblin@H1 Bomb@F6").aim("Sniper1")) == "Goblin1"


def test_a_hunted_warlord_keeps_back_where_he_would_otherwise_charge():
    def gap_after_moving(goals):
        table = battle("Warlord@E6 Hero*3@A1", "Elf*2@H6", goals=goals).activate("Warlord1", 4)
        return gap_squared(table.board, table.cell(destination(table)), table.cell("H6"))

    assert gap_after_moving(((), ())) <= 2
    assert gap_after_moving(HUNTED) >= 36


def test_friends_shoot_whoever_threatens_their_warlord_and_enemies_shoot_him():
    red, blue = "Sniper@A1 Warlord@L12", "Archer@C1 Elf@J12"
    assert target(battle(red, blue).aim("Sniper1")) == "Archer1"
    assert target(battle(red, blue, goals=HUNTED).aim("Sniper1")) == "Elf1"
    red, blue = "Archer@A1 Warlord@C1", "Sniper@L12"
    assert target(battle(red, blue).next_turn().aim("Sniper1")) == "Archer1"
    assert target(battle(red, blue, goals=HUNTED).next_turn().aim("Sniper1")) == "Warlord1"


@pytest.mark.parametrize("bot", ["all-rounder", "look-ahead"])
def test_an_army_goes_for_an_objective_that_lies_away_from_the_enemy(bot):
    design = skirmish("Orc@F6 Orc@G6", "Tower@L12", goals=([Goal("hold", "A1", 3)], []), rules={"game.max_rounds": 12})
    assert (played(design, 40, (bot, bot))["goal"] == 1).mean() > 0.9


def test_the_enemys_objective_is_contested():
    def blue_turn(red, blue):
        return battle(red, blue, goals=([Goal("hold", "A1", 3)], [])).next_turn()

    assert destination(blue_turn("Goblin@L12", "Hero@C3").activate("Hero1", 3)) == "A1"
    assert destination(blue_turn("Goblin@A1 Goblin@J8", "Hero@G7").activate("Hero1", 6)) == "C3"
    assert target(blue_turn("Goblin@A1", "Hero@L9 Hero@H2").until(Phase.MANOEUVRE, BLUE).roll(3)) == "Hero2"


def test_near_the_round_limit_the_leader_keeps_away_and_the_other_attacks():
    def charges(red, blue, rounds):
        table = battle(red, blue, LANE, {"game.max_rounds": rounds}).activate("Orc1", 3)
        return destination(table) == "H1"

    assert [charges("Orc*2@F1", "Elf@I1", rounds) for rounds in (100, 1)] == [True, False]
    assert [charges("Orc@F1", "Hero@I1 Hero@I1", rounds) for rounds in (100, 1)] == [False, True]


def test_a_card_is_played_where_its_effects_tell_and_kept_while_they_would_not():
    cards = [spell("A", "a friend regains 1 hull"), spell("B", "an enemy gets -1 armour")]
    table = battle("Ogre@A1 Ogre@B1 Archer@C1", "Elf@F1 Knight@G1 Knight*2@P1", LANE, magic=cards).conjure("A", "B")
    assert (target(table), amount_of(choice(table))) == ("Knight1", 1)
    assert target(table.cast("B", "Knight1")) is None
    table.figure("Ogre2").hull = 1
    assert target(table) == "Ogre2"


@pytest.mark.parametrize(
    ("gift", "bearer"),
    [
        (artifact("X", blast=2), "Archer1"),
        (artifact("X", "at turn start: regain 1 hull"), "Ogre1"),
        (artifact("X", "friends within 1 step get +1 melee"), "Goblin1"),
        (artifact("X", melee=-2), "Goblin1"),
    ],
)
def test_an_artifact_goes_to_the_figure_that_does_most_with_it(gift, bearer):
    table = battle("Archer@A1 Ogre@D1 Hero@G1 Goblin@G1", "Elf@P1", LANE, artifacts=[gift])
    assert target(table.dig(6, "X")) == bearer


def mirrored_design():
    half = ["..F...", "..FM..", "....^.", ".#..F.", "......", "...M.F", "......"]
    army = "Warlord@{A}4 Medic@{A}3 Orc*3@{B}3 Archer*2@{B}6 Mortar@{A}1 Bomb@{B}2 Harpy@{A}7 Troll@{A}5+2"
    return skirmish(
        army.format(A="A", B="B"),
        army.format(A="L", B="K"),
        " ".join(row + row[::-1] for row in half),
        {"game.first": 0, "magic.start_cards": 1, "manoeuvre.units": 3, "game.max_rounds": 8},
        figures=FIGURES,
        cells=[terrain("F", cost=2, armour=1, hides=True), terrain("M", cost=3, closed_to=("gun", "dinosaur"))],
        goals=[[Goal("destroy", "Warlord"), Goal("hold", post, 2)] for post in ("H5", "E5")],
        magic=[
            spell("A", "an enemy gets -1 armour and -1 melee", 3),
            spell("B", "an enemy takes a shot of 2 dice, a friend regains 1 hull", 3),
        ],
        artifacts=[
            artifact("C", "friends within 1 step get +1 melee", armour=1, copies=2),
            artifact("D", hull=1, flies=True),
        ],
    )


def test_mirrored_armies_with_every_feature_win_equally_often():
    battles = played(mirrored_design(), 4000)
    wins = np.bincount(battles["winner"])
    assert binomtest(wins[1], wins[1:].sum()).pvalue > 0.01
    assert set(battles["goal"]) == {0, 1, 2, 3, 4}
    assert all(battles[name].any() for name in ("blasts", "explosions", "regains", "arrivals", "on_points"))


def test_no_choice_depends_on_a_name():
    design = replace(mirrored_design(), armies=tuple(replace(army, goals=()) for army in mirrored_design().armies))
    names = {each.name: f"Thing {place}" for place, each in enumerate(design.profiles)}
    renamed = replace(
        design,
        profiles=tuple(replace(each, name=names[each.name]) for each in design.profiles),
        armies=tuple(
            replace(army, units=tuple(replace(u, figure=names[u.figure]) for u in army.units)) for army in design.armies
        ),
        magic=tuple(replace(card, name=card.name * 2) for card in design.magic),
    )
    assert np.array_equal(*(list(played(each, 30).values()) for each in (design, renamed)))


def test_every_weight_is_a_float_that_a_bot_can_be_given():
    assert all(
        type(getattr(bot.weights, each.name)) is float for bot in CHARACTERS.values() for each in fields(Weights)
    )


def test_the_side_that_is_behind_does_not_wait_out_a_stand_off_at_a_cell_to_hold():
    design = skirmish("Orc@A1", "Hero*2@F3", goals=([Goal("hold", "F3", turns=3)], []), rules={"game.max_rounds": 100})
    assert np.quantile(played(design, 200)["rounds"], 0.9) < 40
