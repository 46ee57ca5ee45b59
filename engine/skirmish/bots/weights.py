"""This module holds every weight that the bots choose by. Each is a float, so that the table can be tuned as a whole.

A bot counts in points: what it expects to destroy, less what it expects to lose.
"""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    """`Weights` is one bot's table. The defaults are the all-rounder's."""

    #: Of the points that a shot or a melee is expected to destroy.
    shooting: float = 1.0
    melee: float = 1.0
    #: Of what it expects to lose in its own charge, on a ledge, and to its own blasts.
    charge_risk: float = 0.5
    ledge_risk: float = 1.5
    friendly_fire: float = 1.3
    #: Of what it expects to lose to the enemy's answer. It fades over `patience` rounds in which nobody is hurt.
    caution: float = 0.4
    patience: float = 5.0
    #: The share of an enemy's move that it adds to their range.
    feared_advance: float = 0.5
    #: The share of a unit's points that a step nearer to the middle of its army is worth. It fades as caution does.
    cohesion: float = 0.0
    #: In picking a unit to move: of what each one's best move would gain. At 0 it saves the time to work that out.
    deliberation: float = 0.0
    #: The share of a unit's points that a step nearer is worth, and how much more while it has no shot.
    haste: float = 0.02
    edging: float = 0.25
    #: The share of a unit's points that joining friends is worth.
    massing: float = 0.03
    #: In picking a unit to move: the share of its points that a charge brings, and the chance of a line of fire.
    charge_hope: float = 0.3
    sight_hope: float = 0.4

    #: What one more of a trait is worth for a round: for each shooter, or as a share of the unit's points.
    die_bonus: float = 3.0
    range_bonus: float = 1.0
    melee_bonus: float = 0.1
    armour_bonus: float = 1.0
    step_bonus: float = 1 / 60
    healing_bonus: float = 0.15
    #: The points that it would rather keep a card for, for each of its bonuses that would be wasted now.
    thrift: float = 1.0
    #: Of the bonuses that a move gives by an aura, that it gets from one, and that it gets from the ground.
    giving_auras: float = 1.0
    getting_auras: float = 0.4
    shelter: float = 0.4
    #: Of what a figure's own explosion would do where it ends its move.
    bombing: float = 0.4

    #: The share of an army's points that figures which a goal says to destroy are worth, all together.
    quarry: float = 1.0
    #: For its own such figure: the share of its worth that being `safe_steps` from the enemy brings.
    hiding: float = 0.05
    safe_steps: float = 7.0
    #: How much more an enemy is worth that is within `guard_steps` of such a figure.
    guarding: float = 1.0
    guard_steps: float = 7.0
    #: How many steps further a unit goes for an enemy that matters to a goal.
    lure: float = 8.0
    #: The shares of an army's points for holding a goal's cell to the end, and for a step nearer to it.
    holding: float = 0.6
    approaching: float = 0.008
    #: How much more such a step is worth for each turn that the enemy has held the cell of its own goal.
    rushing: float = 4.0
    #: How many of its units make for such a cell.
    holders: float = 3.0

    #: In so many last rounds it plays for points. These are its caution and its share of haste when ahead and behind.
    last_rounds: float = 4.0
    caution_ahead: float = 1.5
    haste_ahead: float = -0.5
    haste_behind: float = 3.0
