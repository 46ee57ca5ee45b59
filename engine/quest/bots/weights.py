"""This module holds every weight that the bots choose by. Each is a float, so that the table can be tuned as a whole.

A bot counts in turns: a thing is worth the head start that the bot would give for it.
"""

from dataclasses import dataclass, field
from typing import Annotated

from engine.quest.numbering import FIRST_CARD, FIRST_OPPONENT
from engine.quest.things import MAX_GOALS
from engine.runtime.records import Capacity

TURN = 128  # times are whole numbers: this many to a turn
NEVER = 1e9


@dataclass(slots=True)
class Weights:
    """`Weights` is one bot's table. The defaults are the all-rounder's, for whom some habits are switched off."""

    #: The turns that a gem is worth, unless a goal makes it dearer; and a tear, besides keeping off a knockout.
    gem_worth: float = 0.25
    tear_worth: float = 0.15
    #: For a goal that takes gems but is still far off: the share that it counts of the time to earn one.
    hoarding: float = 0.3
    #: Of the time that gear saves on the way, and of what it adds in a contest.
    pace: float = 1.0
    fighting: float = 1.0
    #: The turns that any item is worth besides what it seems to do.
    curiosity: float = 0.0
    #: The largest share of its gems that it spends on a weapon.
    arms: float = 0.5
    #: The share of an item's usual worth that it gives to take one of the last copies from its rivals.
    cornering: float = 0.0
    #: The share of what the shop would pay back that it takes off a price.
    refund: float = 0.0
    #: How far below its starting tears it sells them, to afford gear.
    spare_tears: float = 0.0
    #: It buys tears up to these: usually, and when it knows the secret or carries a winning load.
    safe_tears: float = 7.0
    carriers_tears: float = 19.0
    #: The share of an item's gain for which it walks back to the shop, and the turns that it walks to bank its gems.
    returns: float = 0.5
    banking: float = 0.0

    #: Of the way that it goes for the Goose's secret while there is still time. At 0 it never buys it.
    secret: float = 1.0
    #: The turns that it walks for a secret that a rival has bought already.
    late_secret: float = 20.0
    #: The share of its gear and its tears above `last_tears` that it counts on selling, to set out for the secret.
    pawns: float = 1.0
    last_tears: float = 7.0
    #: Gear that is usually worth more than so many turns comes before the secret, and is not sold for it.
    treasure: float = 20.0

    #: How much the second and third nearest caches draw it, beside the nearest.
    clustering: float = 0.125
    #: The share of a cache's way home that it adds to the way there, and the turns for one that a rival is nearer to.
    homing: float = 0.0
    crowding: float = 0.0
    #: The turns that a ride must save before it takes the train.
    train_margin: float = 0.0

    #: The fewest gems that it attacks a hero for (it always attacks a carrier), and the turns that it gives for each.
    least_loot: float = 3.0
    greed: float = 0.5
    #: It shoots for gems at a hero with at most so many tears.
    shoots_below: float = 4.0
    #: The turns that it gives for each gem of an arrest's reward.
    zeal: float = 0.5
    #: The turns that a robbery or arrest must be worth to be tried before moving, since a failure ends the turn.
    rashness: float = 3.0
    #: How many cells away prey draws it off its way.
    stalks: float = 0.0
    #: Of what its own sentences cost or give its rivals.
    spite: float = 1.0

    #: It chases a carrier if it is at most so many turns behind, and gives these turns for each cell nearer.
    chase_slack: float = 2.0
    chase_pull: float = 0.3
    #: The cells from a carrier within which it closes in, and does not make for their door.
    chase_sight: float = 12.0
    #: The share of its own way home that it counts in a chase, to be well placed after a theft.
    getaway: float = 0.0
    #: The turns that robbing a carrier is worth, and the share of a prize for a hit that only wears its owner down.
    carrier_worth: float = 40.0
    wearing_down: float = 0.1
    #: The turns that it walks to wait at the door of a rival who has bought the secret.
    ambush: float = 0.0
    #: As a carrier: the turns that it gives not to end next to a rival, within their roll, or in their line of fire.
    shuns_touch: float = 2.0
    shuns_roll: float = 0.25
    shuns_fire: float = 0.0
    #: The same for each roll by which a rival would land next to it.
    counts_rolls: float = 0.0

    #: The least chance of winning at which it accepts a duel.
    nerve: float = 0.4
    #: The share of the Kelly stake that it bets, and what it adds to its own chance when it bets on itself.
    boldness: float = 0.75
    confidence: float = 0.0
    #: Above 0.5, it runs after each shot in the arena.
    running: float = 0.0

    #: The share by which a goal seems nearer that leads to the caches, whose cards may serve its other goals too.
    rummaging: float = 0.25
    #: By the design's goal: the turns by which it seems nearer than it is.
    goals: Annotated[list[float], Capacity(MAX_GOALS)] = field(default_factory=lambda: [0.0] * MAX_GOALS)
    #: By thing: the turns that are added to the worth of holding an item, fighting an opponent or landing on a cell.
    things: Annotated[list[float], Capacity(FIRST_CARD)] = field(default_factory=lambda: [0.0] * FIRST_CARD)
    #: By item or hero: the turns that are added to the worth of using it.
    uses: Annotated[list[float], Capacity(FIRST_OPPONENT)] = field(default_factory=lambda: [0.0] * FIRST_OPPONENT)
