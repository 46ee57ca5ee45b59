"""Random designs with random sentences keep the invariants, play the same compiled and plain, and replay."""

import numpy as np
import pytest

from engine.quest.measuring.observer import Column
from engine.quest.simulator import QuestSimulator
from tests.designs.inventions import random_design
from tests.engine.quest.invariants import play_checking
from tests.engine.quest.random_quests import random_bots
from tests.engine.quest.stepping import positions
from workbench.games.quest.design.parts import quest_of
from workbench.play.replay import Replay
from workbench.play.script_writing import record


def check_design(seed, games=1):
    """Return how often each event came up in the games that were stepped through."""
    design = random_design(seed)
    quest = quest_of(design)
    # Only the random bot is sure to try everything that is legal.
    bots = ["random" if (seed + seat) % 2 else bot for seat, bot in enumerate(random_bots(seed, quest))]
    simulator = QuestSimulator(quest, bots)
    events = play_checking(simulator, seed, 0)
    rows = simulator.play(seed, 0, games).rows
    assert np.array_equal(rows[:1], simulator.play_uncompiled(seed, 0, 1))

    *_, (ending, _) = positions(simulator, seed, 0)
    # With another seed, only the luck that is written down can lead to the same end.
    replay = Replay(design, record(design, seed, 0, bots).replace(f"seed {seed}\n", f"seed {seed + 1}\n"))
    assert replay.error is None, replay.error_message("the saved game")
    position = replay.position()
    assert position.actor is None
    assert position.state.game.heroes[: len(bots)] == ending.heroes[: len(bots)]
    assert (position.state.game.winner + 1, position.round) == (rows[0, Column.WINNER], rows[0, Column.ROUNDS])
    for step in range(0, len(replay.steps), 7):
        position = replay.position(step)
        assert position.scene().heading
        assert bool(position.choices()) == (position.actor is not None)
    return events


@pytest.mark.parametrize("seed", range(8))
def test_a_random_design_is_sound_and_its_saved_game_replays(seed):
    check_design(seed)
