"""This module declares the state of a game of Handbook Quest, and the words that its actions are made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.abilities.queue import Queue
from engine.abilities.sentences import MAX_SENTENCES
from engine.common.decks import Deck
from engine.common.dice import Dice
from engine.common.log import CAPACITY as LOG_CAPACITY
from engine.common.log import Log
from engine.quest.components import MAX_CACHES, MAX_CARD_KINDS, MAX_PLAYERS
from engine.quest.movement.moves import Destinations
from engine.quest.numbering import FIRST_CELL, FIRST_HERO, FIRST_OPPONENT, MAX_ITEMS, THINGS
from engine.quest.things import MAX_GOALS
from engine.runtime.records import Capacity

NOBODY = -1
OPPONENT = MAX_PLAYERS  # the seat of the War King's fighter
SEATS = MAX_PLAYERS + 1
ANY_OPPONENT = MAX_CARD_KINDS  # in place of an opponent's card: the top one
MAX_GEMS = 1_000_000_000

# Streams of luck, the first three by seat. Seeded games depend on these values, which is why they are out of order.
MOVE_DICE = (0, 1, 2, 3, 21, 22, 4)
CONTEST_DICE = (5, 6, 7, 8, 23, 24, 9)
BOT_WHIMS = (10, 11, 12, 13, 25, 26, 14)
CACHE_DECK, PORTAL_DECK, OPPONENT_DECK, HIDING_PLACE, FIRST_PLAYER, HERO_CARDS = range(15, 21)
SENTENCE_DICE = 27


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
    STARTING = 9  # the turn has begun, and its `at turn start` sentences are yet to fire
    CHOICE = 10
    PICK = 11
    PAUSED = 12  # sentences have filled one action's log or dice, and go on in the next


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
    USE = 15  # item, or the hero's own thing
    CHOOSE = 16  # option, counted from 1
    PICK = 17  # seat
    START = 18
    CONTINUE = 19


class Aim(IntEnum):
    """An `Aim` is the kind of a goal. A member's name in lower case is a `Goal.kind`."""

    BRING = 0
    HAVE_GEMS = 1
    REACH = 2
    MOST_GEMS = 3


class Ties(IntEnum):
    """`Ties` says who wins a tied contest (Q8.1), in the order of the parameter's choices."""

    REROLL = 0
    DEFENDER = 1
    ATTACKER = 2


PerItem = Annotated[list[int], Capacity(FIRST_HERO, np.int16)]
#: By the number of an item, a hero or an opponent.
PerBearer = Annotated[list[int], Capacity(FIRST_CELL, np.int16)]
PerHero = Annotated[list[int], Capacity(FIRST_OPPONENT - FIRST_HERO, np.int32)]
PerGoal = Annotated[list[int], Capacity(MAX_GOALS)]
PerKind = Annotated[list[int], Capacity(MAX_CARD_KINDS, np.int16)]
PerSide = Annotated[list[int], Capacity(2)]


