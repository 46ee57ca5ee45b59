"""The bots differ only in these temperaments. All but `random` share one way of weighing a move."""

from dataclasses import dataclass, field
from typing import Annotated

from engine.common.stand_ins import LOOK_AHEAD
from engine.runtime.records import Capacity
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_CARD_KINDS, MAX_PROFILES


@dataclass(slots=True)
class Character:
    """A `Character` is a bot: its table of weights, and the habits that no weight expresses."""

    weights: Weights = field(default_factory=Weights)
    plans: bool = True
    #: Its warriors do not advance until no two of their units could be one.
    gathers_first: bool = False
    #: By profile: what its caution and its haste are multiplied by, for a unit that such a figure leads.
    wariness: Annotated[list[float], Capacity(MAX_PROFILES)] = field(default_factory=lambda: [1.0] * MAX_PROFILES)
    hurry: Annotated[list[float], Capacity(MAX_PROFILES)] = field(default_factory=lambda: [1.0] * MAX_PROFILES)
    #: Likewise for how soon it is picked to move.
    priority: Annotated[list[float], Capacity(MAX_PROFILES)] = field(default_factory=lambda: [1.0] * MAX_PROFILES)
    #: By magic card: the points that it must be worth to be played.
    keeping: Annotated[list[float], Capacity(MAX_CARD_KINDS)] = field(default_factory=lambda: [0.0] * MAX_CARD_KINDS)


CHARACTERS = {
    "all-rounder": Character(),
    "rusher": Character(Weights(shooting=0.4, melee=2.0, caution=0.0, haste=0.06, massing=0.0)),
    "sniper": Character(Weights(shooting=1.3, melee=0.4, caution=1.2, haste=0.012, massing=0.0)),
    "masser": Character(Weights(caution=0.3, massing=0.5)),
    "giant-group": Character(Weights(caution=0.3, massing=0.5), gathers_first=True),
    "random": Character(plans=False),
}

DESCRIPTIONS = {
    "all-rounder": "Weighs each move by the points that it can expect to destroy and to lose: shoots from cover, "
    "charges when the odds favour it, and joins groups that are on its way.",
    "rusher": "Runs every unit at the nearest enemy and fights hand to hand, whatever fire it draws. "
    "It shoots only when it cannot charge.",
    "sniper": "Keeps its distance: stops at the edge of its range, backs away from fighters, and hides behind cover. "
    "It charges only with excellent odds.",
    "masser": "Joins its warriors into ever larger groups as it advances, and otherwise fights like the all-rounder.",
    "giant-group": "Holds its warriors back until they stand in one group, or in as few as the rules allow, "
    "and only then advances. Its machines fight as usual.",
    LOOK_AHEAD: "An all-rounder that first tries its other moves in imagined battles, through the enemy's answer, "
    "and takes one that does better. The strongest bot, and by far the slowest.",
    "random": "Picks any legal action with equal chance. A baseline: no person plays like this.",
}
