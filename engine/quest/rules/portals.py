"""This module takes heroes through portals, to other worlds and back (Q5)."""

from engine.common.dice import random_below
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE, OWN_HOME, Terrain
from engine.quest.rules.effects import put
from engine.quest.state import PORTAL_DECK, Game
from engine.runtime.compiled import hot_rule, rule


@rule
def draw_portal_card(game: Game) -> int:
    """Draw a portal card. It goes back at once, so draws are independent (Q5.1)."""
    position = random_below(game.dice, PORTAL_DECK, game.rules.portal_card_count)
    card = game.dictated_portal_card
    if card != NOWHERE:
        game.dictated_portal_card = NOWHERE
        return card
    card = 0
    while position >= game.rules.portal_copies[card]:
        position -= game.rules.portal_copies[card]
        card += 1
    return card


@hot_rule
def pass_through(game: Game, board: Board) -> None:
    """Send the hero on, if the walk has ended on a portal or a way back (Q5.1, Q5.2)."""
    hero = game.heroes[game.seat]
    if board.terrain[hero.at] == Terrain.PORTAL:
        card = draw_portal_card(game)
        spot = game.rules.portal_spots[card]
        note(game.log, Event.PORTAL_CARD, game.seat, card, board.homes[game.seat] if spot == OWN_HOME else spot, 0)
        put(game, board, game.seat, spot)
    elif board.terrain[hero.at] == Terrain.WAY_BACK:
        put(game, board, game.seat, board.landing[hero.at])
        note(game.log, Event.CAME_BACK, game.seat, hero.at, 0, 0)
