from pathlib import Path

import pytest

from workbench.app.server.launcher import starting_document
from workbench.app.workspace.workspace import Workspace


@pytest.fixture
def small_path():
    return str(Path(__file__).parents[1] / "designs" / "small.toml")


@pytest.fixture
def workspace(small_path):
    return Workspace(starting_document(small_path, []))
