"""This module holds where the figures stand, and what can happen to one, whichever rule causes it."""

from engine.abilities.queue import enqueue
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trigger
from engine.skirmish.board import CELLS, Board, Gait, exits_from
from engine.skirmish.events import Event
from engine.skirmish.movement.paths import NO_SIDE, holder_of
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.goals import count_destroyed
from engine.skirmish.state import NOBODY, Figure, Game, Health, Kind


@hot_rule
def first_on(game: Game, cell: int) -> int:
    """Return the first figure of the unit on a cell, or NOBODY. `Figure.next` leads to the others."""
    return NOBODY if game.field.holder[cell] == NO_SIDE else game.field.first[cell] + 0


def unit_on(game: Game, cell: int) -> list[int]:
    """List the figures that stand on a cell, for uncompiled callers."""
    members = [first_on(game, cell)]
    while members[-1] != NOBODY:
        members.append(game.figures[members[-1]].next)
    return members[:-1]


@hot_rule
def size_on(game: Game, cell: int) -> int:
    """Count the figures that stand on a cell."""
    size, member = 0, first_on(game, cell)
    while member != NOBODY:
        size, member = size + 1, game.figures[member].next
    return size


@rule
def cheapest_on(game: Game, cell: int) -> int:
    """Return the cheapest figure of the unit on a cell, and among equals the first; or NOBODY."""
    cheapest = member = first_on(game, cell)
    while member != NOBODY:
        if game.figures[member].cost < game.figures[cheapest].cost:
            cheapest = member
        member = game.figures[member].next
    return cheapest


@rule
def is_plane(figure: Figure) -> bool:
    """Return whether this is a gun that flies, which is never in melee (S8.2)."""
    return figure.flies and figure.kind == Kind.GUN


@rule
def takes_wounds(figure: Figure) -> bool:
    """Return whether wounds do anything to a figure: only to a warrior on the last hull point (S8.2, S10.2)."""
    return figure.kind == Kind.WARRIOR and figure.hull == 1


@rule
def trigger(game: Game, number: int, moment: int) -> None:
    """Have a figure's sentences for a `Trigger` fire, if it has any, after those that are already due.

    One place in the queue serves a figure and all its artifacts, so that no design can fill it.
    """
    if game.figures[number].triggers >> moment & 1:
        enqueue(game.queue, game.figures[number].profile, moment, number, 0)


@hot_rule
def stand(game: Game, number: int, cell: int) -> None:
    """Put a figure on a cell, among its group in the order of their numbers."""
    figure, before, after = game.figures[number], NOBODY, first_on(game, cell)
    while after != NOBODY and after < number:
        before, after = after, game.figures[after].next
    figure.cell, figure.next, game.disturbed = cell, after, game.rules.has_surroundings
    if before == NOBODY:
        game.field.holder[cell], game.field.first[cell] = holder_of(figure.side), number
    else:
        game.figures[before].next = number


@hot_rule
def lift(game: Game, number: int) -> None:
    """Take a standing figure off its cell."""
    figure = game.figures[number]
    member = first_on(game, figure.cell)
    if member != number:
        while game.figures[member].next != number:
            member = game.figures[member].next
        game.figures[member].next = figure.next
    elif figure.next == NOBODY:
        game.field.holder[figure.cell] = NO_SIDE
    else:
        game.field.first[figure.cell] = figure.next
    figure.next, game.disturbed = NOBODY, game.rules.has_surroundings


@hot_rule
def has_acted(game: Game, number: int) -> bool:
    """Return whether a figure has acted in this phase."""
    return game.figures[number].acted_in == game.phase_count


@hot_rule
def is_next_to_enemy(game: Game, board: Board, cell: int, side: int) -> bool:
    """Return whether an enemy of this side stands on any of a cell's eight neighbours."""
    held = 0
    for way in range(8):
        held |= (game.field.holder[(cell + board.offsets[way]) & (CELLS - 1)] == holder_of(1 - side)) << way
    return held & exits_from(board, cell, Gait.FLYING) != 0


@hot_rule
def why_not_own(game: Game, number: int) -> Refusal:
    """Return why this is not a standing figure of the side that acts."""
    if not game.sides[game.actor].first <= number < game.sides[game.actor].stop:
        return Refusal.NOT_OWN
    return Refusal.NONE if game.figures[number].health == Health.STANDING else Refusal.NOT_STANDING


@hot_rule
def why_not_enemy(game: Game, number: int) -> Refusal:
    """Return why this is no enemy to attack. The wounded cannot be attacked (S3.2)."""
    if not game.sides[1 - game.actor].first <= number < game.sides[1 - game.actor].stop:
        return Refusal.NOT_AN_ENEMY
    return Refusal.NONE if game.figures[number].health == Health.STANDING else Refusal.NOT_STANDING


@rule
def remove(game: Game, number: int, loss: int, by: int) -> None:
    """Take a figure out of the battle. `loss` says how, and `by` is the figure or `Cause` that gets the credit."""
    figure = game.figures[number]
    if figure.health == Health.STANDING:
        lift(game, number)
    figure.health = Health.GONE
    game.sides[figure.side].left -= 1
    game.sides[figure.side].points -= figure.cost
    note(game.log, Event.LOST, number, loss, by, game.phase)
    count_destroyed(game, figure)
    trigger(game, number, Trigger.DESTROYED)


@rule
def wound(game: Game, number: int, how_badly: int, by: int) -> None:
    """Wound a warrior, who lies where they fell, out of any group (S3.2). Some figures ignore wounds."""
    figure = game.figures[number]
    if takes_wounds(figure):
        lift(game, number)
        figure.health, figure.wounded_by, game.last_blood = how_badly, by, game.round
        note(game.log, Event.WOUNDED, number, how_badly, 0, 0)


@rule
def strike(game: Game, number: int, loss: int, by: int) -> None:
    """Deal a blow, which takes one hull point. Most warriors have only one (S7.2, S8.2, S10.2)."""
    figure = game.figures[number]
    figure.hull, game.last_blood = figure.hull - 1, game.round
    if figure.hull == 0:
        remove(game, number, loss, by)
    else:
        note(game.log, Event.DAMAGED, number, figure.hull, 0, 0)


@rule
def regain(game: Game, number: int, hull: int, thing: int) -> None:
    """Give a standing figure hull points back, up to those that it is listed with (S10.6)."""
    figure = game.figures[number]
    if figure.health == Health.STANDING and figure.hull < figure.full_hull and hull > 0:
        figure.hull = min(figure.hull + hull, figure.full_hull)
        note(game.log, Event.REGAINED, number, figure.hull, thing, 0)
