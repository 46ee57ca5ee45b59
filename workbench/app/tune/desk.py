"""A tab's search: starting it, going on with it, and applying what it found. It lives in memory only."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from workbench.analysis.tuning.brief import Brief, read_brief
from workbench.analysis.tuning.journal import Journal, read_saved
from workbench.analysis.tuning.outcome import Tuning
from workbench.analysis.tuning.tuner import tune_with
from workbench.app.job_panel import JobPanel, job_panel
from workbench.app.state import for_this_tab
from workbench.app.tune.form import THOROUGHNESS, Form, figures_of, suggested_form
from workbench.app.workspace import Workspace
from workbench.design import Design
from workbench.errors import InputError


class TuneDesk:
    def __init__(self, panel: JobPanel[Tuning], form: Form) -> None:
        self.panel, self.form = panel, form
        self.journal: Journal | None = None
        #: Why the last request started no search.
        self.refusal = ""
        #: The finding that the form was filled in for.
        self.aim = ""
        self._brief: Brief | None = None

    @property
    def can_go_on(self) -> bool:
        job = self.panel.job
        return bool(job and job.done and not (job.value and job.value.confirmed))

    def aim_at(self, design: Design, finding: str, targets: Sequence[str]) -> None:
        """Fill in the form anew: the game's usual targets, so that one fix undoes no other, and these."""
        tunables = design.game.tunables(design)
        self.form.fill(design, tunables, [*tunables.targets, *targets], tunables.changes)
        self.aim = finding

    def start(self, workspace: Workspace) -> None:
        design, trial, form = workspace.design, workspace.trial, self.form
        try:
            design.require_playable()
            tunables = design.game.tunables(design)
            if not form.wishes or not form.changes():
                raise InputError("Tick something that may change." if form.wishes else "Add a target first.")
            share, effort = THOROUGHNESS[form.thoroughness]
            brief = read_brief(
                design,
                form.targets(figures_of(design, tunables)),
                form.changes(),
                round(share * tunables.games),
                effort,
                trial.seed,
                trial.bots(design),
                trial.seconds_per_turn,
            )
        except InputError as error:
            self.refusal = str(error)
            return
        journal = Journal(brief)
        self._run(brief, self.journal if self.journal and self.journal.key == journal.key else journal)

    def go_on(self) -> None:
        if self._brief and self.journal:
            self._run(self._brief, self.journal)

    def take_up(self, workspace: Workspace, content: bytes, name: str) -> None:
        """Go on with a saved search, with the targets and all else that it was started with."""
        design = workspace.design
        try:
            brief = read_brief(design, **read_saved(content, name, design)["arguments"])
            journal = Journal(brief)
            journal.restore(content, name)
        except InputError as error:
            self.refusal = str(error)
            return
        self.form.fill(design, brief.tunables, brief.arguments["targets"], brief.arguments["changes"])
        self._run(brief, journal)

    def _run(self, brief: Brief, journal: Journal) -> None:
        self.refusal, self.aim, self._brief, self.journal = "", "", brief, journal
        self.panel.start(journal.key, partial(tune_with, brief=brief, journal=journal))


def current_desk(design: Design) -> TuneDesk:
    def begin() -> TuneDesk:
        form = suggested_form(design, design.game.tunables(design))
        return TuneDesk(job_panel(f"tune-{design.game_name}", Tuning), form)

    return for_this_tab(f"tune-desk-{design.game_name}", begin)


def can_apply(workspace: Workspace, tuning: Tuning) -> bool:
    """Only to the design that was searched, though its names and scripts may have changed since."""
    return workspace.design.fingerprint == tuning.brief.design.fingerprint


def apply(workspace: Workspace, tuning: Tuning) -> None:
    if can_apply(workspace, tuning):
        workspace.change(replace(tuning.brief, design=workspace.design).changed(tuning.candidate))
