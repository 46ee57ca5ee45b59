"""This module selects the acting unit and moves it (S5 and S8). Where it may go is in `destinations`."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import NOWHERE, Board
from engine.skirmish.events import Cause, Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.destinations import destination_index, list_moves, list_nearest_free, may_share
from engine.skirmish.rules.effects import first_on, has_acted, lift, size_on, stand, takes_wounds, why_not_own, wound
from engine.skirmish.state import MOVE_DICE, NOBODY, Game, Health, Kind, Phase, Wait


@rule
def kind_to_act(game: Game) -> int:
    """Return the kind of figure that moves and shoots in this phase."""
    return Kind.GUN if game.phase == Phase.GUNS else Kind.DINOSAUR if game.phase == Phase.DINOSAURS else Kind.WARRIOR


@hot_rule
def is_to_act(game: Game, number: int) -> bool:
    """Return whether one of the actor's own figures may act now. No figure acts twice in a phase (S5.2)."""
    figure = game.figures[number]  # `&` has no forks, which a processor would often guess wrong
    return (figure.health == Health.STANDING) & (figure.kind == kind_to_act(game)) & (not has_acted(game, number))


@rule
def why_not_select(game: Game, number: int) -> Refusal:
    """Return why this figure may not act now."""
    refusal = why_not_own(game, number)
    if refusal != Refusal.NONE:
        return refusal
    if is_to_act(game, number):
        return Refusal.NONE
    return Refusal.WRONG_KIND if game.figures[number].kind != kind_to_act(game) else Refusal.ALREADY_ACTED


@rule
def roll_to_move(game: Game) -> None:
    """Roll the steps of the next warriors or dinosaur to move (S5.1, S8.1)."""
    game.roll = roll(game.dice, MOVE_DICE + game.side, D6)
    note(game.log, Event.ROLLED, game.side, game.roll, 0, 0)


@rule
def act_alone(game: Game, number: int) -> None:
    """Make one figure the acting unit, with no shot to come."""
    game.party.size, game.party.loaded = 1, 0
    game.party.members[0], game.party.came_from = number, game.figures[number].cell
    game.actor = game.figures[number].side


@hot_rule
def gather_party(game: Game, number: int) -> None:
    """Make all of this figure's group that has not acted the acting unit."""
    party, member = game.party, first_on(game, game.figures[number].cell)
    party.size, party.came_from = 0, game.figures[number].cell
    while member != NOBODY:
        if not has_acted(game, member):
            party.members[party.size] = member
            party.size += 1
        member = game.figures[member].next


@hot_rule
def select(game: Game, board: Board, number: int) -> None:
    """Have this figure's unit act. A dinosaur rolls now; warriors already have."""
    gather_party(game, number)
    if game.phase == Phase.DINOSAURS:
        roll_to_move(game)
    note(game.log, Event.SELECTED, number, game.party.size, steps_allowed(game), 0)
    list_moves(game, board, steps_allowed(game), False)
    game.wait = Wait.MOVE


@hot_rule
def steps_allowed(game: Game) -> int:
    """Return how far the acting unit may move.

    A group moves as one, so it adds the least of its movers' steps (S10.1).
    """
    extra = game.figures[game.party.members[0]].traits[Trait.STEPS]
    for place in range(1, game.party.size):
        extra = min(extra, game.figures[game.party.members[place]].traits[Trait.STEPS])
    return max(extra if game.phase == Phase.GUNS else extra + game.roll, 0)


@hot_rule
def place_in_party(game: Game, number: int) -> int:
    """Return a figure's place among the members of the acting unit, or NOWHERE."""
    for place in range(game.party.size):
        if game.party.members[place] == number:
            return place
    return NOWHERE


@rule
def why_not_leave(game: Game, number: int) -> Refusal:
    """Return why the acting unit may not leave this figure behind."""
    if place_in_party(game, number) == NOWHERE:
        return Refusal.NOT_IN_UNIT
    return Refusal.NONE if game.party.size > 1 else Refusal.LAST_IN_UNIT


@rule
def _drop_from_party(game: Game, number: int) -> None:
    game.party.size -= 1
    for place in range(game.party.size):
        if game.party.members[place] >= number:
            game.party.members[place] = game.party.members[place + 1]


@rule
def leave_behind(game: Game, board: Board, number: int) -> None:
    """Leave a figure where it stands, while the others split off as the acting unit (S5.3)."""
    _drop_from_party(game, number)
    note(game.log, Event.LEFT_BEHIND, number, 0, 0, 0)
    list_moves(game, board, steps_allowed(game), False)


@hot_rule
def _set_down(game: Game, cell: int) -> None:
    """Stand the acting unit, which is off the table, on a cell."""
    party, hosts = game.party, size_on(game, cell)
    for place in range(party.size):
        game.figures[party.members[place]].health = Health.STANDING
        stand(game, party.members[place], cell)
    note(game.log, Event.MOVED, party.members[0], party.came_from, cell, party.size)
    if hosts > 0 and cell != party.came_from:
        note(game.log, Event.JOINED, party.members[0], cell, hosts + party.size, 0)
    game.wait = Wait.NOTHING


@rule
def move(game: Game, board: Board, cell: int) -> None:
    """Move the acting unit to a destination. A move that enters a ledge rolls once for a fall (S5.4)."""
    party, ledge = game.party, game.destinations.ledges[destination_index(game, cell)]
    if game.wait == Wait.MOVE:
        party.loaded = (1 << party.size) - 1
        for place in range(party.size):
            game.figures[party.members[place]].acted_in = game.phase_count
    if ledge != NOWHERE:
        die = roll(game.dice, MOVE_DICE + game.actor, D6)
        note(game.log, Event.LEDGE_ROLLED, party.members[0], die, int(die <= game.rules.ledge_fall), 0)
        if die <= game.rules.ledge_fall:
            party.fell_on, game.wait = ledge, Wait.FALL
            if party.size == 1:
                fall(game, board, party.members[0])
            return
    for place in range(party.size):
        if game.figures[party.members[place]].health == Health.STANDING:
            lift(game, party.members[place])
    _set_down(game, cell)


@rule
def fall(game: Game, board: Board, number: int) -> None:
    """Give this warrior a light wound on the ledge, where the others stop (S5.4)."""
    party, ledge = game.party, game.party.fell_on
    note(game.log, Event.MOVED, party.members[0], party.came_from, ledge, party.size)
    game.wait = Wait.NOTHING
    if takes_wounds(game.figures[number]):
        wound(game, number, Health.LIGHT, Cause.FALL)
        game.figures[number].cell = ledge
        _drop_from_party(game, number)
        party.loaded &= (1 << party.size) - 1
    if party.size == 0:
        return
    for place in range(party.size):
        lift(game, party.members[place])
    cell = ledge
    if not may_share(game, ledge, party.members[0], party.size):
        # They wait on the cell that they came from. If the table has no free cell, that is where they stay.
        list_nearest_free(game, board, ledge, Kind.WARRIOR)
        cell = party.came_from
        if game.destinations.count > 0:
            party.came_from, game.wait = ledge, Wait.PLACE
    for place in range(party.size):
        stand(game, party.members[place], cell)
