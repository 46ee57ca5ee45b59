import re
import tomllib
from pathlib import Path

import pytest

from engine.decks import CAPACITY
from engine.quest import components
from workbench.files.design_file import MAX_ENTRIES, design_from_data, parse_design
from workbench.files.tables import MAX_NAME_LENGTH
from workbench.files.text import MAX_TEXT_BYTES
from workbench.files.toml_text import MAX_NESTING

WHOLE_PAGE = (Path(__file__).parents[2] / "docs" / "design-files.md").read_text(encoding="utf-8")
PAGE = WHOLE_PAGE.partition("## Fantasy Skirmish")[0]
FIRST, *ADDITIONS = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
NO_PLAY = ("[names]", "[[item_cards]]")


def test_the_first_example_has_no_problem():
    assert parse_design(FIRST, "docs").problems() == []


@pytest.mark.parametrize("addition", ADDITIONS, ids=lambda text: text.split()[0])
def test_each_later_example_changes_the_first_and_has_no_problem(addition):
    data = tomllib.loads(FIRST)
    for key, value in tomllib.loads(addition).items():
        data[key] = data.get(key, {}) | value if isinstance(value, dict) else value
    design = design_from_data(data, "docs")
    assert design != parse_design(FIRST, "docs")
    assert (design.fingerprint == parse_design(FIRST, "docs").fingerprint) == addition.startswith(NO_PLAY)
    assert design.problems() == []


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)(?: MB)? \|\n", PAGE.partition("## Limits")[2])
    assert [int(figure.replace(",", "")) for figure in stated] == [
        MAX_TEXT_BYTES // 10**6,
        MAX_NESTING,
        MAX_ENTRIES,
        MAX_NAME_LENGTH,
        components.MAX_MAP_SIDE,
        components.MAX_MAPS,
        components.MAX_CELLS,
        components.MAX_CACHES,
        components.MAX_STATIONS,
        components.MAX_CARD_KINDS,
        CAPACITY,
        components.MAX_CARD_AMOUNT,
    ]
