"""This module turns a workspace, without its undo history, into the JSON of a draft and back."""

from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from workbench.app.workspace.draft_pictures import DraftAlbum
from workbench.app.workspace.page_memory import PageMemory, Stored
from workbench.app.workspace.workspace import Document, Saved, Source, Trial, Workspace, design_in
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import design_text, read_content
from workbench.files.designs.snapshots import Snapshot
from workbench.files.pictures.album import Album, album_beside
from workbench.files.text import decode_text, reading_as
from workbench.model.design import GAMES, Design
from workbench.model.errors import InputError
from workbench.model.run_settings import MAX_GAMES, MAX_SEED

#: A file's path, and a text that it has had.
Version = tuple[str | None, str]


class DraftDocument(BaseModel):
    """A `DraftDocument` is one design in a draft: as it was opened, as it is now, and as its file has it."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    label: str
    #: What messages call the design.
    source: str
    opened: str
    present: str
    content: bytes | None
    path: str | None
    disposable: bool = False
    written_here: bool = False
    #: Its label in the list of designs, and so in `Draft.unsaved`.
    listed_as: str = ""
    #: The encoding that the designer chose for `content`, if any.
    encoding: str | None = None
    opened_pictures: DraftAlbum = DraftAlbum()
    present_pictures: DraftAlbum = DraftAlbum()

    @property
    def saved_text(self) -> str:
        """This is the text of the design's file, as the tab last read or saved it."""
        with reading_as(self.encoding):
            return decode_text(self.content or b"", self.source)

    def is_lost_without_draft(self, improved_on: Container[Version]) -> bool:
        """Tell whether a design with a file has work that only this draft still holds.

        A saved one is not missed once another tab has opened it and saved over it.
        """
        content = read_content(Path(self.path or ""))
        if not self.present_pictures.is_all_in(album_beside(Path(self.path or ""))):
            return True
        if self.present == self.saved_text and (content == self.content or (self.path, self.present) in improved_on):
            return False
        return design_in(content, self.encoding) != parse_design(self.present, self.source)

    def document(self, album_of: Callable[[DraftAlbum], Album]) -> Document:
        """Read the design back, for a workspace."""
        opened = parse_design(self.opened, self.source, album_of(self.opened_pictures))
        present = parse_design(self.present, self.source, album_of(self.present_pictures))
        path = Path(self.path) if self.path else None
        album = album_beside(path) if path else album_of(self.opened_pictures)
        saved = None
        if self.content is not None:
            with suppress(InputError):  # If the file's encoding is now guessed wrongly, the work comes back unsaved.
                saved = replace(
                    Saved.read(self.content, self.source, path, self.encoding, album), written_here=self.written_here
                )
        return Document(Source(self.label, opened, saved, self.disposable), present)


