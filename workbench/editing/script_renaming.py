"""This module rewrites the words of scripts when the cells and things that they name are moved or renamed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import takewhile

from workbench.editing.declarations import ScriptRoles, editor_of
from workbench.editing.mentions import CELL
from workbench.files.script_text import LineError, quoted, read_line
from workbench.model.design import Design, Renaming
from workbench.model.text import folded

#: The role of the start of a rule's name, such as `items.boots`, in a `set` line.
RULE = "rule"

_SETTING = re.compile(r"""(?<=[\s"'])([^\s"'=]+?)(?=\.(?:does\.[0-9]+|\w+)["']?=)""")
_CHUNK = re.compile(r"\S+")
_LIST_PIECE = re.compile(r"[^,]+")


def with_scripts_following(before: Design, after: Design, renaming: Renaming) -> Design:
    """Return `after`, with the saved scripts rewritten for the edit that made it from `before`."""
    renaming = {role: words for role, words in renaming.items() if words}
    if not renaming:
        return after
    for name, text in before.scripts.items():
        if (new := _rewritten(text, renaming, editor_of(before.game).script_roles)) != text:
            after = after.with_script(name, new)
    return replace(after, renamings=(*before.renamings, renaming))


def followed(text: str, before: Design, after: Design) -> str:
    """Rewrite a script for `before` to suit `after`. Both are steps in one design's history, in either order."""
    pairs = zip(before.renamings, after.renamings, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], pairs))
    undone = [
        {role: {new: old for old, new in words.items()} for role, words in renaming.items()}
        for renaming in reversed(before.renamings[shared:])
    ]
    for renaming in (*undone, *after.renamings[shared:]):
        text = _rewritten(text, renaming, editor_of(after.game).script_roles)
    return text


def _rewritten(text: str, renaming: Renaming, roles: ScriptRoles) -> str:
    by_key = {role: {_key(role, old): new for old, new in words.items()} for role, words in renaming.items()}
    return "\n".join(_rewritten_line(line, by_key, roles) for line in text.split("\n"))


def _key(role: str, word: str) -> str:
    """Return one key for all the ways in which a script may write a thing: `main:c7` and `C7`, `Orc 1` and `Orc1`."""
    if role == CELL:
        return re.sub(r" ?: ?", ":", folded(word)).removeprefix("main:")
    return re.sub(r" (?=\d+$)", "", folded(word)).replace(" ", "-")


def _rewritten_line(written: str, renaming: Renaming, roles_of: ScriptRoles) -> str:
    try:
        line = read_line(written)
    except LineError:
        return written  # The script's own check reports it.
    text, roles = written, roles_of(line) if line.words else {}
    for place, start, end, word in reversed(list(_spans(text))):
        for role in roles.get(place, ()):
            if (new := _new_word(word, role, renaming.get(role, {}))) is not None:
                text = text[:start] + new + text[end:]
                break
    if line.words and line.keyword == "set":
        rules = renaming.get(RULE, {})
        text = _SETTING.sub(lambda start: rules.get(_key(RULE, start[1]), start[1]), text)
    return (
        _with_comment_at(text, line.comment, written.rfind(line.comment)) if line.comment and text != written else text
    )


def _with_comment_at(text: str, comment: str, column: int) -> str:
    """Keep a comment that was lined up with others in its column, as far as there is room."""
    code = text[: text.rfind(comment)]
    if comment not in text or not code.endswith("  "):
        return text
    return f"{code.rstrip()}  ".ljust(column) + text[len(code) :]


def _new_word(word: str, role: str, words: Mapping[str, str]) -> str | None:
    """Return the renamed word with its quotes, or None. A word may also be several with commas between."""
    if (key := _key(role, word)) in words:
        return quoted(words[key])
    pieces = [piece.strip() for piece in _LIST_PIECE.findall(word)]
    if "," not in word or all(_key(role, piece) not in words for piece in pieces):
        return None
    return ",".join(quoted(words.get(_key(role, piece), piece)) for piece in pieces) + "," * word.endswith(",")


def _spans(text: str) -> Iterator[tuple[int | str, int, int, str]]:
    """Yield, for each word of a valid line, its number or option's key, its value's start and end, and the value."""
    start, number, open_list = None, 0, ""
    for chunk in _CHUNK.finditer(text):
        start = chunk.start() if start is None else start
        try:
            part = read_line(text[start : chunk.end()])
        except LineError:
            continue  # The space was inside quotes.
        if part.comment:
            return
        for key, value in part.options.items():
            yield key, text.index("=", start) + 1, chunk.end(), value
            open_list = key if value.endswith(",") else ""
        for word in part.words:
            yield open_list or number, start, chunk.end(), word
            number += not open_list
            open_list = open_list if word.endswith(",") else ""
        start = None
