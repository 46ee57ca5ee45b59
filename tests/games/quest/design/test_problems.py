import random
from itertools import pairwise

import networkx as nx
import pytest

from engine.quest.layout import Layout
from engine.quest.movement.journeys import journeys_of
from engine.quest.movement.movement import RIDES, movement_with
from engine.quest.movement.moves import TooManyMovesError
from tests.designs import HANDBOOK, SMALL, card, design_of, portal_card, world
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import load_design
from workbench.games.quest.design import reachability
from workbench.games.quest.design.parts import quest_of
from workbench.model.errors import InputError

STATIONS = "1T.Tx\n..$..\nx.T.2"
PORTAL = "1.N.x\n..$.#\nx...2"
ISLAND = "1...~~~\n.$.x~x~\n2...~~~"
SHOP_OVER_RIVER = "1..~..\n.x.~.$\n2..~.."
WALLED_CACHE = "1...#..\n.$.x#.x\n2...#.."
NO_CANOE = {"rules": "items.canoe.stock = 0", "rest": HANDBOOK}
CANOE_CARD = HANDBOOK + card('item = "canoe"')


def turn_ends(layout, movement, home):
    journeys = journeys_of(layout, movement, home)
    bounds = pairwise(journeys.starts[:: len(journeys.weights)])
    ends = {spot: journeys.ends[first:stop].tolist() for spot, (first, stop) in enumerate(bounds)}
    return ends | {journeys.spots: journeys.transit_spots.tolist()}


def found(design, severity="error"):
    return [
        (problem.message, " ".join(map(str, problem.cells)))
        for problem in design.problems()
        if problem.severity == severity
    ]


def case(words, cells, *grid, **sections):
    return pytest.param(grid, sections, words, cells, id=words)


@pytest.mark.parametrize("name", [*builtin_names(), SMALL], ids=lambda name: getattr(name, "stem", name))
def test_finished_designs_have_no_problem(name):
    assert load_design(name).problems() == []


@pytest.mark.parametrize(
    ("grid", "sections", "words", "cells"),
    [
        case("no home 2", "", "1.$.x"),
        case("no shop", "", "1.x.2"),
        case("no cache", "", "1.$.2"),
        case("no portal works", "ice:B1", "1.$.2", rest=world("ice", ".x")),
        case("Home 1 is in 2 pieces, at A1 and B2", "A1 B2", "1...x\n.1$..\n....2"),
        case("The shop is in 2 pieces", "C1 C3", "1.$.x\n.....\n..$.2"),
        case("2 jails", "B1 ice:A1", "1J..x\n..$..\n....2", rest=world("ice", "J")),
        case("Portal N is on the main map more than once", "B1 D1", "1N.Nx\n..$..\n....2"),
        case("portal S, which is not on the main map", "ice:B1", rest=world("ice", ".S")),
        case("a home in another world", "ice:A1", rest=world("ice", "3.")),
        case("a shop in another world", "ice:A1", rest=world("ice", "$.")),
        case("a station in another world", "ice:A1", rest=world("ice", "T.")),
        case('lists "A2", which is not a station', "A2", STATIONS, top='railway = ["B1", "D1", "C3", "A2"]'),
        case('lists "north"', "", STATIONS, top='railway = ["B1", "D1", "C3", "north"]'),
        case("lists B1 more than once", "B1", STATIONS, top='railway = ["B1", "D1", "C3", "b1"]'),
        case("leaves out D1 and C3", "D1 C3", STATIONS, top='railway = ["B1"]'),
        case("no card may send a hero (mountain)", "E2", PORTAL, rest=portal_card("E2")),
        case("no card may send a hero (home 1)", "A1", PORTAL, rest=portal_card("home1")),
        case("off the map: its last cell is E3", "", PORTAL, rest=portal_card("F9")),
        case('no map called "arena"', "", PORTAL, rest=portal_card("arena:A1")),
        case('Did you mean "shop"?', "", rest=HANDBOOK + card('go = "shpo"')),
        case("no handbook", "", rest=HANDBOOK + "copies = 0"),
        case("2 handbooks", "", rest=HANDBOOK + "copies = 2"),
        case("different effects", "", rest=HANDBOOK + card("gems = 1") + card("tears = 1")),
        case("different destinations", "", PORTAL, rest=portal_card("shop") + portal_card("home")),
        case("no opponents", "", top="opponents = []"),
        case("game.first is 3", "", rules="game.first = 3"),
        case("start.tears is 10", "", rules="shop.max_tears = 9"),
        case("knockout.tears is 11", "", rules="shop.max_tears = 10\nknockout.tears = 11"),
        case("end a walk on the cache at G2", "G2", WALLED_CACHE),
        case("end a walk on the cache at F2", "F2", ISLAND, **NO_CANOE),
        case("home from the cache at G2", "G2", WALLED_CACHE, rest=HANDBOOK + card('go = "F1"')),
        case("home from the cache at ice:B1", "ice:B1", PORTAL, rest=world("ice", ".x") + portal_card("ice:A1")),
        case("home 2 cannot get to the shop", "F1", "1.x.~2\n.$..~."),
    ],
)
def test_a_flawed_design_opens_and_has_just_that_error(grid, sections, words, cells):
    [(message, marked)] = found(design_of(*grid, **sections))
    assert words in message
    assert marked == cells


