"""Exact travel and each overlay, worked out afresh after a stroke: `uv run python -m tests.benchmarks.travel_speed`."""

import statistics
import time

from engine.common.grid import Cell
from engine.quest.movement.movement import RIDES
from workbench.editing.edits import paint, resize
from workbench.files.designs.reading import load_design
from workbench.games.quest.board.reach_and_travel import playable_layout
from workbench.games.quest.board.survey import SURVEY
from workbench.games.quest.board.travel_times import turns_to


def large_board(ooo):
    """`ooo` in the corner of 64 x 64, with its rivers, mountains and caches repeated over the rest."""
    rows, design = ooo.maps[0].rows, resize(ooo, "main", 64, 64)
    outside = [cell for cell in design.maps[0].cells() if max(cell.column, cell.row) >= 25]
    return paint(
        design, {cell: symbol for cell in outside if (symbol := rows[cell.row % 25][cell.column % 25]) in "#~=x"}
    )


def timed(design, strokes, work):
    seconds = []
    for _ in range(5):
        stroked = paint(design, {next(strokes): "#"})
        began = time.perf_counter()
        work(stroked)
        seconds.append(time.perf_counter() - began)
    return f"{statistics.median(seconds):6.3f} s"


def main():
    ooo = load_design("ooo")
    cache = Cell("main", 2, 3)
    tasks = {
        "one travel map, with its move table": lambda d: turns_to(
            playable_layout(d), RIDES, 0, [playable_layout(d).numbers[cache]]
        )
    }
    tasks |= {kind.title: lambda d, kind=kind: kind.draw(d, cache, {}) for kind in SURVEY.overlays}
    tasks |= {"the homes compared": lambda d: SURVEY.tables[0].frame(d, {}), "check": lambda d: d.problems()}
    boards = [(design, iter(design.maps[0].cells(".")[40:])) for design in (ooo, large_board(ooo))]
    print(f"{'median of 5':40}    ooo  64 x 64")
    for name, work in tasks.items():
        work(ooo)
        print(f"{name:40}", *(timed(design, strokes, work) for design, strokes in boards))


if __name__ == "__main__":
    main()
