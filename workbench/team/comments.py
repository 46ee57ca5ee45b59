"""This module keeps a team's comments on a design, in threads that are pinned to a part of it."""

import time
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.versions import version_id
from workbench.team.people import Person, checked_text, require_name
from workbench.team.store import Store

MAX_COMMENT_LENGTH = 2_000
MAX_COMMENTS = 50_000  # on one design, with their answers

PinKind = Literal["design", "cell", "thing", "finding", "step"]


@dataclass(frozen=True)
class Pin:
    """A `Pin` says what a thread is about."""

    kind: PinKind = "design"
    #: Finds it again: a cell's name, a thing's kind and id, a finding's key, or a script's checksum and a step.
    key: str = ""
    #: What people call it.
    label: str = ""


@dataclass(frozen=True)
class Comment:
    """A `Comment` opens a thread, or answers one."""

    TABLE: ClassVar[str] = "comments"

    id: str
    game: str
    design: str
    #: The version that its author had open, which need not be in the history.
    version: str
    #: The id of the comment that opened the thread.
    thread: str
    pin: Pin
    person: str
    author: str
    time: float
    text: str
    #: Who closed the thread, on the comment that opened it. It is empty while the thread is open.
    closed_by: str = ""


@dataclass(frozen=True)
class PinnedScript:
    """A `PinnedScript` is the script whose step a thread is about, so that everyone can watch it."""

    TABLE: ClassVar[str] = "pinned_scripts"

    id: str
    script: str


@dataclass(frozen=True)
class Thread:
    """A `Thread` is a comment with its answers."""

    opening: Comment
    answers: tuple[Comment, ...]

    @property
    def is_open(self) -> bool:
        """This is true until somebody closes it."""
        return not self.opening.closed_by


def threads_on(store: Store, game: str, name: str, kind: PinKind | None = None, key: str | None = None) -> list[Thread]:
    """List a design's threads, the most recently active first. `kind` and `key` narrow them by their pins."""
    with store.reading() as records:
        comments = records.all(
            Comment,
            "game = ?1 AND design = ?2 AND (?3 IS NULL OR json_extract(pin, '$.kind') = ?3) "
            "AND (?4 IS NULL OR json_extract(pin, '$.key') = ?4) ORDER BY time, rowid",
            *(game, name, kind, key),
        )
    by_thread: dict[str, list[Comment]] = {}
    for comment in comments:
        by_thread[comment.thread] = [*by_thread.pop(comment.thread, ()), comment]
    return [Thread(first, tuple(answers)) for first, *answers in reversed(by_thread.values())]


def add_comment(
    store: Store, person: Person, id: str, design: Design, pin: Pin, text: str, thread: str = "", script: str = ""
) -> None:
    """Open a thread on a pin, or answer `thread`, which opens it again. The same `id` twice adds one comment."""
    if not (text := checked_text("The comment", text, MAX_COMMENT_LENGTH)):
        raise InputError("The comment is empty. Type something first.")
    require_name(store, person)
    history, now = (design.game_name, design.name), time.time()
    with store.writing() as records:
        if records.one(Comment, id):
            return
        if opening := records.one(Comment, thread):
            history, pin, now = (opening.game, opening.design), opening.pin, max(now, opening.time)
            records.put(replace(opening, closed_by=""))
        elif thread:
            raise InputError("That comment has been deleted. Start a new one.")
        if records.count(Comment, "game = ? AND design = ?", *history) >= MAX_COMMENTS:
            raise InputError(f"A design has at most {MAX_COMMENTS:,} comments. Delete some first.")
        records.put(Comment(id, *history, version_id(design), thread or id, pin, person.id, person.name, now, text))
        if script:
            records.put(PinnedScript(id, script))


def close_thread(store: Store, person: Person, thread: str, closed: bool = True) -> None:
    """Mark a thread as settled, or open it again."""
    require_name(store, person)
    with store.writing() as records:
        if opening := records.one(Comment, thread):
            records.put(replace(opening, closed_by=(person.name or "you") if closed else ""))


def delete_comment(store: Store, person: Person, id: str) -> None:
    """Delete one of a person's own comments, unless others' answers depend on it."""
    with store.writing() as records:
        if records.count(Comment, "thread = ? AND id != thread", id):
            raise InputError("This comment has answers, so it stays. Close it instead.")
        records.delete(Comment, "id = ? AND person = ?", id, person.id)


def pinned_script(store: Store, thread: str) -> str:
    """Return the script that a thread on a step is about, or nothing."""
    with store.reading() as records:
        found = records.one(PinnedScript, thread)
    return found.script if found else ""
