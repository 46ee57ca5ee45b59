"""This module keeps the versions of a design: who made each, when, why, and what changed."""

import hashlib
import math
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, ClassVar

from workbench.analysis.compare.differences import differences
from workbench.analysis.figures.estimates import UNKNOWN, Estimate
from workbench.analysis.runs.engine_version import engine_version
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.designs.saving import design_bytes
from workbench.files.designs.snapshots import Snapshot
from workbench.files.pictures.album import with_album
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.versions import code_of, version_id
from workbench.team.people import Person, checked_name, checked_text, require_name
from workbench.team.pictures import album_of_version, drop_unused_pictures, keep_pictures, picture_changes
from workbench.team.store import Records, Store, StoreError, new_id

MAX_VERSIONS = 5_000  # of one design
MAX_REASON_LENGTH = 500
GAMES_A_VERSION = 2_000
AS_OPENED = "As it was opened"

_MOST_CHANGES_KEPT = 200


@dataclass(frozen=True)
class Figures:
    """`Figures` are a version's headline figures, by key. There are none for one that cannot be played."""

    #: The rules and bots that played. Figures from others are measured again, so that all can be compared.
    engine: str = ""
    #: As `Estimate.as_json` gives them. A playing time is at the game's usual pace.
    estimates: dict[str, dict[str, Any]] = field(default_factory=dict)

    def estimate(self, key: str) -> Estimate:
        """Return one figure, which is unknown if the version lacks it."""
        numbers: dict[str, Any] = {
            name: math.nan if each is None else each for name, each in self.estimates.get(key, {}).items()
        }
        return Estimate(**numbers) if numbers else UNKNOWN


@dataclass(frozen=True)
class Version:
    """A `Version` is a design as somebody kept it. Designs of one game and name share a history."""

    TABLE: ClassVar[str] = "versions"

    #: `version_id` of the design.
    id: str
    game: str
    design: str
    #: The version that it was made from.
    parent: str | None
    person: str
    author: str
    time: float
    reason: str
    #: How it differs from its parent, in sentences.
    changes: tuple[str, ...] = ()
    figures: Figures = field(default_factory=Figures)

    @property
    def code(self) -> str:
        """This is the version's name, as reports and printed sheets give it."""
        return code_of(self.id)

    @property
    def is_measured(self) -> bool:
        """This is true if the figures are from today's rules and bots."""
        return self.figures.engine == engine_version()

    @property
    def title(self) -> str:
        """This names the version in a list, by its code and the start of its reason."""
        return f"{self.code}: {self.reason[:60]}" if self.reason else self.code


@dataclass(frozen=True)
class Content:
    """A `Content` is the design file of a version."""

    TABLE: ClassVar[str] = "contents"

    id: str
    content: bytes


@dataclass(frozen=True)
class Notice:
    """A `Notice` tells one person something, until they dismiss it."""

    TABLE: ClassVar[str] = "notices"

    id: str
    person: str
    time: float
    text: str


@dataclass(frozen=True)
class SeenSnapshot:
    """A `SeenSnapshot` marks a snapshot as taken into the history, so that it stays out once its version is deleted."""

    TABLE: ClassVar[str] = "snapshots_seen"

    id: str


def versions_of(store: Store, game: str, name: str) -> list[Version]:
    """List the history of the design of this game and name, the newest first."""
    with store.reading() as records:
        return records.all(Version, "game = ? AND design = ? ORDER BY time DESC, rowid DESC", game, name)


def designs_in(store: Store) -> list[tuple[str, str]]:
    """List the game and the name of each design that has a history, the most recently changed first."""
    with store.reading() as records:
        found = records.execute("SELECT game, design FROM versions GROUP BY game, design ORDER BY max(time) DESC")
        return [(game, name) for game, name in found]


def content_of(store: Store, version: str) -> bytes:
    """Return a version's design file."""
    with store.reading() as records:
        return _content(records, version)


def design_of(store: Store, version: str) -> Design:
    """Return the design of a version, with its pictures."""
    design = _parsed(content_of(store, version), f"version {code_of(version)}")
    return with_album(design, album_of_version(store, version)) if design.pictures else design


def keep_version(store: Store, person: Person, design: Design, reason: str, base: Design | None = None) -> Version:
    """Put a design into its history, as made from `base`. Return its version, which may have been there before.

    A base that is not in the history is kept first. If somebody else has changed it too, both people get a notice.
    """
    reason = checked_text("The reason", reason, MAX_REASON_LENGTH, one_line=True)
    require_name(store, person)
    now = time.time()
    with store.writing() as records:
        if known := records.one(Version, version_id(design)):
            return known
        parent = None
        if base and _history_of(base) == _history_of(design) and version_id(base) != version_id(design):
            parent = records.one(Version, version_id(base)) or _add(records, person, base, AS_OPENED, now)
        version = _add(records, person, design, reason, now, parent)
        for rival in records.all(Version, "parent = ? AND person != ?", parent and parent.id, person.id):
            _tell_of_fork(records, version, rival)
            _tell_of_fork(records, rival, version)
    return version


