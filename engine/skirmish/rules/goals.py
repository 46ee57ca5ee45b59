"""This module follows the armies' own goals: figures to destroy, and cells to hold (S12.1)."""

from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.events import Event
from engine.skirmish.movement.paths import holder_of
from engine.skirmish.state import NOBODY, Figure, Game, GoalKind, Objective


@rule
def is_met(goal: Objective) -> bool:
    """Return whether an army has done what a goal asks."""
    return 0 < goal.needed <= goal.progress


@rule
def is_quarry(goal: Objective, figure: Figure) -> bool:
    """Return whether this is one of the figures that a goal says to destroy."""
    return goal.kind == GoalKind.DESTROY and goal.side != figure.side and goal.subject == figure.profile


@rule
def count_destroyed(game: Game, figure: Figure) -> None:
    """Count a figure that has left the table towards the enemy's goals."""
    for place in range(game.goal_count):
        goal = game.goals[place]
        if is_quarry(goal, figure):
            goal.progress += 1
            game.is_goal_met = game.is_goal_met or is_met(goal)


@rule
def count_holds(game: Game) -> None:
    """Count one more turn for each cell that the side holds as its turn ends, and start afresh for the others."""
    for place in range(game.goal_count):
        goal = game.goals[place]
        if goal.kind == GoalKind.HOLD and goal.side == game.side and goal.needed > 0:
            is_held = game.field.holder[goal.subject] == holder_of(goal.side)
            if is_held or goal.progress > 0:
                goal.progress = goal.progress + 1 if is_held else 0
                game.is_goal_met = game.is_goal_met or is_met(goal)
                note(game.log, Event.HELD, goal.side, place, goal.progress, 0)


@rule
def goal_met_by(game: Game, side: int) -> int:
    """Return the place in `game.goals` of the first goal that a side has met, or NOBODY."""
    for place in range(game.goal_count):
        if game.goals[place].side == side and is_met(game.goals[place]):
            return place
    return NOBODY
