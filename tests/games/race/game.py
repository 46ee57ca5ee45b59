"""This module presents the race to the shared code, with no more than a game must have."""

from dataclasses import dataclass

import networkx as nx

from engine.common.grid import MAIN, Cell
from engine.runtime.records import clone
from tests.games.race import rules
from tests.games.race.rules import HABITS, NOBODY, Act, RaceSimulator
from workbench.analysis.board_survey import Survey
from workbench.analysis.figures.measures import Median, column
from workbench.analysis.figures.metrics import KeyFigure, Metrics, Section
from workbench.analysis.figures.standard_metrics import STANDINGS_FIGURES, mechanic_figures, seat_figures, wins_by_seat
from workbench.analysis.findings.criteria import Criteria
from workbench.analysis.tuning.knobs import Tunables
from workbench.editing.declarations import Editor
from workbench.files.script_text import LineError
from workbench.model.design import Bot, Design, Game
from workbench.model.errors import Problem
from workbench.model.legend import Symbol
from workbench.model.overlay import Overlay, Token
from workbench.play.position import Choice, Happened, InfoSheet, Scene, ScriptLanguage, Sentence
from workbench.play.script_lines import dictating

NAMES = ("Hare", "Tortoise")


@dataclass(frozen=True)
class NoParts:
    unknown_keys: tuple = ()


def start_of(design):
    return rules.new_game(design.maps[0].width, design.rules)


def metrics(design):
    length = KeyFigure("rounds", "Typical length", "The median.", Median(column("rounds")), "rounds")
    wins = wins_by_seat("wins_by_runner", "Wins by runner", "A fair track splits them.", NAMES)
    return Metrics(
        figures=(length,),
        sections=(Section("Who wins", "", (wins,)),),
        finished=column("winner"),
        wins_key="wins_by_runner",
        words={"winner": (None, *NAMES)},
        details=(*seat_figures("runner", NAMES), *mechanic_figures({"stumbles": "Stumble"}), *STANDINGS_FIGURES),
    )


def track(design):
    graph = nx.path_graph(map(str, design.maps[0].cells()[: design.maps[0].width]), nx.MultiDiGraph)
    for x, name in enumerate(graph):
        graph.nodes[name].update(label=name, symbol=".", x=x, y=0)
    nx.set_edge_attributes(graph, {edge: {"kind": "step", "label": ""} for edge in graph.edges})
    return graph


@dataclass(frozen=True)
class RacePosition:
    design: Design
    game: rules.Game
    players = NAMES

    @property
    def round(self):
        return self.game.round

    @property
    def actor(self):
        return self.game.actor if self.winner is None else None

    @property
    def winner(self):
        return None if self.game.winner == NOBODY else self.game.winner

    def copy(self):
        return RacePosition(self.design, clone(self.game))

    def choices(self):
        acts = Act if self.winner is None else ()
        return [Choice(act.name.title(), f"{NAMES[self.game.actor]} {act.name.lower()}") for act in acts]

    def perform(self, line):
        legal = [choice.line for choice in self.choices()]
        if " ".join(line.words) not in legal:
            raise LineError("That cannot be done now.", "R1", f"Write {' or '.join(legal)}." if legal else "")
        with dictating(self.game.dice, line.dice()):
            return self._act(Act[line.words[1].upper()])

    def unwritten_lines(self):
        return []

    def perform_for_bot(self, bots):
        return self._act(HABITS[bots[self.game.actor]])

    def _act(self, act):
        rules.apply(self.game, act)
        entry = self.game.log.entries[0]
        text = f"{NAMES[entry.who]} {act.name.lower()}" + (f" dice={entry.b}" if entry.b else "")
        return Happened(text, (Sentence(f"{NAMES[entry.who]} runs {entry.a} cells.", "R1"),), begins_turn=True)

    def scene(self):
        runners = list(enumerate(zip(NAMES, (Cell(MAIN, at, 0) for at in self.game.at), strict=True)))
        tokens = tuple(Token(cell, name[0], name, seat) for seat, (name, cell) in runners)
        sheets = tuple(InfoSheet(name, (("At", str(cell)),), side=seat) for seat, (name, cell) in runners)
        return Scene(f"Round {self.round}", self.design.maps, Overlay(tokens=tokens), sheets)

    def summary(self):
        return {"winner": None if self.winner is None else NAMES[self.winner], "at": self.game.at}

    def wins(self, bots, seed, first, count):
        return RaceSimulator(self.game, bots).wins(self.game, len(NAMES), seed, first, count)


def set_up(design, lines, seed, number):
    game = start_of(design)
    rules.deal(game, seed, number)
    return RacePosition(design, game), Happened("", begins_turn=True)


class Race(Game):
    name, title = "race", "Race"
    standard_parameters = rules.PARAMETERS
    standard_legend = (Symbol(".", "Track", "The runners go along the first row, from left to right.", "#e9efc4"),)
    max_map_side = 64
    bots = (Bot("dasher", "Always dashes."), Bot("walker", "Always walks."))
    default_bot = "dasher"
    keys = ()

    def read_parts(self, tables, maps):
        return NoParts()

    def problems(self, design):
        return [] if design.maps[0].width > 1 else [Problem("error", "The track has only one cell. Make it longer.")]

    def seats(self, design):
        return NAMES

    def simulator(self, design, bots):
        return RaceSimulator(start_of(design), bots)

    def is_compiled(self):
        return rules.play_games.is_ready

    def metrics(self, design):
        return metrics(design)

    def criteria(self, design):
        return Criteria(
            games=2000,
            seat_word="runner",
            seat_cells=((), ()),
            fixed_start=False,
            styles=("walker",),
            better_bot="dasher",
        )

    def tunables(self, design):
        return Tunables((), ("rounds=5..10",), ("rulings",), games=2000, seat_figure="runner{}_wins")

    def survey(self):
        return Survey(overlays=(), tables=(), graph=track, network=track, notes=lambda design: [])

    def editor(self):
        return Editor()

    def script_language(self):
        return ScriptLanguage((), set_up, lambda design, seed, number: [], (), "`Hare walk`, or `Hare dash dice=5`.")

    def probes(self, design):
        return ()

    def differences(self, before, after):
        return []

    def report_maps(self, design):
        return ()

    def commands(self):
        return {}
