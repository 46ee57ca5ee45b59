"""This module reads and writes an army's goals, such as "hold F3 for 3 turns"."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from engine.common.grid import Cell, parse_cell
from engine.skirmish.components import MAX_ROUNDS, Goal
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.sentences.names import find_name, quoted
from workbench.model.sentences.words import Names
from workbench.model.text import folded, latin_twins
from workbench.model.wording import counted

_LONGEST = 200
_QUOTES = "\"'“”„«»‘’"
_DESTROY = re.compile(r"destroys? (?P<subject>.+)", re.IGNORECASE)
_HOLD = re.compile(r"holds? (?P<subject>.+) for (?P<turns>[0-9]+) ?turns?", re.IGNORECASE)


def read_goal(text: str, figures: Iterable[str], places: Mapping[Cell, str]) -> Goal:
    """Understand one goal, or raise an `InputError` that says why not. `places` has the designer's names for cells."""
    tidy = " ".join(text.split()).removesuffix(".").strip() if len(text) <= _LONGEST else ""
    if found := _DESTROY.fullmatch(tidy):
        return Goal("destroy", _figure(found["subject"], Names({"figure": {one: one for one in figures}})))
    if found := _HOLD.fullmatch(tidy):
        if not 1 <= int(found["turns"]) <= MAX_ROUNDS:
            raise InputError(f"A cell can be held for 1 to {MAX_ROUNDS} turns.")
        return Goal("hold", _cell(_unquoted(found["subject"]), places), int(found["turns"]))
    raise InputError('It is not a goal. Write one like "destroy Warlord" or "hold F3 for 3 turns".')


def goal_text(goal: Goal) -> str:
    """Write a goal as a design file has it."""
    if goal.kind == "destroy":
        return f"destroy {quoted(goal.subject)}"
    return f"hold {goal.subject} for {counted(goal.turns, 'turn')}"


def _unquoted(typed: str) -> str:
    return typed[1:-1] if len(typed) > 2 and typed[0] in _QUOTES and typed[-1] in _QUOTES else typed


def _figure(typed: str, names: Names) -> str:
    bare = _unquoted(re.sub("(?i)^the ", "", typed))
    for spelling in (typed, bare, re.sub("(?i)s$", "", bare)):
        with suppress(InputError):
            return find_name(spelling, "figure", names)
    return find_name(bare, "figure", names)


def _cell(typed: str, places: Mapping[Cell, str]) -> str:
    spellings = {folded(typed), folded(typed).removeprefix("the ")}
    named = [cell for cell, name in places.items() if folded(name) in spellings]
    if cell := parse_cell(latin_twins(typed)) or (named[0] if len(named) == 1 else None):
        return str(cell)
    if named:
        raise InputError(f"{shown(typed)} could be {named[0]} or {named[1]}, which have the same name. Write the cell.")
    raise InputError(f"{shown(typed)} is not a cell.{did_you_mean(typed, places.values())} Write one such as F3.")
