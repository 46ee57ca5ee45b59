import random

import pytest

from tests.designs import SMALL, design_of
from tests.reporting.reading import HOSTILE, Page
from workbench import findings, report, simulate
from workbench.analysis.runs.headlines import headlines
from workbench.analysis.runs.jobs import Job
from workbench.analysis.runs.runner import Runner
from workbench.editing.rebuild import rebuilt
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError
from workbench.reporting import page as page_module
from workbench.reporting.replay_section import replay
from workbench.reporting.report import report_with
from workbench.reporting.request import read_report_request

BATTLE = SMALL.with_name("small_battle.toml")


@pytest.fixture(scope="module", params=[SMALL, BATTLE], ids=["quest", "skirmish"])
def made(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    return report(load_design(request.param).with_notes("Try the bridge."), path, games=60, seed=4)


def test_the_page_says_what_the_other_tools_say(made):
    design, text = made.results.design, Page(made.content).text
    found = findings(design, 60, 4)
    assert made.summary()["findings"] == found.summary()
    assert text.index("Try the bridge.") < text.index(found.verdict) < text.index("At the start")
    assert all(one.sentence in text for one in found.findings)
    for one in headlines(simulate(design, 60, 4)):
        assert f"{one.label}{one.value}{one.interval}" in text


def test_it_opens_with_a_verdict_and_three_steps_and_is_not_called_a_playtest(made):
    text, summary = Page(made.content).text, made.summary()
    opening = [summary["verdict"], *(step["title"] for step in summary["next_steps"]), "Try the bridge."]
    assert len(opening) == 5 and sorted(opening, key=text.index) == opening
    assert "playtest report" not in text.lower()


def test_the_replay_is_a_game_of_typical_length(made):
    frames = Page(made.content).unpacked("replay")["frames"]
    number = made.results.notable_games()["typical"]
    assert f"round {made.results.sample['rounds'][number]}" in frames[-1]["heading"]


def test_the_page_refers_to_nothing_outside_itself(made):
    tags = Page(made.content).tags
    addresses = [value for _, attributes in tags for key, value in attributes.items() if key in ("href", "src")]
    assert addresses and all(address.startswith(("#", "data:")) for address in addresses)
    policy = next(one["content"] for _, one in tags if one.get("http-equiv") == "Content-Security-Policy")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")


def test_a_replay_that_does_not_fit_is_cut_and_says_so(made):
    whole = replay(made._contents, 10**7)
    cut = replay(made._contents, len(whole.encode()) - 1000)
    assert len(cut.encode()) <= len(whole.encode()) - 1000
    assert "Only the first" in cut and "Only the first" not in whole


def test_maps_give_way_to_the_limit_of_size(made, monkeypatch):
    monkeypatch.setattr(page_module, "MAX_BYTES", len(made.content) - 1000)
    content = page_module.page(made._contents)
    assert len(content) < len(made.content) - 1000
    assert "Further maps were left out" in Page(content).text


def test_a_battles_names_stay_text(tmp_path):
    plain = load_design(BATTLE)
    data = plain.data() | {"name": HOSTILE, "notes": HOSTILE}
    data["armies"][0]["name"] = HOSTILE
    page = Page(report(rebuilt(plain, data), tmp_path / "r.html", games=20, compare=plain).content)
    assert f"Under fire from {HOSTILE}" in page.text
    drawn = Page("".join(text for text in page.unpacked("replay")["texts"] if text.startswith("<")).encode())
    assert HOSTILE in drawn.text
    assert not [tag for tag, attributes in page.tags + drawn.tags if "onerror" in attributes]


def test_no_name_gets_into_the_command_unquoted():
    chance, plain = random.Random(1), load_design(SMALL)
    for _ in range(20):
        name = "".join(chance.choices("ab -$%'\"`;&/\\Ёé", k=8)).strip() or "a"
        request = read_report_request(rebuilt(plain, plain.data() | {"name": name}))
        assert set(request.command) <= set("abcdefghijklmnopqrstuvwxyz0123456789 .-")
        assert not request.files[""].name.startswith("-")


def test_bots_are_chosen_for_the_seats_that_only_the_other_design_has():
    two, four = load_design("ooo").with_rules({"game.players": 2}), load_design("ooo")
    assert read_report_request(two, bots="hunter,saver", before=four).bots == ("hunter", "saver", "hunter", "hunter")
    again = read_report_request(two, bots="hunter,saver,hunter,hunter", before=four)
    assert again.own_bots == ("hunter", "saver")
    assert '--bots "hunter,saver,hunter,hunter"' in again.command


def test_an_output_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        report(load_design(SMALL), tmp_path / "no" / "r.html", progress=lambda *_: pytest.fail("It played."))


def test_a_design_that_cannot_be_played_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be played yet"):
        report(design_of("...\n...\n...\n"), tmp_path / "r.html")


@pytest.mark.parametrize("stage", ["Strategies", "Figures and charts", "The comparison"])
def test_cancelling_leaves_no_half_report(stage):
    runner = Runner(progress=lambda *_: runner.stage == stage and runner.cancel())
    request = read_report_request(load_design(SMALL), 40, before=load_design(SMALL))
    job = Job(lambda runner: report_with(runner, request), runner).start()
    assert job.wait(600) and runner.cancelled
    assert job.value is None and job.error is None
