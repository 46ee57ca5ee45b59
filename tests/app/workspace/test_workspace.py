import random

import pytest

from workbench.app.server.launcher import starting_document
from workbench.app.workspace.workspace import Source, Workspace
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError


def test_a_reset_returns_to_the_opened_value_not_to_the_default(workspace):
    workspace.open(Source("rich", workspace.design.with_rules({"start.gems": 40})))
    assert workspace.changed_rules == {}
    workspace.set_rule("start.gems", 10)
    workspace.set_rule("move.die", 8)
    assert workspace.changed_rules == {"start.gems": 10, "move.die": 8}
    workspace.reset_rules("start.gems")
    assert (workspace.design.rules["start.gems"], workspace.changed_rules) == (40, {"move.die": 8})


def test_settings_from_the_command_line_count_as_changes(small_path):
    assert Workspace(starting_document(small_path, ["start.gems=15"])).changed_rules == {"start.gems": 15}


def test_a_refused_or_empty_change_leaves_no_step_to_undo(workspace):
    with pytest.raises(InputError):
        workspace.set_rule("move.die", 99)
    workspace.set_rule("move.die", 6)
    assert workspace.design == workspace.opened
    assert not workspace.can_undo


def test_undo_brings_back_the_changes_that_opening_another_design_put_aside(workspace):
    workspace.set_rule("start.gems", 3)
    workspace.open(Source("ooo", load_design("ooo")))
    assert workspace.changed_rules == {}
    workspace.undo()
    assert (workspace.source.label, workspace.changed_rules) == ("small.toml", {"start.gems": 3})


def test_any_mix_of_changes_undo_and_redo_walks_one_line_of_history(workspace):
    luck, line, place = random.Random(1), [10], 0
    for gems in range(11, 101):
        match luck.choice(["change", "undo", "redo"]):
            case "change":
                workspace.set_rule("start.gems", gems)
                line, place = [*line[: place + 1], gems], place + 1
            case "undo":
                workspace.undo()
                place = max(place - 1, 0)
            case "redo":
                workspace.redo()
                place = min(place + 1, len(line) - 1)
        assert workspace.design.rules["start.gems"] == line[place]
        assert (workspace.can_undo, workspace.can_redo) == (place > 0, place < len(line) - 1)


def test_switching_to_a_design_twice_is_one_step(workspace):
    key = workspace.source.key
    workspace.open(Source("ooo", load_design("ooo")))
    workspace.switch_to(key)
    workspace.switch_to(key)
    workspace.undo()
    assert workspace.label == "ooo"


def test_an_edit_and_its_undo_are_announced_and_a_switch_of_design_is_not(workspace):
    heard = []
    workspace.on_edit = lambda *designs: heard.append([design.rules["start.gems"] for design in designs])
    workspace.set_rule("start.gems", 3)
    workspace.open(Source("ooo", load_design("ooo")))
    workspace.undo()
    workspace.undo()
    assert heard == [[10, 3], [3, 10]]


def test_a_seat_keeps_its_bot_while_it_stands_empty(workspace):
    workspace.trial.pick_bot(workspace.design, 3, "hunter")
    workspace.set_rule("game.players", 2)
    assert workspace.trial.bots(workspace.design) == ("all-rounder",) * 2
    workspace.undo()
    assert workspace.trial.bots(workspace.design) == ("all-rounder",) * 3 + ("hunter",)
