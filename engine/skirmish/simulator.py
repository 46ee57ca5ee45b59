"""Whole battles between bots."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.compiled import Entry, rule
from engine.records import blank, clone, dtype_of, new_record, pack
from engine.skirmish.board import Board, ground_of
from engine.skirmish.bots.atlas import Atlas, knowledge_of
from engine.skirmish.bots.characters import CHARACTERS
from engine.skirmish.bots.choosing import Minds, choose
from engine.skirmish.bots.stakes import stakes_under
from engine.skirmish.components import SIDES, Skirmish
from engine.skirmish.observer import COLUMNS, Column, Row, Section, observe, observe_end
from engine.skirmish.setup import deal, new_game
from engine.skirmish.state import Game, Wait
from engine.skirmish.turn import apply
from engine.tally import Tally, section


@rule
def _play_battle(game: Game, board: Board, atlas: Atlas, minds: Minds, row: Row, tally: Tally) -> None:
    tally.game += 1
    while True:
        observe(game, row, tally)
        if game.wait == Wait.OVER:
            break
        apply(game, board, choose(game, board, atlas, minds))
        row[Column.DECISIONS] += minds.choices > 1
    observe_end(game, row, tally)


@Entry
def _play_battles(
    games: list[Game],
    board: Board,
    atlas: Atlas,
    minds: Minds,
    seed: int,
    first: int,
    rows: NDArray[np.int32],
    tally: Tally,
) -> None:
    """Play on from `games[0]` once for each row. `games[1]` is the table that they are played on."""
    for index in range(len(rows)):
        games[1] = games[0]
        deal(games[1], board, seed, first + index)
        _play_battle(games[1], board, atlas, minds, rows[index], tally)


def is_compiled() -> bool:
    return _play_battles.is_ready


class SkirmishSimulator:
    """A playable design and a bot for each side."""

    columns = COLUMNS

    def __init__(self, skirmish: Skirmish, bots: Sequence[str]) -> None:
        self.skirmish = skirmish
        self.ground = ground_of(skirmish.table)
        self.knowledge = knowledge_of(skirmish.table)
        self.start = new_game(skirmish)
        characters = [CHARACTERS[name] for name in bots]
        self.minds = replace(blank(Minds), characters=characters, stakes=stakes_under(self.start.rules))
        self._start, self._minds = pack(self.start), pack(self.minds)

    def play(self, seed: int, first: int, count: int, start: Game | None = None) -> Batch:
        """Whole battles; or with `start`, that battle played on to its end, each time with new luck."""
        games = np.empty(2, dtype_of(Game))
        games[0] = self._start if start is None else pack(start)
        rows, tally = np.zeros((count, len(COLUMNS)), np.int32), new_record(Tally)
        _play_battles(games, self.ground.record, self.knowledge.record, self._minds.copy(), seed, first, rows, tally)
        return Batch(
            rows, {name.name.lower(): section(tally, name, size) for name, size in self._tally_sizes().items()}
        )

    def play_uncompiled(self, seed: int, first: int, count: int) -> NDArray[np.int32]:
        """The rows of `play` from the same source as plain Python, for the debugger, tests and benchmarks."""
        rows, tally, minds = np.zeros((count, len(COLUMNS)), np.int32), blank(Tally), clone(self.minds)
        for index, row in enumerate(rows):
            game = clone(self.start)
            deal(game, self.ground.board, seed, first + index)
            _play_battle(game, self.ground.board, self.knowledge.atlas, minds, row, tally)
        return rows

    def _tally_sizes(self) -> dict[Section, int]:
        profiles, magic, artifacts = map(len, (self.skirmish.profiles, self.skirmish.magic, self.skirmish.artifacts))
        return {
            Section.FALLEN: self.ground.board.cells,
            Section.DESTROYED: SIDES * profiles,
            Section.LOST: SIDES * profiles,
            Section.MAGIC_USED: SIDES * magic,
            Section.MAGIC_ONE_SIDED: magic,
            Section.MAGIC_WON: magic,
            Section.ARTIFACTS_USED: SIDES * artifacts,
            Section.ARTIFACTS_ONE_SIDED: artifacts,
            Section.ARTIFACTS_WON: artifacts,
        }
