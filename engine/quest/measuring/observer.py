"""This module says what a batch keeps of each game.

A new statistic is a column or a tally here, counted from the log.
"""

from enum import IntEnum, auto, unique

from engine.common.batch import Row
from engine.common.decks import NO_CARD
from engine.common.log import LogEntry
from engine.common.tally import CAPACITY, Tally, add, is_touched
from engine.quest.board import Board, distance
from engine.quest.components import MAX_CARD_KINDS, MAX_CELLS, MAX_PLAYERS
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE, Layout
from engine.quest.numbering import FIRST_CARD, FIRST_CELL, FIRST_HERO, MAX_ITEMS, PLAIN_HERO, TEAR, THINGS
from engine.quest.state import MAX_GEMS, NOBODY, OPPONENT, Game
from engine.quest.things import MAX_LINKS
from engine.runtime.compiled import hot_rule, rare_rule, rule
from engine.runtime.prefetch import prefetch


@unique
class Column(IntEnum):
    """A `Column` is one number in a game's row. A name in lower case is the column's name."""

    WINNER = 0  # the home's number, or 0 if unfinished
    FIRST = auto()
    ROUNDS = auto()
    TURNS = auto()  # that heroes played on the board
    ARENA_TURNS = auto()
    DECISIONS = auto()
    WON_BY = auto()  # Gained, or 0 unless the winner has the handbook
    HANDBOOK_CHANGES = auto()
    SKIPPED_TURNS = auto()
    STUCK_TURNS = auto()
    RIDES = auto()
    PORTAL_TRIPS = auto()
    SWIMS = auto()
    REFILLS = auto()
    SHOTS = auto()
    HITS = auto()
    KNOCKOUTS = auto()
    ROBBERY_ATTEMPTS = auto()
    ARREST_ATTEMPTS = auto()
    WAR_KING_FIGHTS = auto()
    DUELS = auto()
    BETS = auto()
    PURCHASES = auto()
    SALES = auto()
    LINKS_FOLLOWED = auto()
    GOAL = auto()  # the number of the one that was met, from 1, or 0 if unfinished
    # Each of these is followed by one for each home. Put a column for the whole table above, and raise this number.
    CACHES_OPENED = 26
    SECRETS_BOUGHT = CACHES_OPENED + MAX_PLAYERS + 1
    ROBBERIES = SECRETS_BOUGHT + MAX_PLAYERS + 1
    ARRESTS = ROBBERIES + MAX_PLAYERS + 1
    FIGHTS_WON = ARRESTS + MAX_PLAYERS + 1  # the total includes the opponents' wins
    # Net gems from bets, so each total is what the bank lost.
    DUEL_WINNINGS = FIGHTS_WON + MAX_PLAYERS + 1
    WAR_KING_WINNINGS = DUEL_WINNINGS + MAX_PLAYERS + 1
    GEMS_STOLEN = WAR_KING_WINNINGS + MAX_PLAYERS + 1  # from that home, by a robbery or a shot
    TEARS_BOUGHT = GEMS_STOLEN + MAX_PLAYERS + 1
    JAILINGS = TEARS_BOUGHT + MAX_PLAYERS + 1
    DOORSTEP_THEFTS = JAILINGS + MAX_PLAYERS + 1  # of the handbook, within a roll of the carrier's home
    HERO = DOORSTEP_THEFTS + MAX_PLAYERS + 1  # the winner's number among the heroes, from 1; then that of each home


COLUMNS = tuple(
    column.name.lower() + (f"_{home}" if home else "")
    for column in Column
    for home in range(MAX_PLAYERS + 1 if column >= Column.CACHES_OPENED else 1)
)


#: The tallies of meetings go by a thing's number. Then come the portal cards, and the links in order of their spots.
FIRST_PORTAL_CARD = THINGS
FIRST_LINK = FIRST_PORTAL_CARD + MAX_CARD_KINDS
MEETINGS = FIRST_LINK + MAX_LINKS


