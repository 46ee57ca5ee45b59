"""This module edits the tables of one kind of thing, and then has the rest of the design follow them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from workbench.editing.declarations import kind_of
from workbench.editing.field_values import read_value
from workbench.editing.kinds import Field, Thing, Values
from workbench.editing.new_things import free_id
from workbench.editing.rebuild import rebuilt
from workbench.editing.script_renaming import with_scripts_following
from workbench.editing.thing_following import (
    KindChange,
    follow_names,
    follow_symbols,
    refuse_lost_names,
    script_renaming,
)
from workbench.editing.thing_lists import id_among, tables_of, things_of, word_for
from workbench.files.toml.written_tables import in_place_of
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import leaves, shown
from workbench.model.spellings import keyword
from workbench.model.text import folded
from workbench.model.thing_numbers import ThingNumber, thing_id, thing_ids
from workbench.model.wording import listed


@dataclass(eq=False)
class Entry:
    """An `Entry` is one thing of a draft: its table in the file, and what it was before the edit."""

    table: dict[str, Any]
    values: dict[str, Any]
    id: str = ""
    #: None for a new thing.
    was: Thing | None = None
    #: Its table has all its numbers as they are played, so it needs no overrides.
    is_folded: bool = False

    @property
    def name(self) -> str:
        """This is the thing's name, or "" for one of a kind that has none."""
        return str(self.values.get("name") or "")


