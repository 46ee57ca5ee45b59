"""This module says what a batch keeps of each battle.

A new statistic is a column or a tally here, counted from the log.
"""

from enum import IntEnum, auto

from engine.common.batch import Row
from engine.common.log import LogEntry
from engine.common.tally import Tally, add, is_touched
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import FIRST_MAGIC, NO_THING
from engine.skirmish.board import CELLS, Board
from engine.skirmish.components import MAX_CARD_KINDS, MAX_PROFILES, SIDES, Skirmish
from engine.skirmish.events import Cause, Event, Flight
from engine.skirmish.rules.bonuses import auras_from
from engine.skirmish.state import NOBODY, Game, Health, Phase


class Column(IntEnum):
    """A `Column` is one number in a battle's row. A name in lower case is the column's name."""

    WINNER = 0  # the side's number, or 0 for a draw
    FIRST = auto()
    ROUNDS = auto()
    TURNS = auto()
    DECISIONS = auto()
    ON_POINTS = auto()  # 1 if it ran to the round limit
    GOAL = auto()  # if a goal won it: its place among the first army's goals and then the second's, from 1
    SHOTS = auto()
    MELEES = auto()
    FLIGHTS = auto()
    FALLS = auto()
    WOUNDS = auto()
    RECOVERIES = auto()
    GROUPS_FORMED = auto()
    CARDS_PLAYED = auto()
    ARTIFACTS_FOUND = auto()
    BLASTS = auto()
    EXPLOSIONS = auto()
    REGAINS = auto()
    ARRIVALS = auto()  # units
    # Counts by side.
    SHOTS_1 = auto()
    SHOTS_2 = auto()
    MELEES_1 = auto()  # that it attacked in
    MELEES_2 = auto()
    LARGEST_GROUP_1 = auto()  # that it formed in the battle
    LARGEST_GROUP_2 = auto()
    # The rest are points. By the side that lost them:
    POINTS_LOST_1 = auto()
    POINTS_LOST_2 = auto()
    # In the order of Loss:
    LOST_TO_SHOTS = auto()
    LOST_TO_LIGHT_WOUNDS = auto()
    LOST_TO_MEDIUM_WOUNDS = auto()
    LOST_TO_HEAVY_WOUNDS = auto()
    LOST_TO_MELEE = auto()
    LOST_TO_MAGIC = auto()
    LOST_TO_BURSTS = auto()
    # In the order of Phase:
    LOST_IN_HEALING = auto()
    LOST_IN_MAGIC = auto()
    LOST_IN_MANOEUVRE = auto()
    LOST_IN_MELEE = auto()
    LOST_IN_GUNS = auto()
    LOST_IN_DINOSAURS = auto()
    # By who dealt the last blow or the fatal wound; the first three in the order of Kind:
    DESTROYED_BY_WARRIORS = auto()
    DESTROYED_BY_GUNS = auto()
    DESTROYED_BY_DINOSAURS = auto()
    DESTROYED_BY_MAGIC = auto()
    DESTROYED_BY_FALLS = auto()
    # Of all those, by the side's own blasts and explosions:
    FRIENDLY_FIRE = auto()


COLUMNS = tuple(column.name.lower() for column in Column)


