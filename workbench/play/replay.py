"""This module runs a script, and keeps every step of it."""

import copy
import os
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, takewhile
from operator import itemgetter
from pathlib import Path

from workbench.files.script_text import SHARED_WORDS, Line, LineError, blaming, read_lines, read_number
from workbench.files.text import decode_text, read_text
from workbench.model.design import Design
from workbench.model.errors import InputError, Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import read_rules
from workbench.model.run_settings import MAX_GAMES, MAX_SEED
from workbench.model.text import folded
from workbench.play.position import Happened, Position, script_language_of

MAX_SET_UP_LINES = 500
#: The set-up lines that are read here. The game reads the others.
_SETTINGS = ("set", "seed")
_MOST_LISTED = 20
_KEPT_EVERY = 32  # steps; the positions between are played again when they are asked for


@dataclass(frozen=True)
class Step:
    """A `Step` is one line of a script that has been carried out, with what it brought about."""

    #: Step 0 is the set-up, and has the last set-up line (number 0 if there is none).
    line: Line
    happened: Happened
    round: int


class Replay:
    """A `Replay` holds the steps of a script, as far as it is legal. If even the set-up fails, there are none."""

    def __init__(self, design: Design, text: str, earlier: "Iterable[Replay]" = ()) -> None:
        """Run the script. The steps of an `earlier` replay are used again as far as its script was the same."""
        self.text = text
        self._given, self._language = design, script_language_of(design.game)
        #: With the script's own `set` lines applied.
        self.design = design
        #: The names of the rules that those lines set.
        self.own_rules: frozenset[str] = frozenset()
        self.seed = self.number = 0
        self.steps: list[Step] = []
        self.error: LineError | None = None
        self._kept: list[Position] = []
        try:
            with blaming(0):
                self.text = decode_text(text, "The text")
            shared, source = max(
                ((self._steps_shared(each), each) for each in earlier), key=itemgetter(0), default=(0, self)
            )
            if shared > 1:
                self._resume(source, shared)
            else:
                self._run()
        except LineError as error:
            # A replay outlives its callers in the caches, and a traceback would keep all that they held.
            error.__traceback__ = error.__context__ = None
            self.error = error

    def position(self, step: int = -1) -> Position:
        """Return the game after this step, as a copy that is the caller's own."""
        step = range(len(self.steps))[step]
        position = self._kept[step // _KEPT_EVERY].copy()
        for later in self.steps[step - step % _KEPT_EVERY + 1 : step + 1]:
            position.perform(later.line)
        return position

    def excerpt(self, start: Position, began: Happened, lines: Iterable[Line]) -> "Replay":
        """Return a part of this replay to be shown by itself, whose step 0 is `start`."""
        part = copy.copy(self)
        part.steps, part._kept = [], []
        part._keep(start, Line(0, (), {}), began)
        part._perform(start, lines)
        return part

    def error_message(self, source: str) -> str:
        """Return why the script stopped, after `source` (what the script is called) and the line's number."""
        assert self.error is not None
        return f"{source}, line {self.error.line}: {self.error}" if self.error.line else f"{source}: {self.error}"

    def _steps_shared(self, other: "Replay") -> int:
        if other._given != self._given:
            return 0
        pairs = zip(self.text.split("\n"), other.text.split("\n"), strict=False)
        same_lines = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return bisect_right(other.steps, same_lines, key=lambda step: step.line.number)

    def _resume(self, other: "Replay", shared: int) -> None:
        self.design, self.own_rules, self.seed, self.number = other.design, other.own_rules, other.seed, other.number
        self.steps, self._kept = other.steps[:shared], other._kept[: (shared - 1) // _KEPT_EVERY + 1]
        self._perform(self.position(), read_lines(self.text, after=self.steps[-1].line.number))

    def _run(self) -> None:
        lines = read_lines(self.text)
        header, upcoming, garbled = list[Line](), [], None
        try:
            for line in lines:
                if not self._is_set_up(line):
                    upcoming = [line]
                    break
                with blaming(line.number):
                    _refuse_excess(line, header)
                    if line.keyword in _SETTINGS:
                        self._apply_setting(line)
                header.append(line)
        except LineError as error:
            if len(header) == MAX_SET_UP_LINES:
                raise
            garbled = error
        try:
            with blaming(0):
                own = [line for line in header if line.keyword not in _SETTINGS]
                position, began = self._language.set_up(self.design, own, self.seed, self.number)
        except LineError as error:
            # A set-up that was cut short may be faulty for that very reason.
            raise garbled or error from None
        self._keep(position, header[-1] if header else Line(0, (), {}), began)
        if garbled:
            raise garbled
        self._perform(position, chain(upcoming, lines))

    def _is_set_up(self, line: Line) -> bool:
        return line.keyword != "expect" and line.keyword in (*SHARED_WORDS, *self._language.set_up_words)

    def _perform(self, position: Position, lines: Iterable[Line]) -> None:
        for line in lines:
            with blaming(line.number):
                if self._is_set_up(line):
                    raise LineError(f"A {line.keyword} line must come before the first action. Move it up.")
                self._keep(position, line, position.perform(line))

    def _keep(self, position: Position, line: Line, happened: Happened) -> None:
        if len(self.steps) % _KEPT_EVERY == 0:
            self._kept.append(position.copy())
        self.steps.append(Step(line, happened, position.round))

    def _apply_setting(self, line: Line) -> None:
        if line.keyword == "set":
            if len(line.words) > 1 or not line.options:
                raise LineError("Write set, and then a rule's name, = and its value, with no spaces round the =.")
            self.design = self.design.with_rules(line.options)
            self.own_rules |= set(read_rules(line.options, self.design.settable))
            return
        line.allow("game")
        if len(line.words) != 2:
            raise LineError("Write seed and one number, as in: seed 7")
        self.seed = read_number(line.words[1], "The seed", 0, MAX_SEED)
        self.number = read_number(line.options.get("game", "0"), "game=", 0, MAX_GAMES)


def _refuse_excess(line: Line, header: list[Line]) -> None:
    if len(header) == MAX_SET_UP_LINES:
        raise LineError(f"A script may have up to {MAX_SET_UP_LINES} lines before its first action. Remove some.")
    for earlier in header if line.keyword in ("seed", "first") else ():
        if earlier.keyword == line.keyword:
            raise LineError(f"Line {earlier.number} is a {line.keyword} line too. Keep one.")


# A game that is played by hand or edited differs from one of these only at its end.
_recent: deque[Replay] = deque(maxlen=4)


@lru_cache(maxsize=16)
def run_script(design: Design, text: str) -> Replay:
    """Return the replay of a script, using recent ones again. It is shared, so treat it as read-only."""
    replay = Replay(design, text, _recent.copy())
    _recent.append(replay)
    return replay


def run_to_the_end(design: Design, text: str) -> Replay:
    """Return the replay of a script that nobody plays on, with any last lines that it may leave out."""
    replay = run_script(design, text)
    if replay.error or not (lines := replay.position().unwritten_lines()):
        return replay
    return run_script(design, "\n".join([replay.text.rstrip(), *lines, ""]))


def find_script(design: Design, name: str) -> tuple[str, str]:
    """Return the text of a script saved in the design, or else of a file; and what messages call it."""
    saved = [each for each in design.scripts if each == name] or [
        each for each in design.scripts if folded(each) == folded(name)
    ]
    if saved:
        return design.scripts[saved[0]], f"{design.source}, script {shown(saved[0])}"
    if Path(name).suffix or Path(name).name != name or os.path.lexists(name):
        if not (text := read_text(Path(name))).strip():
            raise InputError(f"{name} is empty. Save the script into it again.")
        return text, name
    some = ", ".join(list(design.scripts)[:_MOST_LISTED]) + " and more" * (len(design.scripts) > _MOST_LISTED)
    known = f"It has: {some}." if design.scripts else "It has no scripts."
    raise InputError(
        f"{shown(name)} is neither a file nor a script of {design.source}.{did_you_mean(name, design.scripts)} {known}"
    )


def script_problems(design: Design) -> list[Problem]:
    """Return a warning for each saved script that no longer runs to its end."""
    replays = {name: run_script(design, text) for name, text in design.scripts.items()}
    return [
        Problem("warning", replay.error_message(f"The script {shown(name)} no longer fits"))
        for name, replay in replays.items()
        if replay.error
    ]
