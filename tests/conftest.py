"""Shares the whole suite out between the cores."""

import gc
import subprocess
import sys

import pytest

from workbench.model.run_settings import available_cores

MOST_PROCESSES = 4  # each may run an app and a browser


@pytest.fixture(autouse=True)
def membership(tmp_path_factory):
    """Gives each test that draws a page a history of its own, so that none touches the real one."""
    if "streamlit" not in sys.modules:
        return None
    from workbench.app.widgets.membership import Membership, find_membership_with
    from workbench.team.dealer import Dealer
    from workbench.team.store import Store, new_id

    own = Membership(Dealer(Store(tmp_path_factory.getbasetemp() / f"history-{new_id()}.sqlite")))
    find_membership_with(lambda: own)
    return own


@pytest.fixture(autouse=True, scope="session")
def brief_training(tmp_path_factory):
    """Trains bots on a few thousand games, and keeps them apart from the user's. A child process trains in full."""
    folder = tmp_path_factory.mktemp("trained")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("workbench.analysis.training.coaching.EFFORT", 0.003)
        patch.setattr("workbench.analysis.training.shelf.shelf_folder", lambda: folder)
        yield


def pytest_collection_finish():
    """Searching the imported libraries for garbage, again and again, would take a tenth of the suite's time."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers(config):
    """A few chosen tests run in this process, where they start sooner and can be debugged."""
    return 0 if config.option.file_or_dir else min(available_cores(), MOST_PROCESSES)


def pytest_xdist_setupnodes():
    """Compile each game once, rather than in every process."""
    command = [sys.executable, "-m", "workbench", "simulate", "--games", "1"]
    for compiling in [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in ("ooo", "legend")]:
        compiling.wait()
