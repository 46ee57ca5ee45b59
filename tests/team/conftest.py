import pytest

from workbench.team.dealer import Dealer
from workbench.team.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data" / "team.sqlite", shared=True)


@pytest.fixture
def dealer(store):
    return Dealer(store)