class TallyPart(IntEnum):
    """A `TallyPart` is where one tally starts among them all. A name in lower case is the tally's name."""

    FALLEN = 0  # figures lost, by cell
    DESTROYED = FALLEN + CELLS  # the enemy's points, by profile * SIDES + side of the figure that destroyed them
    LOST = DESTROYED + SIDES * MAX_PROFILES  # figures, likewise
    # For magic cards and for artifacts: uses by card * SIDES + side; then by card, the decided battles in which only
    # one side used it, and those of them that this side won.
    MAGIC_USED = LOST + SIDES * MAX_PROFILES
    MAGIC_ONE_SIDED = MAGIC_USED + SIDES * MAX_CARD_KINDS
    MAGIC_WON = MAGIC_ONE_SIDED + MAX_CARD_KINDS
    ARTIFACTS_USED = MAGIC_WON + MAX_CARD_KINDS
    ARTIFACTS_ONE_SIDED = ARTIFACTS_USED + SIDES * MAX_CARD_KINDS
    ARTIFACTS_WON = ARTIFACTS_ONE_SIDED + MAX_CARD_KINDS
    # By profile * SIDES + side: its shots and melees; the times that its abilities worked, which are blasts,
    # explosions, hull regained, and turns begun with somebody under its aura; the battles in which it did either, and
    # those of them that its side won.
    ATTACKS = ARTIFACTS_WON + MAX_CARD_KINDS
    ABILITIES = ATTACKS + SIDES * MAX_PROFILES
    IN_ACTION = ABILITIES + SIDES * MAX_PROFILES
    IN_ACTION_WON = IN_ACTION + SIDES * MAX_PROFILES


def tally_sizes(skirmish: Skirmish) -> dict[IntEnum, int]:
    """Return how many slots each tally needs for this design."""
    profiles, magic, artifacts = map(len, (skirmish.profiles, skirmish.magic, skirmish.artifacts))
    return {
        TallyPart.FALLEN: skirmish.table.width * skirmish.table.height,
        TallyPart.DESTROYED: SIDES * profiles,
        TallyPart.LOST: SIDES * profiles,
        TallyPart.MAGIC_USED: SIDES * magic,
        TallyPart.MAGIC_ONE_SIDED: magic,
        TallyPart.MAGIC_WON: magic,
        TallyPart.ARTIFACTS_USED: SIDES * artifacts,
        TallyPart.ARTIFACTS_ONE_SIDED: artifacts,
        TallyPart.ARTIFACTS_WON: artifacts,
        TallyPart.ATTACKS: SIDES * profiles,
        TallyPart.ABILITIES: SIDES * profiles,
        TallyPart.IN_ACTION: SIDES * profiles,
        TallyPart.IN_ACTION_WON: SIDES * profiles,
    }


@hot_rule
def observe(game: Game, board: Board, row: Row, tally: Tally) -> None:
    """Count what the last action brought about."""
    for index in range(game.log.count):
        entry = game.log.entries[index]
        match entry.event:
            case Event.TURN_BEGAN:
                row[Column.TURNS] += 1
                _count_auras(game, board, entry.who, tally)
            case Event.SHOT if entry.who != Cause.MAGIC:
                row[Column.SHOTS] += 1
                row[Column.SHOTS_1 + game.figures[entry.who].side] += 1
                _credit(game, tally, TallyPart.ATTACKS, entry.who)
            case Event.MELEE:
                row[Column.MELEES] += 1
                row[Column.MELEES_1 + game.figures[entry.who].side] += 1
                _credit(game, tally, TallyPart.ATTACKS, entry.who)
                _credit(game, tally, TallyPart.ATTACKS, entry.a)
            case Event.FLEE_ROLLED:
                row[Column.FLIGHTS] += entry.b == Flight.FLEES
            case Event.LEDGE_ROLLED:
                row[Column.FALLS] += entry.b
            case Event.WOUNDED:
                row[Column.WOUNDS] += 1
            case Event.RECOVERED:
                row[Column.RECOVERIES] += 1
            case Event.JOINED:
                row[Column.GROUPS_FORMED] += 1
                largest = Column.LARGEST_GROUP_1 + game.figures[entry.who].side
                row[largest] = max(row[largest], entry.b)
            case Event.CAST:
                row[Column.CARDS_PLAYED] += 1
                add(tally, TallyPart.MAGIC_USED + entry.a * SIDES + entry.who, 1)
            case Event.ARTIFACT_GIVEN:
                row[Column.ARTIFACTS_FOUND] += 1
                add(tally, TallyPart.ARTIFACTS_USED + entry.a * SIDES + game.figures[entry.who].side, 1)
            case Event.LOST:
                _count_loss(game, entry, row, tally)
            case Event.BURST:
                row[Column.BLASTS + (entry.a != NO_THING)] += 1
                if entry.a < FIRST_MAGIC:
                    _credit(game, tally, TallyPart.ABILITIES, entry.who)
            case Event.REGAINED:
                row[Column.REGAINS] += 1
                if entry.b < FIRST_MAGIC:
                    _credit(game, tally, TallyPart.ABILITIES, entry.who)
            case Event.ARRIVED:
                row[Column.ARRIVALS] += 1


