"""`expect` lines: a saved scene speaks up when its outcome changes."""

from collections.abc import Mapping

from workbench.files.script_text import Line, LineError, quoted
from workbench.play.position import Happened, Sentence


def hold_to(line: Line, facts: Mapping[str, tuple[str, str]], subject: str = "") -> Happened:
    """`facts` has, for each key of the line, the expected and the actual value in the same words."""
    if wrong := {key: pair for key, pair in facts.items() if pair[0] != pair[1]}:
        expected, found = (" ".join(f"{key}={pair[side]}" for key, pair in wrong.items()) for side in (0, 1))
        raise LineError(f"Expected {expected}{subject and f' for {subject}'}, but found {found}.")
    values = [f"{key}={quoted(expected)}" for key, (expected, _) in facts.items()]
    said = [subject] * bool(subject) + [f"{key} {expected}" for key, (expected, _) in facts.items()]
    text = " ".join(["expect", *map(quoted, line.words[1:]), *values])
    return Happened(text, (Sentence(f"As expected: {', '.join(said)}.", ""),))
