"""Whole battles between bots."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.compiled import Entry
from engine.records import Copies, Record, blank, clone, new_record, pack
from engine.simulating import BotGames, Rows
from engine.skirmish.board import Board, ground_of
from engine.skirmish.bots.atlas import Atlas, knowledge_of
from engine.skirmish.bots.characters import CHARACTERS, LOOK_AHEAD, STAND_IN
from engine.skirmish.bots.choosing import Minds, choose
from engine.skirmish.bots.looking_ahead import NO_ACTION, Foresight, foresight_for, reconsider
from engine.skirmish.bots.stakes import stakes_under
from engine.skirmish.components import SIDES, Skirmish
from engine.skirmish.observer import COLUMNS, Column, observe, observe_end, tally_sizes
from engine.skirmish.setup import deal, new_game
from engine.skirmish.standings import clear_lead, follow, is_real_choice
from engine.skirmish.state import Game, Wait
from engine.skirmish.turn import apply
from engine.standings import COLUMNS as STANDINGS_COLUMNS
from engine.standings import Standings, begin, write_columns
from engine.tally import Tally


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
    foresight: Foresight,
) -> None:
    """A script's question comes through here too, since an Entry of its own would compile all the rules again."""
    if foresight.question != NO_ACTION:
        foresight.question = reconsider(games[0], board, atlas, foresight.question, foresight)
    margin = clear_lead(games[0])
    for index in range(len(rows)):
        games[1] = games[0]
        game, row = games[1], rows[index]
        deal(game, board, seed, first + index)
        tally.game += 1
        begin(standings, SIDES)
        while True:
            observe(game, row, tally)
            follow(game, standings, margin)
            if game.wait == Wait.OVER:
                break
            action = choose(game, board, atlas, minds)
            row[Column.DECISIONS] += minds.choices > 1
            if minds.choices > 1 and is_real_choice(game, board, minds.options):
                standings.real_choices += 1
                if foresight.seats[game.actor]:
                    action = reconsider(game, board, atlas, action, foresight)
            apply(game, board, action)
        observe_end(game, row, tally)
        write_columns(standings, row)


def is_compiled() -> bool:
    return _play_battles.is_ready


class SkirmishSimulator(BotGames[Game, Minds]):
    """A playable design and a bot for each side."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, skirmish: Skirmish, bots: Sequence[str]) -> None:
        self.skirmish = skirmish
        self.ground = ground_of(skirmish.table)
        self.knowledge = knowledge_of(skirmish.table)
        start = new_game(skirmish)
        characters = [CHARACTERS[STAND_IN if name == LOOK_AHEAD else name] for name in bots]
        minds = replace(blank(Minds), characters=characters, stakes=stakes_under(start.rules))
        super().__init__(start, minds, tally_sizes(skirmish))
        self._looks_ahead = [name == LOOK_AHEAD for name in bots]
        self._foresight = new_record(Foresight)
        if any(self._looks_ahead):  # packing takes longer than a few battles do
            pack(foresight_for(self._looks_ahead, minds, start), self._foresight)
        self._foresight["question"] = NO_ACTION

    def choose(self, game: Game) -> int:
        """The next action of the actor's bot. Only a look-ahead bot's playing on needs compiled code."""
        board, minds = self.ground.board, clone(self.minds)
        action = choose(game, board, self.knowledge.atlas, minds)
        if not (self._looks_ahead[game.actor] and minds.choices > 1 and is_real_choice(game, board, minds.options)):
            return action
        games, foresight = np.empty(1, self._start.dtype), self._foresight.copy()
        games[0], foresight["question"] = pack(game), action
        self._call(games, self._minds, 0, 0, np.zeros((0, 0), np.int32), new_record(Tally), foresight)
        return int(foresight["question"])

    def _play_compiled(self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record) -> None:
        self._call(games, minds, seed, first, rows, tally, self._foresight.copy())

    def _call(
        self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record, foresight: Record
    ) -> None:
        board, atlas = self.ground.record, self.knowledge.record
        _play_battles(games, board, atlas, minds, seed, first, rows, tally, new_record(Standings), foresight)

    def _play_plain(self, game: Game, minds: Minds, seed: int, number: int, row: Rows, tally: Tally) -> None:
        board, atlas, games = self.ground.board, self.knowledge.atlas, Copies([game, game])
        foresight, rows = foresight_for(self._looks_ahead, minds, game), row[np.newaxis]
        _play_battles.plain(games, board, atlas, minds, seed, number, rows, tally, blank(Standings), foresight)
