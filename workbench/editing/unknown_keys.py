"""This module mends an unknown key: it becomes the known key that is nearest, or one of the designer's own."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from workbench.editing.rebuild import with_key
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import design_text
from workbench.files.pictures.album import album_of
from workbench.files.toml.outline import renamed, rewritten
from workbench.files.toml.parsing import TomlText
from workbench.files.toml.written_tables import as_read, as_spelled
from workbench.model.design import NEWEST_FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import OWN, KeyPath, Slip, shown
from workbench.model.spellings import keyword


def rename_to_nearest(design: Design, slip: Slip) -> Design:
    """Return the design with the key renamed to `slip.nearest`.

    A list or table joins one that already has that name.
    """
    return _mended(design, slip, to_own=False)


def keep_as_own(design: Design, slip: Slip) -> Design:
    """Return the design with `my_` before the key, which then has no effect."""
    return _mended(design, slip, to_own=True)


def give_new_meaning(design: Design, slip: Slip) -> Design:
    """Return the design in the newest format, in which the keys that its own format ignores have their effect."""
    return with_key(design, "format", NEWEST_FORMAT) if slip.once_ignored else design


def _mended(design: Design, slip: Slip, *, to_own: bool) -> Design:
    if slip.identity not in (each.identity for each in design.slips):
        return design  # A second click.
    # The key is changed in the text, since the design's data does not hold the rules as they are written.
    text = design_text(design)
    written = next(each for each in parse_design(text, design.source).slips if each.identity == slip.identity)
    data = as_read(TomlText(text, design.source).parse(), from_text=True)
    moves = {path: _own_path(data, path) if to_own else _known_path(path, slip.nearest) for path in written.paths}
    try:
        mended = parse_design(_moved(text, data, moves), design.source, album_of(design))
    except InputError as error:
        raise InputError(f"{shown(slip.key)} cannot simply be renamed. {error}") from None
    return replace(mended, name=mended.name if mended.data().get("name") else design.name, renamings=design.renamings)


def _own_path(data: Mapping[str, Any], path: KeyPath) -> KeyPath:
    names = (f"{OWN}{path[-1]}" + f"_{number}" * (number > 1) for number in count(1))
    return (*path[:-1], next(name for name in names if name not in _holder(data, path)))


def _known_path(path: KeyPath, nearest: str) -> KeyPath:
    if "." not in nearest:
        return (*path[:-1], nearest)
    topics = keyword(".".join(map(str, path[:-1]))).removeprefix("rules").removeprefix(".")
    if topics and nearest.rpartition(".")[0] == topics:
        return (*path[:-1], nearest.rpartition(".")[2])
    return ("rules", *nearest.split("."))


def _moved(text: str, data: dict[str, Any], moves: Mapping[KeyPath, KeyPath]) -> str:
    for path, target in moves.items():
        holder = _holder(data, path)
        if path[:-1] == target[:-1] and target[-1] not in holder:
            entries = [(target[-1] if key == path[-1] else key, each) for key, each in holder.items()]
            holder.clear()
            holder.update(entries)
            continue
        value = holder.pop(path[-1])
        for length in range(len(path) - 1, 1, -1):  # A mistyped topic goes with its last rule.
            if _holder(data, path[:length])[path[length - 1]] == {}:
                del _holder(data, path[:length])[path[length - 1]]
        holder = data
        for key in target[:-1]:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else holder[key]
        _join(holder, str(target[-1]), value)
    # Changing only the names leaves every comment where it is, if the text then says what it should.
    with suppress(InputError):
        edited = renamed(text, moves)
        if _in_order(as_read(TomlText(edited, "").parse(), from_text=False)) == _in_order(data):
            return edited
    return rewritten(text, as_spelled(data))


def _join(holder: dict[str, Any], key: str, value: Any) -> None:
    present = holder.setdefault(key, value)
    if present is value:
        return
    if isinstance(present, list) and isinstance(value, list):
        present.extend(value)
    elif isinstance(present, dict) and isinstance(value, dict):
        for name, each in value.items():
            _join(present, name, each)
    elif present != value:
        raise InputError(f"{shown(key)} would be set twice, to {shown(present)} and {shown(value)}. Keep one.")


def _holder(data: Any, path: KeyPath) -> Any:
    for key in path[:-1]:
        data = data[key]
    return data


def _in_order(value: Any) -> str:
    """Return a text that is the same for tables that hold the same, in any order."""
    if isinstance(value, Mapping):
        return repr(sorted((key, _in_order(each)) for key, each in value.items()))
    return repr(sorted(map(_in_order, value))) if isinstance(value, list) else repr(value)
