import re
from pathlib import Path

import pytest

from workbench.files.design_file import load_design
from workbench.play.replay import run_script

PAGE = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL))
def test_each_example_runs_to_its_expectation(example):
    replay = run_script(load_design("ooo"), example)
    assert replay.error is None, replay.error_message("the example")
    assert replay.steps[-1].line.words[0] == "expect"
