import json

import pytest

from tests.analysis.dial_game import DialDesign
from tests.analysis.stand_in_tools import tune
from workbench.analysis.runs.runner import Runner
from workbench.analysis.tuning.journal import journal_in
from workbench.analysis.tuning.request import read_tuning_request
from workbench.analysis.tuning.tuner import tune_with
from workbench.model.errors import InputError

PLANTED = ["fair=1.5", "length=16.5..17.5"]
FEW = ["length", "tilt", "idle0", "idle1"]


def tuned(targets, changes=None, design=None, **options):
    return tune(design or DialDesign(), targets, changes, **{"workers": 1} | options)


def stopped_after(games, request, journal):
    runner = Runner(1, progress=lambda played, _: played >= games and runner.cancel())
    return tune_with(runner, request, journal)


@pytest.mark.parametrize("seed", range(2))
def test_a_planted_optimum_is_found_among_dozens_of_idle_rules_and_nothing_else_changes(seed):
    design = DialDesign()
    tuning = tuned(PLANTED, design=design, seed=seed)
    assert dict(tuning.design.changes) == {"length": 17, "tilt": 6}
    assert tuning.confirmed and tuning.met
    assert max(len(changes) for _, changes in design.calls) <= 5
    assert tuning.skipped >= 1 and "could not be played" in tuning.method


def test_the_confirmation_has_a_seed_of_its_own():
    design = DialDesign()
    tuning = tuned(PLANTED, FEW, design, seed=9)
    seeds = [seed for seed, _ in design.calls]
    assert set(seeds[seeds.index(9) :]) == {9}
    assert {changes for seed, changes in design.calls if seed == 9} == {(), tuning.design.changes}
    first = tuning.frame().iloc[0]
    assert first.before_low < 0.62 < first.before_high and first.after_games == 40_000


def test_a_number_moves_no_further_than_it_must():
    assert dict(tuned(["length=14.5..30"], ["length=0..30"]).design.changes) == {"length": 15}


def test_a_design_that_meets_its_targets_is_left_alone():
    tuning = tuned(["length=11..13", "seat1_wins=55%.."])
    assert (tuning.changes, tuning.tried, tuning.met) == ([], 0, True)
    assert "left alone" in tuning.headline


@pytest.mark.parametrize("seed", range(3))
def test_noise_is_not_chased(seed):
    # Nothing that may change has any effect, but the target is within the luck of a short test.
    tuning = tuned(["seat1_wins=..60.5%"], [f"idle{number}=11,13" for number in range(1, 9)], seed=seed)
    assert tuning.changes == [] and tuning.tried > 8
    assert tuning.rows[0].verdict == "not met" and "1 not met" in tuning.headline


def test_each_target_has_its_own_verdict():
    tuning = tuned(["length=14.5..30", "seat1_wins=61.9..62.1%", "never=10%.."], ["length=12..16"], games=4000)
    assert [row.verdict for row in tuning.rows] == ["met", "too close to tell", "not met"]
    assert not tuning.met
    assert json.loads(json.dumps(tuning.summary(), allow_nan=False))["targets"][2]["after"]["value"] is None


def test_a_search_with_only_unplayable_candidates_ends():
    tuning = tuned(["fair=1"], ["idle0=1..5"])
    assert (tuning.changes, tuning.tried, tuning.skipped) == ([], 0, 5)


def test_a_stopped_search_ends_as_it_would_have_and_plays_little_twice(tmp_path):
    whole = tuned(PLANTED, FEW, workers=2)
    request, path = read_tuning_request(DialDesign(), PLANTED, FEW), tmp_path / "search.json"
    stops = [stopped_after(whole.games // 4, request, journal_in(request, path)) for _ in range(2)]
    assert not stops[-1].confirmed and stops[-1].changes and "unconfirmed" in stops[-1].headline
    assert {row.verdict for row in stops[-1].rows} == {"unconfirmed"}
    progress = []
    resumed = tuned(PLANTED, FEW, resume=path, progress=lambda *both: progress.append(both))
    assert resumed.summary() == whole.summary()
    assert progress[-1][0] == progress[-1][1] < 0.7 * whole.games


@pytest.mark.parametrize(
    ("spoil", "options", "words"),
    [
        (bytes, {"design": DialDesign((("tilt", 3),))}, "another version of"),
        (bytes, {"targets": ["fair=2"]}, 'other targets: "fair=1.5"'),
        (bytes, {"changes": ["tilt"]}, "other things that may change"),
        (bytes, {"seed": 1}, "another seed"),
        (lambda content: content[: len(content) // 2], {}, "is damaged"),
        (lambda content: content.replace(b"0.6", b"0.5"), {}, "is damaged"),
        (lambda content: content.replace(b'"format": 1', b'"format": null'), {}, "is damaged"),
        (lambda content: content.replace(b'"format": 1', b'"format": 2'), {}, "a newer workbench"),
        (lambda _: b"format = 1", {}, "not a saved search"),
        (lambda _: b"[" * 100_000, {}, "not a saved search"),
    ],
)
def test_a_file_of_another_search_is_refused_and_kept(tmp_path, spoil, options, words):
    request, path = read_tuning_request(DialDesign(), PLANTED, FEW), tmp_path / "search.json"
    stopped_after(2000, request, journal_in(request, path))
    path.write_bytes(content := spoil(path.read_bytes()))
    with pytest.raises(InputError, match=words):
        tuned(**{"targets": PLANTED, "changes": FEW, "resume": path} | options)
    assert path.read_bytes() == content


def test_a_search_outlives_the_loss_of_its_file(tmp_path):
    request, path = read_tuning_request(DialDesign(), PLANTED, FEW), tmp_path / "search.json"
    journal = journal_in(request, path)
    path.unlink()
    tmp_path.rmdir()
    assert tune_with(Runner(1), request, journal).confirmed
    assert "there is no folder" in journal.trouble
