"""A workspace as JSON, without its undo history."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from workbench.analysis.settings import MAX_GAMES, MAX_SEED
from workbench.app.page_memory import PageMemory, Stored
from workbench.app.workspace import Document, Saved, Source, Trial, Workspace
from workbench.design import Design
from workbench.files.design_file import parse_design
from workbench.files.saving import design_text
from workbench.files.snapshots import Snapshot


class DraftDocument(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    label: str
    #: What messages call the design.
    source: str
    opened: str
    present: str
    content: bytes | None
    path: str | None
    disposable: bool = False

    def document(self) -> Document:
        opened = parse_design(self.opened, self.source)
        present = replace(parse_design(self.present, self.source), text=opened.text)
        path = Path(self.path) if self.path else None
        saved = None if self.content is None else Saved(parse_design(self.content, self.source), self.content, path)
        return Document(Source(self.label, opened, saved, self.disposable), present)


class Draft(BaseModel):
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

    def workspace(self) -> Workspace:
        present, *others = (each.document() for each in self.documents)
        workspace = Workspace(present)
        for document in others:
            workspace.put_aside(document)
        known = {(each.design.game_name, bot.name) for each in (present, *others) for bot in each.design.game.bots}
        bots = {(game, seat): bot for game, seat, bot in self.bots if (game, bot) in known}
        workspace.trial = Trial(self.games, self.seed, self.seconds_per_turn, bots, self.paced_game, self.other_paces)
        workspace.pages = PageMemory(self.pages)
        workspace.snapshots = tuple(Snapshot(name, text.encode(), time) for name, text, time in self.snapshots)
        return workspace


class Drafter:
    """Drafts one workspace again and again, writing out only the designs that changed in between."""

    def __init__(self, workspace: Workspace, start: Design) -> None:
        self._workspace = workspace
        #: What the command line gives again at no cost, `--set` included, is not unsaved work.
        self._start = start
        self._texts: dict[int, tuple[Design, str]] = {}

    def draft(self) -> Draft:
        workspace, trial = self._workspace, self._workspace.trial
        present = workspace.document
        unsaved = {
            label: each
            for label, each in workspace.documents.items()
            if workspace.holds_work(each) and each.design != self._start
        }
        documents = [present, *(each for each in unsaved.values() if each.source.key != present.source.key)]
        designs = {id(design): design for each in documents for design in (each.design, each.source.design)}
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
            documents=list(map(self._entry, documents)),
            games=trial.games,
            seed=trial.seed,
            seconds_per_turn=trial.seconds_per_turn,
            paced_game=trial.paced_game,
            bots=[(game, seat, bot) for (game, seat), bot in trial.picked_bots.items()],
            snapshots=[(each.name, each.content.decode(), each.time) for each in workspace.snapshots],
        )

    def _entry(self, document: Document) -> DraftDocument:
        saved = self._workspace.saved_of(document)
        return DraftDocument(
            label=document.source.label,
            source=document.design.source,
            opened=self._texts[id(document.source.design)][1],
            present=self._texts[id(document.design)][1],
            content=saved.content if saved else None,
            path=str(saved.path) if saved and saved.path else None,
            disposable=document.source.disposable,
        )
