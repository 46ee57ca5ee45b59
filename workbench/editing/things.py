"""This module adds, changes, copies, renames and deletes a design's things, of any kind that its game declares.

`kind` is the kind's key in a design file, and `thing` an id or a name. Every edit returns another design; a refusal
raises `InputError`, and changes nothing. What names a thing follows it, and the rules that override the numbers of an
edited thing are folded into its table.
"""

from collections.abc import Iterable
from typing import Any

from workbench.editing.declarations import kind_of
from workbench.editing.kinds import Thing, Values
from workbench.editing.new_things import free_name, free_symbol
from workbench.editing.rebuild import rebuilt
from workbench.editing.thing_draft import Entry, ThingDraft
from workbench.editing.thing_lists import find_thing, things_of
from workbench.files.toml.written_tables import in_place_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.text import folded

__all__ = [
    "add_thing",
    "change_thing",
    "copy_thing",
    "delete_thing",
    "delete_things",
    "find_thing",
    "missing_standard_things",
    "put_things",
    "rename_thing",
    "things_of",
    "with_standard_things",
    "without_standard_things",
]


def add_thing(design: Design, kind: str, values: Values | None = None) -> Design:
    """Add a thing, which becomes the last of its kind. With no values, it is a plain one to start from."""
    draft = ThingDraft(design, kind)
    _add(draft, dict(values or {}))
    return draft.finished()


def change_thing(design: Design, kind: str, thing: str, values: Values) -> Design:
    """Give a thing these values. None takes a key out, and another name renames it."""
    draft = ThingDraft(design, kind)
    draft.change(draft.entry(thing), values)
    return draft.finished()


def rename_thing(design: Design, kind: str, thing: str, name: str) -> Design:
    """Rename a thing, also in the sentences, goals, lists, rules and scripts that name it."""
    return change_thing(design, kind, thing, {"name": name})


def copy_thing(design: Design, kind: str, thing: str) -> Design:
    """Add a copy of a thing as it is played, with a name and a symbol of its own."""
    draft = ThingDraft(design, kind)
    entry = draft.entry(thing)
    values = {field.key: entry.values[field.key] for field in draft.kind.fields if field.kind != "symbol"}
    if draft.kind.is_named:
        values["name"] = free_name(entry.name, (each.name for each in draft.entries))
    _add(
        draft,
        values,
        {key: value for key, value in draft.kind.spelled_out(entry.table).items() if key not in entry.values},
    )
    return draft.finished()


def delete_thing(design: Design, kind: str, thing: str) -> Design:
    """Delete a thing, unless something else names it. The cells of a deleted kind of cell become plain ground."""
    return delete_things(design, kind, [thing])


def delete_things(design: Design, kind: str, things: Iterable[str]) -> Design:
    """Delete several things at once, which may name each other."""
    draft = ThingDraft(design, kind)
    for entry in dict.fromkeys([draft.entry(thing) for thing in things]):
        draft.delete(entry)
    return draft.finished()


def put_things(design: Design, kind: str, rows: Iterable[Values], replace: bool = False) -> Design:
    """Add these things. A row with the name or the id of a thing changes it, in the keys that the row has.

    With `replace`, the things that no row stands for are deleted, and a list takes the order of the rows.
    """
    draft = ThingDraft(design, kind)
    unclaimed, listed = list(draft.entries), []
    for row in rows:
        name, own_id = folded(str(row.get("name") or "")), row.get("id")
        entry = next((each for each in unclaimed if each.id == own_id), None)
        entry = entry or next((each for each in unclaimed if name and folded(each.name) == name), None)
        try:
            if entry:
                unclaimed.remove(entry)
                draft.change(entry, row)
            else:
                entry = _add(draft, dict(row))
        except InputError as error:
            raise InputError(f"{shown(row['name'])}: {error}" if name else str(error)) from None
        listed.append(entry)
    if replace:
        for entry in unclaimed:
            if entry.id not in draft.kind.undeletable:
                draft.delete(entry)
        if draft.kind.shape != "table":
            draft.put_in_order(listed)
    return draft.finished()


def without_standard_things(design: Design, kind: str) -> Design:
    """Delete the standard things of one kind, but for any that stay whatever the file says."""
    stay = kind_of(design, kind).undeletable
    return delete_things(
        design, kind, [one.id for one in things_of(design, kind) if one.is_standard and one.id not in stay]
    )


def missing_standard_things(design: Design, kind: str) -> list[Thing]:
    """List the standard things of one kind that the design would have, if its file did not leave them out."""
    declared, data = kind_of(design, kind), design.without_rules(design.changes).data()
    if not declared.is_named or not declared.standard() or data.pop(declared.standard_switch or kind, True) is True:
        return []
    present = {thing.id for thing in things_of(design, kind)}
    return [one for one in things_of(rebuilt(design, data), kind) if one.is_standard and one.id not in present]


def with_standard_things(design: Design, kind: str) -> Design:
    """Bring back the standard things of one kind that the design has left out. Its own stay."""
    switch, data = kind_of(design, kind).standard_switch, design.data()
    if not switch:
        return put_things(design, kind, [thing.values for thing in missing_standard_things(design, kind)])
    data.pop(switch, None)
    data[kind] = in_place_of(data.get(kind, {}), {key: table for key, table in data.get(kind, {}).items() if table})
    return rebuilt(design, {key: value for key, value in data.items() if key != kind or value})


def _add(draft: ThingDraft, values: dict[str, Any], model: dict[str, Any] | None = None) -> Entry:
    kind = draft.kind
    required = {field.key for field in kind.fields if field.required}
    # Given values are all that the thing has, but for those that it cannot do without.
    lacking = {key for key in required - {"name", "symbol"} if values.get(key) is None}
    start = kind.start(draft.design) if lacking or not values else {}
    start = {key: value for key, value in start.items() if not values or key in lacking}
    values = start | {key: value for key, value in values.items() if value is not None or key not in start}
    if kind.is_named and not values.get("name"):
        named_by_id = str(values.get("id") or "").replace("_", " ").capitalize()
        values["name"] = named_by_id or free_name(f"New {kind.noun}", (entry.name for entry in draft.entries))
    if (field := kind.field_of_kind("symbol")) and not values.get(field.key):
        taken = [*(symbol.char for symbol in draft.design.legend), *(one.values[field.key] for one in draft.entries)]
        values[field.key] = free_symbol("" if values["name"].startswith("New ") else values["name"], taken)
    return draft.add(values, model)
