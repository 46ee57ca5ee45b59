from pathlib import Path

import pytest

from workbench.model.design import GAMES

DOCS = Path(__file__).parents[2] / "docs" / "reference"
PAGES = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("bots.md", "skirmish-bots.md", "probes.md"))


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_describes_each_bot_as_the_app_does(game):
    assert [bot.name for bot in GAMES[game].bots if bot.description not in PAGES] == []
