"""This module says who has won (Q1.3, Q13.6)."""

from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.rules.effects import seat_after
from engine.quest.state import NOBODY, Aim, Game, Phase
from engine.runtime.compiled import hot_rule, rule


@hot_rule
def meets_goal(game: Game, board: Board, seat: int, goal: int) -> bool:
    """Return whether a hero meets a goal now. Having the most gems is judged only as a round ends."""
    hero, rules = game.heroes[seat], game.rules
    aim, subject = rules.goal_aims[goal], rules.goal_subjects[goal]
    if aim == Aim.BRING:
        return hero.at == board.homes[seat] and hero.items[subject] >= rules.goal_counts[goal] and not hero.sent_home
    if aim == Aim.HAVE_GEMS:
        return hero.gems >= rules.goal_counts[goal]
    return aim == Aim.REACH and hero.at == subject


@hot_rule
def check_goals(game: Game, board: Board, heroes: int) -> None:
    """End the game if one of so many heroes meets a goal: the first in turn order from the one whose turn it is."""
    seat = game.seat
    for _ in range(heroes):
        for goal in range(game.rules.goal_count):
            if meets_goal(game, board, seat, goal):
                note(game.log, Event.TURN_ENDED, game.seat, game.heroes[game.seat].at, 0, 0)
                win(game, seat, goal)
                return
        seat = seat_after(game, seat)


@rule
def richest(game: Game) -> int:
    """Return the seat with the most gems, or NOBODY if the leaders are level."""
    leader, most = NOBODY, -1
    for seat in range(game.rules.game_players):
        gems = game.heroes[seat].gems
        if gems >= most:
            leader, most = seat if gems > most else NOBODY, gems
    return leader


@rule
def win(game: Game, seat: int, goal: int) -> None:
    """End the game with this winner."""
    game.winner, game.goal, game.phase = seat, goal, Phase.OVER
    note(game.log, Event.WON, seat, goal, 0, 0)
