"""This module lists the overlays, tables and graphs that the Board page offers for a skirmish."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import TYPE_CHECKING

from engine.common.dice import D6
from engine.common.grid import Cell
from engine.skirmish.components import BLOCKED_SYMBOL, SIDES
from workbench.analysis.board_survey import Option, OverlayKind, Picks, Survey, SurveyTable
from workbench.games.skirmish.board import overlays
from workbench.games.skirmish.board.distances import Land
from workbench.games.skirmish.board.graphs import army_network, board_graph
from workbench.games.skirmish.board.overlays import ANY_ROLL, GAITS
from workbench.games.skirmish.board.structure import structure_notes
from workbench.games.skirmish.board.unit_prospects import Prospects
from workbench.games.skirmish.design.armies import Unit, all_units_of, pieces, token_of, units_of
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.problems import misplaced, too_many_auras
from workbench.games.skirmish.design.tables import KINDS
from workbench.games.skirmish.editor.placing import add_figure
from workbench.games.skirmish.odds.chances import takes_wounds
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.overlay import Overlay

if TYPE_CHECKING:
    import pandas as pd

_ROLL = Option("roll", "Roll", "row", (ANY_ROLL, *map(str, range(1, D6 + 1))), ANY_ROLL)
_GAIT = Option("gait", "Going", "one", tuple(GAITS), next(iter(GAITS)), "Guns go round ledges, and planes over all.")
_ANYWHERE = "Sight from anywhere"


def _trials(design: Design) -> dict[str, tuple[int, str]]:
    """List the figures that can be tried on an empty cell, by their labels. Those that the armies have come first."""
    skirmish = skirmish_of(design)
    fielded = [(unit.side, profile.name) for unit in units_of(skirmish) for profile in unit.profiles]
    every = [(side, profile.name) for side in range(SIDES) for profile in skirmish.profiles]
    return {f"{kind} ({skirmish.armies[side].name})": (side, kind) for side, kind in fielded + every}


def _why_no_overlay(design: Design) -> Overlay | None:
    """Say what keeps the engine from setting the armies out, if anything does."""
    skirmish = skirmish_of(design)
    if misplaced(skirmish):
        return Overlay("Some figures stand where they may not. Move them, and this will appear.")
    return next((Overlay(problem.message) for problem in too_many_auras(skirmish)), None)


def _about_a_unit(
    answer: Callable[[Prospects, Unit, Picks], Overlay], title: str, help: str, *options: Option
) -> OverlayKind:
    def options_of(design: Design) -> tuple[Option, ...]:
        choices = tuple(_trials(design))
        tip = "Click where nobody stands to see how this figure would fare there. The design does not change."
        return (*options, Option("trial", "On an empty cell, try", "one", choices, choices[0], tip)) if choices else ()

    def draw(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
        units = units_of(skirmish_of(design))
        if refusal := _why_no_overlay(design):
            return refusal
        if not design.parts.profiles:
            return Overlay("There are no kinds of figure yet. Add one on the Pieces page.")
        if not (cell := cell or next((unit.cell for unit in units), None)):
            return Overlay("Place some figures, or click a cell to try one there.")
        is_trial = all(unit.cell != cell for unit in units)
        if is_trial:
            side, kind = _trials(design)[str(picks["trial"])]
            try:
                design = add_figure(design, side, kind, cell)
            except InputError as error:
                return Overlay(str(error))
        prospects = Prospects(skirmish_of(design))
        unit = next(unit for unit in prospects.units if unit.cell == cell)
        trial = replace(token_of(prospects.skirmish, unit), tip=f"{unit.title}, only tried here", active=True)
        return replace(answer(prospects, unit, picks), tokens=(trial,) * is_trial)

    return OverlayKind(answer.__name__, title, help, draw, options_of, uses_cell=True)


def _distance(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
    skirmish = skirmish_of(design)
    cell = cell or next((unit.cell for unit in units_of(skirmish)), None)
    if cell is None or design.symbol_at(cell) == BLOCKED_SYMBOL:
        return Overlay("Click a cell that is not cover.")
    return overlays.distance(skirmish, cell, picks)


def _exposures(design: Design) -> dict[str, int | None]:
    return {_ANYWHERE: None} | {f"Fire from {name}": side for side, name in enumerate(design.game.seats(design))}


def _exposure(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
    skirmish, side = skirmish_of(design), _exposures(design)[str(picks["to"])]
    return (side is not None and _why_no_overlay(design)) or overlays.exposure(skirmish, side)


def armies_table(design: Design, picks: Picks) -> "pd.DataFrame":
    """Compare the armies by their points, figures, fire, armour and melee."""
    import pandas as pd

    skirmish, rows = skirmish_of(design), []
    for side, army in enumerate(skirmish.armies):
        units = [unit for unit in all_units_of(skirmish) if unit.side == side]
        figures = [profile for unit in units for profile in unit.profiles]
        rows.append(
            {
                "Army": army.name,
                "Points": sum(each.cost for each in figures),
                "Figures": len(figures),
                "Units": len(units),
                **{f"Points in {kind}s": sum(each.cost for each in figures if each.kind == kind) for kind in KINDS},
                "Shooting dice": sum(each.dice for each in figures),
                "Longest range": max((each.range for each in figures if each.dice), default=0),
                "Mean armour": round(fmean(each.armour for each in figures), 2) if figures else None,
                "Mean melee": round(fmean(each.melee for each in figures), 2) if figures else None,
                "Hull": sum(each.hull for each in figures if not takes_wounds(each)),
            }
        )
    return pd.DataFrame(rows)


def units_table(design: Design, picks: Picks) -> "pd.DataFrame":
    """List each unit with the enemies that it sees, and the way to the nearest."""
    import pandas as pd

    skirmish, rows = skirmish_of(design), []
    land, units, number = Land(skirmish), units_of(skirmish), skirmish.cell_number
    for unit in units:
        seen = sum(int(land.sight[number(unit.cell), number(each.cell)]) for each in units if each.side != unit.side)
        row = [skirmish.armies[unit.side].name, unit.title, str(unit.cell), unit.points, seen, None, None, None]
        if nearest := land.nearest_enemy(unit, units):
            enemy, steps = nearest
            cm = steps * int(skirmish.rules["table.step_cm"])
            row[-3:] = f"{enemy.title} at {enemy.cell}", round(steps, 1), round(cm, 1)
        rows.append(row)
    columns = ["Army", "Unit", "Cell", "Points", "Enemy units in sight", "Nearest enemy", "Steps", "cm"]
    return pd.DataFrame(rows, columns=columns)


SURVEY = Survey(
    overlays=(
        _about_a_unit(overlays.reach, "Reach by roll", "Where a unit's move can end, with the path.", _ROLL),
        _about_a_unit(overlays.fire, "Sight and range", "What a unit sees, and its chance to hit each enemy."),
        _about_a_unit(overlays.threats, "Threats to a unit", "Who can shoot or charge it, now or after a move."),
        OverlayKind(
            "distance", "Distance from here", "Steps and cm to every cell.", _distance, lambda design: (_GAIT,), True
        ),
        OverlayKind(
            "exposure",
            "Exposure",
            "How much of the table sees each cell, or how much fire an army can put on it.",
            _exposure,
            lambda design: (Option("to", "Exposure to", "one", tuple(_exposures(design)), _ANYWHERE),),
        ),
        OverlayKind(
            "bonuses",
            "Terrain and auras",
            "What a figure gains or loses on each cell.",
            lambda design, cell, picks: overlays.bonuses(
                skirmish_of(design), design.game.seats(design).index(str(picks["for"]))
            ),
            lambda design: (Option("for", "For", "one", design.game.seats(design), design.game.seats(design)[0]),),
        ),
    ),
    tables=(
        SurveyTable("The armies compared", "Exact, reinforcements included. Range is in steps.", armies_table),
        SurveyTable(
            "The units",
            "Exact. The nearest enemy is found the way that the unit moves, as if no figure stood between.",
            units_table,
        ),
    ),
    graph=board_graph,
    network=army_network,
    notes=structure_notes,
    pieces=pieces,
)
