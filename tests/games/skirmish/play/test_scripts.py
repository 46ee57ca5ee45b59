"""The skirmish's script language, saved battles, and battles played by hand."""

import random
import re
from pathlib import Path

import pytest

from engine.skirmish.simulator import SkirmishSimulator
from tests.engine.skirmish.random_battles import positions, random_bots, random_design
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.wording import token_labels
from workbench.play.replay import Replay, run_script, script_problems
from workbench.play.script_writing import let_bots_play, new_script, play, record, with_new_dice

LEGEND = load_design("legend")
FIELD = """\
set magic.start_cards=0
place Horde Orc 2 at=P22
place Horde Cyber-skeleton at=N22
place Dwarves Dwarf 2 at=T22
"""


def replayed(design, text):
    replay = run_script(design, text)
    assert replay.error is None, replay.error_message("script")
    return replay


def visible(game):
    decks = [sorted(deck.cards[: deck.size]) for deck in (game.magic, game.artifacts)]
    return game.figures, game.sides, decks, game.round, game.phase, game.wait, game.winner, game.on_points


@pytest.mark.parametrize("seed", range(40))
def test_a_recorded_battle_replays_to_the_same_state_with_any_seed(seed):
    check_replay(seed)


def check_replay(seed):
    design, bots = random_design(seed), random_bots(seed)
    *_, (played, _) = positions(SkirmishSimulator(skirmish_of(design), bots), seed, 2)
    text = record(design, seed, 2, bots)
    for script in (text, re.sub(r"(?m)^seed .*", "seed 987654", text)):
        assert visible(replayed(design, script).position().state.game) == visible(played)


def test_a_recorded_battle_is_that_battle_of_the_simulation_and_has_a_scene_at_every_step():
    simulator = SkirmishSimulator(skirmish_of(LEGEND), ["all-rounder"] * 2)
    winner, _, rounds, *_ = simulator.play(5, 7, 1).rows[0]
    replay = replayed(LEGEND, record(LEGEND, 5, 7))
    position = replay.position(0)
    for step in replay.steps[1:]:
        position.perform(step.line)
        assert position.scene().overlay.tokens
    assert (position.winner + 1, position.round) == (winner, rounds)
    assert sum(replay.position(len(replay.steps) - 2).wins(["all-rounder"] * 2, 0, 0, 50)) == 50


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(40, 56))
def test_a_battle_can_be_played_through_by_its_choices(seed):
    design, rng = random_design(seed), random.Random(seed)
    text = new_script(design, seed)
    for _ in range(80):
        replay = replayed(design, let_bots_play(replayed(design, text), random_bots(seed), people={1}))
        position = replay.position()
        if position.actor is None:
            break
        labels = [choice.label for choice in position.choices()]
        assert len(labels) == len(set(labels))
        assert position.scene().question or not any(choice.using for choice in position.choices())
        text = play(replay, rng.choice(position.choices()))
    assert Replay(design, replay.text).position().summary() == position.summary()
    assert replayed(design, with_new_dice(replay, seed + 1)).position().summary() == position.summary()


@pytest.mark.parametrize("name", ["skirmish-all-rounders", "skirmish-house-rules"])
def test_stored_battles_still_end_as_they_did(name):
    here = Path(__file__).parent
    text = (here / "saved_games" / f"{name}.txt").read_text(encoding="utf-8")
    replay = replayed(load_design(here.parents[2] / "designs" / "small_battle.toml"), text)
    assert replay.steps[-1].line.words[0] == "expect"
    assert replay.position().actor is None


def test_each_kind_of_figure_has_letters_of_its_own():
    profiles = skirmish_of(LEGEND).profiles
    assert token_labels(profiles)[4:6] == ["Ca", "Cn"]
    assert len(set(token_labels(profiles * 6))) == 6 * len(profiles)


@pytest.mark.parametrize("opening", ["Horde draw\nDwarves draw\n", ""])
def test_starting_cards_have_a_clause_of_their_own(opening):
    steps = replayed(LEGEND, f"{opening}Horde magic dice=6\nHorde draw").steps
    told = [sentence.clause for step in steps for sentence in step.happened.sentences if "is drawn" in sentence.text]
    assert told == ["S1.1", "S1.1", "S4.1"]


def test_the_scenes_of_legend_all_run():
    assert len(LEGEND.scripts) == 5
    assert script_problems(LEGEND) == []


def test_s5_1_the_authors_group_moves_nine_centimetres():
    steps = replayed(LEGEND, LEGEND.scripts["a-group-moves"]).steps
    told = [sentence.text for step in steps for sentence in step.happened.sentences]
    assert "The group of Orc1, 8 strong, may move 3 steps (9 cm)." in told


def test_phases_that_are_left_out_are_passed_over_and_spelled_out():
    replay = replayed(LEGEND, FIELD + 'horde MOVE "orc 1" to r22\nDwarves move Dwarf1 to U22 without=Dwarf2')
    assert re.fullmatch(r"Horde magic dice=\d\n(.*\n)*Horde move Orc1 to R22 dice=2", replay.steps[1].happened.text)
    assert [figure["at"] for figure in replay.position().summary()["armies"][1]["figures"]] == ["U22", "T22"]
    assert replayed(LEGEND, with_new_dice(replay, 99)).position().summary() == replay.position().summary()


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Hord move Orc1 to Q22", 'Did you mean "Horde"?'),
        ("Horde moove Orc1 to Q22", 'Did you mean "move"?'),
        ("Horde move Ork1 to Q22", 'Did you mean "Orc1"?'),
        ("Horde move Orc1 Q22", "Write it as: ARMY move FIGURE to CELL"),
        ("Horde move Orc1 to ZZ9", "not a cell of the table"),
        ("Horde move Orc1 to S22 dice=2", "cannot end at S22"),
        ("Horde move Orc1 to Q22 dice=7", "cannot show 7"),
        ("Horde move Orc1 to Q22 dice=1,1", "Too many dice"),
        ("Horde move Dwarf1 to U22", "Dwarf1 is not of Horde"),
        ("Horde move Orc1 to Q22 without=Orc1,Orc2", "the last of the unit"),
        ("Horde move Orc1 to Q22\nHorde move Orc2 to R22", "Orc2 has already done that in this phase (S5.2)"),
        ("Horde move Orc1 to S22\nHorde fight Orc1 with Dwarf1 dice=6,6,1,1,1\nHorde dig", "must first flee"),
        ("Horde move Cyber-skeleton1 to O22\nHorde shoot Orc1 at Dwarf1", "Orc1 is not in the unit"),
        ("Horde move Cyber-skeleton1 to J22\nHorde shoot Cyber-skeleton1 at Dwarf1", "in range and in sight"),
        ("Horde magic dice=1\nHorde cast Fireball on Dwarf1", "cannot cast in this turn"),
        ('Horde dig dice=1 card="Rune axe"', "this roll draws nothing"),
        ("Horde heal Orc1", "cannot heal in this turn"),
        ("expect Orc1 group=5", "Expected group=5 for Orc1, but found group=2."),
        ("expect Horde gems=5", "gems= means nothing here"),
        ("place Horde Orc at=A1 extra=1", "extra= means nothing here"),
        ("place Horde Orc at=N1", "on a blocked cell"),
        ("place Horde Orc at=T22", "is taken twice"),
    ],
)
def test_a_mistake_is_refused_by_its_line(lines, said):
    error = run_script(LEGEND, FIELD + lines).error
    assert error.line == 5 + lines.count("\n")
    assert said in str(error)
