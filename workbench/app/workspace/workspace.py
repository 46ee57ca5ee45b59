"""This module holds what one browser tab works on. Every change passes through `Workspace`; widgets only mirror it."""

from collections import deque
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from uuid import uuid4

from engine.common.parameters import Value, Values
from workbench.analysis.figures.metrics import metrics_of
from workbench.app.workspace.page_memory import PageMemory
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import read_content
from workbench.files.designs.snapshots import Snapshot
from workbench.files.pictures.album import NO_ALBUM, Album, pictures_outside_its_folder, with_fresh_pictures
from workbench.files.text import reading_as
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.made_bots import TRAINED, TaughtBot
from workbench.model.run_settings import DEFAULT_GAMES, SECONDS_PER_TURN

UNDO_STEPS = 200

_with_changes_of = lru_cache(maxsize=8)(Design.with_changes_of)


@dataclass(frozen=True)
class Saved:
    """A `Saved` is a design as it stands in a file. A built-in or uploaded one has no path to be saved to."""

    design: Design
    content: bytes
    path: Path | None = None
    #: Whether this tab wrote the file, and did not only read it.
    written_here: bool = False
    #: The encoding that the designer chose for it, if any.
    encoding: str | None = None
    #: If its encoding was guessed, this sentence says which it was read in.
    guess: str = ""

    @classmethod
    def read(
        cls, content: bytes, source: str, path: Path | None = None, encoding: str | None = None, album: Album = NO_ALBUM
    ) -> "Saved":
        """Open a file's content. A refusal names any guess of its encoding, since that may be the cause."""
        notes: list[str] = []
        try:
            with reading_as(encoding, notes.append):
                return cls(
                    parse_design(content, source, album),
                    content,
                    path,
                    encoding=encoding,
                    guess="".join(notes).replace(source, Path(source).name),
                )
        except InputError as error:
            hints = (f"{note} If that is wrong, choose its encoding and try again." for note in notes)
            raise InputError("\n".join([str(error), *hints])) from None

    def design_now(self) -> Design | None:
        """Return what the file holds now, whoever has changed it, or None if it is gone or does not open."""
        content = read_content(self.path) if self.path else self.content
        return self.design if content == self.content else design_in(content, self.encoding)

    def holds(self, design: Design) -> bool:
        """Tell whether saving this design would change nothing: the file has its text, and the folder its pictures."""
        now = self.design_now()
        if now is None or not design.pictures:
            return now == design
        # A picture that another program has changed in the folder is saved already.
        elsewhere = pictures_outside_its_folder(design)
        return now.without_picture_files() == design.without_picture_files() and all(
            each.file == other.file
            for each, other in zip(design.pictures, now.pictures, strict=True)
            if each.path in elsewhere
        )


@lru_cache(maxsize=8)
def design_in(content: bytes | None, encoding: str | None) -> Design | None:
    """Return the design in a file's content, or None if there is no content or it does not open."""
    try:
        return None if content is None else Saved.read(content, "", encoding=encoding).design
    except InputError:
        return None


@dataclass(frozen=True)
class Source:
    """A `Source` is a design as it was opened, with the label that it has in the list of designs."""

    label: str
    design: Design
    #: None for a design that is in no file yet.
    saved: Saved | None = None
    #: Whether it is made again at no cost, as a blank board is and an imported map is not.
    disposable: bool = False
    #: Tells apart two openings of one design.
    key: str = field(default_factory=lambda: uuid4().hex, compare=False)


@dataclass(frozen=True)
class Document:
    """A `Document` is a source with the designer's changes. It is one step of the undo history."""

    source: Source
    design: Design


