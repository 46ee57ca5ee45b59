import re
import tomllib
from pathlib import Path

import pytest

from workbench.files.designs.reading import design_from_data, parse_design

WHOLE_PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "design-files.md").read_text(encoding="utf-8")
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
