"""This module writes a replay with every step drawn beforehand, since the page has no rules to play it by."""

import json
import re

from engine.common.grid import Map
from workbench.model.wording import counted
from workbench.play.position import InfoSheet
from workbench.play.replay import Replay
from workbench.reporting.board_section import backdrop, tips
from workbench.reporting.contents import Contents
from workbench.reporting.sections import packed, table
from workbench.views.board.overlay_picture import COLOURS, draw_overlay
from workbench.views.board.picture import lay_out
from workbench.views.common.markup import tag
from workbench.views.replay.html import step_scenes

MAX_STEPS = 10_000
_MOST_MOMENTS = 40
_BEFORE_A_SHAPE = re.compile("(?=<circle|<path|<rect)")
_BUTTONS = (
    ("start", "|‹", "Start (Home)"),
    ("turn-back", "‹‹ Turn", "Back a turn (Shift and left arrow)"),
    ("back", "‹ Step", "Back a step (left arrow)"),
    ("play", "Play", "Play or pause"),
    ("on", "Step ›", "Next step (right arrow)"),
    ("turn-on", "Turn ››", "Next turn (Shift and right arrow)"),
    ("end", "›|", "End (End)"),
)


def replay(contents: Contents, room: int) -> str:
    """Write the section with the replay. A game that does not fit into `room` bytes is cut short, and says so."""
    played, steps = contents.replay, min(len(contents.replay.steps), MAX_STEPS)
    while True:
        html = _introduction(contents, steps) + _viewer(played, steps)
        if len(html.encode()) <= room or steps == 1:
            return html
        steps = max(1, min(steps * 3 // 4, steps * max(room, 0) // len(html)))


def _introduction(contents: Contents, steps: int) -> str:
    played = contents.replay
    which = f"A game of typical length: number {played.number:,} of seed {played.seed}."
    if contents.request.replay:
        which = "A game that the designer chose."
    changed = [
        f"{name} = {value}"
        for name, value in played.design.rules.items()
        if value != contents.request.design.rules[name]
    ]
    rules = f" Its script changes these rules: {', '.join(changed)}." if changed else ""
    ending = f" After {counted(len(played.steps) - 1, 'step')}: {played.position().scene().heading}."
    cut = f"Only the first {counted(steps - 1, 'step')} fit into this file."
    return tag("p", which + rules + ending, "intro") + (tag("p", cut, "notice") if steps < len(played.steps) else "")


def _viewer(played: Replay, steps: int) -> str:
    design, frames = played.design, []
    boards: dict[tuple[Map, ...], int] = {}
    # Most of a step is as in the step before, so each piece of text is stored once, and steps hold its number.
    texts: dict[str, int] = {}

    def stored(text: str) -> int:
        return texts.setdefault(text, len(texts))

    for step, scene in step_scenes(played, steps):
        drawn = draw_overlay(scene.maps, design.legend, scene.overlay)
        frames.append(
            {
                "board": boards.setdefault(tuple(scene.maps), len(boards)),
                "heading": scene.heading,
                "drawn": [stored(shape) for shape in _BEFORE_A_SHAPE.split(drawn)],
                "sheets": [stored(_sheet(sheet)) for sheet in scene.sheets],
                "tips": [stored(json.dumps(tip)) for tip in tips(lay_out(scene.maps), scene.overlay)],
                "said": [sentence.text for sentence in step.happened.sentences],
                "turn": step.happened.begins_turn,
            }
        )
    sizes = [(sheet.width, sheet.height) for sheet in map(lay_out, boards)]
    data = packed(
        "replay", json.dumps({"frames": frames, "texts": list(texts), "boards": sizes}, separators=(",", ":"))
    )
    buttons = "".join(
        f'<button type="button" data-go="{key}" title="{name}" aria-label="{name.partition(" (")[0]}">{label}</button>'
        for key, label, name in _BUTTONS
    )
    return f"""{"".join(backdrop(f"scene-{number}", design, maps) for maps, number in boards.items())}
<div class="viewer scripted"><div class="controls on-screen">{buttons}
<input type="range" aria-label="Step" min="0" max="{steps - 1}" value="0"><output></output></div>
<svg class="board" role="img" aria-label="The board at this step"><use/><g></g></svg>
<div class="side"><h3 class="heading"></h3><div class="events" aria-live="polite"></div><div class="sheets"></div>
<label class="on-screen faint"><input type="checkbox" class="reveal"> Show what no player may see</label></div></div>
<p class="faint on-screen scripted keys">The left and right arrow keys take a step, and with Shift a turn.</p>
{_moments(played, steps)}{data}"""


def _sheet(sheet: InfoSheet) -> str:
    pairs = (
        f"<span>{tag('span', name, 'faint')} {tag('span', ' '.join(values))}</span>" for name, *values in sheet.rows
    )
    body = table(sheet.columns, sheet.rows) if sheet.columns else f'<div class="pairs">{"".join(pairs)}</div>'
    colour = "" if sheet.side is None else f' style="border-color:{COLOURS[sheet.side % len(COLOURS)]}"'
    return f'<div class="sheet{" secret" * sheet.hidden}"{colour}>{tag("b", sheet.title)}{body}</div>'


def _moments(played: Replay, steps: int) -> str:
    moments = [(number, step) for number, step in enumerate(played.steps[:steps]) if step.happened.moment]
    title = "Big moments" if len(moments) <= _MOST_MOMENTS else f"The last {_MOST_MOMENTS} big moments"
    items = "".join(
        f'<li><a href="#replay" data-step="{number}">Round {step.round}</a> {tag("span", step.happened.moment)}</li>'
        for number, step in moments[-_MOST_MOMENTS:]
    )
    return f'<h3>{title}</h3><ul class="moments">{items}</ul>' if moments else ""
