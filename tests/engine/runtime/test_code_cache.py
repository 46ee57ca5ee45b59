"""Trouble with the cache of compiled code costs time, and nothing else."""

import errno
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import engine
from engine.runtime.code_cache import CodeCache
from engine.runtime.compiler import compile_on_call


def double(number):
    return 2 * number


def start(place):
    """As a new process would. Returns whether it had to compile."""
    compiled = compile_on_call(double, True, CodeCache(place / "edition", "double"))
    assert compiled(21) == 42
    return bool(compiled._cache_misses)


def refuse(code):
    def fail(*_, **__):
        raise OSError(code, "refused")

    return fail


def test_code_is_compiled_once(tmp_path):
    assert not CodeCache(tmp_path / "edition", "double").is_filled
    assert [start(tmp_path), start(tmp_path)] == [True, False]
    assert CodeCache(tmp_path / "edition", "double").is_filled


@pytest.mark.parametrize("damage", [lambda code: b"", lambda code: code[:-9], lambda code: code[:99] + code[:98:-1]])
def test_damaged_code_is_compiled_again_and_mended(tmp_path, damage):
    start(tmp_path)
    (path,) = tmp_path.glob("*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert [start(tmp_path), start(tmp_path)] == [True, False]


def test_a_folder_that_cannot_be_written_means_compiling_each_time(tmp_path):
    (blocked := tmp_path / "a file").touch()
    assert [start(blocked), start(blocked)] == [True, True]
    assert not CodeCache(blocked / "edition", "double").is_filled


def test_a_read_only_folder_is_still_read(tmp_path, monkeypatch):
    start(tmp_path)
    monkeypatch.setattr(Path, "write_bytes", refuse(errno.EROFS))
    assert not start(tmp_path)


@pytest.mark.parametrize(("step", "code"), [("write_bytes", errno.ENOSPC), ("replace", errno.EACCES)])
def test_code_that_cannot_be_kept_runs_and_leaves_nothing(tmp_path, monkeypatch, step, code):
    monkeypatch.setattr(Path, step, refuse(code))
    assert start(tmp_path)
    assert list(tmp_path.glob("*/*")) == []


def test_starts_at_once_never_see_part_of_each_others_code(tmp_path):
    codes = [bytes([number]) * 300_000 for number in range(4)]

    def write_and_read(code):
        cache = CodeCache(tmp_path / "edition", "double")
        cache.write("variant", code)
        return cache.read("variant")

    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(write_and_read, codes * 10))
    # Windows may refuse to read a file while it is replaced.
    assert seen - ({None} if sys.platform == "win32" else set()) <= set(codes)
    assert len(list(tmp_path.glob("*/*"))) == 1


def test_a_games_code_is_named_by_its_sources_and_not_by_their_place(tmp_path):
    def digests(folder):
        code = "from engine.runtime.code_cache import sources_digest as of; print(of('quest'), of('skirmish'))"
        return subprocess.check_output([sys.executable, "-B", "-c", code], cwd=folder).split()

    original = Path(engine.__file__).parent
    shutil.copytree(original, tmp_path / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    quest, skirmish = digests(original.parent)
    assert digests(tmp_path) == [quest, skirmish]
    (tmp_path / "engine" / "quest" / "bots" / "new.py").write_bytes(b"#")
    assert [each in (quest, skirmish) for each in digests(tmp_path)] == [False, True]
