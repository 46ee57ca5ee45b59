from pathlib import Path

import pytest

from engine.quest.bots.characters import DESCRIPTIONS

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("bot", DESCRIPTIONS)
def test_the_page_describes_each_bot_as_the_app_does(bot):
    assert DESCRIPTIONS[bot] in PAGE
