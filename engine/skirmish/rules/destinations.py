"""This module lists where the acting unit may end its move (S1.2, S5 and S8.2)."""

from engine.runtime.compiled import hot_rule, rule
from engine.runtime.prefetch import prefetch
from engine.skirmish.abilities import Trait
from engine.skirmish.board import LISTED_STEPS, NOWHERE, RIM, Board, Gait, gap_squared, may_stand, range_of
from engine.skirmish.movement.paths import NO_BAR, NO_SIDE, first_ledge, flood_from, holder_of
from engine.skirmish.rules.effects import first_on, size_on
from engine.skirmish.state import NOBODY, Game, Kind


@hot_rule
def may_share(game: Game, cell: int, number: int, newcomers: int) -> bool:
    """Return whether so many newcomers fit on a cell.

    Only warriors of one side share one, up to the largest group (S5.3).
    """
    host = first_on(game, cell)
    if host == NOBODY:
        return True
    are_warriors = game.figures[host].kind == Kind.WARRIOR and game.figures[number].kind == Kind.WARRIOR
    same_side = game.figures[host].side == game.figures[number].side
    return are_warriors and same_side and size_on(game, cell) + newcomers <= game.rules.groups_max_size


@hot_rule
def party_flies(game: Game) -> bool:
    """Return whether the acting unit flies. A group does only if all its movers can (S10.1)."""
    for place in range(game.party.size):
        if not game.figures[game.party.members[place]].flies:
            return False
    return True


@hot_rule
def _list_flooded(game: Game, board: Board, fleeing: bool, may_fall: bool) -> None:
    found, flood, leader = game.destinations, game.flood, game.party.members[0]
    count, flies, kind = found.count, party_flies(game), game.figures[leader].kind
    for index in range(1, flood.count):
        cell = flood.cells[index]
        if (may_fall and found.listed[cell]) or (flies and not may_stand(board, cell, kind)):
            continue
        if game.field.holder[cell] == NO_SIDE or (not fleeing and may_share(game, cell, leader, game.party.size)):
            found.cells[count] = cell
            found.ledges[count] = first_ledge(board, flood, cell) if may_fall else NOWHERE
            count += 1
    found.count = count


@hot_rule
def _list_from_board(game: Game, board: Board, first: int, barring: int, fleeing: bool, may_fall: bool) -> bool:
    """List the destinations as a search would, from the board's list at `first`. Fail if an enemy may be in the way."""
    found, number = game.destinations, game.party.members[0]
    count, kind = found.count, game.figures[number].kind
    for index in range(first + 1, first + (board.ranges[first] & (RIM - 1))):
        cell = board.ranges[index] & (RIM - 1)
        found.cells[count], found.ledges[count] = cell, board.range_ledges[index] if may_fall else NOWHERE
        is_new = not (may_fall and found.listed[cell]) and (barring != NO_BAR or may_stand(board, cell, kind))
        if game.field.holder[cell] == NO_SIDE:
            count += is_new
        elif game.field.holder[cell] == barring and board.ranges[index] < RIM:
            return False
        elif is_new and not fleeing:
            count += may_share(game, cell, number, game.party.size)
    found.count = count
    return True


@hot_rule
def _list_reached(game: Game, board: Board, steps: int, fleeing: bool, may_fall: bool) -> bool:
    """Add to the destinations, and return whether a ledge was met. It searches only where the board cannot tell."""
    if 0 < steps <= LISTED_STEPS:
        gait, barring = _manner_of_party(game, may_fall)
        first = range_of(board, game.figures[game.party.members[0]].cell, gait, steps)
        if _list_from_board(game, board, first, barring, fleeing, may_fall):
            return board.ranges[first] >= RIM
    flood_for_party(game, board, steps, may_fall)
    _list_flooded(game, board, fleeing, may_fall)
    return game.flood.met_ledge


@hot_rule
def prefetch_moves(game: Game, board: Board, number: int, roll: int) -> None:
    """Have the processor fetch the list that a figure's move by this roll is likely to read."""
    figure = game.figures[number]
    gait = Gait.FLYING.value if figure.flies else Gait.CAREFUL.value if figure.kind == Kind.WARRIOR else figure.kind
    first = range_of(board, figure.cell, gait, min(max(roll + figure.traits[Trait.STEPS], 1), LISTED_STEPS))
    prefetch(board.ranges, first)
    prefetch(board.ranges, first + 32)


@hot_rule
def _manner_of_party(game: Game, risks_ledges: bool) -> tuple[int, int]:
    """Return the acting unit's gait, and whose cells bar it: it goes through friends, never enemies (S5.2).

    Dinosaurs cross ledges, and flyers everything (S5.4, S8.2, S10.1).
    """
    leader = game.figures[game.party.members[0]]
    enemy, gait = holder_of(1 - leader.side), leader.kind
    if party_flies(game):
        enemy, gait = NO_BAR, Gait.FLYING.value
    elif leader.kind == Kind.WARRIOR and not risks_ledges:
        gait = Gait.CAREFUL.value
    return gait, enemy


@hot_rule
def flood_for_party(game: Game, board: Board, steps: int, risks_ledges: bool) -> None:
    """Search the acting unit's ways."""
    gait, barring = _manner_of_party(game, risks_ledges)
    flood_from(board, game.field, game.flood, game.figures[game.party.members[0]].cell, steps, gait, barring)


@hot_rule
def list_moves(game: Game, board: Board, steps: int, fleeing: bool) -> None:
    """List where the acting unit may end its move (S5.2, S5.4). It goes round ledges where its steps allow.

    Staying comes first, except in a flight, which must end on a free cell.
    """
    found, leader = game.destinations, game.figures[game.party.members[0]]
    found.cells[0], found.ledges[0] = leader.cell, NOWHERE
    found.count = 0 if fleeing else 1
    if _list_reached(game, board, steps, fleeing, False) and leader.kind == Kind.WARRIOR and not party_flies(game):
        careful = found.count
        for index in range(careful):
            found.listed[found.cells[index]] = 1
        _list_reached(game, board, steps, fleeing, True)
        for index in range(careful):
            found.listed[found.cells[index]] = 0


@rule
def list_nearest_free(game: Game, board: Board, cell: int, kind: int) -> None:
    """List the free cells nearest along the straight line, for a kind of figure that must leave a cell (S1.2)."""
    found, least = game.destinations, 0
    found.count = 0
    for other in range(board.cells):
        if game.field.holder[other] == NO_SIDE and may_stand(board, other, kind):
            gap = gap_squared(board, cell, other)
            if found.count == 0 or gap < least:
                found.count, least = 0, gap
            if gap == least:
                found.cells[found.count], found.ledges[found.count] = other, NOWHERE
                found.count += 1


@hot_rule
def destination_index(game: Game, cell: int) -> int:
    """Return a cell's place among the current destinations, or NOWHERE."""
    for index in range(game.destinations.count):
        if game.destinations.cells[index] == cell:
            return index
    return NOWHERE
