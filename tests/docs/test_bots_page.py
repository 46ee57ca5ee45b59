import pytest

from tests.docs.manual import PAGES
from workbench.model.design import GAMES

PAGE = PAGES["docs/reference/bots.md"]


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_describes_each_bot_as_the_app_does(game):
    assert [bot.name for bot in GAMES[game].bots if bot.description not in PAGE] == []
