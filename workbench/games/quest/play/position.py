"""The quest's side of `workbench.play.stage`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.bots import with_stand_ins
from engine.quest.simulator import QuestSimulator
from engine.quest.state import BOT_WHIMS, NOBODY, OPPONENT, SEATS, Phase
from workbench.design import Design
from workbench.files.script_text import Line
from workbench.games.quest.parts import quest_of
from workbench.games.quest.play.actions import perform_action
from workbench.games.quest.play.choices import choices
from workbench.games.quest.play.expecting import check_expectation
from workbench.games.quest.play.scene import scene_of
from workbench.games.quest.play.set_up import SET_UP_WORDS, opening, set_table
from workbench.games.quest.play.spelling import act_and_spell
from workbench.games.quest.play.table import Table
from workbench.play.stage import NEUTRAL, Choice, Happened, Scene, Stage

_WHIMS_A_LINE = 16
_HELP = """\
Set-up, before the actions:
- `hero NAME at=E3 gems=10 tears=10 items=fire_sword,canoe shopped=yes wanted=no skips=0` (each key is optional)
- `first NAME`, `seed 7`, `set contest.ties=defender`

Actions, each after the hero's name:
- `move CELL`, `ride CELL`, `shoot NAME`, `rob NAME`, `arrest NAME`, `end`
- `buy ITEM [COUNT]`, `sell ITEM [COUNT]`, `ask`
- `duel NAME`, `bet GEMS on NAME`; in the arena, cells are `arena:C5`

Luck, after an action: `dice=5,2,3`, `card="Crown"`, `opponent=Ogre`, `cache=C4`.

Checks: `expect NAME gems=28 at=shop`, `expect winner=NAME`. A `#` starts a comment.
"""


@lru_cache(maxsize=8)
def _simulator(design: Design, bots: tuple[str, ...]) -> QuestSimulator:
    return QuestSimulator(quest_of(design), bots)


@dataclass(frozen=True)
class QuestPosition:
    table: Table

    @property
    def players(self) -> tuple[str, ...]:
        return self.table.heroes

    @property
    def round(self) -> int:
        return self.table.game.round

    @property
    def actor(self) -> int | None:
        game = self.table.game
        return None if game.phase == Phase.OVER else NEUTRAL if game.actor == OPPONENT else game.actor

    @property
    def winner(self) -> int | None:
        return None if self.table.game.winner == NOBODY else self.table.game.winner

    def copy(self) -> "QuestPosition":
        return QuestPosition(self.table.copy())

    def perform(self, line: Line) -> Happened:
        if line.words[0].lower() == "expect":
            return check_expectation(self.table, line)
        self.table.begin_line()
        # A bot that takes over must not break its ties the same way after every line.
        for seat in range(SEATS):
            self.table.game.dice.drawn[BOT_WHIMS + seat] += _WHIMS_A_LINE
        return perform_action(self.table, line)

    def perform_for_bot(self, bots: Sequence[str]) -> Happened:
        table, simulator = self.table, _simulator(self.table.design, tuple(bots))
        table.begin_line()
        return act_and_spell(table, simulator.choose(table.game))

    def choices(self) -> list[Choice]:
        return choices(self.table)

    def scene(self) -> Scene:
        return scene_of(self.table)

    def summary(self) -> dict[str, object]:
        table = self.table
        heroes = [
            {
                "name": name,
                "at": table.layout.name(hero.at),
                "gems": hero.gems,
                "tears": hero.tears,
                "items": table.item_ids(seat),
                "wanted": hero.wanted,
                "skips": hero.skips,
            }
            for seat, (name, hero) in enumerate(zip(table.heroes, table.game.heroes, strict=False))
        ]
        return {"winner": None if self.winner is None else table.heroes[self.winner], "heroes": heroes}

    def wins(self, bots: Sequence[str], seed: int, first: int, count: int) -> list[int]:
        # A chart takes tens of thousands of games, which look-ahead bots would need an hour for.
        quick = with_stand_ins(bots)
        return _simulator(self.table.design, quick).wins(self.table.game, len(self.players), seed, first, count)


def _set_up(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[QuestPosition, Happened]:
    table, drawn_lines = set_table(design, lines, seed, number)
    return QuestPosition(table), Happened("\n".join(drawn_lines), tuple(table.sentences), begins_turn=True)


STAGE = Stage(SET_UP_WORDS, _set_up, opening, ("game.players", "game.first"), _HELP)
