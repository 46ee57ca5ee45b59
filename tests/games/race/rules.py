"""This is the engine of the smallest game that the workbench can take: two runners on a track.

In a turn a runner walks two cells, or dashes as far as a die shows. A low roll is a stumble, and goes nowhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Annotated

from engine.common.batch import Row, Rows
from engine.common.dice import D6, Dice, random_below, roll, seed_dice
from engine.common.log import Log, note
from engine.common.parameters import Parameter, Values, write_values
from engine.common.simulating import BotGames
from engine.common.standings import COLUMNS as STANDINGS_COLUMNS
from engine.common.standings import Standings, begin, note_round, note_turn, write_columns
from engine.common.tally import Tally
from engine.runtime.compiled import Entry, rule
from engine.runtime.records import Capacity, blank

PARAMETERS = (
    Parameter("dash.stumble", 2, "Stumble on", "A dash goes nowhere on this roll or less.", "R1", "ruling", "Running",
              0, 5),
)  # fmt: skip
RUNNERS, NOBODY = 2, -1
FIRST_PLAYER = RUNNERS  # a stream of luck, after each runner's own


class Act(IntEnum):
    WALK = 0
    DASH = 1


class Event(IntEnum):
    RAN = auto()  # cells, the die or 0


class Column(IntEnum):
    WINNER = 0
    FIRST = auto()
    ROUNDS = auto()
    TURNS = auto()
    DECISIONS = auto()
    STUMBLES = auto()


HABITS = {"dasher": Act.DASH, "walker": Act.WALK}


@dataclass(slots=True)
class Rules:
    dash_stumble: int


@dataclass(slots=True)
class Game:
    rules: Rules
    dice: Dice
    log: Log
    finish: int
    at: Annotated[list[int], Capacity(RUNNERS)]
    round: int
    first: int
    actor: int
    winner: int


@dataclass(slots=True)
class Minds:
    habits: Annotated[list[int], Capacity(RUNNERS)]


def new_game(length: int, values: Values) -> Game:
    game = blank(Game)
    write_values(game.rules, PARAMETERS, values)
    game.finish, game.winner = length - 1, NOBODY
    return game


@rule
def deal(game: Game, seed: int, number: int) -> None:
    seed_dice(game.dice, seed, number)
    if game.round == 0:
        game.first = game.actor = random_below(game.dice, FIRST_PLAYER, RUNNERS)
        game.round = 1


@rule
def apply(game: Game, act: int) -> None:
    """Walk or dash for the runner whose turn it is (R1). Both acts are always legal."""
    game.log.count = game.dice.rolled_count = 0
    cells, die = 2, 0
    if act == Act.DASH:
        die = roll(game.dice, game.actor, D6)
        cells = 0 if die <= game.rules.dash_stumble else die
    game.at[game.actor] = min(game.at[game.actor] + cells, game.finish)
    note(game.log, Event.RAN, game.actor, cells, die, 0)
    if game.at[game.actor] == game.finish:
        game.winner = game.actor
        return
    game.actor = 1 - game.actor
    game.round += game.actor == game.first


@rule
def observe(game: Game, row: Row, standings: Standings) -> None:
    entry = game.log.entries[0]
    row[Column.TURNS] += 1
    row[Column.DECISIONS] += 1
    row[Column.STUMBLES] += entry.a == 0
    standings.real_choices += 1
    note_turn(standings, entry.who)
    if entry.who != game.first or game.winner != NOBODY:
        standings.scores[0], standings.scores[1] = game.at[0], game.at[1]
        note_round(standings, D6)


@Entry
def play_games(
    games: list[Game], minds: Minds, seed: int, first: int, rows: Rows, tally: Tally, standings: Standings
) -> None:
    for index in range(len(rows)):
        games[1] = games[0]
        game, row = games[1], rows[index]
        deal(game, seed, first + index)
        begin(standings, RUNNERS)
        while game.winner == NOBODY:
            apply(game, minds.habits[game.actor])
            observe(game, row, standings)
        row[Column.WINNER], row[Column.FIRST], row[Column.ROUNDS] = game.winner + 1, game.first + 1, game.round
        write_columns(standings, row)


class RaceSimulator(BotGames[Game, Minds]):
    columns = tuple(column.name.lower() for column in Column) + STANDINGS_COLUMNS

    def __init__(self, start: Game, bots: Sequence[str]) -> None:
        super().__init__(play_games, start, Minds([HABITS[name] for name in bots]), tallies={})
