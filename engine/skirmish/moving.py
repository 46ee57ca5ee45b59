"""S1.2, S5 and S8: the acting unit, where it may go, and its move."""

from engine.compiled import hot_rule, rule
from engine.dice import D6, roll
from engine.log import note
from engine.skirmish.board import NOWHERE, Board, Gait, Terrain, gap_squared
from engine.skirmish.effects import first_on, has_acted, lift, size_on, stand, why_not_own, wound
from engine.skirmish.events import Cause, Event
from engine.skirmish.paths import NO_SIDE, first_ledge, flood_from
from engine.skirmish.refusals import Refusal
from engine.skirmish.state import MOVE_DICE, NOBODY, Effect, Game, Health, Kind, Phase, Wait

_NO_HOLDER = -1  # bars no cell


@rule
def kind_to_act(game: Game) -> int:
    return Kind.GUN if game.phase == Phase.GUNS else Kind.DINOSAUR if game.phase == Phase.DINOSAURS else Kind.WARRIOR


@rule
def why_not_select(game: Game, number: int) -> Refusal:
    """S5.2: no figure acts twice in a phase."""
    refusal = why_not_own(game, number)
    if refusal != Refusal.NONE:
        return refusal
    if game.figures[number].kind != kind_to_act(game):
        return Refusal.WRONG_KIND
    return Refusal.ALREADY_ACTED if has_acted(game, number) else Refusal.NONE


@rule
def roll_to_move(game: Game) -> None:
    """S5.1, S8.1."""
    game.roll = roll(game.dice, MOVE_DICE + game.side, D6)
    note(game.log, Event.ROLLED, game.side, game.roll, 0, 0)


@rule
def act_alone(game: Game, number: int) -> None:
    """Make one figure the acting unit, with no shot to come."""
    game.party.size, game.party.loaded = 1, 0
    game.party.members[0], game.party.came_from = number, game.figures[number].cell
    game.actor = game.figures[number].side


@rule
def select(game: Game, board: Board, number: int) -> None:
    """The acting unit is all of this figure's group that has not acted. A dinosaur rolls now; warriors already have."""
    party, member = game.party, first_on(game, game.figures[number].cell)
    party.size, party.came_from = 0, game.figures[number].cell
    while member != NOBODY:
        if not has_acted(game, member):
            party.members[party.size] = member
            party.size += 1
        member = game.figures[member].next
    if game.phase == Phase.DINOSAURS:
        roll_to_move(game)
    note(game.log, Event.SELECTED, number, party.size, steps_allowed(game), 0)
    list_moves(game, board, steps_allowed(game), False)
    game.wait = Wait.MOVE


@rule
def steps_allowed(game: Game) -> int:
    """S5.3: a group moves as one, so a spell adds only the steps that every member has."""
    extra = game.figures[game.party.members[0]].traits[Effect.STEPS]
    for place in range(1, game.party.size):
        extra = min(extra, game.figures[game.party.members[place]].traits[Effect.STEPS])
    return extra if game.phase == Phase.GUNS else extra + game.roll


@rule
def place_in_party(game: Game, number: int) -> int:
    for place in range(game.party.size):
        if game.party.members[place] == number:
            return place
    return NOWHERE


@rule
def why_not_leave(game: Game, number: int) -> Refusal:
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
    """S5.3: the others split off as the acting unit."""
    _drop_from_party(game, number)
    note(game.log, Event.LEFT_BEHIND, number, 0, 0, 0)
    list_moves(game, board, steps_allowed(game), False)


@rule
def may_share(game: Game, cell: int, number: int, newcomers: int) -> bool:
    """S5.3: only warriors of one side share a cell, up to the largest group."""
    host = first_on(game, cell)
    if host == NOBODY:
        return True
    are_warriors = game.figures[host].kind == Kind.WARRIOR and game.figures[number].kind == Kind.WARRIOR
    same_side = game.figures[host].side == game.figures[number].side
    return are_warriors and same_side and size_on(game, cell) + newcomers <= game.rules.groups_max_size