#: The last slots of the tally are scratch space: how many things were met in this game, and below that which.
_MET_COUNT = CAPACITY - 1


class TallyPart(IntEnum):
    """A `TallyPart` is where one tally starts among them all. A name in lower case is the tally's name."""

    STAND = 0
    FIGHT = STAND + MAX_CELLS
    CARDS = FIGHT + MAX_CELLS
    PORTAL_CARDS = CARDS + MAX_CARD_KINDS
    OPPONENTS = PORTAL_CARDS + MAX_CARD_KINDS
    BOUGHT = OPPONENTS + MAX_CARD_KINDS  # by item, and after the design's last one, tears
    FOUND = BOUGHT + MAX_ITEMS + 1
    USED = FOUND + MAX_ITEMS
    OPPONENTS_BEATEN = USED + MAX_ITEMS  # in the game's first fight with them
    FIRED = OPPONENTS_BEATEN + MAX_CARD_KINDS  # sentences, by thing
    # The first hero to hold, draw, land on or follow each. A game's count is that hero's home.
    MET = FIRED + THINGS
    MET_IN_FINISHED = MET + MEETINGS
    MET_BY_WINNER = MET_IN_FINISHED + MEETINGS
    GEMS = MET_BY_WINNER + MEETINGS


def tally_sizes(layout: Layout) -> dict[IntEnum, int]:
    """Return how many slots each tally needs for this design."""
    return {
        TallyPart.STAND: layout.arena_start,
        TallyPart.FIGHT: layout.arena_start,
        TallyPart.CARDS: len(layout.quest.cards),
        TallyPart.PORTAL_CARDS: len(layout.quest.portal_cards),
        TallyPart.OPPONENTS: len(layout.quest.opponents),
        TallyPart.BOUGHT: len(layout.quest.items) + 1,
        TallyPart.FOUND: len(layout.quest.items),
        TallyPart.USED: len(layout.quest.items),
        TallyPart.OPPONENTS_BEATEN: len(layout.quest.opponents),
        TallyPart.FIRED: FIRST_CARD + len(layout.quest.cards),
        **dict.fromkeys(
            (TallyPart.MET, TallyPart.MET_IN_FINISHED, TallyPart.MET_BY_WINNER), FIRST_LINK + len(layout.links)
        ),
        TallyPart.GEMS: int(layout.quest.rules["game.max_rounds"]) + 1,
    }


@hot_rule
def observe(game: Game, board: Board, row: Row, tally: Tally) -> None:
    """Count what the last action brought about."""
    for index in range(game.log.count):
        entry = game.log.entries[index]
        if entry.event == Event.TURN_BEGAN:
            row[Column.TURNS] += 1
            if row[Column.ROUNDS] < game.round:
                if row[Column.ROUNDS] == 0:
                    _count_set_up(game, row, tally)
                _count_gems(game, row[Column.ROUNDS], game.round, tally)
                row[Column.ROUNDS] = game.round
        elif entry.event == Event.TURN_ENDED:
            add(tally, TallyPart.STAND + entry.a, 1)
            if board.kind[entry.a] != NOWHERE:
                _count_meeting(tally, FIRST_CELL + board.kind[entry.a], entry.who)
        elif entry.event == Event.HELPED:
            _count_use(tally, entry.a)
        elif entry.event == Event.WALKED:
            prefetch(tally.slots, TallyPart.STAND + entry.b)  # where the turn is about to end
        elif entry.event != Event.ROLLED:
            _count_rare(game, board, entry, row, tally)


@rule
def _count_use(tally: Tally, thing: int) -> None:
    if thing < MAX_ITEMS:
        add(tally, TallyPart.USED + thing, 1)


@rare_rule
def _count_meeting(tally: Tally, thing: int, seat: int) -> None:
    if not is_touched(tally, TallyPart.MET + thing):
        add(tally, TallyPart.MET + thing, seat + 1)
        tally.slots[_MET_COUNT].total += 1
        tally.slots[_MET_COUNT - tally.slots[_MET_COUNT].total].total = thing


