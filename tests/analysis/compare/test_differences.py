import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import workbench
from tests.designs import HANDBOOK, SMALL, TINY_GRID, card, design_of, portal_card, world
from workbench.analysis.compare.differences import Entry, differences, table_changes
from workbench.files.designs.reading import parse_design
from workbench.views.board.overlay_picture import OUTLINE
from workbench.views.compare.marked_boards import marked_boards

BATTLE = Path(SMALL).with_name("small_battle.toml").read_text("utf-8")


def names(cells):
    return list(map(str, cells))


def test_a_rule_has_both_values_and_its_origin():
    before = design_of(rules="start.gems = 5")
    found = differences(before, before.with_rules({"start.gems": 10, "river.swim": True}))
    assert found.as_json()["rules"] == {
        "start.gems": {"before": 5, "after": 10, "origin": "text"},
        "river.swim": {"before": False, "after": True, "origin": "ruling"},
    }
    assert [one.words for one in found.rules] == ["5 → 10", "off → on"]


def test_what_does_not_bear_on_play_is_no_difference():
    before, after = design_of(), design_of(top='name = "Other"').with_script("walk", "hero A")
    assert not differences(before, after)
    assert marked_boards(before, after, differences(before, after)) is None


def test_repainted_cells_are_named_and_marked():
    before, after = design_of(), design_of("1..x.\n..$..\nx...2")
    found = differences(before, after)
    ground, cache = (next(one.name for one in before.legend if one.char == char) for char in ".x")
    assert found.board == [f"D1: {ground} → {cache}.", f"E1: {cache} → {ground}."]
    assert names(found.maps[0].cells_before) == names(found.maps[0].cells_after) == ["D1", "E1"]
    for svg in marked_boards(before, after, found):
        frame = ElementTree.fromstring(svg).find(f"*[@stroke='{OUTLINE}']")
        assert frame.get("d").count("M") == 6  # the edges round two neighbours


@pytest.mark.parametrize(("grid", "added"), [(".1...x\n...$..\n.x...2", "A"), ("1...x.\n..$...\nx...2.", "F")])
def test_a_new_column_does_not_make_every_cell_differ(grid, added):
    (grown,), (shrunk,) = differences(design_of(), design_of(grid)).maps, differences(design_of(grid), design_of()).maps
    assert grown.sentences == ("The main map was resized from 5 × 3 to 6 × 3.",)
    assert names(grown.cells_after) == names(shrunk.cells_before) == [f"{added}{row}" for row in (1, 2, 3)]
    assert grown.cells_before == shrunk.cells_after == ()


def test_worlds_cards_and_the_railway_are_told_in_sentences():
    before = design_of(rest=world("ice", "N.") + HANDBOOK + card("gems = 3", "Pouch") + portal_card("ice:A1"))
    after = design_of(
        TINY_GRID,
        top='railway = ["B1", "C1"]',
        rest=world("fire", "N..") + HANDBOOK + card("gems = -2\ncopies = 4", "Pouch") + card("skip = 1", "Bog"),
    )
    found = differences(before, after)
    assert found.board == ["The world “ice” (2 × 1) was removed.", "The world “fire” (3 × 1) was added."]
    assert found.tables == (
        "The railway's stops: every station clockwise → B1, C1.",
        "Cache card “Pouch”: rule “gain 3 gems” → “lose 2 gems”; copies 1 → 4.",
        "Cache card “Bog” was added (rule “skip 1 turn”; copies 1).",
        "Portal card “Door” was removed (leads to ice:A1; copies 1).",
    )


@pytest.mark.parametrize(
    ("old", "new", "sentences"),
    [
        (
            "cost = 24\ndice = 3",
            "cost = 30\ndice = 3",
            ["Figure “Ballista”: cost 24 → 30.", "Army “West”: 72 → 78 points."],
        ),
        ('at = "N4"', 'at = "N5"', ["Army “East”: Lizard taken from N4, placed on N5."]),
        (
            '"B2", count = 3',
            '"B2", count = 5',
            ["Army “West”: Spearman 3 → 5, placed on B2 (×2).", "Army “West”: 72 → 88 points."],
        ),
        ('"West"', '"North"', ["Army “West” is now called “North”."]),
        (
            "shot = 2",
            "shot = 1",
            ["Magic card “Bolt”: effect an enemy takes a shot of 2 dice → an enemy takes a shot of 1 die."],
        ),
        ("Helmet", "Cap", ["Artifact “Helmet” is now called “Cap”."]),
    ],
)
def test_a_skirmishs_tables_are_told_in_sentences(old, new, sentences):
    before, after = parse_design(BATTLE, "a"), parse_design(BATTLE.replace(old, new), "b")
    found = differences(before, after)
    assert list(found.tables) == sentences
    assert (marked_boards(before, after, found) is not None) == ("placed" in sentences[0])


def test_every_standard_card_can_be_described():
    found = differences(workbench.load(SMALL), design_of(top="cards = []"))
    assert sum(one.startswith("Cache card") for one in found.tables) == len(workbench.load(SMALL).parts.cards)


def test_two_tables_have_a_sentence_exactly_when_they_differ():
    chance = random.Random(0)

    def table():
        return [Entry(chance.choice("ab"), {"copies": chance.randrange(2)}) for _ in range(chance.randrange(4))]

    for _ in range(2000):
        before, after = table(), table()
        sentences = table_changes("card", before, after)
        assert bool(sentences) == (before != after)
        assert sum(("added" in one) - ("removed" in one) for one in sentences) == len(after) - len(before)
