"""This module adds, removes and moves figures on the table, a click at a time."""

from engine.common.grid import Cell
from engine.skirmish.components import BLOCKED_SYMBOL
from workbench.editing.declarations import Placer
from workbench.editing.rebuild import with_key
from workbench.games.skirmish.design.armies import army_entries, army_totals
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.problems import misplaced
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.wording import counted


def _listed_on(design: Design, cell: Cell) -> list[tuple[int, int, str]]:
    """List the entries on a cell, each with its side, its place in that army's list and its kind."""
    return [
        (side, index, unit.figure)
        for side, army in enumerate(skirmish_of(design).armies)
        for index, unit in enumerate(army.units)
        if unit.at == str(cell)
    ]


def _require_figures(design: Design, cell: Cell) -> list[tuple[int, int, str]]:
    if listed := _listed_on(design, cell):
        return listed
    raise InputError(f"No figure stands on {cell}.")


def _if_they_fit(design: Design, cell: Cell) -> Design:
    if design.symbol_at(cell) == BLOCKED_SYMBOL:
        raise InputError(f"Nobody can stand on {cell}, which is blocked by cover. Click another cell.")
    for problem in misplaced(skirmish_of(design)):
        if cell in problem.cells:
            raise InputError(problem.message)
    return design


def add_figure(design: Design, side: int, kind: str, cell: Cell) -> Design:
    """Return the design with one more figure on a cell, or refuse if it cannot stand there."""
    if all(profile.name != kind for profile in skirmish_of(design).profiles):
        raise InputError("There is no such kind of figure. Add one on the Pieces page.")
    armies = army_entries(design)
    units = armies[side].setdefault("units", [])
    alike = [units[index] for owner, index, figure in _listed_on(design, cell) if (owner, figure) == (side, kind)]
    if alike:
        alike[0]["count"] = skirmish_of(design).armies[side].units[units.index(alike[0])].count + 1
    else:
        units.append({"figure": kind, "at": str(cell)})
    return _if_they_fit(with_key(design, "armies", armies), cell)


def remove_figure(design: Design, kind: str, cell: Cell) -> Design:
    """Return the design with one figure fewer on a cell: of this kind if one is there, else the last listed."""
    side, index, _ = max(reversed(_require_figures(design, cell)), key=lambda entry: entry[2] == kind)
    armies = army_entries(design)
    if left := skirmish_of(design).armies[side].units[index].count - 1:
        armies[side]["units"][index]["count"] = left
    else:
        del armies[side]["units"][index]
    return with_key(design, "armies", armies)


def move_unit(design: Design, start: Cell, end: Cell) -> Design:
    """Return the design with all the figures of one cell on another, or refuse if they cannot stand there."""
    armies = army_entries(design)
    for side, index, _ in _require_figures(design, start):
        armies[side]["units"][index]["at"] = str(end)
    return _if_they_fit(with_key(design, "armies", armies), end)


PLACER = Placer(
    seat_noun="Army",
    piece_noun="Figure",
    kinds=lambda design: {each.name: f"{each.name}, {counted(each.cost, 'point')}" for each in design.parts.profiles},
    add=add_figure,
    remove=remove_figure,
    move=move_unit,
    summary=army_totals,
)
