"""A save that is cut short, in a real process, leaves the old file whole."""

import subprocess
import sys

import pytest

import workbench
from tests.designs import SMALL

SAVE = """
import os, sys, workbench
design = workbench.load(sys.argv[1]).with_notes("New. " * 1000)
{mishap}
try:
    workbench.save(design, sys.argv[1])
except workbench.InputError as refusal:
    sys.exit(str(refusal))
"""


def save_with(mishap, path):
    path.write_bytes(SMALL.read_bytes())
    command = [sys.executable, "-B", "-c", SAVE.format(mishap=mishap), path]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert path.read_bytes() == SMALL.read_bytes()
    return ended


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_process_that_dies_while_saving_loses_only_that_save(step, tmp_path):
    path = tmp_path / "mine.toml"
    assert save_with(f"os.{step} = lambda *_: os._exit(9)", path).returncode == 9
    workbench.save(workbench.load(path).with_notes("Later."), path)
    assert workbench.load(path).notes == "Later."


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size.")
def test_room_that_runs_out_half_way_is_explained_and_leaves_no_litter(tmp_path):
    ended = save_with("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))", tmp_path / "mine.toml")
    assert "Make room on the disk" in ended.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine.toml"]
