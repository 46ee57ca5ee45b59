"""This module recognises a board that is only a race track, whose rules need no word of rows, corners or mountains."""

from itertools import pairwise

from engine.quest.layout import HOME_SYMBOLS
from engine.quest.things import CellKind
from workbench.games.quest.print.in_print import InPrint
from workbench.model.track import STEPS


def is_plain_race(play: InPrint) -> bool:
    """Tell whether every walk simply goes its whole roll along one track, or else stays put at the track's end."""
    grid, track = play.design.maps[0], list(play.squares)
    crosses = any(each.crosses for each in play.bonuses) or play.swimming
    if not track or crosses or play.worlds or not play.is_on("move.exact"):
        return False
    kinds = {kind.symbol: kind for kind in play.cell_kinds}
    walls = grid.cells("".join(symbol for symbol, kind in kinds.items() if kind.blocked))
    homes = grid.cells(HOME_SYMBOLS)
    exits = [getattr(kinds.get(grid.rows[cell.row][cell.column]), "exit", "") for cell in track]
    if len(homes) != 1 or len({*track, *walls, *homes}) < grid.width * grid.height or not all(exits):
        return False
    first_steps = [cell for cell in track if abs(cell.column - homes[0].column) + abs(cell.row - homes[0].row) == 1]
    right, down = STEPS[exits[-1]]
    beyond = track[-1]._replace(column=track[-1].column + right, row=track[-1].row + down)
    return len(first_steps) == 1 and beyond not in (*track, *homes) and not _can_a_corner_stop(play, exits)


def _can_a_corner_stop(play: InPrint, exits: list[str]) -> bool:
    extra = sum(max(each.steps, 0) + each.may_add for each in play.bonuses)
    longest = play.number("move.die") * play.number("move.dice") + extra
    # The step out of the home may be followed by a corner too.
    corners = [True, *(before != after for before, after in pairwise(exits))]
    return any(sum(corners[at : at + longest - 1]) > play.number("move.turns") for at in range(len(corners)))


def kinds_to_explain(play: InPrint) -> list[CellKind]:
    """List the kinds of cell on the maps, but for those that only make up a plain race's track and walls."""
    if not is_plain_race(play):
        return play.cell_kinds
    return [kind for kind in play.cell_kinds if kind.does or kind.stops or play.look("cells", kind.id).for_people]
