"""This module declares the state of a game of Handbook Quest, and the words that its actions are made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.common.decks import Deck
from engine.common.dice import Dice
from engine.common.log import Log
from engine.quest.components import ITEMS, MAX_CACHES, MAX_CARD_KINDS, MAX_PLAYERS, WEAPONS
from engine.quest.movement.moves import Destinations
from engine.runtime.records import Capacity

NOBODY = -1
OPPONENT = MAX_PLAYERS  # the seat of the War King's fighter
SEATS = MAX_PLAYERS + 1
GOODS = ITEMS - 1  # every item but the handbook
MAX_GEMS = 1_000_000_000

# Streams of luck. The first three are followed by one for each further seat.
MOVE_DICE = 0
CONTEST_DICE = SEATS
BOT_WHIMS = 2 * SEATS
CACHE_DECK, PORTAL_DECK, OPPONENT_DECK, HIDING_PLACE, FIRST_PLAYER, HERO_CARDS = range(3 * SEATS, 3 * SEATS + 6)


class Phase(IntEnum):
    """The `Phase` is what the game is waiting for."""

    SET_UP = 0
    TURN = 1
    WALK = 2
    RIDE = 3
    ANSWER = 4
    BETTING = 5
    FIGHT = 6
    FIGHT_WALK = 7
    OVER = 8


class Act(IntEnum):
    """An `Act` is the kind of an action. The comments give the target and the amount."""

    END = 0
    ROLL = 1
    BOARD = 2
    MOVE = 3  # spot; after ROLL or BOARD
    SHOOT = 4  # seat
    ROB = 5  # seat
    ARREST = 6  # seat
    DUEL = 7  # seat
    BUY = 8  # item or TEAR, count
    SELL = 9  # item or TEAR, count
    ASK = 10
    ACCEPT = 11
    REFUSE = 12
    BET = 13  # seat, gems
    PASS = 14


class Effect(IntEnum):
    """An `Effect` is what a cache card does (Q7.4). A member's name in lower case is a card's `effect`."""

    ITEM = 0
    GEMS = 1
    TEARS = 2
    SKIP = 3
    GO = 4
    LOSE = 5
    ARENA = 6


class Ties(IntEnum):
    """`Ties` says who wins a tied contest (Q8.1), in the order of the parameter's choices."""

    REROLL = 0
    DEFENDER = 1
    ATTACKER = 2


PerGood = Annotated[list[int], Capacity(GOODS)]
PerWeapon = Annotated[list[int], Capacity(WEAPONS)]
PerKind = Annotated[list[int], Capacity(MAX_CARD_KINDS, np.int32)]
PerSide = Annotated[list[int], Capacity(2)]


@dataclass(slots=True)
class Rules:
    """The `Rules` hold the parameters (those of walking are the Board's) and what the cards say."""

    game_players: int
    game_first: int
    game_max_rounds: int
    turn_must_act: bool
    move_elephant_bonus: int
    move_handbook_penalty: int
    river_swim: bool
    river_swim_damage: int
    rail_fare: int
    shop_secret_price: int
    shop_sell_percent: int
    shop_max_tears: int
    caches_need_shop_visit: bool
    contest_ties: int
    knockout_tears: int
    knockout_skip: int
    robbery_percent: int
    arrest_reward: int
    arrest_skip: int
    arena_width: int
    arena_height: int
    arena_range: int
    arena_payout_percent: int
    arena_duel_pot: bool
    arena_heal_winner: bool
    arena_max_rounds: int

    #: By item, and then a tear's.
    prices: Annotated[list[int], Capacity(ITEMS + 1)]
    ranges: PerWeapon
    firearms: PerWeapon
    card_effects: PerKind
    card_values: PerKind
    handbook_card: int
    portal_spots: PerKind
    portal_copies: PerKind
    portal_card_count: int
    opponent_tears: PerKind


@dataclass(slots=True)
class Hero:
    """A `Hero` is where one seat's figure stands, what it owns, and what has befallen it."""

    at: int
    gems: int
    tears: int
    items: PerGood
    skips: int
    wanted: bool
    jailed: bool
    shopped: bool
    knows_secret: bool
    #: The bet on the current fight.
    stake: int
    backs: int


@dataclass(slots=True)
class Fight:
    """A `Fight` holds who is in the arena, and what they return to. Side 0 is the hero whose turn it is."""

    fighters: PerSide
    came_from: PerSide
    came_with: PerSide
    opponent_card: int
    round: int


@dataclass(slots=True)
class Game:
    """A `Game` is everything that changes in one quest, with its rules. Copying it copies the position."""

    rules: Rules
    dice: Dice
    log: Log

    heroes: Annotated[list[Hero], Capacity(SEATS)]
    stock: PerGood
    cards: Deck
    opponents: Deck
    cache_full: Annotated[list[int], Capacity(MAX_CACHES, np.int8)]
    full_caches: int
    refill_due: bool
    #: The seat that has the handbook, or NOBODY.
    holder: int
    #: The number of the cache where the Goose hid it, or NOWHERE.
    secret_cache: int

    phase: int
    round: int
    first: int
    #: Whose turn it is, and who decides next: they differ in answers, bets and fights.
    seat: int
    actor: int
    winner: int
    fight: Fight

    #: Bits by Act: what the hero or fighter has done this turn.
    done: int
    #: Bits by seat: who has been called to a duel this turn.
    challenged: int
    trades: int
    turn_over: bool
    destinations: Destinations

    #: What a script wants drawn next, or NOWHERE. Each is cleared when it is used.
    dictated_portal_card: int
    dictated_cache: int
