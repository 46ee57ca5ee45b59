"""Whole battles between bots."""

from collections.abc import Sequence
from dataclasses import replace

from engine.compiled import Entry, rule
from engine.records import Record, blank, new_record
from engine.simulating import BotGames, Rows
from engine.skirmish.board import Board, ground_of
from engine.skirmish.bots.atlas import Atlas, knowledge_of
from engine.skirmish.bots.characters import CHARACTERS
from engine.skirmish.bots.choosing import Minds, choose
from engine.skirmish.bots.stakes import stakes_under
from engine.skirmish.components import SIDES, Skirmish
from engine.skirmish.observer import COLUMNS, Column, Row, observe, observe_end, tally_sizes
from engine.skirmish.setup import deal, new_game
from engine.skirmish.standings import clear_lead, follow, is_real_choice
from engine.skirmish.state import Game, Wait
from engine.skirmish.turn import apply
from engine.standings import COLUMNS as STANDINGS_COLUMNS
from engine.standings import Standings, begin, write_columns
from engine.tally import Tally


@rule
def _play_battle(
    game: Game,
    board: Board,
    atlas: Atlas,
    minds: Minds,
    seed: int,
    number: int,
    row: Row,
    tally: Tally,
    standings: Standings,
) -> None:
    deal(game, board, seed, number)
    tally.game += 1
    begin(standings, SIDES)
    margin = clear_lead(game)
    while True:
        observe(game, row, tally)
        follow(game, standings, margin)
        if game.wait == Wait.OVER:
            break
        action = choose(game, board, atlas, minds)
        if minds.choices > 1:
            row[Column.DECISIONS] += 1
            standings.real_choices += is_real_choice(game, board, minds.options)
        apply(game, board, action)
    observe_end(game, row, tally)
    write_columns(standings, row)


@Entry
def _play_battles(
    games: list[Game],
    board: Board,
    atlas: Atlas,
    minds: Minds,
    seed: int,
    first: int,
    rows: Rows,
    tally: Tally,
    standings: Standings,
) -> None:
    for index in range(len(rows)):
        games[1] = games[0]
        _play_battle(games[1], board, atlas, minds, seed, first + index, rows[index], tally, standings)


def is_compiled() -> bool:
    return _play_battles.is_ready


class SkirmishSimulator(BotGames[Game, Minds]):
    """A playable design and a bot for each side."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, skirmish: Skirmish, bots: Sequence[str]) -> None:
        self.skirmish = skirmish
        self.ground = ground_of(skirmish.table)
        self.knowledge = knowledge_of(skirmish.table)
        start, characters = new_game(skirmish), [CHARACTERS[name] for name in bots]
        minds = replace(blank(Minds), characters=characters, stakes=stakes_under(start.rules))
        super().__init__(start, minds, tally_sizes(skirmish))

    def _play_compiled(self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record) -> None:
        _play_battles(
            games, self.ground.record, self.knowledge.record, minds, seed, first, rows, tally, new_record(Standings)
        )

    def _play_plain(self, game: Game, minds: Minds, seed: int, number: int, row: Rows, tally: Tally) -> None:
        _play_battle(game, self.ground.board, self.knowledge.atlas, minds, seed, number, row, tally, blank(Standings))
