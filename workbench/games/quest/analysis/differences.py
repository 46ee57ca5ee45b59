"""This module says how the railway and the things of two quest designs differ."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from workbench.analysis.compare.differences import Entry, table_changes
from workbench.games.quest.design.goals import goal_text
from workbench.games.quest.design.parts import things_of
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.sentences.writing import written
from workbench.model.wording import listed

_NOUNS = {
    "items": ("item", "items"),
    "heroes": ("hero", "heroes"),
    "cards": ("cache card", "cache cards"),
    "portal_cards": ("portal card", "portal cards"),
    "opponents": ("opponent", "opponents"),
    "cells": ("kind of cell", "kinds of cell"),
}
#: What a sentence calls each field of a thing that it does not call by its key. With "", the field is not told.
_TRAITS = {"id": "", "name": "", "to": "leads to", "does": "rule", "item": "gives"}


def differences(before: Design, after: Design) -> list[str]:
    """Return a sentence for each change to the goals, the railway, a thing or a link."""
    sentences = []
    for subject, words in (("The goals", _goals), ("The railway's stops", _route)):
        if words(before) != words(after):
            sentences.append(f"{subject}: {words(before)} → {words(after)}.")
    for key, (noun, plural) in _NOUNS.items():
        old, new = ([_entry(each, thing) for each, thing in things_of(one, key).items()] for one in (before, after))
        # Eight sentences on heroes who are only a name would bury the rest.
        if key == "heroes" and before.parts.has_standard_heroes != after.parts.has_standard_heroes:
            sentences += _plain_heroes(old, new)
            old, new = ([entry for entry in entries if entry.traits] for entries in (old, new))
        sentences += table_changes(noun, old, new, plural)
    return sentences + _link_changes(_links(before), _links(after))


def _goals(design: Design) -> str:
    return listed((f"“{goal_text(goal)}”" for goal in things_of(design, "goals").values()), last="or") or "none"


def _route(design: Design) -> str:
    railway = design.parts.railway
    return "every station clockwise" if railway is None else ", ".join(railway) or "none"


def _entry(own_id: str, thing: Any) -> Entry:
    traits = _traits(thing)
    if "copies" in traits:
        traits["copies"] = traits.pop("copies")  # What a card does comes first.
    return Entry(thing.name, traits, own_id if hasattr(thing, "id") else "")


def _traits(thing: Any) -> dict[str, object]:
    """Give each field of a thing that says something, so that a new field is told without being listed here."""
    traits: dict[str, object] = {}
    for each in fields(thing):
        value, trait = getattr(thing, each.name), _TRAITS.get(each.name, each.name.replace("_", " "))
        if is_dataclass(value):
            traits |= _traits(value)
        elif trait and (value != each.default or each.name == "copies"):
            if each.name == "does":
                value = listed((f"“{written(sentence, VOCABULARY)}”" for sentence in value), None)
            traits[trait] = listed(value, None) if isinstance(value, tuple) else "yes" if value is True else value
    return traits


def _plain_heroes(old: list[Entry], new: list[Entry]) -> list[str]:
    was, now = (listed(entry.name for entry in entries if not entry.traits) or "none" for entries in (old, new))
    return [f"The heroes who are only a name: {was} → {now}."] if was != now else []


def _links(design: Design) -> dict[str, str]:
    return {link.start: link.end for link in things_of(design, "links").values()}


def _link_changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    sentences = []
    for start, end in {**old, **new}.items():
        if start not in old or start not in new:
            sentences.append(f"The link from {start} to {end} was {'added' if start in new else 'removed'}.")
        elif old[start] != end:
            sentences.append(f"The link from {start} now leads to {end}, not to {old[start]}.")
    return sentences
