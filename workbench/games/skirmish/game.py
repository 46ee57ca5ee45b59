"""This module presents Fantasy Skirmish to the shared code, and is the index of the game's folders.

Every start of the workbench loads this file, so each method imports its own part only when it is called.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.common.grid import Map
from workbench.model.design import NEWEST_FORMAT, Bot, Design, Game, Page
from workbench.model.errors import Problem
from workbench.model.made_bots import TRAINED_BOT, before_lessons, lessons_of
from workbench.model.overlay import Overlay

if TYPE_CHECKING:
    from engine.common.batch import Simulator
    from engine.common.parameters import Parameter
    from workbench.analysis.board_survey import Survey
    from workbench.analysis.figures.metrics import Metrics
    from workbench.analysis.findings.criteria import Criteria
    from workbench.analysis.probes.declarations import Probe
    from workbench.analysis.training.syllabus import Syllabus
    from workbench.analysis.tuning.knobs import Tunables
    from workbench.analysis.worth.experiments import Experiments
    from workbench.editing.declarations import Editor
    from workbench.model.keyed_errors import Flaw
    from workbench.model.legend import Symbol
    from workbench.model.sentences.words import Scope
    from workbench.play.position import ScriptLanguage
    from workbench.printing.card_faces import Faces
    from workbench.printing.components import Components
    from workbench.printing.rulebook import Rulebook


class FantasySkirmish(Game):
    """This is Fantasy Skirmish. `Game` and `workbench/games/interface.py` say what each member is for."""

    name = "skirmish"
    title = "Fantasy Skirmish"
    default_bot = "all-rounder"
    measured_kinds: tuple[str, ...] = ("figures", "magic", "artifacts")
    also_reads = ("format", "names")
    pages = (
        Page(Path(__file__).parent / "app" / "odds.py", "Odds", ":material/casino:"),
        Page(Path(__file__).parent / "app" / "armies.py", "Armies", ":material/groups:"),
    )

    @cached_property
    def standard_parameters(self) -> tuple[Parameter, ...]:
        from engine.skirmish.parameters import PARAMETERS

        return PARAMETERS

    @cached_property
    def standard_legend(self) -> tuple[Symbol, ...]:
        from workbench.games.skirmish.design.legend import LEGEND

        return LEGEND

    @cached_property
    def max_map_side(self) -> int:
        from engine.skirmish.components import MAX_MAP_SIDE

        return MAX_MAP_SIDE

    @property
    def bots(self) -> tuple[Bot, ...]:
        from engine.skirmish.bots.characters import DESCRIPTIONS

        return (*(Bot(name, description) for name, description in DESCRIPTIONS.items()), TRAINED_BOT)

    @property
    def keys(self) -> tuple[str, ...]:
        from workbench.games.skirmish.design.tables import KEYS

        return KEYS

    def read_parts(self, tables: Mapping[str, Any], maps: tuple[Map, ...]) -> Any:
        from workbench.games.skirmish.design.parts import read_parts

        return read_parts(tables, maps)

    def own_symbols(self, tables: Mapping[str, Any]) -> Iterable[Symbol]:
        from workbench.games.skirmish.design.parts import own_symbols

        return own_symbols(tables)

    def legend_of(self, parts: Any) -> tuple[Symbol, ...]:
        from workbench.games.skirmish.design.cell_symbols import legend_of

        return legend_of(parts)

    def parameters_of(self, parts: Any) -> tuple[Parameter, ...]:
        from workbench.games.skirmish.design.numbers import parameters_of

        return parameters_of(parts)

    def flaws_of(self, parts: Any) -> Iterable[Flaw]:
        return tuple(parts.flaws)

    def idle_rules(self, design: Design) -> Collection[str]:
        from workbench.games.skirmish.design.in_play import idle_rules

        return idle_rules(design)

    def sentence_scope(self, design: Design, kind: str) -> Scope:
        from workbench.games.skirmish.design.thing_reading import scope_of

        return scope_of(kind)

    def tables_of(self, design: Design, key: str) -> Mapping[str, dict[str, Any]]:
        from workbench.games.skirmish.design.numbers import tables_of

        return tables_of(design, key)

    def format_of(self, design: Design) -> int:
        is_new = design.parts.is_new or "army.points" in design.changes
        return NEWEST_FORMAT if is_new else super().format_of(design)

    def problems(self, design: Design) -> list[Problem]:
        from workbench.games.skirmish.design.problems import find_problems

        return find_problems(design)

    def seats(self, design: Design) -> tuple[str, ...]:
        from workbench.games.skirmish.design.parts import skirmish_of

        return tuple(army.name for army in skirmish_of(design).armies)

    def simulator(self, design: Design, bots: Sequence[str]) -> Simulator:
        from engine.skirmish.simulator import SkirmishSimulator
        from workbench.games.skirmish.analysis.syllabus import taught
        from workbench.games.skirmish.design.parts import skirmish_of

        simulator = SkirmishSimulator(skirmish_of(design), before_lessons(bots, self.default_bot))
        return taught(simulator, [lessons_of(bot) for bot in bots])

    def syllabus(self, design: Design) -> Syllabus:
        from workbench.games.skirmish.analysis.syllabus import syllabus

        return syllabus(design)

    def is_compiled(self) -> bool:
        from engine.skirmish.simulator import is_compiled

        return is_compiled()

    def editor(self) -> Editor:
        from workbench.games.skirmish.editor.declarations import EDITOR

        return EDITOR

    def script_language(self) -> ScriptLanguage:
        from workbench.games.skirmish.play.position import SCRIPT_LANGUAGE

        return SCRIPT_LANGUAGE

    def survey(self) -> Survey:
        from workbench.games.skirmish.board.survey import SURVEY

        return SURVEY

    def metrics(self, design: Design) -> Metrics:
        from workbench.games.skirmish.analysis.metrics import metrics

        return metrics(design)

    def criteria(self, design: Design) -> Criteria:
        from workbench.games.skirmish.analysis.criteria import criteria

        return criteria(design)

    def probes(self, design: Design) -> tuple[Probe, ...]:
        from workbench.games.skirmish.analysis.probes import probes

        return probes(design)

    def experiments(self, design: Design) -> Experiments:
        from workbench.games.skirmish.analysis.experiments import experiments

        return experiments(design)

    def tunables(self, design: Design) -> Tunables:
        from workbench.games.skirmish.analysis.tunables import tunables

        return tunables(design)

    def report_maps(self, design: Design) -> Iterable[tuple[str, Overlay]]:
        from workbench.games.skirmish.board.report_maps import report_maps

        return report_maps(design)

    def components(self, design: Design) -> Components:
        from workbench.games.skirmish.print.components import components

        return components(design)

    def faces(self, design: Design) -> Faces:
        from workbench.games.skirmish.print.card_faces import faces

        return faces(design)

    def deck_colours(self) -> Mapping[str, str]:
        from workbench.games.skirmish.print.card_faces import DECK_COLOURS

        return DECK_COLOURS

    def rulebook(self, design: Design) -> Rulebook:
        from workbench.games.skirmish.print.rulebook.book import rulebook

        return rulebook(design)

    def differences(self, before: Design, after: Design) -> list[str]:
        from workbench.games.skirmish.analysis.differences import differences

        return differences(before, after)

    def commands(self) -> Mapping[str, Callable[..., None]]:
        from workbench.games.skirmish.commands import armies, deploy, melee, shot

        return {"armies": armies, "deploy": deploy, "odds shot": shot, "odds melee": melee}
