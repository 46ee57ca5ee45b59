"""This module lists the numbers of the quest's things as rule parameters, and folds their values back into tables."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cache, lru_cache
from typing import Any

from engine.abilities.sentences import MAX_AMOUNT
from engine.common.decks import CAPACITY
from engine.common.parameters import Parameter
from engine.quest.components import MAX_CARD_AMOUNT
from engine.quest.parameters import MAX_TEARS, PARAMETERS
from engine.quest.things import MAX_BONUS, MAX_RANGE, MAX_STEPS, MAX_STOCK, Goal
from workbench.files.toml.written_tables import without_leaves
from workbench.games.quest.design.goals import goal_text
from workbench.games.quest.design.parts import Parts, overrides_in, parts_of, read_parts, things_of
from workbench.games.quest.design.standard_things import NAMED_RULES, first_format_rules, id_of, with_standard_things
from workbench.games.quest.design.tables import KEYS, standard_id
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import FORMAT, NEWEST_FORMAT, Design
from workbench.model.keyed_errors import is_own
from workbench.model.thing_numbers import NumberKey, ThingNumber, numbers_of, table_with

_FIGHTING = (
    NumberKey("range", "range", "How many cells it shoots along a row or column.", 0, MAX_RANGE),
    NumberKey("damage", "damage", "Added to the tears that its hits take.", -MAX_BONUS, MAX_BONUS),
    NumberKey("attack", "attack", "Added to the die in a contest that its holder starts.", -MAX_BONUS, MAX_BONUS),
    NumberKey("defence", "defence", "Added to the die in a contest that another starts.", -MAX_BONUS, MAX_BONUS),
    NumberKey("armour", "armour", "Taken off the damage of a hit.", -MAX_BONUS, MAX_BONUS),
)
_WALKING = (
    NumberKey("steps", "steps", "Every walk is this much longer, or shorter if it is below 0.", -MAX_STEPS, MAX_STEPS),
    NumberKey("may_add", "steps that may be added", "The hero may add them all after the roll.", 0, MAX_STEPS),
)
_TRADE = (
    NumberKey("price", "price", "What the shop asks or pays for one, in gems.", 0, MAX_CARD_AMOUNT, always=True),
    NumberKey("stock", "stock", "How many the shop has at the start.", 0, MAX_STOCK),
    NumberKey("loot", "loot", "A robber, or a shooter who knocks the holder out, takes one."),
    NumberKey("firearm", "firearm", "A firearm is taken away on arrest."),
)
_START = (
    NumberKey("gems", "starting gems", "In place of the starting gems of all.", 0, MAX_CARD_AMOUNT, always=True),
    NumberKey("tears", "starting tears", "In place of the starting tears of all.", 1, MAX_TEARS, always=True),
)
_COPIES = NumberKey("copies", "copies", "How many of this card the deck has.", 0, CAPACITY, always=True)
_TEARS = NumberKey("tears", "tears", "The damage that it takes to beat.", 1, MAX_CARD_AMOUNT, always=True)

#: For each key of the file: its things' topic, their clause, and the numbers that they have outside sentences.
NUMBERS = {
    "items": ("Items", "Q6.3", (*_TRADE[:2], *_FIGHTING, *_WALKING, *_TRADE[2:])),
    "heroes": ("Heroes", "Q1.1", (*_START, *_WALKING, *_FIGHTING)),
    "cards": ("Cache cards", "Q7.4", (_COPIES,)),
    "portal_cards": ("Portal cards", "Q5.1", (_COPIES,)),
    "opponents": ("Opponents", "Q11.1", (_TEARS, *_FIGHTING)),
    "cells": ("Cells", "Q3.1", ()),
}
_GOAL_COUNTS = {"bring": "items to bring home", "have_gems": "gems to have", "most_gems": "rounds to play"}
_FIRST_FORMAT_RANGES = {"price": (0, 50), "stock": (0, 10), "range": (1, 12), "firearm": (0, 0)}
_NEW_RULES = ("move.dice", "start.shared_home", "shots.enabled", "robbery.enabled", "arrest.enabled")


@lru_cache(maxsize=32)
def parameters_of(parts: Parts) -> tuple[Parameter, ...]:
    """List the game's own rules, and then every number of every thing."""
    standard = _standard_numbers()
    return tuple(
        replace(one, is_standard=True) if isinstance(one, ThingNumber) and one in standard else one
        for one in _numbers_in(parts)
    )


@cache
def _standard_numbers() -> frozenset[Parameter]:
    return frozenset(_numbers_in(read_parts({}, ())))


def _numbers_in(parts: Parts) -> tuple[Parameter, ...]:
    rules = {one.name: one for one in PARAMETERS}
    for key, (topic, clause, numbers) in NUMBERS.items():
        for own_id, thing in parts.by_id[key].items():
            found = numbers_of(thing, key, own_id, numbers, VOCABULARY, topic, clause)
            rules |= {one.name: one for one in (_of_item(found, thing, rules) if key == "items" else found)}
    for number, goal in parts.goals:
        rules |= {one.name: one for one in _of_goal(number, goal)}
    return tuple(rules.values())


