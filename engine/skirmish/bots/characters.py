"""The bots differ only in these temperaments. All but `random` share one way of weighing a move."""

from dataclasses import dataclass

from engine.common.stand_ins import LOOK_AHEAD


@dataclass(slots=True)
class Character:
    """A `Character` is a bot's weights on the points that a move is expected to destroy or to risk."""

    plans: bool = True
    shooting: float = 1.0
    melee: float = 1.0
    #: The weight of what it expects to lose to the enemy's answer. It fades while nobody is hurt, so that battles end.
    caution: float = 0.4
    #: The weight of closing in: the share of a unit's points that a step nearer is worth.
    haste: float = 0.02
    #: The weight of joining friends: the share of a unit's points that it is worth.
    massing: float = 0.03
    #: Its warriors do not advance until no two of their units could be one.
    gathers_first: bool = False


CHARACTERS = {
    "all-rounder": Character(),
    "rusher": Character(shooting=0.4, melee=2.0, caution=0.0, haste=0.06, massing=0.0),
    "sniper": Character(shooting=1.3, melee=0.4, caution=1.2, haste=0.012, massing=0.0),
    "masser": Character(caution=0.3, massing=0.5),
    "giant-group": Character(caution=0.3, massing=0.5, gathers_first=True),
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