@hot_rule
def _list_flooded(game: Game, board: Board, fleeing: bool, may_fall: bool) -> None:
    found, flood, leader = game.destinations, game.flood, game.party.members[0]
    count, flies = found.count, game.figures[leader].flies
    for index in range(1, flood.count):
        cell = flood.cells[index]
        if found.listed[cell] or (flies and board.terrain[cell] != Terrain.OPEN):
            continue
        if game.field.holder[cell] == NO_SIDE or (not fleeing and may_share(game, cell, leader, game.party.size)):
            found.cells[count] = cell
            found.ledges[count] = first_ledge(board, flood, cell) if may_fall else NOWHERE
            found.listed[cell] = 1
            count += 1
    found.count = count


@rule
def flood_for_party(game: Game, board: Board, steps: int, risks_ledges: bool) -> None:
    """S5.2: through friends, never through enemies. S5.4, S8.2: dinosaurs cross ledges, and planes everything."""
    leader = game.figures[game.party.members[0]]
    enemy = _NO_HOLDER if leader.flies else 2 - leader.side
    gait = (
        Gait.FLYING if leader.flies else Gait.CLIMBING if risks_ledges or leader.kind == Kind.DINOSAUR else Gait.LEVEL
    )
    flood_from(board, game.field, game.flood, leader.cell, steps, gait, enemy)


@rule
def list_moves(game: Game, board: Board, steps: int, fleeing: bool) -> None:
    """S5.2, S5.4: where the acting unit may end its move. It goes round ledges where its steps allow.

    Staying comes first, except in a flight, which must end on a free cell.
    """
    found, leader = game.destinations, game.figures[game.party.members[0]]
    found.cells[0], found.ledges[0] = leader.cell, NOWHERE
    found.count = 0 if fleeing else 1
    flood_for_party(game, board, steps, False)
    _list_flooded(game, board, fleeing, False)
    if leader.kind == Kind.WARRIOR and game.flood.met_ledge:
        flood_for_party(game, board, steps, True)
        _list_flooded(game, board, fleeing, True)
    for index in range(found.count):
        found.listed[found.cells[index]] = 0


@rule
def list_nearest_free(game: Game, board: Board, cell: int) -> None:
    """S1.2: for a figure that must leave a cell. The nearest are found along the straight line."""
    found, least = game.destinations, 0
    found.count = 0
    for other in range(board.cells):
        if game.field.holder[other] == NO_SIDE and board.terrain[other] != Terrain.BLOCKED:
            gap = gap_squared(board, cell, other)
            if found.count == 0 or gap < least:
                found.count, least = 0, gap
            if gap == least:
                found.cells[found.count], found.ledges[found.count] = other, NOWHERE
                found.count += 1


@hot_rule
def destination_index(game: Game, cell: int) -> int:
    for index in range(game.destinations.count):
        if game.destinations.cells[index] == cell:
            return index
    return NOWHERE


@rule
def _set_down(game: Game, cell: int) -> None:
    """The acting unit, which is off the table, takes a cell."""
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
    """S5.4: a move that enters a ledge rolls once."""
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
    """S5.4: this warrior takes a light wound on the ledge, where the others stop."""
    party, ledge = game.party, game.party.fell_on
    note(game.log, Event.MOVED, party.members[0], party.came_from, ledge, party.size)
    wound(game, number, Health.LIGHT, Cause.FALL)
    game.figures[number].cell, game.wait = ledge, Wait.NOTHING
    _drop_from_party(game, number)
    party.loaded &= (1 << party.size) - 1
    if party.size == 0:
        return
    for place in range(party.size):
        lift(game, party.members[place])
    cell = ledge
    if not may_share(game, ledge, party.members[0], party.size):
        # They wait on the cell that they came from. If the table has no free cell, that is where they stay.
        list_nearest_free(game, board, ledge)
        cell = party.came_from
        if game.destinations.count > 0:
            party.came_from, game.wait = ledge, Wait.PLACE
    for place in range(party.size):
        stand(game, party.members[place], cell)