@dataclass
class Trial:
    """A `Trial` says how a design is tried out. None of this belongs to the design or to its undo history."""

    games: int = DEFAULT_GAMES
    seed: int = 0
    seconds_per_turn: int = SECONDS_PER_TURN
    #: The bots that were picked, by game and seat, so that a seat keeps its bot while it stands empty.
    picked_bots: dict[tuple[str, int], str] = field(default_factory=dict)
    #: The game that `seconds_per_turn` is for, once that is known.
    paced_game: str = ""
    #: The seconds a turn that were chosen for other games.
    other_paces: dict[str, int] = field(default_factory=dict)
    #: By game and design's name: the bot that was last trained, and the fingerprint of the version that it learnt.
    learnt: dict[tuple[str, str], tuple[TaughtBot, str]] = field(default_factory=dict, compare=False)

    def take_pace_of(self, design: Design) -> None:
        """Switch to the seconds a turn of this design's game. A turn is longer in one game than another."""
        game = design.game_name
        if game != self.paced_game:
            if self.paced_game:
                self.other_paces = {**self.other_paces, self.paced_game: self.seconds_per_turn}
            self.seconds_per_turn = self.other_paces.get(game) or metrics_of(design).pace.usual
            self.paced_game = game

    def bots(self, design: Design, seats: int | None = None) -> tuple[str, ...]:
        """Return a bot's name for each seat. `seats` is for a script, which may have more players than its design."""
        game = design.game
        seats = len(game.seats(design)) if seats is None else seats
        return tuple(self.picked_bots.get((game.name, seat), game.default_bot) for seat in range(seats))

    def ready_bots(self, design: Design, seats: int | None = None) -> tuple[str, ...]:
        """Return `bots` for work that cannot wait for a training. The names say who plays in place of `trained`."""
        ready = design.game.default_bot
        if learnt := self.learnt.get((design.game_name, design.name)):
            bot, fingerprint = learnt
            ready = bot if fingerprint == design.fingerprint else TaughtBot(f"{bot} (on another version)", bot.lessons)
        return tuple(ready if name == TRAINED else name for name in self.bots(design, seats))

    def learn(self, design: Design, bot: TaughtBot) -> None:
        """Have this bot, which was trained on this version, play the design's `trained` seats from now on."""
        self.learnt = {**self.learnt, (design.game_name, design.name): (bot, design.fingerprint)}

    def has_learnt(self, design: Design) -> bool:
        """Tell whether a bot was trained on any version of this design."""
        return (design.game_name, design.name) in self.learnt

    def pick_bot(self, design: Design, seat: int, bot: str) -> None:
        """Put a bot in a seat, for every design of this game."""
        self.picked_bots[design.game.name, seat] = bot


