"""This module plays whole battles between bots."""

from collections.abc import Sequence
from dataclasses import replace

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION
from engine.common.batch import Rows
from engine.common.simulating import BotGames, new_foresight
from engine.common.stand_ins import LOOK_AHEAD, STAND_IN, with_stand_ins
from engine.common.standings import COLUMNS as STANDINGS_COLUMNS
from engine.common.standings import Standings, begin, write_columns
from engine.common.tally import Tally
from engine.runtime.compiled import Entry
from engine.runtime.records import blank, clone
from engine.skirmish.abilities import program_of
from engine.skirmish.board import Board
from engine.skirmish.bots.atlas import Atlas, atlas_of
from engine.skirmish.bots.characters import CHARACTERS
from engine.skirmish.bots.choosing import Minds, choose
from engine.skirmish.bots.looking_ahead import Foresight, reconsider
from engine.skirmish.bots.stakes import stakes_under
from engine.skirmish.components import SIDES, Skirmish
from engine.skirmish.measuring.observer import COLUMNS, Column, observe, observe_end, tally_sizes
from engine.skirmish.measuring.real_choices import is_real_choice
from engine.skirmish.measuring.standings import clear_lead, follow_standings
from engine.skirmish.rules.setup import deal, new_game
from engine.skirmish.rules.turn import apply
from engine.skirmish.state import Game, Wait
from engine.skirmish.surveying import board_of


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
    margin = clear_lead(games[0])
    for index in range(len(rows)):
        games[1] = games[0]
        game, row = games[1], rows[index]
        deal(game, board, program, seed, first + index)
        tally.game += 1
        begin(standings, SIDES)
        while True:
            observe(game, board, row, tally)
            follow_standings(game, standings, margin)
            if game.wait == Wait.OVER:
                break
            action = choose(game, board, program, atlas, minds)
            row[Column.DECISIONS] += minds.choices > 1
            if minds.choices > 1 and is_real_choice(game, board, minds.options):
                standings.real_choices += 1
                if foresight.seats[game.actor]:
                    action = reconsider(game, board, program, atlas, action, foresight)
            apply(game, board, program, action)
        observe_end(game, row, tally)
        write_columns(standings, row)


def is_compiled() -> bool:
    """Return whether battles can start without waiting for the compiler."""
    return _play_games.is_ready


class SkirmishSimulator(BotGames[Game, Minds]):
    """A `SkirmishSimulator` plays one playable design, with a bot for each side."""

    columns = COLUMNS + STANDINGS_COLUMNS

    def __init__(self, skirmish: Skirmish, bots: Sequence[str]) -> None:
        self.skirmish, self._bots = skirmish, bots
        self.board, self.program, self.atlas = board_of(skirmish), program_of(skirmish), atlas_of(skirmish)
        start, characters = new_game(skirmish), [CHARACTERS[name] for name in with_stand_ins(bots)]
        minds = replace(blank(Minds), characters=characters, stakes=stakes_under(start.rules))
        foresight = new_foresight(Foresight, bots, replace(minds, characters=[CHARACTERS[STAND_IN]] * SIDES))
        tables = self.board, self.program, self.atlas
        super().__init__(_play_games, start, minds, tally_sizes(skirmish), tables, foresight)

    def choose(self, game: Game) -> int:
        """Return the next action of the actor's bot. Only a look-ahead bot's playing on needs compiled code."""
        board, minds = self.board.plain, clone(self.minds)
        action = choose(game, board, self.program.plain, self.atlas.plain, minds)
        if self._bots[game.actor] == LOOK_AHEAD and minds.choices > 1 and is_real_choice(game, board, minds.options):
            return self._look_ahead(game, action)
        return action
