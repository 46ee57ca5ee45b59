"""This module shows a replay that is stepped in the browser alone, and a still picture of one step."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path

from engine.common.grid import Map
from workbench.play.position import Scene
from workbench.play.replay import Replay, Step
from workbench.views.board.overlay_picture import draw_marks, draw_overlay, overlay_board_svg
from workbench.views.board.picture import lay_out, layer_svg, sheet_svg
from workbench.views.common.markup import bullets, gzipped, notebook_output, picture, table, tag

#: The stepper has a limit because each step is drawn beforehand, which takes time, and room in the notebook's file.
MOST_STEPS = 2000

_STEPPER = Path(__file__).with_name("stepper.html")


def step_html(replay: Replay, step: int) -> str:
    """Write one step as HTML: what happened, the board after it, and the players' sheets."""
    scene, design = replay.position(step).scene(), replay.design
    board = overlay_board_svg(scene.maps, design.legend, scene.overlay, design.names)
    return notebook_output(
        tag("h4", f"Step {step} of {len(replay.steps) - 1}. {scene.heading}"),
        bullets(_told(replay.steps[step])),
        picture(board, f"The board after step {step}"),
        f'<div style="display:flex;flex-wrap:wrap;gap:0 1.5em">{"".join(_sheets(scene))}</div>',
    )


def replay_html(replay: Replay, title: str) -> str:
    """Write a replay that can be stepped through in a notebook.

    The stepper has a frame to itself, where its script can reach neither the notebook nor the network.
    """
    page = _STEPPER.read_text(encoding="utf-8").replace("FILM", gzipped(json.dumps(_film(replay))))
    last = len(replay.steps) - 1
    cut = f" The first {MOST_STEPS:,} are here, and at(step) draws any." if last >= MOST_STEPS else ""
    return notebook_output(
        tag("p", f"{title}: steps 0 to {last:,}.{cut}"),
        f'<iframe title="Replay" sandbox="allow-scripts" srcdoc="{escape(page)}" '
        'style="width:100%;height:620px;border:0;border-radius:12px"></iframe>',
    )


def step_scenes(replay: Replay, steps: int) -> Iterator[tuple[Step, Scene]]:
    """Yield each of the first `steps` steps with the scene after it, by walking through the game once."""
    position = replay.position(0)
    for number, step in enumerate(replay.steps[:steps]):
        if number:
            position.perform(step.line)
        yield step, position.scene()


def _film(replay: Replay) -> dict[str, object]:
    legend, names = replay.design.legend, replay.design.names
    boards: dict[tuple[Map, ...], int] = {}
    frames = []
    for step, scene in step_scenes(replay, MOST_STEPS):
        over = draw_overlay(scene.maps, legend, scene.overlay) + (draw_marks(scene.maps, names) if names else "")
        frames.append(
            {
                "board": boards.setdefault(tuple(scene.maps), len(boards)),
                "overlay": layer_svg(lay_out(scene.maps), over),
                "heading": scene.heading,
                "told": _told(step),
                "sheets": "".join(_sheets(scene)),
                "beginsTurn": step.happened.begins_turn,
            }
        )
    return {"boards": [sheet_svg(maps, legend) for maps in boards], "frames": frames}


def _told(step: Step) -> list[str]:
    return [sentence.text for sentence in step.happened.sentences]


def _sheets(scene: Scene) -> list[str]:
    return [
        f"<div>{tag('b', sheet.title)}{table(sheet.columns, sheet.rows)}</div>"
        for sheet in scene.sheets
        if not sheet.hidden
    ]
