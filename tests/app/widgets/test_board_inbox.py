import threading

import pytest

from engine.common.grid import Cell, parse_cell
from workbench.analysis.board_survey import survey_of
from workbench.app.widgets.background_worker import BackgroundWorker
from workbench.app.widgets.board.inbox import Inbox
from workbench.app.widgets.board.painter_setup import images
from workbench.app.workspace.workspace import Document, Source, Workspace
from workbench.editing.declarations import editor_of
from workbench.editing.edits import blank_design
from workbench.editing.symmetry import SYMMETRIES, mirrored
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError


def stroke(workspace, column, row, symbol="#", grid="main", **more):
    cells = [[grid, column, row, symbol]]
    return {"kind": "paint", "cells": cells, "symmetry": "none", "source": workspace.source.key, **more}


def message(*acts):
    return {"sender": "tab", "message": 1, "acts": [act | {"number": number} for number, act in enumerate(acts, 1)]}


def test_acts_sent_again_are_carried_out_once(workspace):
    inbox, acts = Inbox(), [stroke(workspace, 2, 1), stroke(workspace, 3, 1), {"kind": "undo"}]
    for count in (1, 3, 2, 3):
        inbox.receive(message(*acts[:count]), workspace)
    assert workspace.design.maps[0].rows[1] == "11#........33"
    assert inbox.receipt()["done"] == 3


def test_a_refused_stroke_does_not_stop_the_next(workspace):
    inbox = Inbox()
    inbox.receive(message(stroke(workspace, 2, 1, source="another design"), stroke(workspace, 3, 1)), workspace)
    assert workspace.design.maps[0].rows[1] == "11.#.......33"
    assert inbox.receipt()["refusal"] == {"number": 1, "text": "It was made on a design that is no longer open."}


@pytest.mark.parametrize(("agreed", "row"), [(True, ".x#.."), (False, ".x...")])
def test_an_edit_with_losses_holds_up_the_queue_until_it_is_answered(workspace, agreed, row):
    inbox, opened = Inbox(), workspace.design
    harmful, later = stroke(workspace, 2, 2, grid="ice"), stroke(workspace, 2, 1)
    inbox.receive(message(harmful, later), workspace)
    assert workspace.design is opened
    assert "Ice Kingdom" in inbox.receipt()["question"]["losses"][0]
    inbox.receive(message(harmful | {"agreed": agreed}, later), workspace)
    assert (workspace.design.maps[1].rows[2], workspace.design.maps[0].rows[1][2]) == (row, "#")


def arrows(workspace, start, *ends):
    """As the painter sends them: a step for each key, and then the putting down."""
    move = {"kind": "move", "start": start, "columns": 1, "rows": 1, "source": workspace.source.key}
    steps = [move | {"end": end, "again": number > 0, "passing": True} for number, end in enumerate(ends)]
    return [*steps, move | {"end": ends[-1], "again": True}]


def test_arrow_keys_erase_no_cell_on_the_way_and_make_one_step_of_the_history(workspace):
    Inbox().receive(message(stroke(workspace, 2, 1), stroke(workspace, 3, 1, "~")), workspace)
    before = workspace.design
    Inbox().receive(message(*arrows(workspace, ["main", 2, 1], *(["main", x, 1] for x in (3, 4, 5)))), workspace)
    assert workspace.design.maps[0].rows[1] == "11.~.#.....33"
    workspace.undo()
    assert workspace.design is before


def test_arrow_keys_sweep_no_unit_along():
    design = blank_design("skirmish", 6, 1)
    for seat, column in ((0, 0), (0, 1), (1, 2)):
        design = editor_of(design.game).placer.add(design, seat, "Swordsman", Cell("main", column, 0))
    workspace, inbox = Workspace(Document(Source("table", design, None), design)), Inbox()
    inbox.receive(message(*arrows(workspace, ["main", 0, 0], *(["main", x, 0] for x in (1, 2, 3)))), workspace)
    pieces = survey_of(design.game).pieces(workspace.design)
    assert sorted((piece.cell.column, piece.side) for piece in pieces) == [(1, 0), (2, 1), (3, 0)]
    assert inbox.receipt()["refusal"] is inbox.receipt()["question"] is None


def test_arrow_keys_back_to_the_start_change_nothing(workspace):
    opened = workspace.design
    Inbox().receive(message(*arrows(workspace, ["main", 1, 1], ["main", 2, 1], ["main", 1, 1])), workspace)
    assert workspace.design is opened
    assert not workspace.can_undo


