"""How the probe's trick is seen in a replay."""

from typing import TYPE_CHECKING, cast

from engine.skirmish.events import Event

if TYPE_CHECKING:
    from workbench.games.skirmish.play.position import SkirmishPosition
    from workbench.play.position import Position


def forms_a_group(least: int, position: "Position", seats: tuple[int, ...]) -> bool:
    """Whether, in the step before this position, the army in these seats gathered at least so many warriors."""
    table = cast("SkirmishPosition", position).table
    joined = table.found(Event.JOINED)
    return any(entry.b >= least and table.game.figures[entry.who].side in seats for entry in joined)
