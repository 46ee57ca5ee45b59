"""Saved games, and games played on by hand."""

import random
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from engine.quest.simulator import QuestSimulator
from tests.engine.quest.random_quests import random_bots, random_quest
from tests.engine.quest.stepping import positions
from workbench.files.designs.reading import design_from_data, load_design
from workbench.games.quest.design.numbers import standard_parameters
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.errors import InputError
from workbench.model.sentences.writing import written
from workbench.play.replay import Replay
from workbench.play.script_writing import let_bots_play, new_script, play, record, script_until, with_new_dice

OOO = load_design("ooo")
SAVED_GAMES = sorted(Path(__file__).with_name("saved_games").glob("quest-*.txt"))
BOTS = ["all-rounder"] * 4


def effect_of(card):
    return {"item": card.item} if card.item else {"does": [written(each, VOCABULARY) for each in card.does]}


def playable_design(seed):
    """The first random quest from this seed on that passes the checks."""
    for attempt in range(seed * 100, seed * 100 + 100):
        quest = random_quest(attempt)
        data = {
            "format": 1,
            "game": "quest",
            "rules": {one.name: quest.rules[one.name] for one in standard_parameters()},
            "maps": {grid.name: {"grid": "\n".join(grid.rows)} for grid in quest.maps},
            "portal_cards": [asdict(card) | {"name": f'{card.name} "#1"'} for card in quest.portal_cards],
            "cards": [{"name": card.name, "copies": card.copies} | effect_of(card) for card in quest.cards],
            "opponents": [{"name": one.name, "tears": one.tears} for one in quest.opponents],
        }
        design = design_from_data(data, "random")
        if all(problem.severity != "error" for problem in design.problems()):
            return design, random_bots(attempt, quest)
    raise AssertionError("no playable design")


def visible(game):
    """All that players can see, and the cards in the decks."""
    decks = [sorted(deck.cards[: deck.size]) for deck in (game.cards, game.opponents)]
    table = game.stock, game.cache_full, game.holder, game.secret_cache, game.phase, game.round, game.winner
    return game.heroes[: game.rules.game_players], decks, table


def replayed(design, text):
    replay = Replay(design, text)
    assert replay.error is None, replay.error_message("script")
    return replay


@pytest.mark.parametrize("seed", range(40))
def test_a_recorded_game_replays_to_the_same_state_with_any_seed(seed):
    design, bots = playable_design(seed)
    *_, (played, _) = positions(QuestSimulator(quest_of(design), bots), seed, 3)
    text = record(design, seed, 3, bots)
    reseeded, changes = re.subn(r"(?m)^seed .*", "seed 987654", text)
    assert changes == 1
    for script in (text, reseeded):
        assert visible(replayed(design, script).position().state.game) == visible(played)


def test_a_recorded_game_is_that_game_of_the_simulation():
    simulator = QuestSimulator(quest_of(OOO), BOTS)
    for number, row in enumerate(simulator.play(11, 0, 5).rows):
        last = replayed(OOO, record(OOO, 11, number)).position()
        assert (last.winner + 1, last.round) == (row[0], row[simulator.columns.index("rounds")])


def test_a_recorded_game_uses_only_the_fixed_actions_and_writes_its_rule_changes():
    text = record(OOO.with_rules({"move.exact": False, "game.players": 3}), 2, 0, "random", base=OOO)
    replay = replayed(OOO, text)
    fixed = {"move", "ride", "shoot", "rob", "arrest", "buy", "sell", "ask", "duel", "bet", "end"}
    assert {step.line.words[1] for step in replay.steps[1:]} <= fixed
    assert (replay.design.rules["move.exact"], len(replay.position().players)) == (False, 3)


@pytest.mark.parametrize("path", SAVED_GAMES, ids=lambda path: path.stem)
def test_stored_games_still_end_as_they_did(path):
    replay = replayed(
        load_design(Path(__file__).parents[1] / "designs" / "small.toml"), path.read_text(encoding="utf-8")
    )
    assert replay.steps[-1].line.words[0] == "expect"
    assert replay.position().actor is None


