"""This module presents Handbook Quest to the shared code, and is the index of the game's folders.

Every start of the workbench loads this file, so each method imports its own part only when it is called.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.common.grid import Cell, Map
from workbench.model.design import Bot, Design, Game, Page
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
    from workbench.model.keyed_errors import Flaw, KeyPath
    from workbench.model.legend import Symbol
    from workbench.model.sentences.words import Scope
    from workbench.play.position import ScriptLanguage
    from workbench.printing.card_faces import Faces
    from workbench.printing.components import Components
    from workbench.printing.rulebook import Rulebook


class HandbookQuest(Game):
    """This is Handbook Quest. `Game` and `workbench/games/interface.py` say what each member is for."""

    name = "quest"
    title = "Handbook Quest"
    default_bot = "all-rounder"
    measured_kinds: tuple[str, ...] = ("items", "heroes", "cards")
    also_reads = ("names",)
    pages = (Page(Path(__file__).parent / "app" / "arena.py", "Arena", ":material/swords:"),)

    @cached_property
    def standard_parameters(self) -> tuple[Parameter, ...]:
        from workbench.games.quest.design.numbers import standard_parameters

        return standard_parameters()

    @cached_property
    def standard_legend(self) -> tuple[Symbol, ...]:
        from workbench.games.quest.design.legend import LEGEND

        return LEGEND

    @cached_property
    def max_map_side(self) -> int:
        from engine.quest.components import MAX_MAP_SIDE

        return MAX_MAP_SIDE

    @property
    def bots(self) -> tuple[Bot, ...]:
        from engine.quest.bots.characters import DESCRIPTIONS

        return (*(Bot(name, description) for name, description in DESCRIPTIONS.items()), TRAINED_BOT)

    @property
    def keys(self) -> tuple[str, ...]:
        from workbench.games.quest.design.tables import KEYS

        return KEYS

    def read_parts(self, tables: Mapping[str, Any], maps: tuple[Map, ...]) -> Any:
        from workbench.games.quest.design.parts import read_parts

        return read_parts(tables, maps)

    def own_symbols(self, tables: Mapping[str, Any]) -> Iterable[Symbol]:
        from workbench.games.quest.design.parts import own_symbols

        return own_symbols(tables)

    def legend_of(self, parts: Any) -> tuple[Symbol, ...]:
        from workbench.games.quest.design.cell_symbols import legend_of

        return legend_of(parts)

    def railway_of(self, design: Design) -> tuple[Cell, ...]:
        from workbench.games.quest.design.spots import railway_of

        return railway_of(design)

    def parameters_of(self, parts: Any) -> tuple[Parameter, ...]:
        from workbench.games.quest.design.numbers import parameters_of

        return parameters_of(parts)

    def idle_rules(self, design: Design) -> Collection[str]:
        from workbench.games.quest.design.idle_rules import idle_rules

        return idle_rules(design)

    def flaws_of(self, parts: Any) -> Iterable[Flaw]:
        return tuple(parts.flaws)

    def rules_among(self, tables: Mapping[str, Any]) -> Iterable[KeyPath]:
        from workbench.games.quest.design.standard_things import rules_among

        return rules_among(tables)

    def sentence_scope(self, design: Design, kind: str) -> Scope:
        from workbench.games.quest.design.parts import sentence_scope

        return sentence_scope(design, kind)

    def tables_of(self, design: Design, key: str) -> Mapping[str, dict[str, Any]]:
        from workbench.games.quest.design.numbers import tables_of

        return tables_of(design, key)

    def format_of(self, design: Design) -> int:
        from workbench.games.quest.design.numbers import format_of

        return max(super().format_of(design), format_of(design))

    def problems(self, design: Design) -> list[Problem]:
        from workbench.games.quest.design.problems import find_problems

        return find_problems(design)

    def doubts(self, design: Design) -> Iterable[Problem]:
        from workbench.games.quest.board.structure import structure_warnings

        return structure_warnings(design)

    def seats(self, design: Design) -> tuple[str, ...]:
        return tuple(f"Home {seat + 1}" for seat in range(int(design.rules["game.players"])))

    def simulator(self, design: Design, bots: Sequence[str]) -> Simulator:
        from engine.quest.simulator import QuestSimulator
        from workbench.games.quest.analysis.syllabus import taught
        from workbench.games.quest.design.parts import quest_of

        simulator = QuestSimulator(quest_of(design), before_lessons(bots, self.default_bot))
        return taught(simulator, [lessons_of(bot) for bot in bots])

    def syllabus(self, design: Design) -> Syllabus:
        from workbench.games.quest.analysis.syllabus import syllabus

        return syllabus(design)

    def is_compiled(self) -> bool:
        from engine.quest.simulator import is_compiled

        return is_compiled()

    def editor(self) -> Editor:
        from workbench.games.quest.editor.declarations import EDITOR

        return EDITOR

    def script_language(self) -> ScriptLanguage:
        from workbench.games.quest.play.position import SCRIPT_LANGUAGE

        return SCRIPT_LANGUAGE

    def survey(self) -> Survey:
        from workbench.games.quest.board.survey import SURVEY

        return SURVEY

    def metrics(self, design: Design) -> Metrics:
        from workbench.games.quest.analysis.metrics import metrics

        return metrics(design)

    def criteria(self, design: Design) -> Criteria:
        from workbench.games.quest.analysis.criteria import criteria

        return criteria(design)

    def probes(self, design: Design) -> tuple[Probe, ...]:
        from workbench.games.quest.analysis.probes import probes

        return probes(design)

    def experiments(self, design: Design) -> Experiments:
        from workbench.games.quest.analysis.experiments import experiments

        return experiments(design)

    def tunables(self, design: Design) -> Tunables:
        from workbench.games.quest.analysis.tunables import tunables

        return tunables(design)

    def report_maps(self, design: Design) -> Iterable[tuple[str, Overlay]]:
        from workbench.games.quest.board.report_maps import report_maps

        return report_maps(design)

    def components(self, design: Design) -> Components:
        from workbench.games.quest.print.components import components

        return components(design)

    def faces(self, design: Design) -> Faces:
        from workbench.games.quest.print.card_faces import faces

        return faces(design)

    def deck_colours(self) -> Mapping[str, str]:
        from workbench.games.quest.print.card_faces import DECK_COLOURS

        return DECK_COLOURS

    def rulebook(self, design: Design) -> Rulebook:
        from workbench.games.quest.print.rulebook.book import rulebook

        return rulebook(design)

    def differences(self, before: Design, after: Design) -> list[str]:
        from workbench.games.quest.analysis.differences import differences

        return differences(before, after)

    def commands(self) -> Mapping[str, Callable[..., None]]:
        from workbench.games.quest.commands import duel, reach, travel

        return {"reach": reach, "travel": travel, "odds duel": duel}
