"""This module joins the parts of this folder into the skirmish's `Position` and `ScriptLanguage`."""

from collections.abc import Sequence
from typing import cast

from engine.skirmish.components import SIDES
from engine.skirmish.state import BOT_WHIMS, NOBODY, Health, Wait
from workbench.files.script_text import Line
from workbench.games.skirmish.design.problems import SET_UP_WORDS
from workbench.games.skirmish.design.wording import PHASE_NAMES
from workbench.games.skirmish.play.action_text import act_and_spell
from workbench.games.skirmish.play.actions import perform_action
from workbench.games.skirmish.play.choices import choices
from workbench.games.skirmish.play.expecting import check_expectation
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.narration import narrate
from workbench.games.skirmish.play.scene import hand_of, scene_of
from workbench.games.skirmish.play.set_up import opening, start_game
from workbench.games.skirmish.play.wording import goal_text
from workbench.model.design import Design
from workbench.model.language.voice import ENGLISH
from workbench.play.engine_position import EnginePosition
from workbench.play.position import Choice, Happened, Scene, ScriptLanguage

_HELP = """\
Set-up, before the actions:
- `place ARMY FIGURE [COUNT] at=CELL [arrives=ROUND]` (the army then has only what is placed)
- `first ARMY`, `seed 7`, `set melee.group=sum`

Actions, each after the army's name. Figures are `Orc1`, `Orc2` and so on. Phases that are left out are passed over.
- `heal FIGURE`, `magic`, `draw`, `cast CARD on FIGURE`, `pick FIGURE` (a card's second unit)
- `move FIGURE to CELL [without=Orc2,Orc3]`, `fall FIGURE`, `stand CELL`
- `shoot FIGURE at FIGURE`, `hold`
- `fight FIGURE with FIGURE`, `flee CELL`
- `dig`, `give FIGURE`, `end` (the phase)

Luck, after an action: `dice=5,2,3`, `card=Fireball`. The dice of blasts and explosions follow the action's own.

Checks: `expect Orc1 at=C5 health=heavy group=3 armour=1`, `expect Horde points=40`, `expect winner=Horde`.
A `#` starts a comment.
"""


class SkirmishPosition(EnginePosition[BattleInProgress]):
    """A `SkirmishPosition` is a moment in a battle, as the shared replay code sees it."""

    whim_streams = range(BOT_WHIMS, BOT_WHIMS + SIDES)
    whims_a_line = 32

    @property
    def players(self) -> tuple[str, ...]:
        """The players go by their armies' names."""
        return tuple(army.name for army in self.state.skirmish.armies)

    @property
    def actor(self) -> int | None:
        """This side acts next. It is None once the battle is over."""
        return None if self.state.game.wait == Wait.OVER else self.state.game.actor

    def _check_expectation(self, line: Line) -> Happened:
        return check_expectation(self.state, line)

    def _perform_action(self, line: Line) -> Happened:
        return perform_action(self.state, line)

    def _act_and_spell(self, action: int) -> Happened:
        return act_and_spell(self.state, action)

    def choices(self) -> list[Choice]:
        """List what the side to act may do."""
        return choices(self.state)

    def scene(self) -> Scene:
        """Return what there is to see: the table, the tokens and the armies' sheets."""
        return scene_of(self.state)

    def summary(self) -> dict[str, object]:
        """Return the outcome and each army's state, as `workbench replay --json` prints them."""
        state, game = self.state, self.state.game
        armies = [
            {
                "name": state.army(side),
                "points": army.points,
                "hand": hand_of(state, side),
                "figures": [self._figure(number) for number in range(army.first, army.stop)],
            }
            for side, army in enumerate(game.sides)
        ]
        winner = None if self.winner is None else state.army(self.winner)
        return {
            "winner": winner,
            "over": self.actor is None,
            "round": game.round,
            "phase": PHASE_NAMES[game.phase],
            "armies": armies,
            "goal": None if game.won_by == NOBODY else goal_text(state.skirmish, game, game.won_by, ENGLISH),
        }

    def summary_for(self, seat: int) -> dict[str, object]:
        """Return the summary with None for each card in the enemy's hand."""
        summary = self.summary()
        enemy = cast(list[dict[str, object]], summary["armies"])[1 - seat]
        enemy["hand"] = [None for _ in hand_of(self.state, 1 - seat)]
        return summary

    def _figure(self, number: int) -> dict[str, object]:
        figure = self.state.game.figures[number]
        at = None if figure.health >= Health.GONE else self.state.cell(figure.cell)
        health = Health(figure.health).name.lower()
        return {"name": self.state.name(number), "at": at, "health": health, "hull": figure.hull}


def _set_up(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[SkirmishPosition, Happened]:
    state = start_game(design, lines, seed, number)
    return SkirmishPosition(state), Happened("", narrate(state), begins_turn=True)


SCRIPT_LANGUAGE = ScriptLanguage(SET_UP_WORDS, _set_up, opening, ("game.first",), _HELP)
