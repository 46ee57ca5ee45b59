from collections import deque
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import psutil
import pytest

from engine.runtime.records import Capacity, blank, clone, dtype_of, new_record, pack, unpack


@dataclass(slots=True)
class Pawn:
    at: int
    awake: bool
    bag: Annotated[list[int], Capacity(2, np.int16)]


@dataclass(slots=True)
class Party:
    leader: Pawn
    pawns: Annotated[list[Pawn], Capacity(2)]
    scores: Annotated[list[int], Capacity(3)]


@dataclass(slots=True)
class Atlas:
    table: Annotated[list[int], Capacity(4, np.int32, shared=True)]


def party():
    return Party(Pawn(-1, True, [3, -4]), [Pawn(2**40, False, [0, 1]), Pawn(7, True, [5, 6])], [1, 2, 3])


def test_fields_are_int64_unless_declared_otherwise():
    pawn = dtype_of(Pawn)
    assert (pawn["at"], pawn["awake"], pawn["bag"]) == (np.int64, np.bool_, np.dtype((np.int16, (2,))))
    assert dtype_of(Party)["scores"] == np.dtype((np.int64, (3,)))


def test_a_blank_is_all_zeros_and_its_parts_are_separate():
    state = blank(Party)
    state.pawns[0].bag[0] = 9
    assert state == Party(Pawn(0, False, [0, 0]), [Pawn(0, False, [9, 0]), Pawn(0, False, [0, 0])], [0, 0, 0])


def test_packing_puts_each_value_under_its_name():
    record = pack(party())
    assert (record["leader"]["at"], record["pawns"][1]["bag"].tolist(), record["scores"][2]) == (-1, [5, 6], 3)


def test_unpacking_gives_the_same_state_in_plain_python_values():
    state = unpack(Party, pack(party()))
    assert state == party()
    assert [type(value) for value in (state.leader.at, state.leader.awake, state.leader.bag[0])] == [int, bool, int]


def test_packing_into_a_used_record_overwrites_all_of_it():
    record = pack(party())
    pack(blank(Party), record)
    assert unpack(Party, record) == blank(Party)


@pytest.mark.parametrize("field", ["pawns", "scores"])
def test_a_list_beyond_its_capacity_is_an_error(field):
    state = party()
    getattr(state, field).append(getattr(state, field)[0])
    with pytest.raises(ValueError):
        pack(state)


def test_a_value_too_big_for_its_field_is_an_error():
    with pytest.raises(OverflowError):
        pack(Pawn(0, False, [40_000, 0]))


def test_an_unpacked_state_is_independent_of_the_record():
    record = pack(party())
    state = unpack(Party, record)
    state.scores[0] = state.pawns[0].at = 99
    assert unpack(Party, record) == party()


def test_a_clone_is_equal_and_independent_at_every_depth():
    original = party()
    copy = clone(original)
    assert copy == original
    copy.leader.at = copy.leader.bag[0] = copy.pawns[1].at = copy.pawns[1].bag[1] = copy.scores[0] = 99
    assert original == party()


def test_a_shared_table_is_a_view_even_in_a_clone():
    record = new_record(Atlas)
    atlas = unpack(Atlas, record)
    copy = clone(atlas)
    record["table"][2] = 5
    assert list(atlas.table) == list(copy.table) == [0, 0, 5, 0]


@dataclass(slots=True)
class Ledger:
    lines: Annotated[list[int], Capacity(25_000_000, np.uint8, shared=True)]


def test_large_records_take_no_memory_until_written_even_after_others_were_freed():
    process, kept = psutil.Process(), deque(maxlen=10)
    before = process.memory_info().rss
    for number in range(40):
        kept.append(new_record(Ledger))
        kept[-1]["lines"][0] = number
    assert [record["lines"][:2].tolist() for record in kept] == [[number, 0] for number in range(30, 40)]
    assert process.memory_info().rss - before < 100_000_000  # of the 250 MB that they could hold
