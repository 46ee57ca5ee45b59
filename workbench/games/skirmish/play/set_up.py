"""This module starts a battle from a script's `place` and `first` lines, and reads the names in scripts."""

from collections.abc import Sequence
from typing import Any

from engine.common.grid import parse_cell
from engine.skirmish.abilities import program_of
from engine.skirmish.components import MAX_ARMY, MAX_ROUNDS, Skirmish, muster
from engine.skirmish.rules.setup import deal, new_game
from engine.skirmish.surveying import board_of
from workbench.files.designs.place_names import cell_called
from workbench.files.designs.reading import design_from_data
from workbench.files.script_text import Line, LineError, blaming, pick, quoted, read_number
from workbench.games.skirmish.design.armies import army_entries
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.model.design import Design
from workbench.model.keyed_errors import shown
from workbench.model.text import folded, latin_twins
from workbench.play.script_lines import read_first, wrong_form


def opening(design: Design, seed: int, number: int) -> list[str]:
    """Write the set-up line of a seeded battle, which says who starts."""
    skirmish = skirmish_of(design)
    game = new_game(skirmish)
    deal(game, board_of(skirmish).plain, program_of(skirmish).plain, seed, number)
    return [f"first {quoted(skirmish.armies[game.first].name)}"]


def read_side(skirmish: Skirmish, word: str) -> int:
    """Return the side of the army that a script names."""
    names = [army.name for army in skirmish.armies]
    return names.index(pick(word, names, "army"))


def read_table_cell(design: Design, word: str) -> int:
    """Return the number of the cell that a script names, as `C7` or by the designer's own name."""
    skirmish = skirmish_of(design)
    cell, table = parse_cell(latin_twins(word)) or cell_called(design, word), skirmish.table
    if cell is None or cell.map != table.name or not table.contains(cell.column, cell.row):
        raise LineError(f"{shown(word)} is not a cell of the table, which runs from A1 to {table.cells()[-1]}.")
    return skirmish.cell_number(cell)


def read_figure(state: BattleInProgress, word: str) -> int:
    """Return the number of the figure that a script names, as `Orc2` or `Orc 2`."""
    names = [recruit.name for recruit in state.recruits]
    *stem, last = word.split() or [""]
    return names.index(pick("-".join(stem) + last if last.isdigit() else word, names, "figure"))


def read_figures(state: BattleInProgress, listed: str) -> list[int]:
    """Read figures with commas between them. A name may have a comma of its own."""
    name, known, figures = "", {folded(recruit.name) for recruit in state.recruits}, []
    for piece in listed.split(","):
        name += piece
        if folded(name) not in known and any(each.startswith(f"{folded(name)},") for each in known):
            name += ","
        elif name.strip():
            figures.append(read_figure(state, name))
            name = ""
    return figures + ([read_figure(state, name)] if name.strip() else [])


def start_game(design: Design, lines: Sequence[Line], seed: int, number: int) -> BattleInProgress:
    """Set a battle up as the lines say, with the design's own units for an army that they do not place."""
    placings = [line for line in lines if line.keyword == "place"]
    placed: dict[int, list[dict[str, Any]]] = {}
    for line in placings:
        with blaming(line.number):
            side, unit = _read_placement(design, line)
            placed.setdefault(side, []).append(unit)
    first = read_first(lines, [army.name for army in skirmish_of(design).armies], "army")
    with blaming(placings[-1].number if placings else 0):
        design = _with_units(design, placed).with_rules({"game.first": first + 1})
        design.require_playable()
    skirmish = skirmish_of(design)
    board, program = board_of(skirmish).plain, program_of(skirmish).plain
    state = BattleInProgress(design, skirmish, muster(skirmish), board, program, new_game(skirmish))
    deal(state.game, board, program, seed, number)
    state.take_down_log()
    return state


def _read_placement(design: Design, line: Line) -> tuple[int, dict[str, Any]]:
    skirmish = skirmish_of(design)
    line.allow("at", "arrives")
    if len(line.words) not in (3, 4) or "at" not in line.options:
        raise wrong_form("place ARMY FIGURE [COUNT] at=CELL [arrives=ROUND]")
    figure = pick(line.words[2], [profile.name for profile in skirmish.profiles], "kind of figure")
    count = read_number(line.words[3], "The count", 1, MAX_ARMY) if len(line.words) == 4 else 1
    cell = skirmish.cell(read_table_cell(design, line.options["at"]))
    unit: dict[str, Any] = {"figure": figure, "at": str(cell), "count": count}
    if "arrives" in line.options:
        unit["arrives"] = read_number(line.options["arrives"], "arrives=", 1, MAX_ROUNDS)
    return read_side(skirmish, line.words[1]), unit


def _with_units(design: Design, placed: dict[int, list[dict[str, Any]]]) -> Design:
    """Give each army that the script places only those figures. A goal to destroy one that is not there lapses."""
    if not placed:
        return design
    armies = army_entries(design)
    for side, units in placed.items():
        armies[side]["units"] = units
        if goals := skirmish_of(design).armies[1 - side].goals:
            fielded = {unit["figure"] for unit in units}
            written = zip(armies[1 - side]["goals"], goals, strict=True)
            armies[1 - side]["goals"] = [
                text for text, goal in written if goal.kind == "hold" or goal.subject in fielded
            ]
    return design_from_data(design.data() | {"armies": armies}, "This set-up")
