from pathlib import Path

import pytest

from workbench.games import GAME_NAMES, game_named

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_page_describes_each_bot_as_the_app_does(game):
    assert [bot.name for bot in game_named(game).bots if bot.description not in PAGE] == []
