import sqlite3

import pytest

import workbench
from tests.designs import design_of
from tests.team.tables import ANNA, BORIS, SMALL
from workbench.analysis.runs.runner import Runner
from workbench.files.designs.saving import design_bytes
from workbench.files.designs.snapshots import Snapshot
from workbench.model.errors import InputError
from workbench.model.versions import version_id
from workbench.team import store as store_module
from workbench.team import versions
from workbench.team.comments import MAX_COMMENT_LENGTH, Pin, add_comment, close_thread, delete_comment, threads_on
from workbench.team.people import MOST_WRITES_A_MINUTE, Person
from workbench.team.store import Store, StoreError
from workbench.team.versions import adopt_snapshots, delete_version, keep_version, notices_for
from workbench.team.versions import design_of as stored

RICHER, POORER = SMALL.with_rules({"start.gems": 15}), SMALL.with_rules({"start.gems": 5})


def history(store, design=SMALL):
    return versions.versions_of(store, design.game_name, design.name)


def test_a_version_says_who_why_and_what_changed_and_opens_as_it_was(store):
    kept = keep_version(store, BORIS, RICHER, "  больше   камней ", SMALL)
    newest, first = history(store)
    assert newest == kept
    assert (kept.author, kept.reason, kept.parent) == ("Борис", "больше камней", first.id)
    assert kept.changes == ("Starting gems: 10 → 15.",)
    assert (stored(store, kept.id), stored(store, first.id)) == (RICHER, SMALL)


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_design_has_one_version_code_before_and_after_saving(name, tmp_path):
    design = workbench.load(name).with_rules({"game.max_rounds": 50}).with_script("a", "seed 1\n").with_notes("Hi")
    design = workbench.add_thing(design, "cells", {"name": "Bog", "symbol": "%"})  # which needs the newer format
    workbench.save(design, tmp_path / "other name.toml")
    assert version_id(workbench.load(tmp_path / "other name.toml")) == version_id(design)
    assert version_id(design.with_rules({"game.max_rounds": 51})) != version_id(design)


def test_a_design_without_a_name_is_still_itself_as_a_version(store):
    design = design_of()
    assert stored(store, keep_version(store, ANNA, design, "").id) == design


def test_keeping_twice_keeps_one(store):
    assert keep_version(store, ANNA, RICHER, "first") == keep_version(store, BORIS, RICHER, "again")
    assert len(history(store)) == 1


def test_two_people_who_change_one_version_are_both_kept_and_both_told(store):
    hers, his = keep_version(store, ANNA, RICHER, "", SMALL), keep_version(store, BORIS, POORER, "", SMALL)
    assert hers.parent == his.parent == version_id(SMALL)
    assert len(history(store)) == 3
    (to_her,), (to_him,) = notices_for(store, ANNA.id), notices_for(store, BORIS.id)
    assert "You and Борис" in to_her.text
    assert f"yours is {his.code}, and theirs is {hers.code}" in to_him.text
    versions.dismiss(store, to_her)
    assert (notices_for(store, ANNA.id), notices_for(store, BORIS.id)) == ([], [to_him])


def test_changing_another_persons_latest_version_tells_nobody(store):
    keep_version(store, ANNA, RICHER, "", SMALL)
    keep_version(store, BORIS, POORER, "", RICHER)
    assert notices_for(store, ANNA.id) == notices_for(store, BORIS.id) == []


def test_deleting_a_version_is_for_its_author_and_its_successor_still_says_what_changed(store):
    middle = keep_version(store, ANNA, RICHER, "", SMALL)
    keep_version(store, ANNA, POORER, "", RICHER)
    with pytest.raises(InputError, match="Only Anna"):
        delete_version(store, BORIS, middle.id)
    delete_version(store, ANNA, middle.id)
    assert [each.changes for each in history(store)] == [("Starting gems: 10 → 5.",), ()]


def test_snapshots_join_the_history_once_in_their_order_and_a_damaged_one_is_named(store):
    snapshots = [Snapshot("late", design_bytes(POORER), 20.0), Snapshot("early", design_bytes(RICHER), 10.0)]
    (trouble,) = adopt_snapshots(store, ANNA, [*snapshots, Snapshot("torn", b"format = ", 5.0)])
    assert "torn.toml" in trouble
    late, early = history(store)
    assert (late.reason, late.time, late.changes) == ("late", 20.0, ("Starting gems: 15 → 5.",))
    delete_version(store, ANNA, late.id)
    adopt_snapshots(store, ANNA, snapshots)
    assert history(store) == [early]


