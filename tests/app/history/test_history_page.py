import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from tests.designs import design_of
from workbench.app.history.baselines import AS_OPENED
from workbench.app.server.launcher import starting_document
from workbench.app.widgets.membership import Membership, find_membership_with
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import resource_folder
from workbench.files.designs.saving import design_bytes
from workbench.files.designs.snapshots import Snapshot
from workbench.model.versions import version_code
from workbench.team import versions
from workbench.team.dealer import Dealer
from workbench.team.playtests import playtests_of
from workbench.team.store import Store


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(versions, "GAMES_A_VERSION", 20)


def page_for(name, workspace, host=None):
    workspace.trial.games = 40
    page = AppTest.from_file(resource_folder("pages") / f"{name}.py", default_timeout=60)
    page.session_state["workspace"], page.session_state["host"] = workspace, host
    return page


def shown(page, job=""):
    assert not page.run().exception
    if job and (running := page.session_state[f"job-{job}"].job):
        running.wait()
        assert not page.run().exception
    messages = (*page.info, *page.error, *page.warning, *page.markdown)
    return " ".join([*(one.proto.body for one in page.get("html")), *(one.value for one in messages)])


def field(widgets, start):
    (found,) = (each for each in widgets if (each.key or "").startswith(start))
    return found


def keep(page, reason, name=None):
    shown(page)
    if name:
        field(page.text_input, "version-name").set_value(name)
    field(page.text_input, "version-reason").set_value(reason)
    field(page.button, "version-keep").click()
    return shown(page)


def history(membership, design):
    return versions.versions_of(membership.store, design.game_name, design.name)


def test_restoring_is_one_step_that_can_be_undone_and_the_next_version_follows_the_restored(workspace, membership):
    page = page_for("history", workspace)
    workspace.set_rule("start.gems", 15)
    kept, source = workspace.design, workspace.source
    assert "10 → 15" in keep(page, "<b>richer</b>")
    workspace.set_rule("start.gems", 30)
    assert "&lt;b&gt;richer" in keep(page, "richest")
    page.button(f"back-{version_code(kept)}").click()
    shown(page, "history")
    assert (workspace.design, workspace.source) == (kept, source)
    workspace.set_rule("start.gems", 20)
    assert "15 → 20" in keep(page, "between")
    workspace.undo()
    workspace.undo()
    assert workspace.design.rules["start.gems"] == 30


def test_another_designs_version_opens_beside_the_present_design(workspace):
    page, small = page_for("history", workspace), workspace.design
    keep(page, "small")
    workspace.open(builtin_source("legend"))
    workspace.set_rule("shot.hit", 5)
    shown(page)
    field(page.selectbox, "history-of").select_index(1)
    shown(page)
    page.button(f"open-{version_code(small)}").click()
    shown(page)
    assert (workspace.design, workspace.saved.path) == (small, None)
    assert workspace.documents["legend"].design.rules["shot.hit"] == 5


def test_the_compare_page_offers_versions_and_existing_snapshots(workspace, tmp_path):
    (tmp_path / "snapshots").mkdir()
    (tmp_path / "snapshots" / "richer.toml").write_bytes(
        design_bytes(richer := workspace.design.with_rules({"start.gems": 15}))
    )
    (tmp_path / "snapshots" / "torn.toml").write_text("format = ")
    host = HostFiles(tmp_path, tmp_path / "recent.json")
    page = page_for("compare", workspace, host)
    assert "Nothing differs yet" in shown(page, "compare")
    workspace.set_rule("start.gems", 30)
    label = f"Version {version_code(richer)}: richer"
    assert mirrored(page.selectbox, "baseline").options[:2] == [AS_OPENED, label]
    mirrored(page.selectbox, "baseline").select(label)
    assert "15 → 30" in shown(page, "compare")
    workspace.change(design_of("1...2"))
    assert "cannot be played yet" in shown(page, "compare")
    assert "A snapshot cannot be opened" in shown(page_for("history", workspace, host))


def test_a_visitors_snapshots_outlast_the_tab_and_reach_the_team_only_when_asked(small_path, tmp_path):
    team = Membership(Dealer(Store(tmp_path / "team.sqlite", shared=True)), "visitor")
    find_membership_with(lambda: team)

    def start_app():
        return Tabs(lambda: starting_document(small_path, []), Drafts(tmp_path))

    tab = start_app().begin("", lambda: False)
    tab.workspace.add_snapshot(Snapshot("mine", design_bytes(tab.workspace.design), 5.0))
    tabs = start_app()
    other = tabs.begin("", lambda: True)
    assert [work.labels for work in tabs.left_work(other)] == [("snapshot “mine”",)]
    tabs.restore(other, tab.name)
    page = page_for("history", other.workspace)
    assert "only you can see" in shown(page)
    page.button("adopt-snapshots").click()
    shown(page)
    assert history(team, other.workspace.design) == []  # There is no name yet.
    field(page.text_input, "snapshots-name").set_value("Sveta")
    page.button("adopt-snapshots").click()
    shown(page)
    (version,) = history(team, other.workspace.design)
    assert (version.author, version.reason, other.workspace.snapshots) == ("Sveta", "mine", ())


def test_two_visitors_who_change_the_opened_design_both_keep_theirs(small_path, tmp_path):
    dealer = Dealer(Store(tmp_path / "team.sqlite", shared=True))
    for name, gems in (("Sveta", 15), ("Vova", 5)):
        find_membership_with(lambda name=name: Membership(dealer, name))
        (workspace := Workspace(starting_document(small_path, []))).set_rule("start.gems", gems)
        words = keep(page_for("history", workspace), "mine", name)
    assert all(part in words for part in ("10 → 15", "10 → 5", "Sveta, ", "Vova, ", "beside"))
    assert [len(versions.notices_for(dealer.store, name)) for name in ("Sveta", "Vova")] == [1, 1]


def test_a_game_on_paper_is_logged_from_the_form_and_a_refusal_keeps_what_was_typed(workspace, membership):
    page = page_for("playtests", workspace)
    assert "No playtests yet" in shown(page)
    for rounds in ("many", "12"):
        page.session_state["paper"] = True
        shown(page)
        field(page.text_input, "paper-rounds").set_value(rounds)
        if rounds == "many":
            field(page.text_input, "paper-minutes").set_value("1:30")
        field(page.button, "paper-log").click()
        page.session_state["paper"] = True
        shown(page)
    assert "too few games to tell" in shown(page, "playtests")
    (logged,) = playtests_of(membership.store, workspace.design)
    assert (logged.facts.rounds, logged.facts.minutes) == (12, 90)
    page.button("use-pace").click()
    shown(page)
    assert workspace.trial.seconds_per_turn > 60


@pytest.mark.parametrize("name", ["history", "playtests", "invite"])
def test_a_damaged_history_gives_a_message(workspace, membership, name):
    membership.store.path.write_bytes(b"torn" * 500)
    assert "is damaged" in shown(page_for(name, workspace))