@pytest.mark.parametrize(
    ("grid", "sections"),
    [
        (ISLAND, {"rest": HANDBOOK}),
        (ISLAND, {"rules": "items.canoe.stock = 0", "rest": CANOE_CARD}),
        (ISLAND, {"rules": "items.canoe.stock = 0\nriver.swim = true", "rest": HANDBOOK}),
        (SHOP_OVER_RIVER, {"rules": "caches.need_shop_visit = false", "rest": CANOE_CARD}),
        ("1..T#T.\n.$.x#.x\n2...#..", {}),
        (PORTAL, {"rest": world("ice", ".xN") + portal_card("ice:A1")}),
        (PORTAL, {"rules": "portals.enabled = false", "rest": world("ice", ".x") + portal_card("ice:A1")}),
    ],
    ids=["bought canoe", "found canoe", "swim", "canoe before shop", "railway", "way back", "world out of play"],
)
def test_any_real_way_there_and_back_is_enough(grid, sections):
    assert found(design_of(grid, **sections)) == []


def test_a_canoe_that_comes_after_the_shop_does_not_lead_to_it():
    errors = found(design_of(SHOP_OVER_RIVER, rest=CANOE_CARD))
    assert [("cannot get to the shop" in message, cells) for message, cells in errors] == [(True, "A1"), (True, "A3")]


def test_a_handbook_too_heavy_to_carry_needs_an_elephant():
    design = design_of(rules="move.handbook_penalty = 6", rest=HANDBOOK)
    assert found(design) == []
    errors = found(design.with_rules({"items.elephant.stock": 0}))
    assert [("with the handbook" in message, cells) for message, cells in errors] == [(True, "A1"), (True, "E3")]


def test_a_price_change_does_not_walk_the_board_again(monkeypatch):
    design = design_of(WALLED_CACHE)
    before = design.problems()
    monkeypatch.setattr(reachability, "journeys_of", lambda *_: pytest.fail("walked again"))
    assert design.with_rules({"items.canoe.price": 9, "shop.secret_price": 1, "rail.fare": 3}).problems() == before


def test_more_moves_than_the_engine_holds_is_an_error(monkeypatch):
    def overflow(*_):
        raise TooManyMovesError

    monkeypatch.setattr(reachability, "journeys_of", overflow)
    [(message, _)] = found(design_of("1.$.x.....2"))
    assert "Lower move.turns" in message


def test_stranded_caches_are_those_that_networkx_finds_on_random_boards():
    chance = random.Random(3)
    stranded = 0
    for _ in range(60):
        rows = ["".join(chance.choices("....###~xT", k=7)) for _ in range(6)]
        ice = "".join(chance.choices("...#xN", k=6))
        design = design_of(
            "\n".join(["1$2####", "....x.N", *rows]),
            rules=f"move.die = {chance.randint(2, 6)}\nmove.turns = {chance.randint(1, 2)}",
            rest=world("ice", f".{ice}") + portal_card("ice:A1"),
        )
        quest = quest_of(design)
        layout = Layout(quest)
        sound = set()
        for home, spot in enumerate(layout.homes[:2]):
            movements = (movement_with(layout.quest, ["elephant", "canoe", *held]) for held in ([], ["handbook"]))
            out, back = (nx.DiGraph(turn_ends(layout, movement | RIDES, home)) for movement in movements)
            sound |= nx.descendants(out, spot) & nx.ancestors(back, spot)
        expected = {layout.cells[spot] for spot in layout.caches if spot not in sound}
        errors = [each for each in design.problems() if each.severity == "error"]
        assert {cell for each in errors if "cache" in each.message for cell in each.cells} == expected
        stranded += len(expected)
    assert stranded > 30


def test_warnings_do_not_stop_play():
    design = design_of("1T.Nx\n..$..\nx...2")
    design.require_playable()
    assert [cells for _, cells in found(design, "warning")] == ["D1", "B1"]


def test_playing_is_refused_with_every_error():
    with pytest.raises(InputError, match=r"test.toml cannot be played yet:\n- .*home 2.*\n- .*no shop.*\n- .*no cache"):
        design_of("1..").require_playable()


def test_any_scribble_can_be_checked_and_its_errors_lie_on_its_maps():
    chance = random.Random(2)

    def scribble():
        width = chance.randint(1, 6)
        return "\n".join(
            "".join(chance.choices("......#~=x1234$TNESWCJ", k=width)) for _ in range(chance.randint(1, 6))
        )

    marked = 0
    for _ in range(150):
        cards = portal_card(chance.choice(["ice:A1", "B2", "home", "shop", "Z9"]))
        design = design_of(scribble(), rest=world("ice", scribble()) + cards)
        cells = {cell for problem in design.problems() for cell in problem.cells}
        assert cells <= {cell for grid in design.maps for cell in grid.cells()}
        marked += len(cells)
    assert marked > 150