@rare_rule
def _count_set_up(game: Game, row: Row, tally: Tally) -> None:
    for seat in range(game.rules.game_players):
        hero = game.heroes[seat]
        if hero.thing != PLAIN_HERO:
            row[Column.HERO + 1 + seat] = hero.thing - FIRST_HERO + 1
            _count_meeting(tally, hero.thing, seat)
        for item in range(game.rules.item_count):
            if hero.items[item]:
                _count_meeting(tally, item, seat)


@rule
def _count_link(board: Board, entry: LogEntry, tally: Tally) -> None:
    earlier = 0
    for spot in range(entry.a):
        earlier += board.link[spot] != NOWHERE
    _count_meeting(tally, FIRST_LINK + earlier, entry.who)


@hot_rule
def _count_gems(game: Game, first_round: int, next_round: int, tally: Tally) -> None:
    gems = 0
    for seat in range(game.rules.game_players):
        gems += game.heroes[seat].gems
    for ended in range(first_round, next_round):
        add(tally, TallyPart.GEMS + ended, gems)


@rule
def _count_for_home(row: Row, column: int, seat: int) -> None:
    row[column] += 1
    row[column + 1 + seat] += 1


@rare_rule
def _add_for_home(row: Row, column: int, seat: int, amount: int) -> None:
    """Add to a column and to one home's share of it, with a cap, since gems can be doubled past what it holds."""
    for place in (column, column + 1 + seat):
        row[place] = min(max(int(row[place]) + amount, -MAX_GEMS), MAX_GEMS)


