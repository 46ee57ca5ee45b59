"""This module declares the state of a battle, and the words that its actions are made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.abilities.queue import Queue
from engine.common.decks import Deck
from engine.common.dice import Dice
from engine.common.log import Log
from engine.runtime.records import Capacity
from engine.skirmish.abilities import MAX_AURAS, TRAITS
from engine.skirmish.board import CELLS
from engine.skirmish.components import MAX_ARMY, MAX_CARD_KINDS, MAX_GOALS, MAX_MAP_SIDE, MAX_PROFILES, SIDES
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
    PICK = 13  # PICK, for a card that names both a friend and an enemy
    CONTINUE = 14  # CONTINUE, in a chain of explosions too long for one action
    OVER = 15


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
    PICK = 12  # figure
    CONTINUE = 13


class Kind(IntEnum):
    """A figure's `Kind` decides in which phase it acts, and whether it takes wounds or loses hull."""

    WARRIOR = 0
    GUN = 1
    DINOSAUR = 2


class Health(IntEnum):
    """`Health` says whether a figure stands, lies with a wound of some weight, has left the table or is to come."""

    STANDING = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3
    GONE = 4
    WAITING = 5


class GoalKind(IntEnum):
    """A `GoalKind` is what an army's own goal asks for (S12.1). A name in lower case is the goal's `kind`."""

    DESTROY = 0
    HOLD = 1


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

PerCard = Annotated[list[int], Capacity(MAX_CARD_KINDS, np.int16)]
PerTrait = Annotated[list[int], Capacity(TRAITS, np.int32)]


@dataclass(slots=True)
class Rules:
    """The `Rules` hold the parameters, and what must be known of the design's things without reading their rows."""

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
    #: By card: `Whom` it is cast on, the dice of its largest shot, and whether it does nothing but shoot.
    magic_aims: PerCard
    magic_dice: PerCard
    magic_only_shoots: PerCard

    artifact_kinds: int
    #: By artifact: what it adds to its bearer's fields of these names. `artifact_traits` has TRAITS numbers for each.
    artifact_traits: Annotated[list[int], Capacity(MAX_CARD_KINDS * TRAITS, np.int16)]
    artifact_hull: PerCard
    artifact_blast: PerCard
    artifact_flies: PerCard
    artifact_lobs: PerCard
    artifact_auras: Annotated[list[int], Capacity(MAX_CARD_KINDS)]

    #: Whether any aura or terrain changes a figure's traits.
    has_surroundings: bool
    aura_count: int
    #: Masks of auras: those of each profile, those for friends, and by a number of steps, those that reach so far.
    profile_auras: Annotated[list[int], Capacity(MAX_PROFILES)]
    friendly_auras: int
    auras_reaching: Annotated[list[int], Capacity(MAX_MAP_SIDE)]
    aura_traits: Annotated[list[int], Capacity(MAX_AURAS * TRAITS, np.int16)]


@dataclass(slots=True)
class Figure:
    """A `Figure` is one warrior or machine, with its profile's numbers as the battle has changed them."""

    side: int
    profile: int
    kind: int
    cost: int
    flies: bool
    lobs: bool
    #: By Trait, with every bonus that applies now. A gun's STEPS are its speed; others add theirs to a roll.
    traits: PerTrait
    hull: int
    health: int
    cell: int
    #: The next figure of its group, or NOBODY.
    next: int
    #: The `Game.phase_count` of the last phase that it acted in.
    acted_in: int
    #: Who dealt its wound: a figure, or one of `events.Cause`'s negative numbers.
    wounded_by: int

    blast: int
    full_hull: int
    arrives: int
    #: What `traits` is made of: the profile with its artifacts, its own side's spells and the enemy's, the armour of
    #: its cell, and a mask of the auras that reach it.
    own: PerTrait
    spells: PerTrait
    curses: PerTrait
    shelter: int
    under: int
    #: Masks, with its artifacts': the auras that it gives, and the triggers that it has sentences for.
    auras: int
    triggers: int


@dataclass(slots=True)
class Side:
    """A `Side` is one army in the battle: which figures are its own, what is left of them, and its hand."""

    #: Its figures are those from `first` to `stop` - 1.
    first: int
    stop: int
    #: Figures, and their points, that are left: standing, wounded or yet to arrive.
    left: int
    points: int
    waiting: int
    #: Whether a spell that it cast is still on any figure.
    has_spells: bool
    hand: PerCard
    draws_due: int


@dataclass(slots=True)
class Objective:
    """An `Objective` is one of an army's own goals, and how near the army has come to it."""

    side: int
    kind: int
    #: The enemy's profile, or the cell.
    subject: int
    #: Figures destroyed, or turns in a row. The goal is met when they come to `needed`.
    progress: int
    needed: int


@dataclass(slots=True)
class Burst:
    """A `Burst` is a blast or an explosion: the figures that it has caught, and how many have taken their shot."""

    source: int
    dice: int
    count: int
    done: int
    victims: Annotated[list[int], Capacity(FIGURES, np.int8)]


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
    #: By figure * MAX_CARD_KINDS + artifact: 1 if the figure has one or more.
    carried: Annotated[list[int], Capacity(FIGURES * MAX_CARD_KINDS, np.int8)]
    #: The figures that give an aura, and whether any figure has moved or fallen since the auras were worked out.
    bearers: Annotated[list[int], Capacity(FIGURES, np.int8)]
    bearer_count: int
    disturbed: bool
    #: The first side's goals, and then the second's.
    goals: Annotated[list[Objective], Capacity(SIDES * MAX_GOALS)]
    goal_count: int
    is_goal_met: bool

    queue: Queue
    burst: Burst
    #: By `Whom`: the friend and the enemy that the card being played falls on, or NOBODY until one is picked.
    targets: Annotated[list[int], Capacity(2)]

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
    #: The place in `goals` of the one that won the battle, or NOBODY.
    won_by: int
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