@rule
def _credit(game: Game, tally: Tally, part: int, number: int) -> None:
    """Count one for a figure's kind and side."""
    add(tally, part + game.figures[number].profile * SIDES + game.figures[number].side, 1)


@rule
def _count_auras(game: Game, board: Board, side: int, tally: Tally) -> None:
    """Credit each of a side's figures whose own aura reaches anybody."""
    for place in range(game.bearer_count):
        bearer = game.bearers[place]
        own = game.rules.profile_auras[game.figures[bearer].profile] if game.figures[bearer].side == side else 0
        for number in range(game.sides[1].stop if own else 0):
            figure = game.figures[number]
            if figure.health < Health.GONE and auras_from(game, board, bearer, number, figure.cell) & own:
                _credit(game, tally, TallyPart.ABILITIES, bearer)
                break


@rule
def _count_loss(game: Game, entry: LogEntry, row: Row, tally: Tally) -> None:
    figure = game.figures[entry.who]
    row[Column.POINTS_LOST_1 + figure.side] += figure.cost
    row[Column.LOST_TO_SHOTS + entry.a] += figure.cost
    row[Column.LOST_IN_HEALING + entry.c - Phase.HEALING] += figure.cost
    add(tally, TallyPart.FALLEN + figure.cell, 1)
    add(tally, TallyPart.LOST + figure.profile * SIDES + figure.side, 1)
    if entry.b < 0:
        row[Column.DESTROYED_BY_MAGIC if entry.b == Cause.MAGIC else Column.DESTROYED_BY_FALLS] += figure.cost
    else:
        killer = game.figures[entry.b]
        row[Column.DESTROYED_BY_WARRIORS + killer.kind] += figure.cost
        if killer.side == figure.side:
            row[Column.FRIENDLY_FIRE] += figure.cost
        else:
            add(tally, TallyPart.DESTROYED + killer.profile * SIDES + killer.side, figure.cost)


@rule
def _count_one_sided(game: Game, tally: Tally, used: int, kinds: int) -> None:
    one_sided = used + SIDES * MAX_CARD_KINDS
    for card in range(kinds):
        by_winner = is_touched(tally, used + card * SIDES + game.winner)
        if by_winner != is_touched(tally, used + card * SIDES + 1 - game.winner):
            add(tally, one_sided + card, 1)
            if by_winner:
                add(tally, one_sided + MAX_CARD_KINDS + card, 1)


@rule
def observe_end(game: Game, row: Row, tally: Tally) -> None:
    """Complete a battle's row with its result, and credit the kinds that acted and the cards that one side used."""
    row[Column.WINNER] = game.winner + 1
    row[Column.FIRST] = game.first + 1
    row[Column.ROUNDS] = game.round
    row[Column.ON_POINTS] = game.on_points
    row[Column.GOAL] = game.won_by + 1
    for number in range(game.sides[1].stop):
        slot = game.figures[number].profile * SIDES + game.figures[number].side
        acted = is_touched(tally, TallyPart.ATTACKS + slot) or is_touched(tally, TallyPart.ABILITIES + slot)
        if acted and not is_touched(tally, TallyPart.IN_ACTION + slot):
            add(tally, TallyPart.IN_ACTION + slot, 1)
            if game.winner == game.figures[number].side:
                add(tally, TallyPart.IN_ACTION_WON + slot, 1)
    if game.winner != NOBODY:
        _count_one_sided(game, tally, TallyPart.MAGIC_USED, game.rules.magic_kinds)
        _count_one_sided(game, tally, TallyPart.ARTIFACTS_USED, game.rules.artifact_kinds)
