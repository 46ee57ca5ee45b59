"""This module runs a tab's search: it starts it, keeps it in the draft, goes on with it, and applies what it found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from workbench.analysis.tuning.journal import Journal
from workbench.analysis.tuning.knobs import tunables_of
from workbench.analysis.tuning.request import TuningRequest, read_tuning_request
from workbench.analysis.tuning.tuner import Tuning, tune_with
from workbench.app.tuning.form import THOROUGHNESS, TuneForm, figures_of, suggested_form
from workbench.app.tuning.kept_search import KeptSearch, reopened
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.out_of_date import Origin, Perishable
from workbench.app.widgets.tab_state import for_this_tab, kept
from workbench.app.widgets.undo_button import UndoableChange
from workbench.app.workspace.workspace import Workspace
from workbench.model.errors import InputError


@dataclass
class TuneWork:
    """This is the Tune page's part of the draft for one game: the form, and the latest search."""

    form: TuneForm
    search: KeptSearch | None = None

    def labels(self) -> list[str]:
        """Name the search if it would be a loss, in the words of the offer to restore it."""
        return [f"a search on “{self.search.name}”"] if self.search and not self.search.spent else []


class TabSearch:
    """A `TabSearch` carries out what the designer does on the Tune page, for one tab and one game."""

    def __init__(self, workspace: Workspace, panel: JobPanel[Tuning], work: TuneWork) -> None:
        self.workspace, self.panel, self.work, self.form = workspace, panel, work, work.form
        self.journal: Journal | None = None
        self._request: TuningRequest | None = None
        self._refusal: Perishable[str] | None = None
        panel.clear()

    @property
    def tuning(self) -> Tuning | None:
        """This is the search's result or its best so far, or None before there is either."""
        return self.panel.job.value if self.panel.job else None

    @property
    def can_go_on(self) -> bool:
        """This is true if the search has ended before its result was confirmed, or before trained bots played it."""
        tuning = self.tuning
        is_cut_short = not (tuning and tuning.confirmed) or (self.panel.stopped and tuning.awaits_training())
        return bool(self.panel.job and self.panel.job.done and is_cut_short)

    @property
    def can_apply(self) -> bool:
        """This is true if the open design is the one searched, though its names and scripts may have changed since."""
        return bool(self._request and self.workspace.design.fingerprint == self._request.design.fingerprint)

    @property
    def applied(self) -> UndoableChange | None:
        """This is the result as a change to undo, for as long as the open design plays as the tuned one does."""
        tuning = self.tuning
        if tuning and tuning.changes and self.workspace.design.fingerprint == tuning.design.fingerprint:
            return self.panel.adopted or UndoableChange(tuning.request.design, tuning.design)
        return None

    @property
    def now(self) -> Origin:
        """These are the present design and settings, to hold the result against. Applying it leaves it up to date."""
        design = self._request.design if self._request and self.applied else self.workspace.design
        return Origin(design, self._present_settings(), play_only=True)

    @property
    def refusal(self) -> str | None:
        """This says why the last request started no search, until the design or the form is changed."""
        return self._refusal.at(self._origin_of_form()) if self._refusal else None

    def start(self) -> None:
        """Search for what the form asks, or keep the `refusal`. A repeated search reuses the games in its journal."""
        if self.panel.running and self.panel.holds(self.now):
            return
        try:
            request = self._read_form()
        except InputError as error:
            self._refuse(error)
            return
        journal = Journal(request)
        self._begin(request, self.journal if self.journal and self.journal.key == journal.key else journal)

    def go_on(self) -> None:
        """Go on with a search that was stopped or cut short."""
        if self.can_go_on and self.work.search and self._request and self.journal:
            self.work.search.stopped = False
            self._run(self.work.search, self._request, self.journal)

    def take_up(self, content: bytes, name: str) -> None:
        """Go on with a saved search. The form and the sidebar take the settings that it was started with."""
        design, trial = self.workspace.design, self.workspace.trial
        try:
            request, journal = reopened(design, content, name)
        except InputError as error:
            self._refuse(error)
            return
        self.form.fill(design, request.tunables, request.arguments["targets"], request.arguments["changes"])
        trial.seed = request.seed
        if self.form.counts_minutes:
            trial.seconds_per_turn = max(round(request.seconds_per_turn), 1)
        for seat, bot in enumerate(request.arguments["bots"]):
            trial.pick_bot(design, seat, bot)
        self._begin(request, journal)

    def catch_up(self) -> None:
        """Bring back the draft's search after a refresh, a restart or a lost connection."""
        search = self.work.search
        if search is None:
            return
        if self.panel.job is None:
            try:
                self._run(search, *search.reopen())
            except InputError as error:
                self.work.search = None
                self._refuse(error)
        elif self.panel.stopped and not search.stopped:
            self.go_on()
        elif self.tuning and self.tuning.confirmed and not self.tuning.changes:
            search.spent = True

    def apply(self) -> None:
        """Put the changes that were found into the open design, as one step of the undo history."""
        tuning, before = self.tuning, self.workspace.design
        if tuning and self.work.search and self.can_apply:
            after = replace(tuning.request, design=before).changed(tuning.candidate)
            self.panel.adopted, self.work.search.spent = UndoableChange(before, after), tuning.confirmed
            self.workspace.change(after)

    def _read_form(self) -> TuningRequest:
        design, trial, form = self.workspace.design, self.workspace.trial, self.form
        design.require_playable()
        tunables = tunables_of(design)
        if not form.wishes or not form.changes():
            raise InputError("Tick something that may change." if form.wishes else "Add a target first.")
        share, effort = THOROUGHNESS[form.thoroughness]
        return read_tuning_request(
            design,
            form.targets(figures_of(design, tunables)),
            form.changes(),
            round(share * tunables.games),
            effort,
            trial.seed,
            trial.bots(design),
            trial.seconds_per_turn,
        )

    def _begin(self, request: TuningRequest, journal: Journal) -> None:
        search = KeptSearch.of(request.design, self.form)
        search.keep(journal.content())
        self.work.search, self._refusal = search, None
        self._run(search, request, journal)

    def _run(self, search: KeptSearch, request: TuningRequest, journal: Journal) -> None:
        # The thread must not hold this object, or its panel would never learn that the tab has gone.
        pages = self.workspace.pages

        def keep(content: bytes) -> None:
            search.keep(content)
            pages.keep()

        self._request, self.journal, journal.on_save = request, journal, keep
        settings = _settings(search.form, request.seed, request.arguments["bots"], request.seconds_per_turn)
        self.panel.clear()
        self.panel.start(
            Origin(request.design, settings, play_only=True),
            partial(tune_with, request=request, journal=journal, train=None),
            on_stop=partial(setattr, search, "stopped", True),
        )
        if search.stopped:
            self.panel.stop()  # It still reads its journal, and so comes to its best so far.

    def _present_settings(self) -> dict[str, object]:
        trial = self.workspace.trial
        return _settings(self.form, trial.seed, trial.bots(self.workspace.design), trial.seconds_per_turn)

    def _origin_of_form(self) -> Origin:
        return Origin(self.workspace.design, self._present_settings())

    def _refuse(self, error: InputError) -> None:
        self._refusal = Perishable(str(error), self._origin_of_form())


def _settings(form: TuneForm, seed: int, bots: Sequence[str], seconds_per_turn: float) -> dict[str, object]:
    settings: dict[str, object] = {
        "the targets": [(wish.figure, wish.low, wish.high, sorted(wish.players)) for wish in form.wishes],
        "what may change": form.changes(),
        "the seed": seed,
        "the bots": tuple(bots),
    }
    return settings | ({"the seconds a turn": round(seconds_per_turn)} if form.counts_minutes else {})


def tab_search(workspace: Workspace) -> TabSearch:
    """Return this tab's search for the open design's game. It is made anew when other work has been restored."""
    design, game = workspace.design, workspace.design.game_name

    def first() -> TuneWork:
        return TuneWork(suggested_form(design, tunables_of(design)))

    work = kept(f"tune-{game}", TuneWork, first, TuneWork.labels)
    searches: dict[str, TabSearch] = for_this_tab("tune-searches", dict)
    if game not in searches or searches[game].work is not work:
        searches[game] = TabSearch(workspace, job_panel(f"tune-{game}", Tuning), work)
    return searches[game]
