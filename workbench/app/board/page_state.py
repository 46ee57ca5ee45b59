"""This module holds what the Board page remembers for a tab, and the work that follows the design in the background."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from engine.common.grid import Cell
from workbench.analysis.board_survey import Option, OverlayKind, Picks, survey_of
from workbench.analysis.runs.batches import Run
from workbench.app.board.placing import PlacingTool
from workbench.app.widgets.background_worker import Answer, BackgroundWorker
from workbench.app.widgets.board.view import Mode
from workbench.app.widgets.design_status import problems_on_screen
from workbench.app.widgets.live_runs import KEEP_ALIVE_SECONDS
from workbench.app.widgets.tab_state import for_this_tab, kept
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import editor_of
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.made_bots import identities
from workbench.model.overlay import Overlay

#: Only the board is redrawn for a stroke. The rest of the page, and the games, wait for a pause this long.
PAUSE_SECONDS = 0.7
#: They also let the overlay finish first, unless it takes longer than this.
_OVERLAY_FIRST_SECONDS = 4.0
#: The figures beside the board rest on so few games, to leave the processor free for the next stroke.
GLANCE_GAMES = 1_000
#: How long a redraw waits for an overlay: briefly if the browser is waiting to hear of a stroke.
_PATIENCE_AFTER_STROKE, _PATIENCE = 0.12, 0.4


@dataclass
class BoardChoices:
    """These are the designer's choices on the Board page. They are kept in the tab's draft."""

    mode: Mode = "Look"
    #: What a click does in Place.
    hand: PlacingTool = field(default_factory=PlacingTool)
    #: The overlay's key by mode. A painter begins with a clear view of the cells.
    overlay_keys: dict[str, str] = field(default_factory=lambda: {"Paint": ""})
    cell: Cell | None = None
    options: dict[str, str | tuple[str, ...]] = field(default_factory=dict)
    #: The key of the design that the page showed last.
    source: str = ""

    def suit(self, workspace: Workspace) -> None:
        """Change to a mode that suits the open design. A blank board has nothing to look at, so it opens to paint."""
        design = workspace.design
        if self.source != workspace.source.key:
            self.source, ground = workspace.source.key, design.legend[0].char
            unpainted = not any(row.strip(ground) for grid in design.maps for row in grid.rows)
            if unpainted and not survey_of(design.game).pieces(design):
                self.mode = "Paint"
        if self.mode == "Place" and editor_of(design.game).placer is None:
            self.mode = "Look"


@dataclass
class BoardPageState:
    """A `BoardPageState` keeps one tab's overlay, checks and quick games in step with the design being edited."""

    overlays: BackgroundWorker[Overlay] = field(default_factory=BackgroundWorker)
    checks: BackgroundWorker[list[Problem]] = field(default_factory=BackgroundWorker)
    #: The table or network that is open under the board.
    below: BackgroundWorker[Any] = field(default_factory=BackgroundWorker)
    _page_shows: object = None
    _design: Design | None = None
    _changed_at: float = 0.0
    _overlay_ready: bool = True
    _run: tuple[object, Run] | None = None

    @property
    def choices(self) -> BoardChoices:
        """These are the choices in the tab's draft, looked up anew because restoring work replaces them."""
        return kept("board-choices", BoardChoices)

    def select(self, cell: Cell) -> None:
        """Select the cell that was clicked, for the overlays and editors that need one."""
        self.choices.cell = cell

    def selected(self, design: Design) -> Cell | None:
        """Return the selected cell, or None if there is none or it is not on this design's maps."""
        cell = self.choices.cell
        return cell if cell and design.symbol_at(cell) else None

    def picks(self, options: Sequence[Option]) -> Picks:
        """Return what was chosen for each option, or its default if this design no longer offers that."""
        picks: dict[str, str | tuple[str, ...]] = {}
        for option in options:
            value = self.choices.options.get(option.key, option.default)
            if option.kind == "several":
                picks[option.key] = tuple(choice for choice in option.choices if choice in value)
            else:
                picks[option.key] = value if value in option.choices else option.default
        return picks

    def follow(self, design: Design, kind: OverlayKind | None) -> tuple[Answer[Overlay], Answer[list[Problem]]]:
        """Return the design's overlay and problems, or the last ones if the new are not ready in a moment."""
        patience = _PATIENCE
        if design is not self._design:
            self._design, self._changed_at, patience = design, time.monotonic(), _PATIENCE_AFTER_STROKE
            if self._run and not self._run[1].done:
                self._run[1].cancel()
                self._run = None
        deadline = time.monotonic() + patience
        if kind:
            cell, picks = self.selected(design) if kind.uses_cell else None, self.picks(kind.options(design))
            self.overlays.ask((design, kind.key, cell, picks), lambda: kind.draw(design, cell, picks))
        overlay = self.overlays.answer(patience) if kind else Answer[Overlay](fresh=True)
        self._overlay_ready = overlay.fresh
        self.checks.ask(design, partial(problems_on_screen, design))
        return overlay, self.checks.answer(max(0.0, deadline - time.monotonic()))

    @property
    def paused(self) -> bool:
        """This is true once the painting has paused long enough for the games and the other panels to catch up."""
        wait = PAUSE_SECONDS if self._overlay_ready else _OVERLAY_FIRST_SECONDS
        return time.monotonic() - self._changed_at > wait

    def note_whole_page(self, design: Design) -> None:
        """Note that the whole page, and not only the board, is being drawn with this design."""
        self._page_shows = self._showing(design)

    def page_is_behind(self, design: Design) -> bool:
        """Return whether the design or the choices have changed since the whole page was drawn."""
        return self._page_shows != self._showing(design)

    def games(self, workspace: Workspace) -> Run:
        """Return the short run behind the figures beside the board, starting it anew if it is out of date."""
        design, trial = workspace.design, workspace.trial
        bots = trial.ready_bots(design)
        key = (design.fingerprint, trial.seed, identities(bots))
        if self._run is None or self._run[0] != key or self._run[1].cut_short:
            if self._run:
                self._run[1].cancel()
            run = Run(design, GLANCE_GAMES, trial.seed, bots, keep_alive=KEEP_ALIVE_SECONDS)
            self._run = key, run.start()
        return self._run[1]

    def _showing(self, design: Design) -> object:
        choices = self.choices
        return design, choices.mode, choices.cell, dict(choices.options)


def board_page_state() -> BoardPageState:
    """Return this tab's state of the Board page."""
    return for_this_tab("board-page-state", BoardPageState)


def start_editing() -> None:
    """Make the Board page open with the painter, and with the editors first under the board."""
    board_page_state().choices.mode = "Paint"
