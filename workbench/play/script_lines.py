"""This module reads and checks the parts of a script's lines that are the same in every game."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.common.dice import Dice
from workbench.files.script_text import SHARED_WORDS, Line, LineError, blaming, pick, quoted
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play.position import Happened, Sentence


def read_first(lines: Iterable[Line], players: Sequence[str], noun: str) -> int:
    """Return the player of the `first` line, or 0 if there is none. `noun` is what the game calls a player."""
    for line in lines:
        if line.keyword == "first":
            with blaming(line.number):
                line.allow()
                if len(line.words) != 2:
                    raise LineError(f"Write first and the name of one {noun}, in quotes if it has a space.")
                return players.index(pick(line.words[1], players, noun))
    return 0


def read_verb(line: Line, verbs: Collection[str], actors: Collection[str], set_up_words: Iterable[str]) -> str:
    """Return an action's second word.

    A line that is nothing like an action is refused as a mistyped keyword or a title.
    """
    word, *rest = line.words
    if line.keyword not in map(folded, actors) and not did_you_mean(word, actors):
        hint = did_you_mean(word, [*SHARED_WORDS, *set_up_words])
        if hint or not rest or folded(rest[0]) not in verbs:
            remedy = hint or " If the line is a title or a remark, start it with #."
            raise LineError(f"{shown(word)} is neither a player nor a keyword.{remedy}")
    if not rest:
        raise LineError(f"The line has a name but no action. The actions are: {', '.join(verbs)}.")
    return pick(rest[0], verbs, "action")


def wrong_form(form: str) -> LineError:
    """Return the error that shows how a line should be written."""
    return LineError(f"Write it as: {form.strip()}. A name with a space goes in quotes.")


def check_expected(line: Line, facts: Mapping[str, tuple[str, str]], subject: str = "") -> Happened:
    """Hold an `expect` line to the facts, so that a saved scene speaks up when its outcome changes.

    `facts` has, for each key of the line, the expected and the actual value in the same words.
    """
    if wrong := {key: pair for key, pair in facts.items() if pair[0] != pair[1]}:
        expected, found = (" ".join(f"{key}={pair[side]}" for key, pair in wrong.items()) for side in (0, 1))
        raise LineError(f"Expected {expected}{subject and f' for {subject}'}, but found {found}.")
    values = [f"{key}={quoted(expected)}" for key, (expected, _) in facts.items()]
    said = [subject] * bool(subject) + [f"{key} {expected}" for key, (expected, _) in facts.items()]
    text = " ".join(["expect", *map(quoted, line.words[1:]), *values])
    return Happened(text, (Sentence(f"As expected: {', '.join(said)}.", ""),))


MOST_DICE = 120  # on one line; the engine's buffers hold these and any that are rolled after them


@contextmanager
def dictating(dice: Dice, faces: Sequence[int], rolled_before: int = 0) -> Iterator[None]:
    """Have the action inside the block roll these faces, which follow `rolled_before` others on their line.

    Spare dice, and a face that its die lacks, are refused afterwards.
    """
    if len(faces) > MOST_DICE:
        raise LineError(f"A line may give up to {MOST_DICE} dice.")
    dice.dictated[: len(faces)], dice.dictated_count = faces, len(faces)
    try:
        yield
    finally:
        dice.dictated_count = 0
    for face, sides in zip(faces, dice.sides[: dice.rolled_count], strict=False):
        if face > sides:
            raise LineError(f"This die has {sides} sides, and cannot show {face}.")
    if len(faces) > dice.rolled_count:
        given, used = rolled_before + len(faces), rolled_before + dice.rolled_count
        rolled = {0: "no dice", 1: "only 1 die"}.get(used, f"only {used} dice")
        raise LineError(f"Too many dice: the line gives {given}, and the action rolls {rolled}. Remove the rest.")
