"""What the compiler's short cuts must not change. The entries are built here, since none belongs in a game's cache."""

from dataclasses import dataclass

import numba
import pytest

from engine.common.log import CAPACITY, Log, note
from engine.runtime.compiler import OPTIONS, EntryCompiler, register
from engine.runtime.records import new_record


@dataclass(slots=True)
class Purse:
    gems: int


@dataclass(slots=True)
class Owner:
    purse: Purse


def pay_both(one, other):
    one.gems = 1
    other.gems = 2
    return one.gems


def pay_owner_and_purse(owner, purse):
    owner.purse.gems = 1
    purse.gems = 2
    return owner.purse.gems


def compiled(function, rule, checked=True):
    register(rule, checked, False)
    return numba.njit(pipeline_class=EntryCompiler, **OPTIONS)(function)


def test_a_rule_may_be_given_one_record_twice():
    purse = new_record(Purse)
    assert compiled(lambda one, other: pay_both(one, other), pay_both)(purse, purse) == 2


def test_a_rule_may_be_given_a_record_and_a_part_of_it():
    owner = new_record(Owner)
    entry = compiled(lambda whole, part: pay_owner_and_purse(whole, part), pay_owner_and_purse)
    assert entry(owner, owner["purse"]) == 2


def note_once(log):
    note(log, 0, 0, 0, 0, 0)


def test_a_full_log_is_an_error_even_under_a_hot_rule(monkeypatch):
    monkeypatch.setitem(globals(), "note", type(note)(note.__code__, note.__globals__))  # registered only here
    register(note, True, False)
    entry, log = compiled(lambda log: note_once(log), note_once, checked=False), new_record(Log)
    for _ in range(CAPACITY):
        entry(log)
    with pytest.raises(IndexError):
        entry(log)