def test_a_saved_game_that_no_longer_fits_says_where_and_why():
    replay = Replay(OOO.with_rules({"move.turns": 0}), record(OOO))
    assert "cannot walk" in str(replay.error)
    assert "(Q3.1)" in str(replay.error)
    assert replay.error.line > replay.steps[-1].line.number


def test_any_step_can_be_returned_to():
    replay = replayed(OOO, record(OOO, 4))
    for step in (0, 1, 31, 32, 33, 100, len(replay.steps) - 1):
        assert replay.position(step).summary() == replayed(OOO, script_until(replay, step)).position().summary()


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(40, 52))
def test_a_game_can_be_played_through_by_its_choices(seed):
    design, bots = playable_design(seed)
    design, rng = design.with_rules({"game.max_rounds": 6, "arena.max_rounds": 3}), random.Random(seed)
    text = new_script(design, seed)
    for _ in range(60):
        replay = replayed(design, let_bots_play(replayed(design, text), bots, people={0}))
        position = replay.position()
        assert position.scene().heading
        if position.actor is None:
            break
        assert position.actor == 0
        choice = rng.choice(position.choices())
        text = play(replay, choice, choice.amounts and rng.choice(choice.amounts))
    reseeded = replayed(design, with_new_dice(replay, seed + 1))
    assert reseeded.position().summary() == position.summary()


def test_the_script_writes_itself_with_one_line_for_a_roll_and_its_move():
    start = replayed(OOO, "hero A\nhero B\n")
    rolled = replayed(OOO, play(start, start.position().choices()[0], dice="3"))
    to_cache = next(choice for choice in rolled.position().choices() if choice.label == "Walk to C4")
    assert [str(cell) for cell in to_cache.path] in (["B2", "B3", "B4", "C4"], ["B2", "C2", "C3", "C4"])
    assert play(rolled, to_cache) == "hero A\nhero B\nA move C4 dice=3\n"
    with pytest.raises(InputError, match="cannot show 9"):
        play(start, start.position().choices()[0], dice="9")


def test_going_back_keeps_the_dice_unless_new_ones_are_asked_for():
    start = replayed(OOO, "hero A\nhero B\nA move C1\nA end\n")

    def next_roll(replay):
        return play(replay, replay.position().choices()[0]).split()[-1]

    assert len({next_roll(start) for _ in range(5)}) == 1
    assert len({next_roll(replayed(OOO, with_new_dice(start, seed))) for seed in range(12)}) > 3


def test_bots_that_take_over_a_saved_game_meet_its_own_luck():
    replay = replayed(OOO, record(OOO, 9, 5))
    step = next(index for index in range(40, 99) if replay.steps[index + 1].line.words[1] == "move")
    branch = replayed(OOO, script_until(replay, step))
    roll = next(choice for choice in branch.position().choices() if choice.line.endswith("roll"))
    assert play(branch, roll).split()[-1] == f"dice={replay.steps[step + 1].line.options['dice']}"


def test_playing_on_favours_a_carrier_at_the_door_and_ignores_the_deck_order():
    nearly = replayed(OOO, "hero A at=C1 items=handbook\nhero B").position()
    assert nearly.wins(BOTS[:2], 0, 0, 200)[0] > 190
    lucky, unlucky = (replayed(OOO, "hero A at=shop\nhero B at=shop").position() for _ in range(2))
    deck = lucky.state.game.cards
    deck.cards[: deck.size] = sorted(deck.cards[: deck.size])
    assert abs(lucky.wins(BOTS[:2], 0, 0, 2000)[0] - unlucky.wins(BOTS[:2], 0, 0, 2000)[0]) < 110


def test_every_step_of_a_game_has_a_scene():
    replay = replayed(OOO.with_rules({"river.swim": True}), record(OOO.with_rules({"river.swim": True}), 1, 2))
    position, maps_seen = replay.position(0), set()
    for step in replay.steps[1:]:
        position.perform(step.line)
        scene = position.scene()
        names = {grid.name for grid in scene.maps}
        maps_seen |= names
        assert {token.cell.map for token in scene.overlay.tokens} <= names
        assert step.happened.sentences
    assert "arena" in maps_seen
    assert replay.steps[-1].happened.moment.endswith("wins")
