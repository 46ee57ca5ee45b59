"""These trainings are brief (see conftest.py). tests/benchmarks/trained_bots.py holds the full ones to their aims."""

import json
import pickle
import random
import threading

import pytest

import workbench
from tests.designs import inventions
from tests.designs.planted_pair import planted_pair, purchases
from tests.engine.skirmish import random_battles
from workbench.analysis.figures.estimates import paired_shares
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.training import coaching, shelf
from workbench.analysis.training.coaching import finished_training
from workbench.analysis.training.sparring import Sparring
from workbench.analysis.training.syllabus import syllabus_of
from workbench.cli.main import main
from workbench.files.designs.reading import design_from_data
from workbench.model.errors import InputError
from workbench.model.made_bots import TaughtBot
from workbench.play.script_writing import record

#: Lessons that nobody could miss.
ODD = {"ooo": {"chase_slack": 40.0, "greed": 30.0}, "legend": {"army1.caution": 9.0, "army2.haste": 0.5}}


@pytest.fixture(autouse=True)
def empty_shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "shelf_folder", lambda: tmp_path / "trained")
    monkeypatch.setattr(coaching, "EFFORT", 0.001)
    coaching._courses.clear()


def forget_all():
    coaching._courses.clear()
    for path in shelf.shelf_folder().iterdir():
        path.unlink()


def games_to_train(design):
    coaching._courses.clear()
    runner = Runner()
    runner.train(design)
    assert runner.played == runner.planned
    return runner.played


@pytest.mark.parametrize("name", ODD)
def test_training_is_the_same_on_any_number_of_workers(name):
    alone = workbench.train(name, workers=1)
    forget_all()
    assert workbench.train(name, workers=2) == alone


def test_a_design_is_trained_once_and_again_when_it_changes():
    design = workbench.load("ooo")
    assert finished_training(design) is None
    assert games_to_train(design) == finished_training(design).games > 0
    assert games_to_train(design.with_notes("Notes have no effect on play.")) == 0
    assert games_to_train(design.with_rules({"start.gems": 11})) > 0


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"", lambda data: data[:40] + data[41:]])
def test_a_damaged_training_is_trained_again(damage):
    design = workbench.load("ooo")
    first = workbench.train(design)
    (path,) = shelf.shelf_folder().iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert games_to_train(design) == first.games
    coaching._courses.clear()
    assert finished_training(design) == first


def test_a_training_by_other_code_is_trained_again(monkeypatch):
    design = workbench.load("ooo")
    workbench.train(design)
    monkeypatch.setattr(shelf, "_method_version", lambda game: "newer")
    assert games_to_train(design) > 0


