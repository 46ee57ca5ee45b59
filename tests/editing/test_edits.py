import random

import pytest

from engine.common.grid import Cell, parse_cell
from tests.designs import HANDBOOK, SMALL, card, design_of, portal_card, world
from workbench.editing import edits
from workbench.editing.references import losses
from workbench.editing.routes import reorder_route, route_stops
from workbench.editing.symmetry import SYMMETRIES
from workbench.files.designs.reading import design_from_data, load_design
from workbench.model.errors import InputError

at = parse_cell
RING = "T...T\n..$..\n1.x.2\nT...T"


def furnished():
    rest = world("ice", "...\n...") + portal_card("ICE:c2") + HANDBOOK + card('go = "B2"\nart = "goose.png"')
    names = '[names]\nC3 = "Old Oak"\n"ice:A1" = "Throne"\n'
    return design_of(RING, top='railway = ["A1", "E1", "E4", "A4"]\nauthor = "me"', rest=rest + names)


def where_to(design):
    """The cell that the furnished design's second card sends a hero to."""
    return design.data()["cards"][1]["go"]


def test_a_blank_design_is_plain_ground():
    assert edits.blank_design("quest", 3, 2).maps[0].rows == ("...", "...")


@pytest.mark.parametrize(
    ("symmetry", "height", "changes", "rows"),
    [
        ("left-right", 3, {"A1": "1", "A2": "W", "B3": "4"}, "1.2 W.E .4."),
        ("top-bottom", 3, {"A1": "1", "B1": "N", "C1": "J"}, "1NJ ... 4S."),
        ("four-fold", 3, {"A1": "1", "B1": "N", "B2": "$"}, "1N2 W$E 4S3"),
        ("four-fold", 5, {"A1": "1", "B1": "N", "A3": "W", "A2": "#"}, "1N2 #.# W.E #.# 4S3"),
        ("left-right", 1, {"A1": "1", "C1": "1"}, "1.1"),
    ],
)
def test_symmetry_paints_the_matching_home_or_portal(symmetry, height, changes, rows):
    painted = edits.paint(edits.blank_design("quest", 3, height), {at(k): v for k, v in changes.items()}, symmetry)
    assert painted.maps[0].rows == tuple(rows.split())


def test_an_edit_keeps_the_text_the_source_unknown_keys_and_rules():
    before = furnished()
    after = edits.paint(before, {at("B1"): "#", at("Z9"): "#"})
    assert after.maps[0].rows[0] == "T#..T"
    assert (after.text, after.source, after.name, after.changes) == (before.text, "test.toml", "test", before.changes)
    assert after.data() | {"maps": None} == before.data() | {"maps": None}


def test_a_painted_station_joins_the_list_between_its_neighbours_and_an_erased_one_leaves():
    design = edits.paint(furnished(), {at("C4"): "T", at("A1"): "."})
    assert design.parts.railway == ("E1", "E4", "C4", "A4")
    assert edits.paint(design_of(RING), {at("C4"): "T"}).parts.railway is None


def test_cards_stops_and_names_follow_a_move_even_to_another_map():
    moved = edits.move_block(furnished(), "main", (0, 0, 1, 1), at("B1"))
    assert moved.maps[0].rows[:2] == (".T..T", ".....")
    assert (moved.parts.railway[0], where_to(moved)) == ("B1", "C2")
    away = edits.move_block(furnished(), "main", (1, 1, 2, 2), at("ice:B1"))
    assert (away.maps[1].rows, where_to(away)) == (("..$", "..x"), "ice:B1")
    assert away.name_at(at("ice:C2")) == "Old Oak"
    assert losses(furnished(), away) == [
        'The portal card "Door" names ice:C2, which becomes cache, so it will need another cell.'
    ]


def test_a_station_moved_onto_another_is_listed_once():
    assert edits.move_block(furnished(), "main", (0, 0, 0, 0), at("E4")).parts.railway == ("E4", "E1", "A4")


def test_a_card_whose_cell_is_cut_off_never_names_another_cell():
    after = edits.resize(furnished(), "main", 2, 4, "right")
    assert where_to(after) == "B2 (removed)"
    assert any("B2 (removed)" in problem.message for problem in after.problems() if problem.severity == "error")
    assert losses(furnished(), after) == [
        'The cache card "Odd card" names B2, which is removed, so it will need another cell.',
        'The name "Old Oak" goes with its cell, C3.',
        "The railway loses 2 of its 4 stops.",
    ]


def test_a_resize_keeps_an_automatic_ring_as_it_was():
    design = design_of(RING)
    assert edits.resize(design, "main", 7, 6, "centre").parts.railway is None
    assert edits.resize(design, "main", 30, 30).parts.railway == ("E1", "E4", "A4", "A1")


