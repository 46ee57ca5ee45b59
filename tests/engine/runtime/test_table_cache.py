import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.runtime.table_cache import cached_tables

PATIENCE = 10  # seconds, reached only if a test is failing


def cache_of(limit):
    return cached_tables(limit, len, lambda key, compute: key)(lambda key, compute: compute())


def computed(limit, keys):
    """Which of these requests had to be computed. A value is its key, and as big as that is long."""
    get, calls = cache_of(limit), []
    for key in keys:
        assert get(key, lambda key=key: calls.append(key) or key) == key
    return calls


def test_a_value_is_computed_once_while_all_fit_the_limit():
    assert computed(4, ["aa", "bb", "aa", "bb"]) == ["aa", "bb"]


def test_what_was_used_longest_ago_is_forgotten_first():
    assert computed(4, ["aa", "bb", "aa", "cc", "aa", "bb"]) == ["aa", "bb", "cc", "bb"]


def test_a_big_value_pushes_out_as_many_as_it_takes():
    assert computed(4, ["a", "b", "c", "ddd", "c", "b"]) == ["a", "b", "c", "ddd", "b"]


def test_the_newest_value_is_kept_even_if_it_is_over_the_limit():
    assert computed(2, ["a", "huge", "huge", "a"]) == ["a", "huge", "a"]


def test_a_failure_is_not_remembered():
    get = cache_of(10)
    with pytest.raises(ZeroDivisionError):
        get("key", lambda: 1 / 0)
    assert get("key", lambda: "fine") == "fine"


def test_a_computation_may_ask_for_another_key():
    get = cache_of(10)
    assert get("outer", lambda: get("inner", lambda: "a") + "b") == "ab"


def test_threads_that_ask_for_one_key_share_one_computation():
    get, calls, start, second_call = cache_of(10), [], threading.Barrier(4), threading.Event()

    def compute():
        calls.append(1)
        if len(calls) > 1:
            second_call.set()
        second_call.wait(0.2)  # time for the other threads to arrive
        return ["value"]

    def ask(_):
        start.wait(PATIENCE)
        return get("key", compute)

    with ThreadPoolExecutor(4) as pool:
        values = list(pool.map(ask, range(4)))
    assert len(calls) == 1
    assert all(value is values[0] for value in values)


def test_different_keys_are_computed_side_by_side():
    get, both_computing = cache_of(10), threading.Barrier(2)

    def ask(key):
        return get(key, lambda: [both_computing.wait(PATIENCE)])

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(ask, "ab")) == [[0], [1]]
