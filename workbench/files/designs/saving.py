"""This module saves a design into the text that it came from, so that only what changed looks different."""

import codecs
import copy
import io
import os
import re
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from unicodedata import is_normalized, normalize

from engine.common.grid import MAIN
from workbench.files.designs.builtin import resource_folder
from workbench.files.designs.picture_saving import fitted_into, write_pictures
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.pictures.zips import is_zip, lists_a_design, write_zip
from workbench.files.text import MAX_TEXT_BYTES, decode_text, reading_as, require_text_size
from workbench.files.toml.outline import comments_in, rewritten
from workbench.files.toml.parsing import TomlText
from workbench.files.toml.written_tables import as_spelled, in_place_of, without_leaves
from workbench.files.writing import is_portable, replacing, write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import KeyPath, leaves, value_at
from workbench.model.rule_values import rule_spellings, set_rule
from workbench.model.spellings import keyword
from workbench.model.thing_numbers import ThingNumber

# Of two tabs that save one file at once, the second must see what the first wrote.
_saving = threading.Lock()
# Every move of a slider writes the design into its draft, starting from the same text.
_opened = lru_cache(maxsize=8)(parse_design)
# A report may quote a design, but it does not begin as one.
_DESIGN_START = re.compile(r"""["']?\w+["']?[ \t]*=|\[""")
_FORMAT_LINE = re.compile(r"""^[ \t]*["']?format["']?[ \t]*=""", re.MULTILINE)


class ChangedOnDiskError(InputError):
    """This error says that something else wrote to the file after it was read."""


def save_design(
    design: Design, path: str | os.PathLike[str], expected: bytes | None = None, like: bytes | None = None
) -> bytes:
    """Write the design, with its pictures beside it, and return the file's new content.

    `expected` is the content as it was last read or saved: a file that holds anything else is left alone.
    It is in UTF-8. The line ends are those of `like`, or else of the file that is replaced.
    """
    path = Path(path)
    refuse_builtin(path)
    with _saving:
        present, design = read_content(path), fitted_into(design, path.parent)
        content = design_bytes(design, like or present or b"")
        if expected is not None and present not in (None, expected, content):
            raise ChangedOnDiskError(
                f"{path} was changed by another program or tab after you opened it. "
                "Open it again, or save your work under another name."
            )
        write_pictures(design, path.parent)
        if content != present:
            write_atomically(path, content)
    return content


def save_file_or_zip(design: Design, path: Path) -> None:
    """Write the design and its pictures as one zip, if the name ends in .zip, and else as `save_design` does."""
    if not is_zip(path):
        save_design(design, path)
        return
    refuse_builtin(path)
    with replacing(path) as file:
        write_zip(file, _name_in_zip(path.stem), design_bytes(design), design.pictures)


def design_zip(design: Design, stem: str, like: bytes = b"") -> bytes:
    """Return a zip of the design's pictures and its file, which is named `stem` and has the line ends of `like`."""
    file = io.BytesIO()
    write_zip(file, _name_in_zip(stem), design_bytes(design, like), design.pictures)
    return file.getvalue()


def _name_in_zip(stem: str) -> str:
    return f"{stem if is_portable(stem) and not stem.startswith('.') else 'design'}.toml"


def refuse_builtin(path: Path) -> None:
    """Refuse a path in the folder of the built-in designs, which are never overwritten."""
    try:
        builtin = Path(os.path.realpath(path)).parent.samefile(resource_folder("boards"))
    except (OSError, ValueError):
        return  # Writing there will fail, and say why.
    if builtin:
        raise InputError(f"{path} is among the built-in designs, which stay as they are. Choose another folder.")