def test_worlds_are_added_renamed_and_deleted():
    design = edits.rename_world(edits.add_world(furnished(), " Лес ", 2, 1), "ice", "Ice Kingdom")
    assert [grid.name for grid in design.maps] == ["main", "Ice Kingdom", "Лес"]
    assert (design.parts.portal_cards[0].to, design.name_at(at("Ice Kingdom:A1"))) == ("Ice Kingdom:C2", "Throne")
    assert losses(furnished(), design) == []
    assert losses(design, edits.delete_world(design, "Лес")) == []
    door, throne = losses(design, edits.delete_world(design, "Ice Kingdom"))
    assert ('"Door"' in door, '"Throne"' in throne) == (True, True)


def test_a_place_has_one_name_and_keeps_it_while_a_cell_is_left():
    design = edits.name_place(edits.name_place(load_design(SMALL), at("A1"), "Hut"), at("B2"), "Tree  Fort")
    assert design.names == {at("A1"): "Tree Fort"}
    smaller = edits.paint(design, {at("A1"): "."})
    assert (smaller.name_at(at("A1")), smaller.name_at(at("B2"))) == (None, "Tree Fort")
    assert edits.paint(design, dict.fromkeys(design.place_of(at("A1")), ".")).names == {}
    assert "names" not in edits.name_place(design, at("B1"), "").data()


def test_the_railway_is_reordered_and_made_automatic_again():
    design = design_of(RING)
    stops = route_stops(design, "railway")
    ordered = reorder_route(design, "railway", stops[::-1])
    assert ordered.parts.railway == ("A1", "A4", "E4", "E1")
    assert reorder_route(ordered, "railway", None).data() == design.data()


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        (edits.paint, ({at("A1"): "?"},), "not a map symbol"),
        (edits.paint, ({at("fire:A1"): "#"},), 'no map called "fire"'),
        (edits.paint, ({}, "spiral"), "no symmetry"),
        (edits.resize, ("main", 65, 2), "1 to 64"),
        (edits.add_world, ("ICE", 2, 2), 'already a map called "ice"'),
        (edits.add_world, ("a:b", 2, 2), "no colon"),
        (edits.add_world, ("arena", 2, 2), '^The name "arena" is kept'),
        (edits.rename_world, ("ice", "Main"), "already a map"),
        (edits.delete_world, ("main",), "cannot be deleted"),
        (edits.rename_design, (" ",), "needs a name"),
        (edits.name_place, (at("Z9"), "Far"), "not on any map"),
        (reorder_route, ("railway", [at("A1")]), "every station"),
    ],
)
def test_a_bad_edit_is_refused_in_plain_words(change, arguments, message):
    with pytest.raises(InputError, match=message):
        change(furnished(), *arguments)


@pytest.mark.parametrize("anchor", edits.ANCHORS)
def test_growing_then_shrinking_gives_the_same_design(anchor):
    design = edits.paint(furnished(), {at("ice:B1"): "#"})
    grown = edits.resize(design, "main", 8, 9, anchor)
    assert grown.symbol_at(next(cell for cell, name in grown.names.items() if name == "Old Oak")) == "x"
    assert losses(design, grown) == []
    assert edits.resize(grown, "main", 5, 4, anchor) == design


def random_edit(design, dice):
    grid, other = dice.choice(design.maps), dice.choice(design.maps)
    cell = dice.choice(grid.cells())
    match dice.randrange(4):
        case 0:
            stroke = {dice.choice(grid.cells()): dice.choice(".T#1$N") for _ in range(3)}
            return edits.paint(design, stroke, dice.choice(SYMMETRIES))
        case 1:
            target = Cell(other.name, dice.randrange(-1, other.width), dice.randrange(-1, other.height))
            return edits.move_block(design, grid.name, (*cell[1:], cell.column + 2, cell.row + 1), target)
        case 2:
            return edits.resize(design, grid.name, dice.randint(2, 8), dice.randint(2, 8), dice.choice(edits.ANCHORS))
    return edits.name_place(design, cell, f"Place {dice.random()}")


@pytest.mark.parametrize("seed", range(20))
def test_random_edits_keep_the_railway_whole_and_report_every_card_they_strand(seed):
    def stranded(design):
        cells = map(at, (design.parts.portal_cards[0].to, where_to(design)))
        return {n for n, cell in enumerate(cells) if not cell or str(design.symbol_at(cell)) not in ".=CT$"}

    dice, design = random.Random(seed), furnished()
    for _ in range(30):
        before, design = design, random_edit(design, dice)
        assert sorted(map(at, design.parts.railway)) == sorted(design.maps[0].cells("T"))
        assert all(design.symbol_at(cell) for cell in design.names)
        assert design_from_data(design.data(), "test.toml") == design
        cards = [sentence for sentence in losses(before, design) if " card " in sentence]
        assert len(cards) == len(stranded(design) - stranded(before))
