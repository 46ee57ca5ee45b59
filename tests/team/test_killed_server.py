import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.thorough
@pytest.mark.skipif(not hasattr(os, "fork"), reason="The servers are forked.")
def test_killing_the_server_100_times_loses_no_confirmed_move_version_or_comment(tmp_path):
    command = [sys.executable, "-m", "tests.team.killed_server", tmp_path, "100"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert min(json.loads(ran.stdout).values()) > 0