class Draft(BaseModel):
    """A `Draft` is all of one tab's work, as it is written to disk."""

    version: Literal[1] = 1
    #: The labels of the documents that hold unsaved work, of the snapshots, and of the pages' work.
    unsaved: list[str]
    #: The present one comes first.
    documents: list[DraftDocument] = Field(min_length=1)
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int = Field(ge=0, le=MAX_SEED)
    seconds_per_turn: int = Field(ge=1)
    paced_game: str = ""
    other_paces: dict[str, PositiveInt] = Field(default_factory=dict)
    bots: list[tuple[str, int, str]]
    #: The name, design file and time of each.
    snapshots: list[tuple[str, str, float]] = Field(default_factory=list)
    pages: dict[str, Stored] = Field(default_factory=dict)

    def unsaved_now(self, improved_on: Container[Version]) -> list[str]:
        """Return `unsaved` by the files as they are now.

        A file that the tab only read may change or go without an offer to restore it.
        """
        lost = {
            each.listed_as: each.is_lost_without_draft(() if each.listed_as in self.unsaved else improved_on)
            for each in self.documents
            if each.path and each.listed_as and (each.written_here or each.listed_as in self.unsaved)
        }
        return [
            label for label in [*lost, *(each for each in self.unsaved if each not in lost)] if lost.get(label, True)
        ]

    def improved_on(self) -> set[Version]:
        """Return the versions that this tab opened and then saved over."""
        return {
            (each.path, each.opened) for each in self.documents if each.written_here and each.opened != each.saved_text
        }

    def picture_digests(self) -> set[str]:
        """Return the digests of the pictures that are kept beside the draft."""
        albums = (album for each in self.documents for album in (each.opened_pictures, each.present_pictures))
        return {digest for album in albums for digest in album.digests.values()}

    def workspace(self, album_of: Callable[[DraftAlbum], Album] = DraftAlbum.album) -> Workspace:
        """Rebuild the workspace, leaving out bots that this release does not have. `album_of` finds its pictures."""
        present, *others = (each.document(album_of) for each in self.documents)
        workspace = Workspace(present)
        for document in others:
            workspace.put_aside(document)
        games = {game for game, _, _ in self.bots if game in GAMES}
        known = {(game, bot.name) for game in games for bot in GAMES[game].bots}
        bots = {(game, seat): bot for game, seat, bot in self.bots if (game, bot) in known}
        workspace.trial = Trial(self.games, self.seed, self.seconds_per_turn, bots, self.paced_game, self.other_paces)
        workspace.pages = PageMemory(self.pages)
        workspace.snapshots = tuple(Snapshot(name, text.encode(), time) for name, text, time in self.snapshots)
        return workspace


class Drafter:
    """A `Drafter` drafts one workspace again and again, writing out only the designs that changed in between."""

    def __init__(self, workspace: Workspace, start: Document) -> None:
        self._workspace = workspace
        self._start = start
        self._texts: dict[int, tuple[Design, str]] = {}

    def draft(self) -> Draft:
        """Return the draft of the workspace as it is now."""
        workspace, trial = self._workspace, self._workspace.trial
        listed = workspace.documents
        unsaved = [label for label, each in listed.items() if workspace.holds_work(each) and not self._is_start(each)]
        # A saved design is kept too, since its file may be changed or deleted while the tab is closed.
        documents = {workspace.label: workspace.document} | {
            label: each
            for label, each in listed.items()
            if label in unsaved or ((saved := workspace.saved_of(each)) and saved.path)
        }
        designs = {id(design): design for each in documents.values() for design in (each.design, each.source.design)}
        self._texts = {key: self._texts.get(key) or (design, design_text(design)) for key, design in designs.items()}
        pages = workspace.pages.stored()
        return Draft(
            unsaved=[
                *unsaved,
                *(f"snapshot “{each.name}”" for each in workspace.snapshots),
                *(label for each in pages.values() for label in each.work),
            ],
            pages=pages,
            other_paces=trial.other_paces,
            documents=[self._entry(label, each) for label, each in documents.items()],
            games=trial.games,
            seed=trial.seed,
            seconds_per_turn=trial.seconds_per_turn,
            paced_game=trial.paced_game,
            bots=[(game, seat, bot) for (game, seat), bot in trial.picked_bots.items()],
            snapshots=[(each.name, each.content.decode(), each.time) for each in workspace.snapshots],
        )

    def _is_start(self, document: Document) -> bool:
        """Tell whether the command line gives this document again at no cost, `--set` included."""
        saved, start = self._workspace.saved_of(document), self._start
        return document.design == start.design and saved is not None and saved.design_now() == start.source.design

    def _entry(self, label: str, document: Document) -> DraftDocument:
        saved = self._workspace.saved_of(document)
        return DraftDocument(
            label=document.source.label,
            source=document.design.source,
            opened=self._texts[id(document.source.design)][1],
            present=self._texts[id(document.design)][1],
            content=saved.content if saved else None,
            path=str(saved.path) if saved and saved.path else None,
            disposable=document.source.disposable,
            written_here=bool(saved and saved.written_here),
            listed_as=label,
            encoding=saved.encoding if saved else None,
            opened_pictures=DraftAlbum.of(document.source.design),
            present_pictures=DraftAlbum.of(document.design),
        )
