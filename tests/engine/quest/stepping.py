"""Bots' games, one action at a time, on the uncompiled engine."""

from engine.quest.bots.choosing import choose
from engine.quest.rules.setup import deal
from engine.quest.rules.turn import apply
from engine.quest.simulator import QuestSimulator
from engine.quest.state import Phase
from engine.runtime.records import clone
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.parts import quest_of


def ooo(**rules):
    """The standard design; write `shop__secret_price=5` for a rule."""
    return quest_of(load_design("ooo").with_rules({name.replace("__", "."): value for name, value in rules.items()}))


def atlas_of(layout):
    return QuestSimulator(layout.quest, ["all-rounder"] * layout.quest.rules["game.players"]).atlas


def choice_in(simulator: QuestSimulator, game):
    return choose(game, simulator.board.plain, simulator.program.plain, simulator.atlas.plain, simulator.minds)


def positions(simulator: QuestSimulator, seed, number):
    """Yields the game and the bot's choice before each action, and at the end the game and None."""
    game = clone(simulator.start)
    deal(game, seed, number)
    while game.phase != Phase.OVER:
        action = choice_in(simulator, game)
        yield game, action
        apply(game, simulator.board.plain, simulator.program.plain, action)
    yield game, None
