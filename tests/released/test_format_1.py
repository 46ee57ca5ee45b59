"""What was saved in format 1 opens whole, and plays out as it did. Mend the reader, never the files in format_1/."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

import workbench
from workbench.analysis.tuning import journal
from workbench.analysis.tuning.request import read_tuning_request
from workbench.app.workspace.draft_format import Draft

FOLDER = Path(__file__).with_name("format_1")
OUTCOMES = json.loads((FOLDER / "outcomes.json").read_text(encoding="utf-8"))

pytestmark = [pytest.mark.filterwarnings("error::UserWarning"), pytest.mark.parametrize("game", ["quest", "skirmish"])]


def holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_design_opens_with_every_rule_as_it_was(game):
    design = workbench.load(FOLDER / f"{game}.toml")
    assert design.problems() == []
    assert {name: design.rules[name] for name in OUTCOMES[game]["rules"]} == OUTCOMES[game]["rules"]


def test_saving_it_again_loses_nothing(game, tmp_path):
    path = FOLDER / f"{game}.toml"
    saved = workbench.save(workbench.load(path).with_notes("Changed."), tmp_path / "again.toml")
    then, now = (tomllib.loads(each.read_text(encoding="utf-8")) for each in (path, saved))
    assert holds(now, then | {"notes": "Changed.", "format": now["format"]})


def test_its_scripts_and_saved_game_end_as_they_did(game):
    design = workbench.load(FOLDER / f"{game}.toml")
    for script, ending in OUTCOMES[game]["endings"].items():
        replay = workbench.replay(design, script if script in design.scripts else FOLDER / script)
        assert holds(replay.summary(), ending), script


def test_its_exact_answers_are_the_same(game):
    design = workbench.load(FOLDER / f"{game}.toml")
    graph = workbench.graph(design)
    assert [graph.number_of_nodes(), graph.number_of_edges()] == OUTCOMES[game]["graph"]
    if game == "quest":
        turns = workbench.travel(design, "home1", "Ледяная пещера:D1").expected_turns
        assert turns == pytest.approx(OUTCOMES[game]["turns"])
    else:
        assert str(workbench.melee_odds(design, [1, 1], [2])["first_dies"]) == OUTCOMES[game]["first_dies"]


def test_unsaved_work_opens_with_its_change_its_trial_and_its_snapshot(game):
    design = workbench.load(FOLDER / f"{game}.toml")
    workspace = Draft.model_validate_json((FOLDER / f"{game}-draft.json").read_bytes()).workspace()
    assert workspace.design == design.with_rules({"quest": {"start.gems": 17}, "skirmish": {"ledge.fall": 3}}[game])
    assert (workspace.trial.games, workspace.trial.seed, workspace.trial.bots(design)[1]) == (2000, 7, "random")
    assert [(snapshot.name, snapshot.design()) for snapshot in workspace.snapshots] == [("Before", design)]


def test_a_saved_search_keeps_its_targets_under_later_rules_and_plays_its_games_again(game, tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "engine_version", lambda: "a later one")
    design = workbench.load(FOLDER / f"{game}.toml")
    monkeypatch.setattr(type(design), "fingerprint", "of more rules")
    path = Path(shutil.copy(FOLDER / f"{game}-search.json", tmp_path))
    asked = journal.read_saved(path.read_bytes(), path.name, design)["arguments"]
    assert (asked["targets"], asked["games"], asked["seed"]) == (["mean_rounds=1..1000"], 200, 4)
    opened = journal.journal_in(read_tuning_request(design, **asked), path)
    assert "plays its games again" in opened.notice and opened.readings == {}