@cache
def standard_parameters() -> tuple[Parameter, ...]:
    """List the rules that are the game's own, with those numbers of the standard items that the first format has."""
    general = {one.name for one in PARAMETERS} | first_format_rules()
    return tuple(one for one in parameters_of(read_parts({}, ())) if one.name in general)


def format_of(design: Design) -> int:
    """Give the oldest format that has this design's keys, symbols and numbers of players."""
    changes = design.changes
    is_new = (
        parts_of(design).is_new
        or any(rule in changes for rule in _NEW_RULES)
        or not 2 <= int(design.rules["game.players"]) <= 4
        or int(design.rules["game.first"]) > 4
        or any(symbol in row for grid in design.maps for row in grid.rows for symbol in "56")
    )
    return NEWEST_FORMAT if is_new else FORMAT


def tables_of(design: Design, key: str) -> dict[str, dict[str, Any]]:
    """Return the table of each thing under a key by id, as it is played. A goal's is `{"goal": text}`."""
    parts, played = parts_of(design), things_of(design, key)
    data = design.data()
    written = with_standard_things({each: data[each] for each in KEYS if each in data}).get(key, [])
    if key == "goals":
        texts = {str(number): text for number, text in enumerate([written] if isinstance(written, str) else written, 1)}
        texts |= {number: goal_text(goal) for number, goal in played.items() if overrides_in(design, key, number)}
        return {number: {"goal": text} for number, text in texts.items()}
    if isinstance(written, dict):
        tables = {
            id_of(key, each): table
            for each, table in written.items()
            if isinstance(table, dict) and not is_own((each,))
        }
        tables = {each: table for each, table in tables.items() if key == "cells" or each in played}
    else:
        tables = {each: table for each, table in zip(parts.by_id[key], written, strict=True) if each in played}
    for own_id, table in tables.items():
        overrides = overrides_in(design, key, own_id)
        unread = [text for *thing, text, was_read in parts.texts if thing == [key, own_id] and not was_read]
        if key == "items":
            look = parts.looks.of(key, own_id)
            table = table | {each.name: value for each in fields(look) if (value := getattr(look, each.name))}
        if key == "cards" and "does" not in table and "does.1" in overrides:
            table = _with_short_number(table, overrides.pop("does.1"))
        tables[own_id] = table_with(table, overrides, VOCABULARY, unread)
    return tables


def _with_short_number(card: dict[str, Any], number: int) -> dict[str, Any]:
    """Return a card's table with another number in its short form, where `gems = -3` is "lose 3 gems"."""
    key = next(each for each in ("gems", "tears", "skip") if each in card)
    is_loss = float(card[key]) < 0
    if is_loss and not number:  # There is no -0, and a slider must not turn the loss into a gain.
        return without_leaves(card, [(key,)]) | {"does": f"lose 0 {key}"}
    return card | {key: -number if is_loss else number}


def _of_item(numbers: Iterator[ThingNumber], item: Any, rules: dict[str, Parameter]) -> Iterator[ThingNumber]:
    for one in numbers:
        key = one.name.rpartition(".")[2]
        if (item.id, key) in NAMED_RULES:
            name, sign = NAMED_RULES[item.id, key]
            rule, value = rules[name], sign * int(one.default)
            declared = {each.name: getattr(rule, each.name) for each in fields(Parameter)}
            ends: dict[str, Any] = {"default": value, "low": min(rule.low, value), "high": max(rule.high, value)}
            yield replace(one, **declared | ends, in_use=True)
        elif one.name in first_format_rules():
            low, high = _FIRST_FORMAT_RANGES[key]
            if key != "firearm":
                low, high = min(low, int(one.default)), max(high, int(one.default))
            # The author's text gives the ranges and the stocks, but for the canoe's.
            is_text = key in ("range", "stock") and item.id != "canoe"
            yield replace(one, low=low, high=high, origin="text" if is_text else "ruling", in_use=True)
        elif item.id != "handbook" or key not in (each.key for each in _TRADE):
            is_sold = item.price is not None and not standard_id("items", item.id)
            suits = {"stock": is_sold, "firearm": bool(item.bonuses.range)}.get(key, False)
            yield replace(one, in_use=one.in_use or suits)


def _of_goal(number: str, goal: Goal) -> Iterator[ThingNumber]:
    if goal.kind in _GOAL_COUNTS and goal.subject != "handbook":
        text = f"The number in the goal “{goal_text(goal)}”."
        count = NumberKey("count", _GOAL_COUNTS[goal.kind], text, 1, MAX_AMOUNT, always=True)
        yield from numbers_of(goal, "goals", number, [count], VOCABULARY, "Goals", "Q1.3", f"Goal {number}")
