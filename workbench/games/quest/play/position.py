"""The quest's side of `workbench.play.position`."""

from collections.abc import Sequence

from engine.quest.state import BOT_WHIMS, OPPONENT, SEATS, Phase
from workbench.files.script_text import Line
from workbench.games.quest.design.problems import SET_UP_WORDS
from workbench.games.quest.play.actions import perform_action
from workbench.games.quest.play.choices import choices
from workbench.games.quest.play.expecting import check_expectation
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.scene import scene_of
from workbench.games.quest.play.set_up import opening, set_table
from workbench.games.quest.play.spelling import act_and_spell
from workbench.model.design import Design
from workbench.play.engine_position import EnginePosition
from workbench.play.position import NEUTRAL, Choice, Happened, Scene, ScriptLanguage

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


class QuestPosition(EnginePosition[QuestInProgress]):
    whim_streams = range(BOT_WHIMS, BOT_WHIMS + SEATS)
    whims_a_line = 16

    @property
    def players(self) -> tuple[str, ...]:
        return self.table.heroes

    @property
    def actor(self) -> int | None:
        game = self.table.game
        return None if game.phase == Phase.OVER else NEUTRAL if game.actor == OPPONENT else game.actor

    def _check_expectation(self, line: Line) -> Happened:
        return check_expectation(self.table, line)

    def _perform_action(self, line: Line) -> Happened:
        return perform_action(self.table, line)

    def _act_and_spell(self, action: int) -> Happened:
        return act_and_spell(self.table, action)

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


def _set_up(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[QuestPosition, Happened]:
    table, drawn_lines = set_table(design, lines, seed, number)
    return QuestPosition(table), Happened("\n".join(drawn_lines), tuple(table.sentences), begins_turn=True)


SCRIPT_LANGUAGE = ScriptLanguage(SET_UP_WORDS, _set_up, opening, ("game.players", "game.first"), _HELP)
