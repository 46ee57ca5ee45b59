"""Shares the whole suite out between the cores."""

import subprocess
import sys

from workbench.model.run_settings import available_cores

MOST_PROCESSES = 4  # each may run an app and a browser


def pytest_xdist_auto_num_workers(config):
    """A few chosen tests run in this process, where they start sooner and can be debugged."""
    return 0 if config.option.file_or_dir else min(available_cores(), MOST_PROCESSES)


def pytest_xdist_setupnodes():
    """Compile each game once, rather than in every process."""
    command = [sys.executable, "-m", "workbench", "simulate", "--games", "1"]
    for compiling in [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in ("ooo", "legend")]:
        compiling.wait()
