"""This module gathers one step of a replay for the browser's half of the viewer, which is in viewer.js."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from workbench.app.widgets.board.view import board_data
from workbench.model.overlay import Arrow, Overlay, Shade
from workbench.play.position import Choice, Scene
from workbench.play.replay import Replay
from workbench.views.board.overlay_picture import COLOURS

#: How many steps before the present one the list of events goes back, and how many if they are all news.
_STEPS_TOLD, _NEWS_TOLD = 30, 400
_TRAILS_SHOWN = 24
#: The group whose tint stands out best from grass and water.
_ORANGE = 1


def step_on_show(replay: Replay, step: int) -> int:
    """Return the replay's nearest step to this one, which may lie beyond the end while a script is being edited."""
    return max(0, min(step, len(replay.steps) - 1))


def step_data(
    replay: Replay,
    step: int,
    *,
    reveal: bool,
    choices: Sequence[Choice] = (),
    news_from: int | None = None,
    seen_by: Collection[int] = (),
) -> dict[str, object]:
    """Return the board, the sheets and the latest events at one step.

    The steps from `news_from` on are marked as new, and their paths are drawn too. The players in `seen_by` see the
    hidden sheets that they know, and `reveal` shows them all.
    """
    design, step = replay.design, step_on_show(replay, step)
    scene = replay.position(step).scene() if replay.steps else Scene("No game yet", design.maps, Overlay(), ())
    news_from = step if news_from is None else min(news_from, step)
    sheets = [sheet for sheet in scene.sheets if reveal or sheet.is_open_to(seen_by)]
    inviting = {
        cell: Shade("", one.label, group=_ORANGE, path=one.path)
        for one in reversed(choices)
        if not one.using
        for cell in one.cells
    }
    overlay = replace(
        scene.overlay,
        shades={**scene.overlay.shades, **inviting},
        arrows=(*_earlier_arrows(replay, news_from, step), *scene.overlay.arrows),
        tokens=(*scene.overlay.tokens, *(token for sheet in sheets for token in sheet.tokens)),
    )
    first_told = max(0, min(step - _STEPS_TOLD, max(news_from, step - _NEWS_TOLD)))
    return {
        "board": board_data(tuple(scene.maps), tuple(design.legend), overlay, design.names),
        "step": step,
        "last": max(0, len(replay.steps) - 1),
        "heading": scene.heading,
        "colours": COLOURS,
        "reveal": reveal,
        "sheets": [
            {"title": one.title, "rows": one.rows, "columns": one.columns, "side": one.side, "hidden": one.hidden}
            for one in sheets
        ],
        "question": scene.question,
        "stops": {
            "turn": [index for index, each in enumerate(replay.steps) if each.happened.begins_turn],
            "phase": [index for index, each in enumerate(replay.steps) if each.happened.begins_phase],
        },
        "moments": [
            (index, f"Round {each.round}: {each.happened.moment}")
            for index, each in enumerate(replay.steps)
            if each.happened.moment
        ],
        "events": [
            {
                "step": index,
                "news": index >= news_from,
                "beginsTurn": each.happened.begins_turn,
                "sentences": [(sentence.text, sentence.clause) for sentence in each.happened.sentences],
            }
            for index, each in enumerate(replay.steps[first_told : step + 1], first_told)
        ],
    }


def choice_data(choice: Choice) -> dict[str, object]:
    """Return a choice in the form that choice_panel.js takes."""
    return {
        "label": choice.label,
        "line": choice.line,
        "group": choice.group,
        "cells": [(cell.map, cell.column, cell.row) for cell in choice.cells],
        "amounts": choice.amounts and (choice.amounts[0], choice.amounts[-1], choice.amounts.step),
        "dice": choice.dice,
        "using": choice.using,
    }


def _earlier_arrows(replay: Replay, first: int, step: int) -> list[Arrow]:
    first = max(first, step - _TRAILS_SHOWN, 1)
    if first >= step:
        return []
    position, arrows = replay.position(first - 1), list[Arrow]()
    for each in replay.steps[first:step]:
        position.perform(each.line)
        arrows += position.scene().overlay.arrows
    return arrows
