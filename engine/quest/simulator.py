"""Whole games between bots."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.compiled import Entry, rule
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas, knowledge_of
from engine.quest.bots.characters import CHARACTERS, Cast, Character
from engine.quest.bots.choosing import Minds, choose
from engine.quest.components import ITEMS, Quest
from engine.quest.layout import Layout
from engine.quest.moves import ground_of
from engine.quest.observer import COLUMNS, Column, Row, Section, observe, observe_end
from engine.quest.setup import deal, new_game
from engine.quest.state import SEATS, Game, Phase
from engine.quest.turn import apply
from engine.records import blank, clone, dtype_of, new_record, pack
from engine.tally import Tally, section


@rule
def _play_game(game: Game, board: Board, atlas: Atlas, minds: Minds, row: Row, tally: Tally) -> None:
    tally.game += 1
    while True:
        observe(game, board, row, tally)
        if game.phase == Phase.OVER:
            break
        apply(game, board, choose(game, board, atlas, minds))
        row[Column.DECISIONS] += minds.choices > 1
    observe_end(game, row, tally)


@Entry
def _play_games(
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
        deal(games[1], seed, first + index)
        _play_game(games[1], board, atlas, minds, rows[index], tally)


def is_compiled() -> bool:
    return _play_games.is_ready


class QuestSimulator:
    """A playable design and a bot for each player."""

    columns = COLUMNS

    def __init__(self, quest: Quest, bots: Sequence[str]) -> None:
        self.layout = Layout(quest)
        self.ground = ground_of(quest)
        self.knowledge = knowledge_of(self.layout)
        self.start = new_game(self.layout)
        characters = [CHARACTERS[name] for name in bots]
        self.minds = replace(blank(Minds), cast=Cast(characters + [Character()] * (SEATS - len(characters))))
        self._start, self._minds = pack(self.start), pack(self.minds)

    def play(self, seed: int, first: int, count: int, start: Game | None = None) -> Batch:
        """Whole games; or with `start`, that game played on to its end, each time with new luck."""
        games = np.empty(2, dtype_of(Game))
        games[0] = self._start if start is None else pack(start)
        rows, tally = np.zeros((count, len(COLUMNS)), np.int32), new_record(Tally)
        _play_games(games, self.ground.record, self.knowledge.record, self._minds.copy(), seed, first, rows, tally)
        return Batch(rows, {name.name.lower(): section(tally, name, size) for name, size in self._tally_sizes()})

    def play_uncompiled(self, seed: int, first: int, count: int) -> NDArray[np.int32]:
        """The rows of `play` from the same source as plain Python, for the debugger, tests and benchmarks."""
        rows, tally, minds = np.zeros((count, len(COLUMNS)), np.int32), blank(Tally), clone(self.minds)
        for index, row in enumerate(rows):
            game = clone(self.start)
            deal(game, seed, first + index)
            _play_game(game, self.ground.board, self.knowledge.atlas, minds, row, tally)
        return rows

    def _tally_sizes(self) -> list[tuple[Section, int]]:
        quest = self.layout.quest
        return [
            (Section.STAND, self.layout.arena_start),
            (Section.FIGHT, self.layout.arena_start),
            (Section.CARDS, len(quest.cards)),
            (Section.PORTAL_CARDS, len(quest.portal_cards)),
            (Section.OPPONENTS, len(quest.opponents)),
            (Section.BOUGHT, ITEMS + 1),
            (Section.FOUND, ITEMS),
            (Section.USED, ITEMS),
            (Section.GEMS, self.start.rules.game_max_rounds + 1),
        ]
