"""CPU time and peak memory at the usual size and at ten times it: `uv run python -m tests.benchmarks.growth`.

Words after the command choose the cases whose names hold one of them. Each size runs in a fresh process, after a
tiny design has loaded the libraries and the compiled rules. Memory is how far the peak has risen since then.
"""

import json
import math
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measuring import MAXRSS_PER_MEGABYTE, measured
from workbench.analysis.board_survey import survey_of

GAMES = {"quest": 2_000, "skirmish": 200}


def scattered(side, counts, fixed):
    """A square of ground with lone symbols on every other cell of every other row, so that none cuts it in two."""
    rows = [["."] * side for _ in range(side)]
    free = [(column, row) for row in range(1, side - 1, 2) for column in range(1, side - 1, 2)]
    random.Random(0).shuffle(free)
    for symbol, count in counts.items():
        for column, row in (free.pop() for _ in range(count)):
            rows[row][column] = symbol
    for (column, row), symbol in fixed.items():
        rows[row][column] = symbol
    return "\n".join(map("".join, rows))


def quest(cells=400, worlds=0, cards=12):
    side = round(math.sqrt(cells))
    middle = side // 4 * 2
    places = {(0, 0): "1", (-1, 0): "2", (-1, -1): "3", (0, -1): "4", (middle, middle): "$"}
    grid = scattered(side, {"x": cells * 3 // 100, "T": cells // 80, "#": cells // 8}, places | {(middle, 0): "N"})
    text = f'format = 1\ngame = "quest"\n[maps.main]\ngrid = """\n{grid}\n"""\n'
    for number in range(worlds):
        text += f'[maps.w{number}]\ngrid = """\n{scattered(9, {"x": 2, "#": 8}, {(0, 0): "N"})}\n"""\n'
        text += f'[[portal_cards]]\nname = "World {number}"\nto = "w{number}:E5"\n'
    text += '[[cards]]\nname = "The handbook"\nitem = "handbook"\n'
    return text + "".join(f'[[cards]]\nname = "Card {n}"\ngems = {n % 5 + 1}\ncopies = 4\n' for n in range(1, cards))


def skirmish(cells=1200, figures=18):
    from engine.common.grid import column_name

    side = round(math.sqrt(cells))
    grid = scattered(side, {"#": cells // 16}, {})
    rows = [f"11{row[2:-2]}22" for row in grid.split("\n")]
    text = 'format = 1\ngame = "skirmish"\n[maps.main]\ngrid = """\n' + "\n".join(rows) + '\n"""\n'
    text += '[[figures]]\nname = "Spearman"\nkind = "warrior"\ncost = 8\nmelee = 1\n'
    text += '[[figures]]\nname = "Archer"\nkind = "warrior"\ncost = 12\ndice = 2\nrange = 5\n'
    for name, column in (("West", "B"), ("East", column_name(side - 2))):
        text += f'[[armies]]\nname = "{name}"\n'
        for unit in range(figures // 3):
            at = f"{column}{1 + unit * side // (figures // 3)}"
            text += f'[[armies.units]]\nfigure = "{("Spearman", "Archer")[unit % 2]}"\nat = "{at}"\ncount = 3\n'
    return text


def design_stages(text, games=None):
    """Each stage says how much work it turned out to be, since games are longer on a larger board."""
    import workbench
    from workbench.files.designs.reading import parse_design
    from workbench.play.script_writing import record

    design = parse_design(text, "design.toml")
    yield "load", ""
    design.require_playable()
    survey_of(design.game).notes(design)
    yield "check", ""
    workbench.simulate(design, 1, workers=1)
    yield "first game", ""
    summary = workbench.simulate(design, games or GAMES[design.game.name], workers=1).summary()
    yield "simulate", f"{summary['turns']:,} turns"
    script = record(design)
    yield None, ""
    yield from replay_stages(design, script)


def replay_stages(design, script):
    from workbench.play.replay import Replay

    replay = Replay(design, script)
    assert replay.error is None, replay.error
    yield "replay", f"{len(script.splitlines()):,} lines"


def script_stages(lines):
    import workbench
    from workbench.play.script_writing import record

    design = workbench.load("ooo").with_rules({"game.max_rounds": 1000})
    games = (record(design, number=number, bots="random").splitlines() for number in range(50))
    script = next(game for game in games if len(game) >= lines)[:lines]
    yield None, ""
    yield from replay_stages(design, "\n".join(script))


def games_stages(name, games):
    import workbench

    design = workbench.load(name)
    workbench.simulate(design, 1, workers=1)
    yield None, ""
    summary = workbench.simulate(design, games, workers=1).summary()
    yield "simulate", f"{summary['turns']:,} turns"


def import_stages(cells):
    from tests.files.maps.map_files import imported, joined, json_layer, table, tmj, with_shared_texts, workbook

    side = round(math.sqrt(cells))
    rows = table(scattered(side, {"#": cells // 8}, {}).split("\n"))
    ids = [1 + (symbol == "#") for row in rows for symbol in row]
    files = {
        "map.csv": (joined(rows), None),
        "map.xlsx": (with_shared_texts(workbook(rows)), None),
        "map.tmj": (tmj(json_layer(ids, width=side, height=side), width=side, height=side), "1=.,2=#"),
    }
    yield None, ""
    for name, (content, tiles) in files.items():
        assert imported(content, name, tiles=tiles).grid.width == side
        yield name, ""


#: A tiny size, the usual one, and ten times that. Where a limit is nearer, the usual size is a tenth of the limit.
CASES = {
    "quest cells": (lambda size: design_stages(quest(cells=size)), 100, 400, 4_000),
    "quest worlds": (lambda size: design_stages(quest(worlds=size)), 0, 1, 10),
    "quest cards": (lambda size: design_stages(quest(cards=size)), 2, 12, 120),
    "skirmish cells": (lambda size: design_stages(skirmish(cells=size)), 100, 400, 4_000),
    "skirmish figures": (lambda size: design_stages(skirmish(figures=size)), 3, 6, 60),
    "script lines": (script_stages, 20, 600, 6_000),
    "quest games": (lambda size: games_stages("ooo", size), 10, 10_000, 100_000),
    "skirmish games": (lambda size: games_stages("legend", size), 10, 2_000, 20_000),
    "imported cells": (import_stages, 100, 1_600, 16_000),
}


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MAXRSS_PER_MEGABYTE


def measure(case, size, output):
    stages, tiny, *_ = CASES[case]
    warming = stages(tiny)
    if case.startswith(("quest", "skirmish")) and not case.endswith("games"):
        # On another board, or the tables of the real one would be ready.
        warming = design_stages(quest(cells=100) if case.startswith("quest") else skirmish(100, 3), games=10)
    list(warming)
    before, rows, began = peak_megabytes(), {}, time.process_time()
    for stage, work in stages(size):
        if stage:
            rows[stage] = (time.process_time() - began, peak_megabytes() - before, work)
        began = time.process_time()
    output.write_text(json.dumps(rows))


def in_a_fresh_process(case, size):
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "rows.json")
        cost = measured([sys.executable, "-m", "tests.benchmarks.growth", "--measure", case, size, output])
        if cost.status:
            sys.exit(cost.output)
        return json.loads(output.read_text()), cost.peak_megabytes


def main(words):
    for case, (_, _, *sizes) in CASES.items():
        if words and not any(word in case for word in words):
            continue
        (usual, usual_peak), (large, large_peak) = (in_a_fresh_process(case, size) for size in sizes)
        print(f"{case}: {sizes[0]:,} → {sizes[1]:,}; the process peaks at {usual_peak:.0f} → {large_peak:.0f} MB")
        for stage, (seconds, megabytes, work) in usual.items():
            more_seconds, more_megabytes, more_work = large[stage]
            print(
                f"  {stage:11}{seconds:7.3f} → {more_seconds:7.3f} s  ×{more_seconds / seconds:5.1f}"
                f"  +{megabytes:3.0f} → +{more_megabytes:3.0f} MB  {work and f'{work} → {more_work}'}",
                flush=True,
            )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2], int(sys.argv[3]), Path(sys.argv[4]))
    else:
        main(sys.argv[1:])
