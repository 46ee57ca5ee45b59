"""This module changes a value to the right of an equals sign. Each entry of a list or table keeps its comments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from workbench.files.toml.matching import entry_origins, key_origins
from workbench.files.toml.parsing import keys_before_value, skeleton_of
from workbench.files.toml.style import dotted, item_of
from workbench.model.keyed_errors import KeyPath

_SIGN = re.compile(r"[][{},]")


@dataclass(frozen=True)
class _Entry:
    #: From the line break or the comma before it: its indentation, and the comments on the lines above.
    lead: str
    text: str
    #: The comment at the end of its line.
    trail: str = ""


@dataclass(frozen=True)
class _Brackets:
    #: With the comment on its line, if it has one.
    opening: str
    entries: list[_Entry]
    last_comma: bool
    closing: str

    def holding(self, entries: list[_Entry]) -> str:
        """Write the list or table with these entries, laid out as it was."""
        text, must_break = self.opening, "#" in self.opening
        for index, entry in enumerate(entries):
            lead = entry.lead
            if "\n" not in lead:
                first = self.entries[0].lead.rpartition("\n")
                lead = self.new_line if must_break else " " if index else first[1] + first[2]
            comma = "," if self.last_comma or index < len(entries) - 1 else ""
            text += lead + entry.text + comma + entry.trail
            must_break = bool(entry.trail)
        return text + ("\n" + self.closing.lstrip() if must_break and "\n" not in self.closing else self.closing)

    @property
    def new_line(self) -> str:
        leads = (entry.lead for entry in self.entries if "\n" in entry.lead)
        return "\n" + next(leads, "    ").rpartition("\n")[2]

    def new_entry(self, text: str) -> _Entry:
        return _Entry(self.new_line if any("\n" in entry.lead for entry in self.entries) else " ", text)


def with_value(statement: str, old: Any, new: Any) -> str:
    """Return a `key = value` statement with another value. Its spacing, comments and unchanged entries stay."""
    bare = skeleton_of(statement)
    start, end = len(bare) - len(bare.partition("=")[2].lstrip()), len(bare.rstrip())
    return statement[:start] + _changed(statement[start:end], old, new) + statement[end:]


def with_keys(statement: str, keys: KeyPath) -> str:
    """Return a `key = value` statement with another key."""
    bare = skeleton_of(statement).partition("=")[0]
    return statement[: len(bare) - len(bare.lstrip())] + dotted(keys) + statement[len(bare.rstrip()) :]


def _changed(text: str, old: Any, new: Any) -> str:
    if isinstance(old, list) and isinstance(new, list) and old and new:
        brackets, origins = _brackets(text), entry_origins(old, new)
        entries = []
        for place, value in enumerate(new):
            if place in origins:
                entry = brackets.entries[origins[place]]
                entries.append(replace(entry, text=_changed(entry.text, old[origins[place]], value)))
            else:
                entries.append(brackets.new_entry(item_of(value).as_string()))
        unchanged = entries == brackets.entries
        grown_long = "\n" not in text and len(new) > len(old) and "\n" in item_of(new).as_string()
        return text if unchanged else item_of(new).as_string() if grown_long else brackets.holding(entries)
    if repr(old) == repr(new):
        return text
    if isinstance(old, Mapping) and isinstance(new, Mapping) and old and new:
        return _changed_table(text, old, new)
    return item_of(new).as_string()


def _changed_table(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    brackets, origins = _brackets(text), key_origins(old, new)
    keyed = [(keys_before_value(entry.text), entry) for entry in brackets.entries]
    entries = []
    for key, value in new.items():
        was = origins.get(key)
        own = [(keys, entry) for keys, entry in keyed if keys[0] == was]
        if was is not None and repr(old[was]) == repr(value):
            edited = own
        elif was is not None and own[0][0] == (was,):
            edited = [(keys, replace(entry, text=with_value(entry.text, old[was], value))) for keys, entry in own]
        else:
            entries.append(brackets.new_entry(f"{dotted([key])} = {item_of(value).as_string()}"))
            continue
        for keys, entry in edited:
            entries.append(entry if key == was else replace(entry, text=with_keys(entry.text, (key, *keys[1:]))))
    return brackets.holding(entries)


def _brackets(text: str) -> _Brackets:
    """Take apart a list or an inline table that has at least one entry."""
    bare, depth, cuts = skeleton_of(text), 0, [0]
    for sign in _SIGN.finditer(bare):
        depth += (sign[0] in "[{") - (sign[0] in "]}")
        if depth == 0 or (depth == 1 and sign[0] == ","):
            cuts.append(sign.start())
    spans = []
    for start, end in pairwise(cuts):
        if (piece := bare[start + 1 : end]).strip():
            spans.append((end - len(piece.lstrip()), start + 1 + len(piece.rstrip())))
    edges = [1, *(edge for span in spans for edge in span), len(text) - 1]
    trails, leads = [], []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        gap = "".join(char for char, sign in zip(text[start:end], bare[start:end], strict=True) if sign != ",")
        line, newline, rest = gap.partition("\n")
        trails.append(line if "#" in line else "")
        leads.append(newline + rest if newline else gap)
    entries = [_Entry(leads[index], text[start:end], trails[index + 1]) for index, (start, end) in enumerate(spans)]
    return _Brackets(text[0] + trails[0], entries, "," in bare[edges[-2] :], leads[-1] + text[-1])