def adopt_snapshots(store: Store, person: Person, snapshots: Iterable[Snapshot]) -> list[str]:
    """Put snapshots into their designs' histories, each once. Return why any of them cannot be opened."""
    if store.shared:
        checked_name(person.name)
    troubles = []
    marked = {hashlib.sha256(each.content).hexdigest(): each for each in sorted(snapshots, key=lambda one: one.time)}
    with store.reading() as records:
        unseen = {mark: each for mark, each in marked.items() if not records.one(SeenSnapshot, mark)}
    for mark, snapshot in unseen.items():
        try:
            design = snapshot.design()
        except InputError as error:
            troubles.append(str(error))
            continue
        with store.writing() as records:
            if not records.one(Version, version_id(design)):
                _add(records, person, design, snapshot.name, snapshot.time)
            records.put(SeenSnapshot(mark))
    return troubles


def delete_version(store: Store, person: Person, version: str) -> None:
    """Delete one of a person's own versions for good, unless games were played on it or comments made."""
    with store.writing() as records:
        found = records.one(Version, version)
        if found is None:
            return
        if store.shared and found.person != person.id:
            raise InputError(f"Only {found.author} can delete version {found.code}.")
        for table, what in (("playtests", "playtests"), ("tables", "games at a table"), ("comments", "comments")):
            if records.execute(f"SELECT 1 FROM {table} WHERE version = ?", (version,)).fetchone():
                raise InputError(f"Version {found.code} has {what}, so it stays in the history.")
        for child in records.all(Version, "parent = ?", version):
            changes = _changes(records, found.parent, child.id, _parsed(_content(records, child.id), child.code))
            records.put(replace(child, parent=found.parent, changes=changes))
        records.delete(Version, "id = ?", version)
        drop_unused_pictures(records)


def measure_versions(runner: Runner, store: Store, versions: Sequence[Version]) -> None:
    """Play each of these versions on the same luck, and store its headline figures, until the work is cancelled."""
    runner.plan(GAMES_A_VERSION * len(versions))
    for version in versions:
        try:
            results = runner.play(design_of(store, version.id), GAMES_A_VERSION)
            estimates = {one.key: results.estimate(one).as_json() for one in results.metrics.figures}
        except CancelledWorkError:
            return
        except StoreError:
            raise
        except InputError:  # It cannot be played.
            estimates = {}
        with store.writing() as records:
            if found := records.one(Version, version.id):
                records.put(replace(found, figures=Figures(engine_version(), estimates)))


def notices_for(store: Store, person: str) -> list[Notice]:
    """List what a person has yet to be told, the oldest first."""
    with store.reading() as records:
        return records.all(Notice, "person = ? ORDER BY time", person)


def dismiss(store: Store, notice: Notice) -> None:
    """Forget a notice that has been read."""
    with store.writing() as records:
        records.delete(Notice, "id = ?", notice.id)


_parsed = lru_cache(maxsize=64)(parse_design)


def _history_of(design: Design) -> tuple[str, str]:
    return design.game_name, design.name


def _content(records: Records, version: str) -> bytes:
    if found := records.one(Content, version):
        return found.content
    raise InputError(f"Version {code_of(version)} has been deleted from the history.")


def _add(
    records: Records, person: Person, design: Design, reason: str, when: float, parent: Version | None = None
) -> Version:
    """Store a version. Without a parent, it follows the latest one before it."""
    history = _history_of(design)
    if records.count(Version, "game = ? AND design = ?", *history) >= MAX_VERSIONS:
        raise InputError(f"A design has at most {MAX_VERSIONS:,} versions. Delete some, or give it a new name.")
    earlier = "game = ? AND design = ? AND time <= ? ORDER BY time DESC, rowid DESC LIMIT 1"
    parent_id = next(
        (each.id for each in ([parent] if parent else records.all(Version, earlier, *history, when))), None
    )
    version = Version(version_id(design), *history, parent_id, person.id, person.name, when, reason)
    # A design without a name of its own would take its file's.
    named = design_from_data({**design.data(), "name": design.name}, design.source, design.text)
    records.put(version)
    records.put(Content(version.id, design_bytes(named)))
    keep_pictures(records, version.id, design)
    records.put(version := replace(version, changes=_changes(records, parent_id, version.id, design)))
    return version


def _changes(records: Records, parent: str | None, version: str, design: Design) -> tuple[str, ...]:
    if parent is None:
        return ()
    with suppress(InputError):  # The parent's file was edited in an export, and no longer opens.
        found = differences(before := _parsed(_content(records, parent), code_of(parent)), design)
        told = [*(f"{one.parameter.label}: {one.words}." for one in found.rules), *found.board, *found.tables]
        told += picture_changes(records, parent, before, version, design)
        if len(told) > _MOST_CHANGES_KEPT:
            told[_MOST_CHANGES_KEPT:] = [f"There are {len(told) - _MOST_CHANGES_KEPT:,} more changes."]
        return tuple(told) or ("Nothing that bears on play: only words, looks or scripts.",)
    return ()


def _tell_of_fork(records: Records, own: Version, other: Version) -> None:
    text = (
        f"You and {other.author} both changed version {code_of(own.parent or '')} of {own.design}. "
        f"Both are kept: yours is {own.code}, and theirs is {other.code}. Compare them on the History page."
    )
    records.put(Notice(new_id(), own.person, time.time(), text))