@dataclass(slots=True)
class Rules:
    """The `Rules` hold the parameters (those of walking are the Board's) and the numbers of the design's things."""

    game_players: int
    game_first: int
    game_max_rounds: int
    turn_must_act: bool
    river_swim: bool
    river_swim_damage: int
    rail_fare: int
    shop_secret_price: int
    shop_sell_percent: int
    shop_max_tears: int
    caches_need_shop_visit: bool
    shots_enabled: bool
    robbery_enabled: bool
    arrest_enabled: bool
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

    goal_count: int
    goal_aims: PerGoal
    goal_counts: PerGoal
    #: The item to bring, or the spot to reach.
    goal_subjects: PerGoal
    #: The goal of having the most gems that is judged first, and after which round. Without one, no round comes to it.
    richest_goal: int
    richest_round: int

    item_count: int
    #: The three items that have rules of their own, or NO_ITEM.
    handbook: int
    ticket: int
    crown: int
    #: These five have a place for TEAR too. What is never traded has the price 0.
    prices: PerItem
    resale_prices: PerItem
    traded: PerItem
    loot: PerItem
    firearms: PerItem

    movements: Annotated[list[int], Capacity(FIRST_CELL)]
    attacks: PerBearer
    defences: PerBearer
    armours: PerBearer
    ranges: PerBearer
    damages: PerBearer
    #: By thing: a bit for each `When` that it has a sentence for.
    triggers: Annotated[list[int], Capacity(THINGS, np.uint8)]

    hero_count: int
    hero_gems: PerHero
    hero_tears: PerHero
    #: By hero and item.
    hero_items: Annotated[list[int], Capacity((FIRST_OPPONENT - FIRST_HERO) * MAX_ITEMS, np.int8)]

    #: The item that each card is, or NO_ITEM.
    card_items: PerKind
    #: This is NO_CARD in a design that has none.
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
    skips: int
    wanted: bool
    jailed: bool
    shopped: bool
    knows_secret: bool
    #: The bet on the current fight.
    stake: int
    backs: int
    #: A knockout has sent the hero home, and they have not left it since.
    sent_home: bool

    #: The number of the hero's or opponent's card, as a thing.
    thing: int
    #: The seat's streams of luck.
    move_dice: int
    contest_dice: int
    whims: int

    #: What the hero's card and items come to together. `possessions` keeps these in step with the items.
    movement: int
    #: The thing whose `may_add` counts, or NO_THING.
    adder: int
    attack: int
    defence: int
    armour: int
    #: What is added to every hit, by things that are no weapon.
    damage: int
    #: The weapon of the longest range, or NO_THING, and how far the hero can shoot.
    weapon: int
    reach: int
    triggers: int
    #: What the shop would pay for all the items.
    resale: int
    items: PerItem


@dataclass(slots=True)
class Fight:
    """A `Fight` holds who is in the arena, and what they return to. Side 0 is the hero whose turn it is."""

    fighters: PerSide
    came_from: PerSide
    came_with: PerSide
    opponent_card: int
    round: int


@dataclass(slots=True)
class Gift:
    """A `Gift` is what an experiment hands to one seat, to learn what it is worth. No real game has one."""

    is_due: bool
    seat: int
    #: The number of an item or a hero to start with, of the card in the seat's first cache, or NO_THING.
    thing: int
    #: The seat gets a blank in its place: a hero with no power, or a cache with no card.
    is_blank: bool
    #: Added to the seat's starting gems.
    gems: int


@dataclass(slots=True)
class Game:
    """A `Game` is everything that changes in one quest, with its rules. Copying it copies the position."""

    rules: Rules
    dice: Dice
    log: Log

    heroes: Annotated[list[Hero], Capacity(SEATS)]
    stock: PerItem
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
    #: Whose turn it is, and who decides next: they differ in answers, bets, fights and sentences.
    seat: int
    actor: int
    winner: int
    #: The number of the goal that the winner met.
    goal: int
    #: Whether `deal` is to give each seat a hero's card.
    deals_heroes: bool
    fight: Fight

    #: Bits by Act: what the hero or fighter has done this turn.
    done: int
    #: Bits by seat: who has been called to a duel this turn.
    challenged: int
    trades: int
    turn_over: bool
    #: How many turns have begun, whether this is an extra one, and whether it has earned one.
    turn: int
    is_extra_turn: bool
    plays_again: bool
    destinations: Destinations

    #: The things whose sentences are due. A firing's `other` has a bit for each seat that its sentence knocked out.
    queue: Queue
    #: The rival whom the effect at hand falls on, once picked; else NOBODY.
    picked: int
    #: What waits for the queue to empty: `after opening a cache`, and a fight with this card, ANY_OPPONENT or NO_CARD.
    opened_cache: bool
    opponent_due: int
    #: By item or hero: the turn in which it was last used.
    used_in: Annotated[list[int], Capacity(FIRST_OPPONENT, np.int32)]
    #: By a sentence's `Program.once`: a bit for each seat that it has fired for.
    spent: Annotated[list[int], Capacity(THINGS * MAX_SENTENCES + 1, np.int8)]

    #: What a script wants drawn next, or NOWHERE. Each is cleared when it is used.
    dictated_portal_card: int
    dictated_cache: int
    #: The cache cards that a script wants drawn, the last one first.
    dictated_cards: Annotated[list[int], Capacity(LOG_CAPACITY, np.int8)]
    dictated_card_count: int

    gift: Gift