def holds_design(path: Path) -> bool:
    """Tell whether a design file is there, by its name or by its content. One that does not open counts too."""
    if path.suffix.lower() == ".toml":
        return os.path.lexists(path)
    if is_zip(path) and os.path.isfile(path) and lists_a_design(path):  # noqa: PTH113 (never raises)
        return True
    try:
        with reading_as(None):  # The designer's choice and the notes are for the files that they asked to read.
            text = decode_text(read_content(path) or b"", "")
    except InputError:
        return False
    first = next((line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")), "")
    return bool(_DESIGN_START.match(first) and _FORMAT_LINE.search(text))


def read_content(path: Path) -> bytes | None:
    """Return a file's bytes, to one past the limit for a design, or None if no file can be read there."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(MAX_TEXT_BYTES + 1)
    return None


def design_bytes(design: Design, like: bytes = b"") -> bytes:
    """Return the design's file in UTF-8, with the line ends of `like`, and with its UTF-8 mark if it has one."""
    text = design_text(design)
    with suppress(InputError, UnicodeError):
        if decode_text(like.decode(), "") == text:
            return like
    line_end = "\r\n" if 2 * like.count(b"\r") > like.count(b"\n") > 0 else "\n"
    content = text.replace("\n", line_end).encode("utf-8-sig" if like.startswith(codecs.BOM_UTF8) else "utf-8")
    require_text_size(content, design.source)  # It could not be opened again.
    return content


def design_text(design: Design) -> str:
    """Return the design as TOML that is known to read back as the same design."""
    # In a layout too odd to be edited in place, the comments at least are kept.
    with suppress(InputError):
        if design.text and _reads_back(text := _edited_text(design), design):
            return text
    text = "".join(f"{comment}\n" for comment in comments_in(design.text)) + rewritten("", _file_data(design))
    if not _reads_back(text, design):
        raise InputError(f"{design.source} was not saved: it would not open as it is now. Undo the last change.")
    return text


def _reads_back(text: str, design: Design) -> bool:
    # Reading a file composes accents, which may have been typed as separate marks.
    same = design if is_normalized("NFC", text) else design_from_data(_composed(design.data()), design.source)
    return parse_design(text, design.source) == same.without_picture_files()


def _composed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_composed(key): _composed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_composed, value))
    return normalize("NFC", value) if isinstance(value, str) else value


def _edited_text(design: Design) -> str:
    opened = _opened(design.text, design.source)
    before, after = opened.data(), _file_data(design)
    if opened == design.without_picture_files() and repr(before) == repr(after):
        return design.text
    written = TomlText(design.text, design.source).parse()
    data = in_place_of(before, {key: value for key, value in after.items() if key != "rules"})
    data["maps"] = _maps_as_written(written["maps"], before["maps"], after["maps"])
    if (rules := _rules_as_written(written.get("rules", {}), opened, design)) or "rules" in written:
        data["rules"] = rules
    return rewritten(design.text, as_spelled(data))


def _maps_as_written(written: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """Return the maps of `after`, with the designer's spelling of "main" and of each unchanged grid."""
    names = dict(zip(before, written, strict=True))
    grids = {before[name]["grid"]: written[spelled]["grid"] for name, spelled in names.items()}
    maps = {}
    for name, table in after.items():
        unchanged = name in before and before[name]["grid"] == table["grid"]
        grid = written[names[name]]["grid"] if unchanged else grids.get(table["grid"], table["grid"])
        maps[names[MAIN] if name == MAIN else name] = table | {"grid": grid}
    return maps


def _file_data(design: Design) -> dict[str, Any]:
    data = design.data()
    # A newer format may give a meaning to a key that is unknown as yet, so that key is mended first.
    return data if design.format == design.written_format or design.slips else data | {"format": design.format}


def _rules_as_written(written: Mapping[str, Any], opened: Design, design: Design) -> dict[str, Any]:
    """Return the file's [rules] with the design's values, each set wherever and however the file spells it."""
    known_before = rule_spellings(opened.settable)
    # These keep their line when they are set back, unless a table of the file now gives another default.
    standard = {(one.name, one.default) for one in design.game.standard_parameters}
    lasting = {one.name for one in design.settable if (one.name, one.default) in standard}
    settable = {parameter.name for parameter in design.settable}
    blank = {one.name for one in design.settable if isinstance(one, ThingNumber) and one.blank}
    rules, spelled = copy.deepcopy(dict(written)), set[str]()
    lapsed: list[KeyPath] = []
    for path, _ in leaves(written):
        if (name := known_before.get(keyword(".".join(path)))) is None:
            continue
        spelled.add(name)
        is_same = name in settable and design.rules[name] == opened.rules[name]
        if name in design.changes or name in lasting:
            if not is_same:
                value_at(rules, path[:-1])[path[-1]] = design.rules[name]
        elif name in opened.changes or not is_same or name in blank:
            lapsed.append(path)  # Its thing is gone, or its table now counts, and the line would hide that.
    rules = without_leaves(rules, lapsed)
    for path, value in leaves(design.data().get("rules", {})):
        if (name := ".".join(path)) in design.changes and name not in spelled:
            set_rule(rules, name, value)
    return in_place_of(written, rules)
