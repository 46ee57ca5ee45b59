"""Changes what a TOML text says, and leaves the rest of it as it was written.

tomlkit files the comment above a heading under the table before it, so removing, moving or extending a table would
lose or misplace that comment. The outline therefore moves whole statements, and tomlkit edits inside one.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from workbench.files.keys import KeyPath, leaves
from workbench.files.toml_style import dotted, is_table_list, item_of, with_value
from workbench.files.toml_text import STRING_OR_COMMENT, TomlText, keys_of

#: Tables whose entries are written as dotted keys, with no headings of their own.
_DOTTED_TABLES = ("rules", "items")


@dataclass(eq=False)
class _Statement:
    #: The blank lines and comments before it.
    above: str
    text: str
    keys: KeyPath


@dataclass(eq=False)
class _Section:
    above: str
    heading: str
    path: KeyPath
    statements: list[_Statement] = field(default_factory=list)

    def __str__(self) -> str:
        return self.above + self.heading + "".join(each.above + each.text for each in self.statements)


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """The text, changed to hold `data`. No comment is dropped, not even one about something that has gone."""
    outline = _Outline(text if text.endswith("\n") or not text else text + "\n")
    outline.change_table((), TomlText(text, "").parse(), data)
    result = "".join(map(str, outline.sections)) + outline.end
    lost = Counter(comments_in(text)) - Counter(comments_in(result))
    return result + "".join(f"{comment}\n" for comment in lost.elements())


def comments_in(text: str) -> list[str]:
    return [found.rstrip() for found in STRING_OR_COMMENT.findall(text) if found.startswith("#")]


class _Outline:
    def __init__(self, text: str) -> None:
        self.sections = [_Section("", "", ())]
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
                self.sections.append(_Section(above, written, path))
            else:
                keys = keys_of(written[: bare.index("=")] + "= 0")
                self.sections[-1].statements.append(_Statement(above, written, keys))
            above = ""
        self.end = above

    def change_table(self, path: KeyPath, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
        old = dict(old)
        for before, after in zip(list(old), new, strict=False):
            if path and before not in new and after not in old and self._rename((*path, before), after, new[after]):
                old[after] = old.pop(before)
        for key in [key for key in old if key not in new]:
            self._remove((*path, key))
        for key, value in new.items():
            if key not in old:
                self._add((*path, key), value)
            elif repr(old[key]) != repr(value):  # By repr, because order counts and nan equals nothing.
                self._change((*path, key), old[key], value)
        if path and [key for key in old if key in new] + [key for key in new if key not in old] != list(new):
            self._put_in_order([section for key in new for section in self._under((*path, key))])

    def _change(self, path: KeyPath, old: Any, new: Any) -> None:
        for section in self.sections:
            for statement in section.statements if path[: len(section.path)] == section.path else ():
                if section.path + statement.keys == path:
                    statement.text = with_value(statement.text, statement.keys, new)
                    return
        if isinstance(old, Mapping) and isinstance(new, Mapping) and new:
            self.change_table(path, old, new)
        elif is_table_list(old) and is_table_list(new):
            self._change_entries(path, old, new)
        else:
            self._remove(path)
            self._add(path, new)

    def _change_entries(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        """Each [[entry]] keeps its comments when it is edited or moved."""
        origins = _origins(old, new)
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
        self._put_in_order([section for place in range(len(new)) for section in self._under((*path, place))])

    def _rename(self, path: KeyPath, name: str, value: Any) -> bool:
        sections = self._under(path)
        if not isinstance(value, Mapping) or not sections or sections[0].path != path:
            return False
        for section in sections:
            section.path = (*path[:-1], name, *section.path[len(path) :])
            section.heading = "  ".join([_heading(section.path), *comments_in(section.heading)]) + "\n"
        return True

    def _remove(self, path: KeyPath) -> None:
        for section in self._under(path):
            place = self.sections.index(section)
            del self.sections[place]
            self._leave_comments(str(section), place)
        for place, section in enumerate(self.sections):
            for statement in [each for each in section.statements if (section.path + each.keys)[: len(path)] == path]:
                section.statements.remove(statement)
                self._leave_comments(statement.above + statement.text, place + 1)

    def _leave_comments(self, removed: str, place: int) -> None:
        if comments := "".join(f"{comment}\n" for comment in comments_in(removed)):
            if place < len(self.sections):
                self.sections[place].above = f"\n{comments}\n{self.sections[place].above.lstrip()}"
            else:
                self.end = f"\n{comments}{self.end}"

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
            self.sections.insert(self.sections.index(last) + 1, _Section("\n", _heading(path) + "\n", path))
        for key, value in table.items():
            self._add((*path, key), value)

    def _under(self, path: KeyPath) -> list[_Section]:
        return [section for section in self.sections if section.path[: len(path)] == path]

    def _put_in_order(self, sections: list[_Section]) -> None:
        following, moving = iter(sections), set(sections)
        self.sections = [next(following) if section in moving else section for section in self.sections]


def _heading(path: KeyPath) -> str:
    return f"[[{dotted(path)}]]" if isinstance(path[-1], int) else f"[{dotted(path)}]"


def _origins(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Which old entry each new one is: an equal one, else one of the same name, else the one in its place."""
    origins: dict[int, int] = {}
    unclaimed = dict(enumerate(old))
    for mark in (lambda _, entry: entry, lambda _, entry: entry.get("name"), lambda index, _: index):
        for place, entry in enumerate(new):
            alike = (index for index, each in unclaimed.items() if mark(index, each) == mark(place, entry))
            if place not in origins and (origin := next(alike, None)) is not None:
                origins[place] = origin
                del unclaimed[origin]
    return origins
