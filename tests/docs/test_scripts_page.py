import re
from pathlib import Path

import pytest

from workbench.files.designs.reading import load_design
from workbench.games.quest.play.actions import _ACTS
from workbench.games.skirmish.play.actions import _VERBS
from workbench.play.replay import run_script

PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "scripts.md").read_text(encoding="utf-8")
SECTIONS = dict(zip(("ooo", "legend"), PAGE.split("\n## Fantasy Skirmish\n"), strict=True))


@pytest.mark.parametrize("design", SECTIONS)
def test_each_example_runs_to_its_expectation(design):
    examples = re.findall(r"```text\n(.*?)```", SECTIONS[design], re.DOTALL)
    assert examples
    for example in examples:
        replay = run_script(load_design(design), example)
        assert replay.error is None, replay.error_message("the example")
        assert replay.steps[-1].line.words[0] == "expect"


def test_every_verb_of_the_quest_is_listed():
    assert [verb for verb in _ACTS if not re.search(f"`{verb}[ `]", SECTIONS["ooo"])] == []


def test_every_verb_and_json_key_of_the_skirmish_is_listed():
    summary = run_script(load_design("legend"), "").position().summary()
    army = summary["armies"][0]
    for word in [*_VERBS, *summary, *army, *army["figures"][0]]:
        assert re.search(f"`{word}[ `]", SECTIONS["legend"]), word
