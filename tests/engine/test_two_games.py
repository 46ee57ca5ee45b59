"""The games' compiled code stays apart."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.thorough


PLAY = """
import json, sys
from workbench.files.designs.reading import load_design
rows = {}
for name in sys.argv[1:]:
    design = load_design(name)
    simulator = design.game.simulator(design, [design.game.default_bot] * len(design.game.seats(design)))
    rows[name] = simulator.play(1, 0, 20).rows.tolist()
    assert rows[name][:1] == simulator.play_uncompiled(1, 0, 1).tolist()
print(json.dumps({"rows": rows, "games": [game for game in ("quest", "skirmish") if f"engine.{game}" in sys.modules]}))
"""


def played(*designs):
    done = subprocess.run([sys.executable, "-c", PLAY, *designs], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def alone():
    """Each game in a process of its own, which compiles it if nothing has yet."""
    return {design: played(design) for design in ("ooo", "legend")}


def test_playing_one_game_never_loads_the_other(alone):
    assert [result["games"] for result in alone.values()] == [["quest"], ["skirmish"]]


@pytest.mark.parametrize("order", [("ooo", "legend"), ("legend", "ooo")])
def test_both_games_run_from_their_caches_in_one_process(alone, order):
    assert played(*order)["rows"] == alone["ooo"]["rows"] | alone["legend"]["rows"]