class Workspace:
    """A `Workspace` holds the designs that are open in one tab, with their undo history and what was saved."""

    def __init__(self, document: Document) -> None:
        self.trial = Trial()
        self.pages = PageMemory()
        #: Those that are in no file. They are outside the undo history.
        self.snapshots: tuple[Snapshot, ...] = ()
        #: Called after each change, also one made while only a part of the page is redrawn.
        self.on_change: Callable[[], None] = lambda: None
        #: Called first for an edit, its undo or its redo, with the design before and after. Not for a switch of design.
        self.on_edit: Callable[[Design, Design], None] = lambda before, after: None
        self._document = document
        self._past: deque[Document] = deque(maxlen=UNDO_STEPS)
        self._future: list[Document] = []
        # Both by the source's key, and outside the history: undo takes back an edit, not a save.
        self._latest = {document.source.key: document}
        self._saved: dict[str, Saved] = {}

    @property
    def document(self) -> Document:
        """This is the document that the designer is working on."""
        return self._document

    @property
    def design(self) -> Design:
        """This is the present design, with all its changes."""
        return self._document.design

    @property
    def source(self) -> Source:
        """This says where the present design came from."""
        return self._document.source

    @property
    def opened(self) -> Design:
        """This is the design as it was opened: what figures are compared with, and what a reset returns to."""
        return self.source.design

    @property
    def changed_rules(self) -> dict[str, Value]:
        """These are the rules that differ from the design as it was opened, with their present values."""
        before = self.rules_as_opened
        return {name: value for name, value in self.design.rules.items() if value != before.get(name)}

    @property
    def rules_as_opened(self) -> Values:
        """These are the values that a reset returns to. A thing that was edited since has those of its table."""
        return _with_changes_of(self.design, self.opened).rules

    @property
    def saved(self) -> Saved | None:
        """This is the present design as its file last had it, or None if it is in no file."""
        return self.saved_of(self._document)

    @property
    def unsaved(self) -> bool:
        """This is true if no file holds the present design."""
        return self.saved is None or not self.saved.holds(self.design)

    @property
    def documents(self) -> dict[str, Document]:
        """These are all the designs opened in this tab, as they were left, each by a label of its own."""
        labelled: dict[str, Document] = {}
        for document in list(self._latest.values()):
            labelled[_free_label(self._label_of(document), labelled)] = document
        return labelled

    @property
    def label(self) -> str:
        """This is the present design's label in the list of designs."""
        return next(label for label, each in self.documents.items() if each.source.key == self.source.key)

    @property
    def can_undo(self) -> bool:
        """This is true if there is a step to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """This is true if an undone step can be made again."""
        return bool(self._future)

    def saved_of(self, document: Document) -> Saved | None:
        """Return a document as its file last had it, or None if it is in no file."""
        return self._saved.get(document.source.key, document.source.saved)

    def holds_work(self, document: Document) -> bool:
        """Tell whether a document has work that exists nowhere else."""
        saved = self.saved_of(document)
        if saved is None:
            return document.design != document.source.design or not document.source.disposable
        return not saved.holds(document.design)

    def open(self, source: Source) -> None:
        """Work on another design. The one before it stays among `documents`, with its changes."""
        self._forget_unchanged(source.label)
        if source.saved and source.saved.path:
            self._forget_only_read(source.saved.path)
        self.resume(Document(source, source.design))

    def resume(self, document: Document) -> None:
        """Make this document the present one, as one step of the history."""
        self._past.append(self._document)
        self._future.clear()
        self._show(document)

    def switch_to(self, key: str) -> None:
        """Go on with the open design whose source has this key, as it was left."""
        if key != self.source.key and key in self._latest:
            self.resume(self._latest[key])

    def take_over(self, document: Document, saved: Saved | None) -> None:
        """Go on with another tab's document, which may have begun as a copy of one of ours."""
        source = Source(document.source.label, document.source.design, saved, document.source.disposable)
        self._forget_unchanged(self._label_of(Document(source, document.design)))
        self.resume(Document(source, document.design))

    def put_aside(self, document: Document) -> None:
        """Add to `documents`, and go on with the present design."""
        self._latest[document.source.key] = document

    def close(self, document: Document) -> None:
        """Drop a design other than the present one from `documents`."""
        if document.source.key != self.source.key:
            self._latest.pop(document.source.key, None)
            self.on_change()

    def mark_saved(self, saved: Saved) -> None:
        """Record that the present design was written to a file, beside which its pictures now are."""
        self._saved[self.source.key] = saved
        if saved.design.without_picture_files() == self.design.without_picture_files():
            self._document = self._latest[self.source.key] = replace(self._document, design=saved.design)
        self.on_change()

    def follow_pictures(self) -> None:
        """Take in the pictures that another program has changed in the design's folder. That is no step to undo."""
        if (fresh := with_fresh_pictures(self.design)) is not self.design:
            self._document = self._latest[self.source.key] = replace(self._document, design=fresh)

    def add_snapshot(self, snapshot: Snapshot) -> None:
        """Keep a snapshot in this tab. One from another tab gets a number if its name is taken."""
        if snapshot not in self.snapshots:
            name = _free_label(snapshot.name, [each.name for each in self.snapshots])
            self.snapshots += (replace(snapshot, name=name),)
            self.on_change()

    def remove_snapshot(self, snapshot: Snapshot) -> None:
        """Drop a snapshot that is kept in this tab."""
        self.snapshots = tuple(each for each in self.snapshots if each != snapshot)
        self.on_change()

    def change(self, design: Design) -> None:
        """Replace the design with an edited one, as one step of the history."""
        if design != self.design:
            self.resume(replace(self._document, design=design))

    def set_rule(self, name: str, value: Value) -> None:
        """Change one rule, as one step of the history."""
        self.change(self.design.with_rules({name: value}))

    def reset_rules(self, *names: str) -> None:
        """Put these rules back as they were when the design was opened, as one step of the history."""
        self.change(self.design.with_changes_of(self.opened, names))

    def undo(self) -> None:
        """Take back the last edit or switch of design, if there is one."""
        if self._past:
            self._future.append(self._document)
            self._show(self._past.pop())

    def redo(self) -> None:
        """Make the last undone step again, if there is one."""
        if self._future:
            self._past.append(self._document)
            self._show(self._future.pop())

    def copy(self) -> "Workspace":
        """Return the same work and history, to go on with separately."""
        twin = Workspace(self._document)
        twin.trial = replace(self.trial, picked_bots=dict(self.trial.picked_bots))
        twin.snapshots, twin.pages = self.snapshots, self.pages.copy()
        twin._past, twin._future = self._past.copy(), self._future.copy()
        twin._latest, twin._saved = self._latest.copy(), self._saved.copy()
        return twin

    def _forget_unchanged(self, label: str) -> None:
        for document in list(self._latest.values()):
            if self._label_of(document) == label and not self.holds_work(document):
                del self._latest[document.source.key]

    def _forget_only_read(self, path: Path) -> None:
        """Forget a file's versions that hold none of this tab's work, as it is being opened again."""
        for document in list(self._latest.values()):
            saved = self.saved_of(document)
            if saved and saved.path == path and not saved.written_here and document.design == saved.design:
                del self._latest[document.source.key]

    def _label_of(self, document: Document) -> str:
        saved = self.saved_of(document)
        return saved.path.name if saved and saved.path else document.source.label

    def _show(self, document: Document) -> None:
        before = self._document
        self._document = self._latest[document.source.key] = document
        if before.source.key == document.source.key:
            self.on_edit(before.design, document.design)
        self.on_change()


def _free_label(label: str, taken: Container[str]) -> str:
    numbered = (f"{label} {number}" for number in count(2))
    return next(each for each in chain([label], numbered) if each not in taken)
