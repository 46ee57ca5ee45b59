"""The skirmish's part of the page on design files is true."""

import re
import tomllib

from engine.skirmish import components
from tests.docs.test_design_files_page import WHOLE_PAGE
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.games.skirmish.design.legend import LEGEND
from workbench.games.skirmish.design.parts import skirmish_of

PAGE = WHOLE_PAGE.partition("## Fantasy Skirmish")[2]
EXAMPLE, SCENARIO = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def test_the_example_has_no_problem_and_its_figures_are_named_as_stated():
    design = parse_design(EXAMPLE, "docs")
    assert design.problems() == []
    names = [(each.side, each.name) for each in components.muster(skirmish_of(design))]
    assert names == [*((0, f"Goblin{n}") for n in range(1, 5)), (1, "Goblin5"), (1, "Rock-thrower1")]


def test_the_scenario_has_no_problem_and_the_parameters_that_are_named():
    design = design_from_data(tomllib.loads(EXAMPLE) | tomllib.loads(SCENARIO), "docs")
    assert design.problems() == []
    named = re.findall(r"`((?:figures|magic|artifacts|cells|armies)\.[\w.]+)`", PAGE)
    assert [design.rules[name] for name in named] == [5, 2, 1, 2, 3, 3]


def test_the_symbols_are_the_legends():
    assert re.findall(r"`([^`\w]|\d)`", PAGE) == [symbol.char for symbol in LEGEND]


def test_the_stated_ranges_and_defaults_are_the_real_ones():
    rows = re.findall(r"\| `(\w+)` \|.*\| (-?\d+) to (\d+) \| (\w+) \|", PAGE)
    assert {key: (int(low), int(high)) for key, low, high, _ in rows} == components.PROFILE_LIMITS
    assert [row[3] for row in rows] == [str(getattr(components.Profile, row[0], "required")) for row in rows]