@rare_rule
def _count_rare(game: Game, board: Board, entry: LogEntry, row: Row, tally: Tally) -> None:
    match entry.event:
        case Event.FIGHT_TURN:
            row[Column.ARENA_TURNS] += 1
        case Event.MISSED | Event.HIT:
            if entry.b != NOWHERE:
                row[Column.SHOTS] += 1
                row[Column.HITS] += entry.event == Event.HIT
                _count_use(tally, entry.b)
                add(tally, TallyPart.FIGHT + game.heroes[entry.who].at, 1)
        case Event.CACHE_OPENED:
            _count_for_home(row, Column.CACHES_OPENED, entry.who)
        case Event.CARD_DRAWN:
            add(tally, TallyPart.CARDS + entry.a, 1)
            _count_meeting(tally, FIRST_CARD + entry.a, entry.who)
        case Event.FIRED:
            _count_use(tally, entry.thing)
            add(tally, TallyPart.FIRED + entry.thing, 1)
            _count_meeting(tally, entry.thing, entry.who)
        case Event.FOLLOWED_LINK:
            row[Column.LINKS_FOLLOWED] += 1
            _count_link(board, entry, tally)
        case Event.FOUND | Event.GOT:
            add(tally, TallyPart.FOUND + entry.a, 1)
            _count_meeting(tally, entry.a, entry.who)
        case Event.PASSED_OVER:
            row[Column.SKIPPED_TURNS] += entry.a
        case Event.STAYED:
            row[Column.STUCK_TURNS] += entry.b == 1 and entry.a < board.arena_start
        case Event.SWAM:
            row[Column.SWIMS] += 1
        case Event.BOARDED:
            row[Column.RIDES] += 1
            if entry.b:
                _count_use(tally, game.rules.ticket)
        case Event.PORTAL_CARD:
            row[Column.PORTAL_TRIPS] += 1
            add(tally, TallyPart.PORTAL_CARDS + entry.a, 1)
            _count_meeting(tally, FIRST_PORTAL_CARD + entry.a, entry.who)
        case Event.BOUGHT:
            row[Column.PURCHASES] += 1
            add(tally, TallyPart.BOUGHT + min(entry.a, game.rules.item_count), entry.b)
            if entry.a == TEAR:
                _add_for_home(row, Column.TEARS_BOUGHT, entry.who, entry.b)
            else:
                _count_meeting(tally, entry.a, entry.who)
        case Event.SOLD:
            row[Column.SALES] += 1
        case Event.BOUGHT_SECRET:
            _count_for_home(row, Column.SECRETS_BOUGHT, entry.who)
        case Event.REFILLED:
            row[Column.REFILLS] += 1
        case Event.GOT_HANDBOOK:
            row[Column.WON_BY] = entry.a
            _count_meeting(tally, game.rules.handbook, entry.who)
            row[Column.HANDBOOK_CHANGES] += entry.b != NOBODY
            if entry.a == Gained.FOUND or entry.a == Gained.SECRET:
                add(tally, TallyPart.FOUND + game.rules.handbook, 1)
            elif distance(board, game.heroes[entry.who].at, board.homes[entry.b]) <= board.die + 1:
                _count_for_home(row, Column.DOORSTEP_THEFTS, entry.who)
        case Event.KNOCKED_OUT:
            row[Column.KNOCKOUTS] += 1
            if entry.a != NOBODY:
                _add_for_home(row, Column.GEMS_STOLEN, entry.who, entry.b)
        case Event.ROBBED | Event.ROBBERY_FAILED:
            row[Column.ROBBERY_ATTEMPTS] += 1
            add(tally, TallyPart.FIGHT + game.heroes[entry.who].at, 1)
            if entry.event == Event.ROBBED:
                _count_for_home(row, Column.ROBBERIES, entry.who)
                _add_for_home(row, Column.GEMS_STOLEN, entry.a, entry.b)
        case Event.ARRESTED | Event.ARREST_FAILED:
            row[Column.ARREST_ATTEMPTS] += 1
            add(tally, TallyPart.FIGHT + game.heroes[entry.who].at, 1)
            if entry.event == Event.ARRESTED:
                _count_for_home(row, Column.ARRESTS, entry.who)
                _count_for_home(row, Column.JAILINGS, entry.a)
        case Event.FIGHT_CALLED:
            row[Column.WAR_KING_FIGHTS if entry.a == OPPONENT else Column.DUELS] += 1
            add(tally, TallyPart.FIGHT + entry.c, 1)
            if entry.b != NO_CARD:
                add(tally, TallyPart.OPPONENTS + entry.b, 1)
        case Event.FIGHT_WON:
            row[Column.FIGHTS_WON] += 1
            if entry.who != OPPONENT:
                row[Column.FIGHTS_WON + 1 + entry.who] += 1
                card = game.fight.opponent_card
                if entry.a == OPPONENT and tally.slots[TallyPart.OPPONENTS + card].in_last_game == 1:
                    add(tally, TallyPart.OPPONENTS_BEATEN + card, 1)
        case Event.BET:
            row[Column.BETS] += 1
        case Event.BET_SETTLED:
            column = Column.WAR_KING_WINNINGS if game.fight.fighters[1] == OPPONENT else Column.DUEL_WINNINGS
            _add_for_home(row, column, entry.who, entry.c - entry.b)


@rare_rule
def observe_end(game: Game, row: Row, tally: Tally) -> None:
    """Complete a game's row with its winner, its first player and its length."""
    _count_gems(game, row[Column.ROUNDS], game.round + 1, tally)
    row[Column.WINNER] = game.winner + 1
    row[Column.FIRST] = game.first + 1
    row[Column.ROUNDS] = game.round
    if game.winner == NOBODY or game.winner != game.holder:
        row[Column.WON_BY] = 0
    if game.winner != NOBODY:
        row[Column.GOAL] = game.goal + 1
        row[Column.HERO] = row[Column.HERO + 1 + game.winner]
        for place in range(tally.slots[_MET_COUNT].total):
            thing = tally.slots[_MET_COUNT - 1 - place].total
            add(tally, TallyPart.MET_IN_FINISHED + thing, 1)
            if tally.slots[TallyPart.MET + thing].in_last_game == game.winner + 1:
                add(tally, TallyPart.MET_BY_WINNER + thing, 1)
    tally.slots[_MET_COUNT].total = 0
