"""Whole games between bots."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.compiled import Entry
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas, knowledge_of
from engine.quest.bots.characters import CHARACTERS, Cast, Character
from engine.quest.bots.choosing import Minds, choose
from engine.quest.bots.looking_ahead import LOOK_AHEAD, STAND_IN, Foresight, foresight_for, reconsider
from engine.quest.bots.shopping import NO_ACTION
from engine.quest.components import Quest
from engine.quest.effects import seat_after
from engine.quest.layout import Layout
from engine.quest.moves import ground_of, prefetch_walks
from engine.quest.observer import COLUMNS, Column, observe, observe_end, tally_sizes
from engine.quest.setup import deal, new_game
from engine.quest.standings import follow, is_real_choice
from engine.quest.state import SEATS, Game, Phase
from engine.quest.turn import apply
from engine.quest.walking import pace_in_seat
from engine.records import Copies, Record, blank, clone, new_record, pack
from engine.simulating import BotGames, Rows
from engine.standings import COLUMNS as STANDINGS_COLUMNS
from engine.standings import Standings, begin, write_columns
from engine.tally import Tally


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
    foresight: Foresight,
) -> None:
    """A script's question comes through here too, since an Entry of its own would compile all the rules again."""
    if foresight.question != NO_ACTION:
        foresight.question = reconsider(games[0], board, atlas, foresight.question, foresight)
    for index in range(len(rows)):
        games[1] = games[0]
        game, row = games[1], rows[index]
        deal(game, seed, first + index)
        tally.game += 1
        begin(standings, game.rules.game_players)
        while True:
            observe(game, board, row, tally)
            follow(game, board, atlas, standings)
            if game.phase == Phase.OVER:
                break
            if game.phase == Phase.WALK:
                next_seat = seat_after(game, game.seat)
                prefetch_walks(board, game.heroes[next_seat].at, pace_in_seat(game, next_seat))
            action = choose(game, board, atlas, minds)
            if minds.choices > 1:
                row[Column.DECISIONS] += 1
                standings.real_choices += is_real_choice(game, board, atlas, minds.options)
                if foresight.seats[game.actor]:
                    action = reconsider(game, board, atlas, action, foresight)
            apply(game, board, action)
        observe_end(game, row, tally)
        write_columns(standings, row)


def is_compiled() -> bool:
    return _play_games.is_ready


class QuestSimulator(BotGames[Game, Minds]):
    """A playable design and a bot for each player."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, quest: Quest, bots: Sequence[str]) -> None:
        self.layout = Layout(quest)
        self.ground = ground_of(quest)
        self.knowledge = knowledge_of(self.layout)
        characters = [CHARACTERS[STAND_IN if name == LOOK_AHEAD else name] for name in bots]
        minds = replace(blank(Minds), cast=Cast(characters + [Character()] * (SEATS - len(characters))))
        super().__init__(new_game(self.layout), minds, tally_sizes(self.layout))
        self._looks_ahead = [name == LOOK_AHEAD for name in bots] + [False] * (SEATS - len(bots))
        self._foresight = pack(foresight_for(self._looks_ahead, self.start))

    def choose(self, game: Game) -> int:
        """The next action of the actor's bot. Only a look-ahead bot's playing on needs compiled code."""
        minds = clone(self.minds)
        action = choose(game, self.ground.board, self.knowledge.atlas, minds)
        if minds.choices == 1 or not self._looks_ahead[game.actor]:
            return action
        games, foresight = np.array([pack(game)]), self._foresight.copy()
        foresight["question"] = action
        self._call(games, self._minds, 0, 0, np.zeros((0, 0), np.int32), new_record(Tally), foresight)
        return int(foresight["question"])

    def _play_compiled(self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record) -> None:
        self._call(games, minds, seed, first, rows, tally, self._foresight.copy())

    def _call(
        self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record, foresight: Record
    ) -> None:
        board, atlas = self.ground.record, self.knowledge.record
        _play_games(games, board, atlas, minds, seed, first, rows, tally, new_record(Standings), foresight)

    def _play_plain(self, game: Game, minds: Minds, seed: int, number: int, row: Rows, tally: Tally) -> None:
        board, atlas = self.ground.board, self.knowledge.atlas
        games, foresight = Copies([game, game]), foresight_for(self._looks_ahead, game)
        _play_games.plain(games, board, atlas, minds, seed, number, row[None], tally, blank(Standings), foresight)
