"""This module plays whole games between bots."""

from collections.abc import Sequence

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION
from engine.common.batch import Rows
from engine.common.simulating import BotGames, new_foresight
from engine.common.stand_ins import LOOK_AHEAD, STAND_IN, with_stand_ins
from engine.common.standings import COLUMNS as STANDINGS_COLUMNS
from engine.common.standings import Standings, begin, write_columns
from engine.common.tally import Tally
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas, prefetch_times
from engine.quest.bots.characters import CHARACTERS
from engine.quest.bots.choosing import choose
from engine.quest.bots.looking_ahead import Foresight, reconsider
from engine.quest.bots.minds import Minds, minds_of
from engine.quest.bots.standings import follow_standings
from engine.quest.bots.studying import study
from engine.quest.components import Quest
from engine.quest.layout import Layout
from engine.quest.measuring.observer import COLUMNS, Column, observe, observe_end, tally_sizes
from engine.quest.measuring.real_choices import is_real_choice
from engine.quest.movement.moves import board_of, prefetch_walks
from engine.quest.rules.effects import seat_after
from engine.quest.rules.setup import deal, new_game
from engine.quest.rules.turn import apply
from engine.quest.rules.walking import movement_in_seat
from engine.quest.state import OPPONENT, Game, Phase
from engine.quest.words import program_of
from engine.runtime.compiled import Entry
from engine.runtime.records import clone


@Entry
def _play_games(
    games: list[Game],
    board: Board,
    program: Program,
    atlas: Atlas,
    minds: Minds,
    seed: int,
    first: int,
    rows: Rows,
    tally: Tally,
    standings: Standings,
    foresight: Foresight,
) -> None:
    if foresight.question != NO_ACTION:
        foresight.question = reconsider(games[0], board, program, atlas, foresight.question, foresight)
    for index in range(len(rows)):
        games[1] = games[0]
        game, row = games[1], rows[index]
        deal(game, seed, first + index)
        tally.game += 1
        begin(standings, game.rules.game_players)
        while True:
            observe(game, board, row, tally)
            follow_standings(game, board, program, atlas, minds.lore, standings)
            if game.phase == Phase.OVER:
                break
            if game.phase == Phase.WALK:
                seat = seat_after(game, game.seat)
                prefetch_walks(board, game.heroes[seat].at, movement_in_seat(game, seat))
                prefetch_times(game, atlas, seat)
            action = choose(game, board, program, atlas, minds)
            if minds.choices > 1:
                row[Column.DECISIONS] += 1
                standings.real_choices += is_real_choice(game, board, atlas, minds.lore, minds.options)
                if foresight.seats[game.actor]:
                    action = reconsider(game, board, program, atlas, action, foresight)
            apply(game, board, program, action)
        observe_end(game, row, tally)
        write_columns(standings, row)


def is_compiled() -> bool:
    """Return whether games can start without waiting for the compiler."""
    return _play_games.is_ready


class QuestSimulator(BotGames[Game, Minds]):
    """A `QuestSimulator` plays one playable design, with a bot for each player."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, quest: Quest, bots: Sequence[str]) -> None:
        self.layout, self._bots = Layout(quest), bots
        self.board, self.program, start = board_of(quest), program_of(self.layout), new_game(self.layout)
        self.atlas, lore = study(self.layout, self.program, start)
        minds = minds_of([CHARACTERS[name] for name in with_stand_ins(bots)], lore)
        foresight = new_foresight(Foresight, bots, minds_of([CHARACTERS[STAND_IN]] * start.rules.game_players, lore))
        tables = self.board, self.program, self.atlas
        super().__init__(_play_games, start, minds, tally_sizes(self.layout), tables, foresight)

    def choose(self, game: Game) -> int:
        """Return the next action of the actor's bot. Only a look-ahead bot's playing on needs compiled code."""
        minds = clone(self.minds)
        action = choose(game, self.board.plain, self.program.plain, self.atlas.plain, minds)
        looks_ahead = game.actor != OPPONENT and self._bots[game.actor] == LOOK_AHEAD
        return self._look_ahead(game, action) if looks_ahead and minds.choices > 1 else action
