"""This module changes what a TOML text says, and leaves the rest of it as it was written.

tomlkit files the comment above a heading under the table before it, so removing, moving or extending a table would
lose or misplace that comment. The outline therefore moves whole statements, and `inline_values` edits inside one.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from workbench.files.toml.inline_values import with_keys, with_value
from workbench.files.toml.matching import entry_origins, key_origins
from workbench.files.toml.parsing import STRING_OR_COMMENT, TomlText, keys_before_value, keys_of
from workbench.files.toml.style import dotted, is_table_list, item_of
from workbench.model.keyed_errors import KeyPath, leaves

#: Tables whose entries are written as dotted keys, with no headings of their own.
_DOTTED_TABLES = ("rules", "items")
#: The lines before a heading: comments that end the last table, then what stands apart, then the heading's own.
_ABOVE_HEADING = re.compile(r"((?:[ \t]*#.*\n)*)((?:.*\n)*[ \t]*\n)?((?:.*\n)*)")


@dataclass(eq=False)
class _Statement:
    #: The blank lines and comments before it.
    above: str
    text: str
    keys: KeyPath


@dataclass(eq=False)
class _Section:
    #: Blank lines, and comments that one parts from the heading, such as a title. They stay when the table moves.
    apart: str
    above: str
    heading: str
    path: KeyPath
    statements: list[_Statement] = field(default_factory=list)
    below: str = ""

    def __str__(self) -> str:
        body = "".join(each.above + each.text for each in self.statements)
        return self.apart + self.above + self.heading + body + self.below


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """Return the text, changed to hold `data`. A comment on something that has gone moves to the end."""
    outline = _Outline(text)
    outline.change_table((), TomlText(text, "").parse(), data)
    result = str(outline)
    lost = "".join(f"{comment}\n" for comment in (Counter(comments_in(text)) - Counter(comments_in(result))).elements())
    return f"{result}\n{lost}" if lost else result


def renamed(text: str, moves: Mapping[KeyPath, KeyPath]) -> str:
    """Return the text with other keys in its headings and statements, each left in place. It may not be valid."""
    outline = _Outline(text)
    outline.rename(moves)
    return str(outline)


def comments_in(text: str) -> list[str]:
    """List the comments of a TOML text, each with its #."""
    return [found.rstrip() for found in STRING_OR_COMMENT.findall(text) if found.startswith("#")]