def test_only_the_latest_trainings_are_kept(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_KEPT", 2)
    training = workbench.train("ooo")
    for key in "abc":
        shelf.put_away(key, training)
    assert len(list(shelf.shelf_folder().iterdir())) == 2


def test_a_cache_folder_that_cannot_be_made_costs_nothing_but_time(tmp_path):
    (tmp_path / "trained").write_text("a file in the way")
    assert workbench.simulate("ooo", 5, bots="trained").played == 5


def test_a_stopped_training_goes_on_to_the_same_result():
    design = workbench.load("ooo")
    whole = workbench.train(design)
    forget_all()
    runner = Runner(progress=lambda played, _: played > whole.games / 2 and runner.cancel())
    with pytest.raises(CancelledWorkError):
        runner.train(design)
    assert finished_training(design) is None
    assert workbench.train(design) == whole


def test_two_pieces_of_work_share_one_training(monkeypatch):
    design, played, play = workbench.load("ooo"), [], Runner.play_errands

    def counted(runner, design, errands):
        played.extend(errand.games for errand in errands)
        return play(runner, design, errands)

    monkeypatch.setattr(Runner, "play_errands", counted)
    other = threading.Thread(target=Runner().train, args=(design,))
    other.start()
    training = Runner().train(design)
    other.join()
    assert sum(played) == training.games


@pytest.mark.parametrize("name", ODD)
def test_a_taught_bot_plays_by_its_lessons_in_runs_and_in_replays(name):
    design, bot = workbench.load(name), pickle.loads(pickle.dumps(TaughtBot("trained", ODD[name])))
    taught, usual = workbench.simulate(design, 20, bots=bot), workbench.simulate(design, 20)
    assert not taught.games["turns"].equals(usual.games["turns"])
    assert workbench.simulate(design, 20, bots=TaughtBot("trained")).games["turns"].equals(usual.games["turns"])
    number = int(taught.games["turns"].where(taught.games["turns"] != usual.games["turns"]).idxmin())
    assert (
        record(design, 0, number, taught.bots).count("# Round") - (name == "legend") <= taught.games["rounds"][number]
    )
    assert f"# Round {taught.games['rounds'][number]}\n" in record(design, 0, number, taught.bots)


def test_the_name_alone_never_plays_as_an_all_rounder():
    with pytest.raises(InputError, match="has not learnt"):
        record(workbench.load("ooo"), bots="trained")


def test_where_nothing_is_better_the_all_rounder_is_kept_and_results_say_so(capsys):
    hopeless = ["ooo", "--set", "game.max_rounds=1"]
    assert main(["train", *hopeless, "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["improved"], told["lessons"]) == (False, {})
    assert main(["simulate", *hopeless, "--games", "5", "--bots", "trained"]) == 0
    assert "Training found nothing better" in " ".join(capsys.readouterr().out.split())


def test_a_game_in_which_no_choice_matters_takes_a_small_part_of_the_budget(monkeypatch):
    monkeypatch.setattr(coaching, "EFFORT", 0.02)
    design = workbench.load("ooo").with_rules({"game.max_rounds": 1})
    training = workbench.train(design)
    work = Sparring(({},) * 4, 0, 0, 100)(design).work / 100
    assert training.games * work < 0.4 * coaching.EFFORT * syllabus_of(design).budget  # two of seven generations


def test_a_sweep_trains_once_and_a_comparison_trains_each_design():
    design = workbench.load("ooo")
    workbench.sweep(design, {"start.gems": [3, 4]}, 5, bots="trained")
    assert len(list(shelf.shelf_folder().iterdir())) == 1
    workbench.compare(design, design.with_rules({"start.gems": 3}), 5, bots="trained")
    assert len(list(shelf.shelf_folder().iterdir())) == 2


def test_training_finds_two_items_that_are_strong_only_together(monkeypatch):
    monkeypatch.setattr(coaching, "EFFORT", 0.01)
    design = planted_pair()
    assert max(purchases(workbench.simulate(design, 200))) < 0.2
    assert min(purchases(workbench.simulate(design, 200, bots="trained"))) > 0.9
    assert workbench.simulate(design, 200, bots=["all-rounder", "trained"]).summary()["wins_by_home"][1] > 140


def test_an_item_keeps_its_lesson_when_others_come_and_go():
    bot, design = TaughtBot("trained", {"items.lamp": 20.0, "items.oil": 20.0}), planted_pair()
    data = design.data()
    data["items"] = {"hat": {"name": "Hat", "price": 1, "stock": 2}} | data["items"]
    assert min(purchases(workbench.simulate(design_from_data(data, "with a hat"), 50, bots=bot))) > 0.9


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_short_training_beats_the_all_rounder_on_fresh_games(name, monkeypatch):
    monkeypatch.setattr(coaching, "EFFORT", 0.08)
    design = workbench.load(name)
    others = ["all-rounder"] * (len(design.game.seats(design)) - 1)
    games = 6000 if name == "ooo" else 600
    usual, trained = (
        workbench.simulate(design, games, 9, [bot, *others]).sample["winner"] == 1 for bot in (others[0], "trained")
    )
    assert paired_shares(usual, trained).low > 0


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("invent", [inventions.random_design, random_battles.random_design], ids=["quest", "skirmish"])
def test_any_design_can_be_played_with_every_lever_at_either_end(invent, seed):
    design, luck = invent(seed), random.Random(seed)
    syllabus = syllabus_of(design)
    lessons = {}
    for role in syllabus.roles:
        lessons |= role.lessons(luck.choice((-6, 6)) for _ in role.levers)
    simulator = syllabus.simulator([lessons] * syllabus.seats)
    assert simulator.play(seed, 0, 5).rows[:, simulator.columns.index("rounds")].all()


def test_record_trains_when_it_must(capsys):
    assert main(["record", "ooo", "--bots", "trained", "--set", "game.max_rounds=3"]) == 0
    assert capsys.readouterr().out.startswith("# Played by: trained, trained")
