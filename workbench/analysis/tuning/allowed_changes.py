"""This module reads what the tuner may change: `rulings`, `caches`, `card.war_king=0..2`, `start.gems=1..9`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from engine.common.grid import Cell
from engine.common.parameters import Parameter
from workbench.analysis.sweep.ranges import (
    Given,
    Ranges,
    is_number,
    named_ranges,
    own_numbers,
    parameter_named,
    read_range,
)
from workbench.analysis.tuning.knobs import Group, Knob, Tunables, parameter_knob
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import whole_number


def groups_of(design: Design, tunables: Tunables) -> tuple[Group, ...]:
    """Return the groups of knobs that one word can name: our rulings, the game's groups, and own things' numbers."""
    left_alone = {*tunables.drastic, *design.game.idle_rules(design), *_covered(tunables)}

    def knobs(parameters: Iterable[Parameter]) -> tuple[Knob, ...]:
        return tuple(parameter_knob(design, one) for one in parameters if one.name not in left_alone)

    rulings = knobs(one for one in design.parameters if one.origin == "ruling")
    # A goal's number is what the game is about, and a switch such as `loot` what a thing is.
    things = knobs(one for one in own_numbers(design) if is_number(one) and one.kind != "goals")
    return (
        Group("rulings", "Our rulings (rules that the author’s text leaves open)", rulings),
        *tunables.groups,
        Group("things", "The numbers of your own things", tuple(map(_still_at_work, things))),
    )


def _still_at_work(knob: Knob) -> Knob:
    """Keep a number on its side of 0, so that a tuned thing still does what it was made for."""
    present = int(cast(int, knob.present))
    return replace(
        knob, options=tuple(value for value in knob.options if cast(int, value) * present > 0 or not present)
    )


def _covered(tunables: Tunables) -> dict[str, Knob]:
    """Return those of the game's own knobs that are also a rule, by the rule's name."""
    return {knob.rule: knob for group in tunables.groups for knob in group.knobs if knob.rule}


def single_knobs(design: Design, tunables: Tunables) -> dict[str, Knob]:
    """Return every knob that can be named by itself, by its name. The number of players is not one."""
    taken = {tunables.players, *_covered(tunables)}
    knobs = [parameter_knob(design, one) for one in design.parameters if one.name not in taken]
    return {knob.name: knob for knob in (*knobs, *(knob for group in tunables.groups for knob in group.knobs))}


def change_texts(given: Ranges) -> tuple[str, ...]:
    """Write names and their values as they are given on the command line."""
    return tuple(str(name).strip() + _values_text(values) for name, values in named_ranges(given))


def read_changes(design: Design, tunables: Tunables, texts: Iterable[str]) -> tuple[Knob, ...]:
    """Return the knobs that the texts allow to change.

    A knob that is named by itself has the values given there, whatever group it is also in.
    """
    groups = {group.name: group for group in groups_of(design, tunables)}
    singles = {name.casefold(): knob for name, knob in single_knobs(design, tunables).items()}
    grouped: dict[str, Knob] = {}
    named: dict[str, Knob] = {}
    for name, values in named_ranges(texts):
        if group := groups.get(name.strip().casefold()):
            if values is not None:
                raise InputError(f"{group.name} stands for several things, so it takes no values. Name one of them.")
            grouped |= {knob.name: knob for knob in group.knobs}
            continue
        knob = singles.get(name.strip().casefold()) or knob_of_rule(design, tunables, name)
        if knob is None:
            raise _unknown(design, tunables, name.strip(), list(groups))
        if knob.name in named:
            raise InputError(f"{knob.name} is named twice. Name it once, with all its values.")
        named[knob.name] = knob if values is None else _limited(design, knob, values)
    knobs = sorted((knob for knob in (grouped | named).values() if knob.options), key=lambda knob: knob.name)
    if not knobs:
        raise InputError(
            f"Nothing is allowed to change. Name a rule with values other than its present one, or one of: "
            f"{', '.join(name for name, group in groups.items() if group.knobs)}."
        )
    return tuple(knobs)


def knob_of_rule(design: Design, tunables: Tunables, name: str) -> Knob | None:
    """Find a rule's knob, even if that goes by another name, or is a bonus that its thing does not have yet."""
    try:
        parameter = parameter_named(design, name)
    except InputError:
        return None
    if parameter.name == tunables.players:
        return None
    return _covered(tunables).get(parameter.name) or parameter_knob(design, parameter)


def _values_text(values: Given) -> str:
    if values is None:
        return ""
    if isinstance(values, range) and values and values.step == 1:
        return f"={values[0]}..{values[-1]}"
    if isinstance(values, str) or not isinstance(values, Iterable):
        return f"={values}"
    return "=" + ",".join(map(str, values))


def _limited(design: Design, knob: Knob, given: Given) -> Knob:
    if isinstance(knob.present, Cell):
        raise InputError(f"{knob.name} moves to free ground nearby, so it takes no values. Give its name alone.")
    is_rule = any(one.name == knob.name for one in design.settable)
    values = read_range(design, knob.name, given).values if is_rule else _numbers(knob, str(given))
    return replace(knob, options=tuple(value for value in values if value != knob.present))


def _numbers(knob: Knob, text: str) -> tuple[int, ...]:
    least, most = knob.limits or (0, 0)
    numbers: set[int] = set()
    for part in text.split(","):
        ends = [whole_number(end) for end in part.split("..", 1)]
        low, high = ends[0], ends[-1]
        if low is None or high is None or not (least <= low <= most and least <= high <= most):
            raise InputError(
                f"{knob.name} takes whole numbers from {least} to {most}, not {shown(part)}. "
                "Write a range such as 1..4, or a list such as 1,4."
            )
        if low > high:
            raise InputError(
                f"The range {low}..{high} of {knob.name} is empty. Put the lower end first: {high}..{low}."
            )
        numbers.update(range(low, high + 1))
    return tuple(sorted(numbers))


def _unknown(design: Design, tunables: Tunables, name: str, groups: list[str]) -> InputError:
    if name.casefold() == tunables.players:
        return InputError("The number of players is not tuned. Give it with a target, as in rounds=20..35@2,3.")
    own = [knob.name for group in tunables.groups for knob in group.knobs]
    word = name.casefold().partition(".")[0]
    if alike := [one for one in own if one.partition(".")[0] == word]:
        return InputError(
            f"There is no {shown(name)} to change.{did_you_mean(name, alike)} There are {', '.join(alike)}."
        )
    if hint := did_you_mean(name, groups):
        return InputError(f"There is no {shown(name)} to change.{hint}")
    try:
        parameter_named(design, name)
    except InputError as error:
        return InputError(f"{error} Besides a rule, you can name {', '.join(groups)}.")
    return InputError(f"{shown(name)} cannot be tuned.")
