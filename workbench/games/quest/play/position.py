"""This module joins the parts of this folder into the quest's `Position` and `ScriptLanguage`."""

from collections.abc import Sequence

from engine.quest.state import BOT_WHIMS, OPPONENT, Phase
from workbench.files.script_text import Line
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.play.action_text import UNASKED, act_and_spell, take_unwritten
from workbench.games.quest.play.actions import perform_action
from workbench.games.quest.play.choices import choices
from workbench.games.quest.play.expecting import check_expectation
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.scene import scene_of
from workbench.games.quest.play.set_up import opening, start_game
from workbench.model.design import Design
from workbench.play.engine_position import EnginePosition
from workbench.play.position import NEUTRAL, Choice, Happened, Scene, ScriptLanguage

_HELP = """\
Set-up, before the actions:
- `hero NAME at=E3 gems=10 tears=10 items=fire_sword,canoe shopped=yes wanted=no skips=0` (each key is optional)
- `hero NAME as=HERO` plays one of the design's heroes under another name
- `first NAME`, `seed 7`, `set contest.ties=defender`

Actions, each after the hero's name:
- `move CELL`, `ride CELL`, `shoot NAME`, `rob NAME`, `arrest NAME`, `end`
- `buy ITEM [COUNT]`, `sell ITEM [COUNT]`, `ask`
- `duel NAME`, `bet GEMS on NAME`; in the arena, cells are `arena:C5`
- `use ITEM`, `use power`, `choose 2`, `pick NAME`; `start dice=3` gives the dice of a turn's start

Luck, after an action: `dice=5,2,3`, `card="Crown"`, `opponent=Ogre`, `cache=C4`.

Checks: `expect NAME gems=28 at=shop`, `expect winner=NAME`. A `#` starts a comment.
"""


class QuestPosition(EnginePosition[QuestInProgress]):
    """A `QuestPosition` is a moment in a quest, as the shared replay code sees it."""

    whim_streams = BOT_WHIMS
    whims_a_line = 16

    @property
    def players(self) -> tuple[str, ...]:
        """The players go by their heroes' names."""
        return self.state.heroes

    @property
    def actor(self) -> int | None:
        """This seat acts next. It is `NEUTRAL` for the War King's fighter, and None once the game is over."""
        game = self.state.game
        return None if game.phase == Phase.OVER else NEUTRAL if game.actor == OPPONENT else game.actor

    def _check_expectation(self, line: Line) -> Happened:
        return check_expectation(self.state, line)

    def _perform_action(self, line: Line) -> Happened:
        return perform_action(self.state, line)

    def _act_and_spell(self, action: int) -> Happened:
        return act_and_spell(self.state, action)

    def unwritten_lines(self) -> list[str]:
        """Return the lines that a script may leave out at its end: the start of the turn that has begun."""
        return take_unwritten(self.state.copy()) if self.state.game.phase in UNASKED else []

    def choices(self) -> list[Choice]:
        """List what the hero to act may do."""
        return choices(self.state)

    def scene(self) -> Scene:
        """Return what there is to see: the maps, the tokens and the heroes' sheets."""
        return scene_of(self.state)

    def summary(self) -> dict[str, object]:
        """Return the winner and each hero's state, as `workbench replay --json` prints them."""
        state = self.state
        heroes = [
            {
                "name": name,
                "at": state.layout.name(hero.at),
                "gems": hero.gems,
                "tears": hero.tears,
                "items": state.item_ids(seat),
                "wanted": hero.wanted,
                "skips": hero.skips,
            }
            for seat, (name, hero) in enumerate(zip(state.heroes, state.game.heroes, strict=False))
        ]
        return {"winner": None if self.winner is None else state.heroes[self.winner], "heroes": heroes}

    def summary_for(self, seat: int) -> dict[str, object]:
        """Return the whole summary, since all that it holds lies open on the table."""
        return self.summary()


def _set_up(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[QuestPosition, Happened]:
    state, drawn_lines = start_game(design, lines, seed, number)
    return QuestPosition(state), Happened("\n".join(drawn_lines), tuple(state.sentences), begins_turn=True)


SCRIPT_LANGUAGE = ScriptLanguage(SET_UP_WORDS, _set_up, opening, ("game.players", "game.first"), _HELP)
