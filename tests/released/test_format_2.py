"""What was stored in format 2 opens whole, and plays out as it did. Mend the reader, never the files in format_2/."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

import workbench
from tests.released.test_format_1 import holds
from tests.team.tables import play
from workbench.app.workspace.draft_format import Draft
from workbench.files.link import decode
from workbench.model.versions import version_id
from workbench.team import versions
from workbench.team.archive import restore_history
from workbench.team.comments import pinned_script, threads_on
from workbench.team.dealer import Dealer
from workbench.team.playtests import playtests_of
from workbench.team.store import Store

FOLDER = Path(__file__).with_name("format_2")

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(scope="module")
def outcomes():
    return json.loads((FOLDER / "outcomes.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module", params=["quest", "skirmish"])
def design(request):
    return workbench.load(FOLDER / f"{request.param}.toml")


def test_the_design_opens_with_every_rule_picture_and_its_version_code(design, outcomes):
    then = outcomes[design.game_name]
    assert [problem for problem in design.problems() if problem.severity == "error"] == []
    assert {name: design.rules[name] for name in then["rules"]} == then["rules"]
    assert [each.file.digest for each in design.pictures] == then["pictures"]
    assert version_id(design) == then["version"]


def test_saving_it_again_loses_nothing(design, tmp_path):
    saved = workbench.save(design.with_notes("Changed."), tmp_path / "again.toml")
    then, now = (tomllib.loads(text) for text in (design.text, saved.read_text(encoding="utf-8")))
    assert holds(now, then | {"notes": "Changed.", "format": now["format"]})


def test_its_saved_games_end_as_they_did(design, outcomes):
    for script, ending in outcomes[design.game_name]["endings"].items():
        assert holds(workbench.replay(design, FOLDER / script).summary(), ending), script


def test_its_zip_link_and_draft_open_as_the_same_design(design):
    game = design.game_name
    assert version_id(workbench.load(FOLDER / f"{game}.zip")) == version_id(design)
    link, _ = decode((FOLDER / f"{game}.link").read_text(encoding="utf-8"))
    draft = Draft.model_validate_json((FOLDER / f"{game}-draft.json").read_bytes()).workspace()
    assert link.design.data() == draft.design.data() == design.with_rules({"game.max_rounds": 17}).data()


@pytest.fixture(params=["file", "export"])
def store(request, tmp_path):
    """The same history, from its SQLite file or restored from its export."""
    store = Store(tmp_path / "history.sqlite")
    if request.param == "file":
        shutil.copy(FOLDER / "history.sqlite", store.path)
    else:
        restore_history(store, FOLDER / "history")
    return store


def what_it_holds(store, design):
    kept = versions.versions_of(store, design.game_name, design.name)
    threads = threads_on(store, design.game_name, design.name)
    comments = [one for each in threads for one in (each.opening, *each.answers)]
    return {
        "versions": [[one.author, one.reason, version_id(versions.design_of(store, one.id))] for one in kept],
        "comments": [[one.author, one.text, one.pin.key, one.closed_by] for one in comments],
        "scripts": [pinned_script(store, each.opening.id) for each in threads],
        "playtests": [
            [one.facts.winner, one.facts.rounds, one.facts.fun, one.facts.remark, len(one.facts.turns)]
            for one in playtests_of(store, design)
        ],
    }


def test_a_history_opens_whole_and_its_table_plays_on(store, design, outcomes):
    then, dealer = outcomes[design.game_name], Dealer(store)
    assert what_it_holds(store, design) == then["history"]
    sitting = dealer.sitting(then["tokens"][0])
    assert holds(json.loads(json.dumps(sitting.replay.position().summary())), then["table"])
    play(dealer, then["tokens"], 1)
    assert dealer.sitting(then["tokens"][0]).seating.table.move > sitting.seating.table.move