@pytest.mark.parametrize(("agreed", "row"), [(True, ".x#.."), (False, ".x.#.")])
def test_arrow_keys_ask_about_a_named_cell_only_if_the_selection_is_put_down_on_it(workspace, agreed, row):
    Inbox().receive(message(stroke(workspace, 3, 2, grid="ice")), workspace)
    inbox, (*steps, last) = Inbox(), arrows(workspace, ["ice", 3, 2], ["ice", 3, 1], ["ice", 2, 1], ["ice", 2, 2])
    inbox.receive(message(*steps), workspace)
    assert inbox.receipt()["question"] is None
    inbox.receive(message(*steps, last), workspace)
    assert "Ice Kingdom" in inbox.receipt()["question"]["losses"][0]
    inbox.receive(message(*steps, last | {"agreed": agreed}), workspace)
    assert workspace.design.maps[1].rows[2] == row


@pytest.mark.parametrize("restarted", [False, True])
def test_arrow_keys_undo_nothing_that_is_not_their_own(workspace, restarted):
    inbox, acts = Inbox(), arrows(workspace, ["main", 1, 1], ["main", 2, 1], ["main", 3, 1])
    inbox.receive(message(acts[0]), workspace)
    if restarted:
        inbox, acts = Inbox(), acts[1:]
    else:
        workspace.set_rule("start.gems", 3)
    before = workspace.design
    inbox.receive(message(*acts), workspace)
    assert workspace.design is before
    assert "Select it again" in inbox.receipt()["refusal"]["text"]


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_the_browsers_preview_of_symmetry_is_what_gets_painted(workspace, symmetry):
    design = workspace.design
    for grid in design.maps:  # One is square and one is not.
        middle_x, middle_y = (grid.width - 1) / 2, (grid.height - 1) / 2
        x, y = 1 - middle_x, -middle_y
        for symbol in design.legend:
            painted = {Cell(grid.name, 1, 0): symbol.char}
            preview = dict(painted)
            for image in images(design, grid, symmetry):
                a, b, c, d = image["matrix"]
                if twin := image["twins"].get(symbol.char):
                    preview[Cell(grid.name, a * x + b * y + middle_x, c * x + d * y + middle_y)] = twin
            assert preview == mirrored(design, painted, symmetry)


def test_background_work_skips_questions_that_were_replaced_and_keeps_the_old_answer_meanwhile():
    latest, begun, go_on, worked = BackgroundWorker(), threading.Event(), threading.Event(), []
    latest.ask("first", lambda: "old")
    assert latest.answer(10).value == "old"
    latest.ask("slow", lambda: (begun.set(), go_on.wait(10)))
    begun.wait(10)
    for question in "abc":
        latest.ask(question, lambda question=question: worked.append(question) or question)
    assert (latest.answer().value, latest.answer().fresh) == ("old", False)
    go_on.set()
    assert (latest.answer(10).value, worked) == ("c", ["c"])


def test_background_work_reports_a_refusal():
    def refuse():
        raise InputError("No shop.")

    latest = BackgroundWorker()
    latest.ask("question", refuse)
    assert latest.answer(10).error == "No shop."


def link(workspace, start, end=None):
    return {"kind": "link", "start": parse_cell(start), "end": end and parse_cell(end), "source": workspace.source.key}


def test_links_are_laid_aimed_anew_and_removed_on_a_board_with_no_plain_ground(workspace):
    workspace.change(load_design("ladders"))
    before = workspace.design.legend[0].markings.links
    acts = [link(workspace, "B10", "B9"), link(workspace, "C10", "B9"), link(workspace, "B10", "A11")]
    Inbox().receive(message(*acts, link(workspace, "C10"), link(workspace, "E10")), workspace)
    assert workspace.design.legend[0].markings.links == (*before, (parse_cell("B10"), "home"))


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_new_kind_of_cell_joins_the_palette_and_its_rules_are_asked_for_once(workspace, name):
    workspace.change(load_design(name))
    inbox, looks = Inbox(), {"name": " Bog ", "colour": "#6b7f4e", "icon": "", "withRules": True}
    inbox.receive(message({"kind": "newCell", "source": workspace.source.key, **looks}), workspace)
    made = workspace.design.legend[-1]
    assert (made.name, made.ground) == ("Bog", "#6b7f4e")
    assert [inbox.take_cell_to_edit(), inbox.take_cell_to_edit()] == [made.kind, ""] == ["bog", ""]
