"""Windows charges for all of a mapped record. These tests take its branch on any system."""

import mmap

import pytest

from engine.runtime import records
from engine.runtime.records import Packed, new_record
from engine.runtime.table_cache import cached_tables
from engine.skirmish.bots.atlas import Atlas


@pytest.fixture
def as_on_windows(monkeypatch):
    monkeypatch.setattr(records, "_PROMISED_IN_FULL", True)


def test_on_windows_a_large_record_is_no_private_copy_and_still_its_own(as_on_windows, monkeypatch):
    accesses, real = [], mmap.mmap
    monkeypatch.setattr(mmap, "mmap", lambda *given, access: accesses.append(access) or real(*given, access=access))
    one, other = new_record(Atlas), new_record(Atlas)
    one["ways"][-1] = 7
    assert (one["ways"][-1], other["ways"][-1]) == (7, 0)
    assert accesses == [mmap.ACCESS_WRITE] * 2


def test_on_windows_a_cache_of_nearly_empty_records_is_promised_at_most_four_times_its_limit(as_on_windows):
    limit = 80_000_000

    @cached_tables(limit, lambda atlas: atlas.bytes_used)
    def make(key):
        return Packed(Atlas, new_record(Atlas), written=1_000)

    for key in range(20):
        make(key)
    kept = list(make.cache.values())
    assert len(kept) > 1
    assert sum(atlas.record.nbytes for atlas in kept) <= 4 * limit
