"""A script that is run from where it parts from an earlier one."""

import gc
import random
import weakref

import pytest

from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay, run_script
from workbench.play.script_writing import record

OOO = load_design("ooo")


def outcome(replay):
    positions = [replay.position(step).summary() for step in range(len(replay.steps))[::-17]]
    return replay.steps, positions, replay.design, replay.seed, replay.error and replay.error_message("script")


@pytest.mark.parametrize("seed", range(3))
def test_it_gives_what_a_run_from_the_start_gives(seed):
    rng = random.Random(seed)
    lines = record(OOO.with_rules({"start.gems": 12}), seed).split("\n")[:130]
    for _ in range(25):
        cut = rng.randrange(len(lines))
        extra = rng.choice(["", "# note", "seed 3", "hero Z", "a=b", '"open', "expect winner=none", "Finn fly"])
        text = "\n".join([*lines[:cut], extra, *lines[cut + rng.randrange(2) : rng.randrange(cut, 200)]])
        assert outcome(run_script(OOO, text)) == outcome(Replay(OOO, text))


def test_the_shared_steps_are_not_played_again_unless_the_design_changed():
    start = "hero A\nhero B\nA move C4\n"
    first = run_script(OOO, start)
    assert run_script(OOO, start) is first
    assert run_script(OOO, start + "A end\n").steps[1] is first.steps[1]
    assert run_script(OOO.with_rules({"start.gems": 1}), start).position().summary()["heroes"][0]["gems"] == 1


@pytest.mark.parametrize("faulty", ["set no.rule=1", '"open', "hero A\nhero B\nA fly", "hero A\nhero B\nA move Z99"])
def test_a_replay_that_is_kept_with_its_error_keeps_nothing_of_its_caller(faulty):
    class Tab:
        def show(self):
            return run_script(OOO, f"# a tab that will close\n{faulty}\n")

    tab = Tab()
    replay, still_there = tab.show(), weakref.ref(tab)
    del tab
    gc.collect()
    assert replay.error
    assert still_there() is None