class _Outline:
    def __init__(self, text: str) -> None:
        text = text if text.endswith("\n") or not text else text + "\n"
        self.sections = [_Section("", "", "", ())]
        latest_entry: dict[KeyPath, int] = {}
        above = ""
        for written, bare in TomlText(text, "").statements():
            if not bare.strip():
                above += written
                continue
            if bare.lstrip().startswith("["):
                *parents, last = keys_of(written)
                path: KeyPath = ()
                for key in parents:
                    path += (key, latest_entry[*path, key]) if (*path, key) in latest_entry else (key,)
                path += (last,)
                if bare.lstrip().startswith("[["):
                    latest_entry[path] = latest_entry.get(path, -1) + 1
                    path += (latest_entry[path],)
                parts = _ABOVE_HEADING.fullmatch(above)
                assert parts is not None
                self.sections[-1].below, apart, own = parts.groups() if parts[2] else ("", "", above)
                self.sections.append(_Section(apart, own, written, path))
            else:
                keys = keys_before_value(written)
                self.sections[-1].statements.append(_Statement(above, written, keys))
            above = ""
        self.end = above

    def __str__(self) -> str:
        return "".join(map(str, self.sections)) + self.end

    def change_table(self, path: KeyPath, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
        origins = key_origins(old, new, by_value=path == ("names",))
        for key in [key for key in old if key not in origins.values()]:
            self._remove((*path, key))
        self.rename({(*path, was): (*path, key) for key, was in origins.items() if key != was})
        keys = {was: key for key, was in origins.items()}
        old = {keys[was]: value for was, value in old.items() if was in keys}
        for key, value in new.items():
            if key not in old:
                self._add((*path, key), value)
            elif repr(old[key]) != repr(value):  # By repr, because order counts and nan equals nothing.
                self._change((*path, key), old[key], value)
        if path and [key for key in old if key in new] + [key for key in new if key not in old] != list(new):
            self._put_in_order([self._under((*path, key)) for key in new])

    def _change(self, path: KeyPath, old: Any, new: Any) -> None:
        for section in self.sections:
            for statement in section.statements if path[: len(section.path)] == section.path else ():
                if section.path + statement.keys == path:
                    statement.text = with_value(statement.text, old, new)
                    return
        if isinstance(old, Mapping) and isinstance(new, Mapping) and new:
            self.change_table(path, old, new)
        elif is_table_list(old) and is_table_list(new):
            self._change_entries(path, old, new)
        else:
            self._remove(path)
            self._add(path, new)

    def _change_entries(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        """Change a list of tables. Each [[entry]] keeps its comments when it is edited or moved."""
        origins = entry_origins(old, new)
        for index in set(range(len(old))) - set(origins.values()):
            self._remove((*path, index))
        moved = {place: self._under((*path, index)) for place, index in origins.items()}
        for place, sections in moved.items():
            for section in sections:
                section.path = (*path, place, *section.path[len(path) + 1 :])
        for place, entry in enumerate(new):
            if place in origins:
                self.change_table((*path, place), old[origins[place]], entry)
            else:
                self._add_section((*path, place), entry)
        self._put_in_order([self._under((*path, place)) for place in range(len(new))])

    def rename(self, moves: Mapping[KeyPath, KeyPath]) -> None:
        """Rename keys all at once, since one may take the name that another gives up."""

        def moved(path: KeyPath) -> KeyPath:
            start = next((path[:length] for length in range(1, len(path) + 1) if path[:length] in moves), None)
            return moves[start] + path[len(start) :] if start else path

        for section in self.sections if moves else ():
            path = moved(section.path)
            for statement in section.statements:
                if (keys := moved(section.path + statement.keys)[len(path) :]) != statement.keys:
                    statement.keys, statement.text = keys, with_keys(statement.text, keys)
            if path != section.path:
                section.path = path
                section.heading = "  ".join([_heading(path), *comments_in(section.heading)]) + "\n"

    def _remove(self, path: KeyPath) -> None:
        for section in self._under(path):
            place = self.sections.index(section)
            del self.sections[place]
            title = section.apart if section.apart.strip() else ""
            if place == len(self.sections):
                self.end = title + self.end
            elif title:
                self.sections[place].apart = title + self.sections[place].apart.lstrip("\n")
        for section in self.sections:
            section.statements = [
                each for each in section.statements if (section.path + each.keys)[: len(path)] != path
            ]

    def _add(self, path: KeyPath, value: Any) -> None:
        home = max((each for each in self.sections if path[: len(each.path)] == each.path), key=lambda s: len(s.path))
        keys = path[len(home.path) :]
        among_dotted = len(keys) > 1 and any(each.keys[0] == keys[0] for each in home.statements)
        may_have_heading = not among_dotted and (path[0] not in _DOTTED_TABLES or not home.path)
        if may_have_heading and is_table_list(value):
            for index, entry in enumerate(value):
                self._add_section((*path, index), entry)
        elif may_have_heading and isinstance(value, Mapping):
            self._add_section(path, value)
        elif (
            len(keys) > 1
            and not among_dotted
            and any(len(each.path) > len(home.path) for each in self._under(path[:-1]))
        ):
            self._add_section(path[:-1], {str(path[-1]): value})
        else:
            entries = leaves(value) if isinstance(value, Mapping) and value else [((), value)]
            for rest, leaf in entries:
                text = f"{dotted(keys + rest)} = {item_of(leaf).as_string()}\n"
                home.statements.append(_Statement("", text, keys + rest))

    def _add_section(self, path: KeyPath, table: Mapping[str, Any]) -> None:
        only_tables = table and all(isinstance(value, Mapping) for value in table.values())
        if not only_tables or isinstance(path[-1], int) or path[0] in _DOTTED_TABLES:
            relatives = next(filter(None, (self._under(path[:length]) for length in range(len(path), 0, -1))), None)
            last = relatives[-1] if relatives else self.sections[0 if path[0] in _DOTTED_TABLES else -1]
            self.sections.insert(self.sections.index(last) + 1, _Section("\n", "", _heading(path) + "\n", path))
        for key, value in table.items():
            self._add((*path, key), value)

    def _under(self, path: KeyPath) -> list[_Section]:
        return [section for section in self.sections if section.path[: len(path)] == path]

    def _put_in_order(self, groups: list[list[_Section]]) -> None:
        """Put the groups in this order. Each group is a table with the tables inside it."""
        heads, sections = [group[0] for group in groups if group], [section for group in groups for section in group]
        following, moving = iter(sections), set(sections)
        for head, apart in zip(heads, [each.apart for each in sorted(heads, key=self.sections.index)], strict=True):
            head.apart = apart
        self.sections = [next(following) if section in moving else section for section in self.sections]


def _heading(path: KeyPath) -> str:
    return f"[[{dotted(path)}]]" if isinstance(path[-1], int) else f"[{dotted(path)}]"