class ThingDraft:
    """A `ThingDraft` holds one kind's things while they are added, changed and deleted, until it is `finished`."""

    def __init__(self, design: Design, kind: str) -> None:
        self.design, self.kind = design, kind_of(design, kind)
        self.before = things_of(design, kind)
        in_rules = {".".join(path) for path, _ in leaves(design.data().get("rules", {}))}
        # They are set again at the end, as their things may have other ids by then, or be gone.
        self._overridden = [
            one
            for one in design.parameters
            if isinstance(one, ThingNumber) and one.name in design.changes and one.name in in_rules
        ]
        bare = design.without_rules(one.name for one in self._overridden)
        self._data = bare.data()
        self._unoverridden = {thing.id: thing for thing in (things_of(bare, kind) if self._overridden else self.before)}
        self.entries = [
            Entry(table, dict(thing.values), thing.id, thing)
            for thing, table in zip(self.before, self._written_tables(bare), strict=True)
        ]
        self._is_changed = False

    def entry(self, thing: str) -> Entry:
        """Return the entry of the thing that had this id or name."""
        wanted = id_among(str(thing), self.kind, self.before)
        return next(entry for entry in self.entries if entry.was and entry.was.id == wanted)

    def add(self, values: Values, model: Mapping[str, Any] | None = None) -> Entry:
        """Add a thing at the end. `model` has keys that are no field's, such as the designer's own."""
        self._refuse_if_fixed()
        entry = Entry(dict(model or {}), {field.key: field.default_for({}) for field in self.kind.fields})
        self.entries.append(entry)
        self.change(entry, {field.key: None for field in self.kind.fields if field.required} | dict(values))
        return entry

    def delete(self, entry: Entry) -> None:
        """Take a thing out."""
        self._refuse_if_fixed()
        if entry.id in self.kind.undeletable:
            raise InputError(self.kind.undeletable[entry.id])
        self.kind.take_looks(self._data, entry.id)
        self.entries.remove(entry)
        self._is_changed = True

    def put_in_order(self, entries: list[Entry]) -> None:
        """Give the draft's entries this order."""
        self._is_changed |= entries != self.entries
        self.entries = entries

    def change(self, entry: Entry, given: Values) -> None:
        """Give a thing these values. None takes a key out, and `id` chooses the key of a table of tables."""
        fields = {field.key: field for field in self.kind.fields}
        given = self._spelled_out(given)
        if stranger := next((key for key in given if key not in fields and key != "id"), None):
            raise InputError(
                f"{self.kind.title} have no {shown(stranger)}.{did_you_mean(str(stranger), fields)} "
                f"They have {listed(fields, None)}."
            )
        values = {key: self._read(fields[key], value) for key, value in given.items() if key in fields}
        values = {key: value for key, value in values.items() if entry.was is None or value != entry.values[key]}
        if locked := next((key for key in values if key in self.kind.locked.get(entry.id, ())), None):
            raise InputError(
                f'"{fields[locked].label}" cannot be changed for {shown(entry.name)}. Change a copy of it.'
            )
        if "name" in values:
            values["name"] = " ".join(values["name"].split())
        if self.kind.shape == "table" and ("name" in values or given.get("id", entry.id) != entry.id):
            self._choose_id(entry, values.get("name", entry.name), given.get("id"))
        elif not values:
            return
        self._is_changed = True
        if entry.was and not entry.is_folded:
            written = self._unoverridden.get(entry.was.id, entry.was).values
            values = {key: value for key, value in entry.values.items() if value != written[key]} | values
        if entry.was and any(fields[key].is_look or key == "name" for key in values):
            for key, value in self.kind.take_looks(self._data, entry.was.id).items():
                entry.table.setdefault(key, value)
        entry.is_folded = True
        entry.values |= values
        self._write(entry, [field for field in self.kind.fields if field.key in values])

    def finished(self) -> Design:
        """Return the edited design, or refuse an edit that would leave something without the thing that it names."""
        if not self._is_changed:
            return self.design
        if self.kind.shape != "table":
            numbers = [str(number) for number in range(1, len(self.entries) + 1)]
            ids = thing_ids(entry.name for entry in self.entries) if self.kind.is_named else numbers
            for entry, own_id in zip(self.entries, ids, strict=True):
                entry.id = own_id
        self._require_own_names()
        self._store()
        after = [Thing(self.kind.key, entry.id, self.kind.label(entry.values), entry.values) for entry in self.entries]
        became = {entry.was.id: new for entry, new in zip(self.entries, after, strict=True) if entry.was}
        change = KindChange(self.design, self.kind, self.before, after, became)
        refuse_lost_names(change, self._data)
        follow_names(change, self._data)
        follow_symbols(change, self._data)
        edited = self._with_overrides(rebuilt(self.design, self._data))
        return with_scripts_following(self.design, edited, script_renaming(change, edited))

    def _written_tables(self, bare: Design) -> list[dict[str, Any]]:
        written = self._data.get(self.kind.key)
        if self.kind.shape == "table":
            by_id = {_id_key(key): table for key, table in (written or {}).items()}
            return [by_id.get(_id_key(thing.id), {}) for thing in self.before]
        if self.kind.shape == "list" and written and not self.kind.entries and len(written) == len(self.before):
            return list(written)
        return [in_place_of(table, table) for table in tables_of(bare, self.kind).values()]

    def _refuse_if_fixed(self) -> None:
        if self.kind.fixed:
            raise InputError(f"A design always has its {len(self.before)} {self.kind.title.lower()}.")

    def _spelled_out(self, given: Values) -> Values:
        short = {
            field.key: self._read(field, given[field.key]) for field in self.kind.short_forms if field.key in given
        }
        if not short:
            return given
        spelled_out = self.kind.spelled_out(
            {key: value for key, value in {**given, **short}.items() if value is not None}
        )
        return {key: value for key, value in {**given, **spelled_out}.items() if key not in short}

    def _read(self, field: Field, given: object) -> Any:
        value = read_value(field, given)
        if not field.names or not value:
            return value
        kind, things = kind_of(self.design, field.names), things_of(self.design, field.names)
        words = {thing.id: word_for(kind, thing) for thing in things}

        def word(name: str) -> str:
            return keyword(name) if keyword(name) in field.choices else words[id_among(name, kind, things)]

        return list(map(word, value)) if isinstance(value, list) else word(value)

    def _choose_id(self, entry: Entry, name: str, wanted: str | None) -> None:
        if entry.was and entry.was.is_standard:  # Its id is what makes it the standard one.
            return
        taken = [*(other.id for other in self.entries if other is not entry), *self.kind.standard()]
        if wanted and keyword(wanted) in map(keyword, taken):
            raise InputError(f"There is already the {self.kind.noun} {shown(wanted)}. Choose another id.")
        # "Seven-league boots" may stay `boots`, but not `new_item`.
        still_fits = entry.id and f"_{entry.id}_" in f"_{free_id(name, ())}_" and not entry.name.startswith("New ")
        entry.id = wanted or (entry.id if still_fits else free_id(name, taken))

    def _write(self, entry: Entry, fields: Iterable[Field]) -> None:
        """Write these fields into the thing's table, and leave out those that would have the same value anyway."""
        standard = self.kind.standard().get(entry.id, {}) if self.kind.shape == "table" else {}
        for field in fields:
            if field.kind == "sentences" or field.names:
                entry.table = self.kind.spelled_out(entry.table)
            value = entry.values[field.key]
            anyway = standard.get(field.key, field.default_for({**standard, **entry.values}))
            anyway = [anyway] if field.kind == "sentences" and isinstance(anyway, str) else anyway
            if value is None or (value == anyway and (field.key in standard or not field.required)):
                entry.table.pop(field.key, None)
            elif field.kind == "sentences" and len(value) == 1 and not isinstance(entry.table.get(field.key), list):
                entry.table[field.key] = value[0]
            else:
                entry.table[field.key] = value

    def _require_own_names(self) -> None:
        for entry in self.entries if self.kind.own_names and self.kind.is_named else ():
            is_new = entry.was is None or entry.name != entry.was.name
            if is_new and sum(folded(other.name) == folded(entry.name) for other in self.entries) > 1:
                raise InputError(
                    f"Two {self.kind.title.lower()} would be called {shown(entry.name)}. Give each a name of its own."
                )

    def _store(self) -> None:
        kind, data = self.kind, self._data
        if kind.shape == "texts":
            data[kind.key] = [entry.table[kind.fields[0].key] for entry in self.entries]
        elif kind.shape == "list":
            data[kind.key] = [entry.table for entry in self.entries]
        else:
            self._store_by_id()
        if not data[kind.key] and (kind.shape == "table" or not kind.standard()):
            del data[kind.key]

    def _store_by_id(self) -> None:
        """Write the tables in the file's order. A standard thing is listed only if it differs, or would be left out."""
        kind, data = self.kind, self._data
        written = data.get(kind.key, {})
        kept = {entry.id for entry in self.entries}
        switched_off = kind.standard_switch and any(one.is_standard and one.id not in kept for one in self.before)
        lists_all = switched_off or data.get(kind.standard_switch) is False
        if switched_off:
            data[kind.standard_switch] = False
        by_old_id = {_id_key(entry.was.id): entry for entry in self.entries if entry.was}
        old_ids = {_id_key(thing.id) for thing in self.before}
        tables = {}
        for key, table in written.items():
            if entry := by_old_id.get(_id_key(key)):
                tables[key if _id_key(key) == _id_key(entry.id) else entry.id] = entry
            elif _id_key(key) not in old_ids:  # One of the designer's own keys, or one that is not understood.
                tables[key] = Entry(table, {})
        tables |= {entry.id: entry for entry in self.entries if entry not in tables.values()}
        data[kind.key] = in_place_of(
            written,
            {
                key: entry.table
                for key, entry in tables.items()
                if entry.table or entry.id not in kind.standard() or (lists_all and entry.id not in kind.undeletable)
            },
        )

    def _with_overrides(self, edited: Design) -> Design:
        """Set again the overrides that were not folded in, each under its thing's present id."""
        entries = {entry.was.id: entry for entry in self.entries if entry.was}
        overrides = {}
        for one in self._overridden:
            name, start = one.name, f"{self.kind.key}.{one.id}."
            if one.kind == self.kind.key and (entry := entries.get(one.id)):
                name = "" if entry.is_folded else name.replace(start, f"{self.kind.key}.{entry.id}.", 1)
            elif name.startswith(start):
                continue
            overrides[name] = self.design.changes[one.name]
        known = {parameter.name for parameter in edited.settable}
        return edited.with_rules({name: value for name, value in overrides.items() if name in known})


def _id_key(heading: str) -> str:
    """Return one form for all the ways in which a file may spell a table's id."""
    return keyword(thing_id(heading))
