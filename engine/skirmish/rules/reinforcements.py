"""This module places the units that arrive in the course of a battle (S12.2)."""

from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.board import Board, may_stand
from engine.skirmish.events import Event
from engine.skirmish.rules.destinations import list_nearest_free, may_share
from engine.skirmish.rules.effects import has_acted, stand
from engine.skirmish.rules.moving import act_alone
from engine.skirmish.state import Game, Health, Kind


@rule
def _is_due(game: Game, number: int) -> bool:
    figure = game.figures[number]
    return figure.health == Health.WAITING and figure.arrives <= game.round and not has_acted(game, number)


@rule
def _gather(game: Game, first: int) -> None:
    """Make a figure the acting unit, with the warriors who are due on the same cell."""
    party, leader = game.party, game.figures[first]
    act_alone(game, first)
    for number in range(first + 1, game.sides[game.side].stop if leader.kind == Kind.WARRIOR else 0):
        figure = game.figures[number]
        belongs = figure.kind == Kind.WARRIOR and figure.cell == leader.cell and _is_due(game, number)
        if belongs and party.size < game.rules.groups_max_size:
            party.members[party.size] = number
            party.size += 1
    for place in range(party.size):
        game.figures[party.members[place]].acted_in = game.phase_count


@rule
def bring_in(game: Game, board: Board) -> bool:
    """Place the side's units that are due, and return whether it stopped at one that must give way (S1.2).

    A unit with nowhere on the whole table to stand waits for the side's next turn.
    """
    party, side = game.party, game.sides[game.side]
    for number in range(side.first, side.stop):
        if _is_due(game, number):
            _gather(game, number)
            cell, kind = game.figures[number].cell, game.figures[number].kind
            fits = may_stand(board, cell, kind) and may_share(game, cell, number, party.size)
            if not fits:
                list_nearest_free(game, board, cell, kind)
                if game.destinations.count == 0:
                    note(game.log, Event.KEPT_OUT, number, 0, 0, 0)
                    continue
            side.waiting -= party.size
            note(game.log, Event.ARRIVED, number, cell, party.size, 0)
            if not fits:
                return True
            for place in range(party.size):
                game.figures[party.members[place]].health = Health.STANDING
                stand(game, party.members[place], cell)
    party.size = 0
    return False
