"""The `place` and `first` lines of a script, and the names of a table's cells and figures."""

from collections.abc import Sequence
from typing import Any

from engine.grid import Cell, parse_cell
from engine.skirmish.board import board_of
from engine.skirmish.components import MAX_ARMY, Skirmish, muster
from engine.skirmish.setup import deal, new_game
from workbench.design import Design
from workbench.files.design_file import design_from_data
from workbench.files.keys import shown
from workbench.files.script_text import Line, LineError, blaming, folded, pick, quoted, read_number
from workbench.files.text import latin_twins
from workbench.games.skirmish.parts import skirmish_of
from workbench.games.skirmish.play.table import Table


def opening(design: Design, seed: int, number: int) -> list[str]:
    skirmish = skirmish_of(design)
    game = new_game(skirmish)
    deal(game, board_of(skirmish.table).plain, seed, number)
    return [f"first {quoted(skirmish.armies[game.first].name)}"]


def read_side(skirmish: Skirmish, word: str) -> int:
    names = [army.name for army in skirmish.armies]
    return names.index(pick(word, names, "army"))


def read_cell(design: Design, word: str) -> int:
    skirmish = skirmish_of(design)
    named = (cell for cell, name in design.names.items() if folded(name) == folded(word))
    cell, table = parse_cell(latin_twins(word)) or next(named, None), skirmish.table
    if cell is None or cell.map != table.name or not table.contains(cell.column, cell.row):
        last = Cell(table.name, table.width - 1, table.height - 1)
        raise LineError(f"{shown(word)} is not a cell of the table, which runs from A1 to {last}.")
    return skirmish.cell_number(cell)


def read_figure(table: Table, word: str) -> int:
    names = [recruit.name for recruit in table.recruits]
    *stem, last = word.split() or [""]
    return names.index(pick("-".join(stem) + last if last.isdigit() else word, names, "figure"))


def set_table(design: Design, lines: Sequence[Line], seed: int, number: int) -> Table:
    skirmish, first = skirmish_of(design), 0
    placed: dict[int, list[dict[str, Any]]] = {}
    for line in lines:
        with blaming(line.number):
            if line.words[0].lower() == "place":
                side, unit = _read_placement(design, line)
                placed.setdefault(side, []).append(unit)
            elif len(line.words) == 2 and not line.options:
                first = read_side(skirmish, line.words[1])
            else:
                raise LineError("Write first and the name of one army.")
    with blaming(max((line.number for line in lines if line.words[0].lower() == "place"), default=0)):
        design = _with_units(design, placed).with_rules({"game.first": first + 1})
        design.require_playable()
    skirmish = skirmish_of(design)
    table = Table(design, skirmish, muster(skirmish), board_of(skirmish.table).plain, new_game(skirmish))
    deal(table.game, table.board, seed, number)
    table.take_down_log()
    return table


def _read_placement(design: Design, line: Line) -> tuple[int, dict[str, Any]]:
    skirmish = skirmish_of(design)
    line.allow("at")
    if len(line.words) not in (3, 4) or "at" not in line.options:
        raise LineError("Write it as: place ARMY FIGURE [COUNT] at=CELL. A name with a space goes in quotes.")
    figure = pick(line.words[2], [profile.name for profile in skirmish.profiles], "kind of figure")
    count = read_number(line.words[3], "The count", 1, MAX_ARMY) if len(line.words) == 4 else 1
    cell = skirmish.cell(read_cell(design, line.options["at"]))
    return read_side(skirmish, line.words[1]), {"figure": figure, "at": str(cell), "count": count}


def _with_units(design: Design, placed: dict[int, list[dict[str, Any]]]) -> Design:
    """An army that the script places has only those figures."""
    if not placed:
        return design
    data = design.data()
    armies = data.setdefault("armies", [])
    armies += [{"name": army.name} for army in skirmish_of(design).armies[len(armies) :]]
    for side, units in placed.items():
        armies[side]["units"] = units
    return design_from_data(data, "This set-up")
