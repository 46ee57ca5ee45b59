"""This module declares the state of a battle, and the words that its actions are made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.common.decks import Deck
from engine.common.dice import Dice
from engine.common.log import Log
from engine.runtime.records import Capacity
from engine.skirmish.board import CELLS
from engine.skirmish.components import MAX_ARMY, MAX_CARD_KINDS, SIDES
from engine.skirmish.movement.paths import Cells, Field, Flood
from engine.skirmish.parameters import MAX_GROUP

NOBODY = -1
FIGURES = SIDES * MAX_ARMY
MOST_DICE = 100  # in one shot, however many cards and artifacts add to it

# Streams of luck. The first four are followed by one for the other side.
TURN_DICE, MOVE_DICE, FIGHT_DICE, BOT_WHIMS = range(0, 4 * SIDES, SIDES)
MAGIC_DECK, ARTIFACT_DECK, FIRST_PLAYER = range(4 * SIDES, 4 * SIDES + 3)


class Phase(IntEnum):
    """A `Phase` is a part of a side's turn (S2). SET_UP comes once, for the starting cards."""

    SET_UP = 0
    HEALING = 1
    MAGIC = 2
    MANOEUVRE = 3
    MELEE = 4
    GUNS = 5
    DINOSAURS = 6
    ARTIFACT = 7


class Wait(IntEnum):
    """A `Wait` is what the battle is waiting for, with the acts that answer it."""

    NOTHING = 0  # only within an action
    ROLL = 1  # ROLL; in the manoeuvre, END too
    DRAW = 2  # DRAW
    HEAL = 3  # HEAL
    CAST = 4  # CAST, END
    SELECT = 5  # SELECT; for guns and dinosaurs, END too
    MOVE = 6  # MOVE, LEAVE
    FLEE = 7  # MOVE
    PLACE = 8  # MOVE, to one of the nearest free cells
    FALL = 9  # FALL
    SHOOT = 10  # SHOOT, END
    FIGHT = 11  # FIGHT
    GIVE = 12  # GIVE
    OVER = 13


class Act(IntEnum):
    """An `Act` is the kind of an action.

    The comments give the target and the amount. A unit is named by any of its figures.
    """

    END = 0  # the unit's shooting, or else the phase
    ROLL = 1
    DRAW = 2
    HEAL = 3  # figure
    CAST = 4  # figure, card
    SELECT = 5  # figure
    LEAVE = 6  # figure, which stays behind
    MOVE = 7  # cell
    FALL = 8  # figure
    SHOOT = 9  # target, shooter
    FIGHT = 10  # defender, attacker
    GIVE = 11  # figure


class Kind(IntEnum):
    """A figure's `Kind` decides in which phase it acts, and whether it takes wounds or loses hull."""

    WARRIOR = 0
    GUN = 1
    DINOSAUR = 2


class Health(IntEnum):
    """`Health` says whether a figure stands, lies with a wound of some weight, or has left the table."""

    STANDING = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3
    GONE = 4


class Effect(IntEnum):
    """An `Effect` is what a magic card or an artifact does.

    A member's name in lower case is a card's `effect`. All but the last are a figure's traits.
    """

    ARMOUR = 0
    MELEE = 1
    DICE = 2
    STEPS = 3
    SHOT = 4


class GroupTotal(IntEnum):
    """`GroupTotal` says how a group's melee rolls combine (S6.3), in the order of the parameter's choices."""

    BEST = 0
    SUM = 1


class LosersFate(IntEnum):
    """`LosersFate` befalls a beaten warrior who does not flee (S6.2), in the order of the parameter's choices."""

    DIES = 0
    WOUNDED = 1


#: S2: the phase in which each kind moves and shoots.
PHASE_OF = {Kind.WARRIOR: Phase.MANOEUVRE, Kind.GUN: Phase.GUNS, Kind.DINOSAUR: Phase.DINOSAURS}
TRAITS = int(Effect.SHOT)

PerCard = Annotated[list[int], Capacity(MAX_CARD_KINDS, np.int16)]
PerTrait = Annotated[list[int], Capacity(TRAITS)]


@dataclass(slots=True)
class Rules:
    """The `Rules` hold the parameters, and what the magic cards and artifacts do."""

    game_first: int
    game_max_rounds: int
    manoeuvre_units: int
    groups_max_size: int
    ledge_fall: int
    shot_hit: int
    shot_wound: int
    melee_group: int
    melee_loser: int
    melee_flee: int
    melee_flee_steps: int
    healing_light: int
    healing_medium: int
    healing_heavy: int
    magic_start_cards: int
    magic_one_card: int
    magic_two_cards: int
    artifacts_find: int

    magic_kinds: int
    magic_effects: PerCard
    magic_amounts: PerCard
    artifact_kinds: int
    artifact_effects: PerCard
    artifact_amounts: PerCard


@dataclass(slots=True)
class Figure:
    """A `Figure` is one warrior or machine, with its profile's numbers as the battle has changed them."""

    side: int
    profile: int
    kind: int
    cost: int
    range: int
    flies: bool
    #: By Effect, with its artifacts and spells. A gun's STEPS are its speed; others add theirs to a roll.
    traits: PerTrait
    #: The part of `traits` that ends at the side's next turn.
    spells: PerTrait
    hull: int
    health: int
    cell: int
    #: The next figure of its group, or NOBODY.
    next: int
    #: The `Game.phase_count` of the last phase that it acted in.
    acted_in: int
    #: Who dealt its wound: a figure, or one of `events.Cause`'s negative numbers.
    wounded_by: int


@dataclass(slots=True)
class Side:
    """A `Side` is one army in the battle: which figures are its own, what is left of them, and its hand."""

    #: Its figures are those from `first` to `stop` - 1.
    first: int
    stop: int
    #: Figures, and their points, still on the table: standing or wounded.
    left: int
    points: int
    hand: PerCard
    draws_due: int


@dataclass(slots=True)
class Party:
    """The `Party` is the acting unit: the figures that move and shoot together now."""

    size: int
    members: Annotated[list[int], Capacity(MAX_GROUP)]
    #: Bits by place in `members`: who may yet shoot.
    loaded: int
    came_from: int
    fell_on: int


@dataclass(slots=True)
class Destinations:
    """`Destinations` lists the cells where the acting unit may end its move."""

    count: int
    cells: Cells
    #: For each: the ledge where the move ends after a fall, or NOWHERE if it needs no roll.
    ledges: Cells
    #: Scratch space, by cell.
    listed: Annotated[list[int], Capacity(CELLS, np.int8)]


@dataclass(slots=True)
class Game:
    """A `Game` is everything that changes in one battle, with its rules. Copying it copies the position."""

    rules: Rules
    dice: Dice
    log: Log

    figures: Annotated[list[Figure], Capacity(FIGURES)]
    sides: Annotated[list[Side], Capacity(SIDES)]
    field: Field
    magic: Deck
    artifacts: Deck

    round: int
    first: int
    #: Whose turn it is, and who decides next: they differ when a defender flees.
    side: int
    actor: int
    phase: int
    phase_count: int
    wait: int
    winner: int
    on_points: bool
    #: The last round in which a figure was hurt.
    last_blood: int

    #: In this phase: rolls made, and whether its side has ended it.
    rolls: int
    phase_over: bool
    #: The roll that the next unit moves by.
    roll: int
    party: Party
    artifact: int
    destinations: Destinations
    flood: Flood
