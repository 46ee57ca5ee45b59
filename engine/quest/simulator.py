"""Whole games between bots."""

from collections.abc import Sequence
from dataclasses import replace

from engine.compiled import Entry, rule
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas, knowledge_of
from engine.quest.bots.characters import CHARACTERS, Cast, Character
from engine.quest.bots.choosing import Minds, choose
from engine.quest.components import Quest
from engine.quest.layout import Layout
from engine.quest.moves import ground_of
from engine.quest.observer import COLUMNS, Column, Row, observe, observe_end, tally_sizes
from engine.quest.setup import deal, new_game
from engine.quest.standings import follow, is_real_choice
from engine.quest.state import SEATS, Game, Phase
from engine.quest.turn import apply
from engine.records import Record, blank, new_record
from engine.simulating import BotGames, Rows
from engine.standings import COLUMNS as STANDINGS_COLUMNS
from engine.standings import Standings, begin, write_columns
from engine.tally import Tally


@rule
def _play_game(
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
    deal(game, seed, number)
    tally.game += 1
    begin(standings, game.rules.game_players)
    while True:
        observe(game, board, row, tally)
        follow(game, board, atlas, standings)
        if game.phase == Phase.OVER:
            break
        action = choose(game, board, atlas, minds)
        if minds.choices > 1:
            row[Column.DECISIONS] += 1
            standings.real_choices += is_real_choice(game, board, atlas, minds.options)
        apply(game, board, action)
    observe_end(game, row, tally)
    write_columns(standings, row)


@Entry
def _play_games(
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
        _play_game(games[1], board, atlas, minds, seed, first + index, rows[index], tally, standings)


def is_compiled() -> bool:
    return _play_games.is_ready


class QuestSimulator(BotGames[Game, Minds]):
    """A playable design and a bot for each player."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, quest: Quest, bots: Sequence[str]) -> None:
        self.layout = Layout(quest)
        self.ground = ground_of(quest)
        self.knowledge = knowledge_of(self.layout)
        characters = [CHARACTERS[name] for name in bots]
        minds = replace(blank(Minds), cast=Cast(characters + [Character()] * (SEATS - len(characters))))
        super().__init__(new_game(self.layout), minds, tally_sizes(self.layout))

    def _play_compiled(self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record) -> None:
        _play_games(
            games, self.ground.record, self.knowledge.record, minds, seed, first, rows, tally, new_record(Standings)
        )

    def _play_plain(self, game: Game, minds: Minds, seed: int, number: int, row: Rows, tally: Tally) -> None:
        _play_game(game, self.ground.board, self.knowledge.atlas, minds, seed, number, row, tally, blank(Standings))