def test_each_version_gets_the_figures_that_simulate_gives_and_an_unplayable_one_none(store, monkeypatch):
    monkeypatch.setattr(versions, "GAMES_A_VERSION", 50)
    broken = design_of("1...2")
    versions.measure_versions(Runner(), store, [keep_version(store, ANNA, each, "") for each in (RICHER, broken)])
    (measured,), (unplayable,) = history(store), history(store, broken)
    results = workbench.simulate(RICHER, 50)
    assert measured.figures.estimate("mean_rounds") == results.estimate(results.metrics.figure("mean_rounds"))
    assert unplayable.is_measured
    assert unplayable.figures.estimate("mean_rounds").games == 0


def test_a_thread_is_answered_closed_and_opened_again_by_an_answer(store):
    pin, text = Pin("cell", "C7", "the cell C7"), "<b>'); DROP TABLE comments; --"
    for _ in range(2):
        add_comment(store, ANNA, "a1", SMALL, pin, text)
    add_comment(store, ANNA, "b1", SMALL, Pin(), "other")
    close_thread(store, BORIS, "a1")
    (thread,) = threads_on(store, "quest", SMALL.name, "cell", "C7")
    assert (thread.opening.text, thread.opening.closed_by, thread.answers) == (text, "Борис", ())
    add_comment(store, BORIS, "a2", RICHER, Pin(), "Да", thread="a1")
    latest, _ = threads_on(store, "quest", SMALL.name)
    assert (latest.is_open, latest.answers[0].pin, latest.answers[0].version) == (True, pin, version_id(RICHER))
    with pytest.raises(InputError, match="has answers"):
        delete_comment(store, ANNA, "a1")
    delete_comment(store, ANNA, "a2")
    assert threads_on(store, "quest", SMALL.name)[0] == latest


@pytest.mark.parametrize(
    ("person", "text", "cause"),
    [(ANNA, " ", "empty"), (ANNA, "x" * (MAX_COMMENT_LENGTH + 1), "Shorten"), (Person("new"), "Hi", "your name")],
)
def test_a_comment_needs_a_name_and_a_text_within_the_limit(store, person, text, cause):
    with pytest.raises(InputError, match=cause):
        add_comment(store, person, "a", SMALL, Pin(), text)
    assert threads_on(store, "quest", SMALL.name) == []


def test_one_person_writing_too_fast_is_refused_and_another_is_not(store):
    for _ in range(MOST_WRITES_A_MINUTE):
        close_thread(store, ANNA, "none")
    with pytest.raises(InputError, match="in a minute"):
        add_comment(store, ANNA, "a", SMALL, Pin(), "Hi")
    add_comment(store, BORIS, "b", SMALL, Pin(), "Hi")


def test_a_full_disk_refuses_a_comment_and_loses_none_that_was_confirmed(store):
    add_comment(store, ANNA, "first", SMALL, Pin(), "Hi")
    cramped, confirmed = Store(store.path, True, store.path.stat().st_size + 16_000), ["first"]
    with pytest.raises(StoreError, match=r"^The team's history cannot be written.* is full"):
        for number in range(50):
            add_comment(cramped, ANNA, f"c{number}", SMALL, Pin(), "x" * 2000)
            confirmed.append(f"c{number}")
    assert [each.opening.id for each in threads_on(store, "quest", SMALL.name)] == confirmed[::-1]


def test_a_new_layout_keeps_what_was_stored_and_a_failed_one_changes_nothing(store, monkeypatch):
    kept, steps = keep_version(store, ANNA, SMALL, "first"), store_module.MIGRATIONS
    monkeypatch.setattr(store_module, "MIGRATIONS", (*steps, "CREATE TABLE later (id TEXT); NOT SQL"))
    with pytest.raises(StoreError):
        history(store)
    monkeypatch.setattr(store_module, "MIGRATIONS", (*steps, "CREATE TABLE later (id TEXT)"))
    assert history(store) == [kept]
    monkeypatch.setattr(store_module, "MIGRATIONS", steps)
    with pytest.raises(StoreError, match="newer workbench"):
        history(store)


def test_a_damaged_file_is_named_and_left_as_it_is(tmp_path):
    (path := tmp_path / "history.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match=r"history\.sqlite cannot be written.*damaged") as refusal:
        keep_version(Store(path), ANNA, SMALL, "")
    assert isinstance(refusal.value.__cause__, sqlite3.DatabaseError)
    assert path.read_bytes() == b"not a database" * 100
