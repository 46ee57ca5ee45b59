import pytest

from engine.common.grid import parse_cell
from tests.designs import design_of, world
from workbench.files.designs.reading import design_from_data
from workbench.model.errors import InputError

GRID = "11..x\n..$..\nx...2"


def named(lines):
    return design_of(GRID, rest=world("ice", "..") + "[names]\n" + lines)


def test_a_name_covers_its_place_and_does_not_affect_play():
    design = named('b1 = "Fort"\n"С1" = "Oak"\n"ICE:A1" = "Throne"')
    cells = map(parse_cell, ["A1", "B1", "C1", "D1", "ice:A1"])
    assert list(map(design.name_at, cells)) == ["Fort", "Fort", "Oak", None, "Throne"]
    assert design != named("")
    assert design.fingerprint == named("").fingerprint
    assert design.ignored == ()


@pytest.mark.parametrize(
    ("lines", "why"),
    [('Z9 = "Far"', "not on any map"), ('shop = "Inn"', "not a cell's name"), ('A1 = "A"\nB1 = "B"', "already called")],
)
def test_a_name_that_is_never_shown_is_a_warning(lines, why):
    assert [problem.severity for problem in named(lines).problems() if why in problem.message] == ["warning"]


@pytest.mark.parametrize(
    ("lines", "why"),
    [('A1 = "A"\na1 = "B"', "named twice"), ("A1 = 3", "text in quotes"), ('railway = ["A1"]', "Move it above")],
)
def test_a_bad_name_is_refused(lines, why):
    with pytest.raises(InputError, match=why):
        named(lines)


def test_scripts_are_added_replaced_and_removed():
    plain = design_of()
    design = plain.with_script("opening", "old").with_script("opening", "Finn end")
    assert design.scripts == {"opening": "Finn end"}
    assert design_from_data(design.data(), "test.toml") == design
    assert design.without_script("opening").data() == plain.data()
    with pytest.raises(InputError, match="cannot be called"):
        plain.with_script(" ", "")
