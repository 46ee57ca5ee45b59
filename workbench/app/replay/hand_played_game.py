"""This module lets people play a game on by hand, with bots in the other seats."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from workbench.app.replay.open_scripts import OpenScript, checksum
from workbench.app.workspace.workspace import Trial
from workbench.model.errors import InputError
from workbench.play.position import Choice
from workbench.play.replay import Replay
from workbench.play.script_writing import is_forced, let_bots_play, play, script_until, with_new_dice

_UNDO_STEPS = 200


def new_seed() -> int:
    """Return a random seed that is short enough to read and type."""
    return secrets.randbelow(1_000_000)


def bots_for(replay: Replay, trial: Trial) -> tuple[str, ...]:
    """Return the sidebar's bot for each seat of this replay, which may have other players than the design."""
    return trial.ready_bots(replay.design, len(replay.position(0).players) if replay.steps else 0)


@dataclass(frozen=True)
class HandPlayedGame:
    """A `HandPlayedGame` plays a script on: each decision, by a person or a bot, adds to the script's text."""

    #: Runs a text on the open design.
    run: Callable[[str], Replay]
    script: OpenScript
    trial: Trial
    skips_forced: bool = True

    @property
    def replay(self) -> Replay:
        """This is the game so far, run from the script's present text."""
        return self.run(self.script.text)

    @property
    def position_key(self) -> int:
        """This changes with every action. The browser hands it back with a click, to say where that was offered."""
        return checksum("\n".join(step.happened.text for step in self.replay.steps))

    def choices(self) -> list[Choice]:
        """Return what the person to act may do. The list is empty unless a person is to decide."""
        if self.replay.error:
            return []
        position = self.replay.position()
        return position.choices() if position.actor in self._people else []

    def choose(self, line: str, amount: int | None = None, dice: str = "") -> None:
        """Play the choice that writes this line, if it is still on offer. `dice` dictates its roll."""
        choice = next((each for each in self.choices() if each.line == line), None)
        if choice is None:
            return
        if choice.amounts is not None and amount not in choice.amounts:
            raise InputError(f"Give a whole number from {choice.amounts[0]:,} to {choice.amounts[-1]:,}.")
        self._go_on(play(self.replay, choice, amount, dice if choice.dice else ""))

    def let_bot_decide(self) -> None:
        """Let the bot of the seat to act make one decision."""
        self._go_on(let_bots_play(self._sound_replay(), self._bots, (), most=1))

    def let_bots_finish(self) -> None:
        """Let the bots play every seat to the end of the game."""
        self._go_on(let_bots_play(self._sound_replay(), self._bots, ()))

    def seat(self, player: int, by_hand: bool) -> None:
        """Give a player to a person or to its bot.

        With no person left, the bots wait to be asked, since another player may be about to be ticked.
        """
        self.script.people = self._people | {player} if by_hand else self._people - {player}
        if self._people and not self.replay.error and self.replay.position().actor not in self._people:
            self._go_on(self.script.text, undoable=False)

    def undo(self) -> None:
        """Go back to a person's last decision. The seed stays, and so the dice do."""
        text = self.script.earlier.pop() if self.script.earlier else self._before_last_decision()
        if text is None:
            raise InputError("There is no earlier decision of yours to go back to.")
        self._show(text)

    def new_dice(self) -> None:
        """Take another seed for the rolls that are still to come."""
        self._show(with_new_dice(self._sound_replay(), new_seed()))

    @property
    def _people(self) -> set[int]:
        return self.script.people or set()

    @property
    def _bots(self) -> tuple[str, ...]:
        return bots_for(self.replay, self.trial)

    def _sound_replay(self) -> Replay:
        if self.replay.error:
            raise InputError(self.replay.error_message("Mend the script first"))
        return self.replay

    def _before_last_decision(self) -> str | None:
        """Work out the text before a person's last decision, when the earlier texts are gone, as after a refresh."""
        replay = self.replay
        for step in reversed(range(len(replay.steps) - 1)):
            position = replay.position(step)
            if position.actor in self._people and not (self.skips_forced and is_forced(position.choices())):
                return script_until(replay, step)
        return None

    def _go_on(self, text: str, undoable: bool = True) -> None:
        """Take this text, and carry it on to the next real decision of a person."""
        before, script = self.replay, self.script
        while self._people:
            text = let_bots_play(self.run(text), self._bots, self._people)
            replay = self.run(text)
            position = replay.position()
            if replay.error or position.actor is None or not self.skips_forced:
                break
            if not is_forced(choices := position.choices()):
                break
            text = play(replay, choices[0])
        if undoable and text != script.text:
            script.earlier = [*script.earlier[1 - _UNDO_STEPS :], script.text]
        self._show(text)
        last = len(before.steps) - 1
        # A move takes the place of the roll that it joins.
        script.news_from = last + (self.replay.steps[last].happened == before.steps[last].happened)

    def _show(self, text: str) -> None:
        steps = len(self.run(text).steps)
        self.script.text, self.script.step, self.script.news_from = text, steps - 1, None
