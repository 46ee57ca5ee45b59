"""A design's things can be listed, added, changed and removed from Python."""

import numpy as np
import pytest

import workbench as wb
from tests.designs import SMALL


def test_a_row_of_the_frame_can_be_given_back():
    row = wb.things("ooo", "items").loc["crown"].copy()
    row["name"], row["steps"] = "Tiara", np.int64(1)
    items = wb.things(wb.add_thing("ooo", "items", row), "items")
    assert items.loc["tiara", ["price", "stock", "steps"]].tolist() == [10, 0, 1]
    assert wb.change_thing("ooo", "items", "handbook", items.loc["handbook"]).rules == wb.load("ooo").rules


def test_goals_and_links_go_by_number():
    design = wb.add_thing(wb.add_thing("ooo", "goals", "have 50 gems"), "links", {"from": "C4", "to": "shop"})
    assert wb.things(design, "links").values.tolist() == [["C4", "shop"]]
    design = wb.remove_thing(wb.change_thing(design, "goals", 2, "have 60 gems"), "goals", 1)
    assert wb.things(design, "goals")["goal"].tolist() == ["have 60 gems"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: wb.things("ooo", "item"), 'Did you mean "items"'),
        (lambda: wb.add_thing("ooo", "cards", {"name": "A", "does": "gian 3 gems"}), "▶gian◀"),
        (lambda: wb.add_thing("ooo", "cards", {"name": "A", "copeis": 2}), "copies"),
        (lambda: wb.add_thing("ooo", "cards", "Wolf"), "values must be a dict"),
        (lambda: wb.change_thing("ooo", "cards", "Wolf pak", {"copies": 1}), "Wolf pack"),
        (lambda: wb.remove_thing(SMALL.with_name("harbour.toml"), "items", "waders"), "Old Salt"),
        (lambda: wb.remove_thing("ooo", "items", None), "an id or a name"),
    ],
)
def test_a_mistake_is_refused_by_name(call, words):
    with pytest.raises(wb.InputError, match=words):
        call()
