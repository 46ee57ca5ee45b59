import random

import networkx as nx
import pytest

from engine.common.grid import parse_cell
from tests.designs import SMALL, design_of, portal_card, world
from workbench.files.designs.reading import load_design
from workbench.games.quest.board.survey import SURVEY

DESIGN = load_design(SMALL)
OVERLAYS = {kind.key: kind for kind in SURVEY.overlays}


def labels(key, cell=None, design=DESIGN, **picks):
    overlay = OVERLAYS[key].draw(design, cell and parse_cell(cell), picks)
    return {str(cell): shade.label for cell, shade in overlay.shades.items()}


def warnings(design):
    design.require_playable()
    return [problem.message for problem in design.problems()]


def test_a_roll_shows_its_cells_and_paths():
    shades = OVERLAYS["rolls"].draw(DESIGN, parse_cell("E5"), {"roll": "2"}).shades
    assert {str(cell) for cell, shade in shades.items() if shade.label} == {"C5", "D6", "E3", "F4", "G5", "F6"}
    assert list(map(str, shades[parse_cell("E3")].path)) == ["E5", "E4", "E3"]


def test_a_cell_is_labelled_with_just_the_rolls_that_end_on_it():
    found = labels("rolls", "G7")
    assert (found["F5"], found["A7"], labels("rolls", "E5")["F6"]) == ("1–3", "6", "2+")


def test_turns_to_here_and_from_here_agree_with_travel():
    assert labels("to_here", "K12")["A1"] == labels("from_here", "A1")["K12"] == "8.7"
    assert labels("to_here", "A1", kit=("handbook",))["K12"] == "4.7"


def test_the_chance_of_arriving_in_time():
    assert labels("within", "G7", turns="3")["A1"] == "86"


def test_what_the_railway_and_the_portals_save():
    assert labels("savings", "K12", aid="railway")["A1"] == "0.4"
    assert labels("savings", "ice:E1", aid="portals")["A1"] == "all"


def test_a_ride_on_a_ring_of_six():
    assert labels("railway", "D1") == {"D1": "17%", "J1": "33%", "M10": "33%", "J13": "17%", "D13": "33%", "A4": "33%"}


def test_portal_arrows_bear_their_chances():
    arrows = OVERLAYS["portals"].draw(DESIGN, parse_cell("G1"), {}).arrows
    assert {(str(arrow.start), str(arrow.end), arrow.label) for arrow in arrows} == {
        ("G1", "ice:C3", "67%"),
        ("G1", "F6", "33%"),
        ("ice:A1", "G1", ""),
        ("ice:E4", "G13", ""),
    }


def test_each_cache_goes_to_its_nearest_home():
    far = "." * 20
    design = design_of(f"1{far}{far}2\n.x{far[1:]}{far[1:]}x.\n{far}$${far}")
    assert [labels("nearest_home", design=design)[cell] for cell in ("B2", "AO2")] == ["1", "2"]


def test_a_mountain_stops_a_line_of_fire():
    shot = labels("lines_of_fire", "C4", weapon="fire sword")
    assert (shot["B4"], shot["C7"], shot["E4"], "C8" in shot, "D5" in shot) == ("", "", "–", False, False)


def test_the_homes_table_is_exact():
    first = SURVEY.tables[0].frame(DESIGN, {}).iloc[0]
    assert (first["Home"], first["To the shop"]) == ("Home 1", 2.78)


def test_the_graph_has_every_cell_and_says_what_an_edge_needs():
    graph = SURVEY.graph(DESIGN)
    assert len(graph) == 13 * 13 + 5 * 4 - 4 * 3 - 8
    assert graph.nodes["shop"] == {"kind": "shop", "symbol": "$", "map": "main", "x": 6, "y": 6, "label": "shop"}

    def edges(start, end):
        return sorted((edge["kind"], edge["chance"], edge["needs"]) for edge in graph[start][end].values())

    assert edges("D1", "J1") == [("railway", 2 / 6, "fare")]
    assert edges("F3", "G3") == [("walk", 1 / 6, "canoe")]
    assert edges("E5", "shop") == [("walk", 5 / 6, "")]
    assert edges("G1", "ice:C3") == [("portal", 2 / 3, "")]
    assert edges("ice:E4", "G13") == [("portal", 1, "")]
    assert nx.has_path(graph, "home1", "ice:E1")


def test_the_network_joins_homes_stations_portals_and_worlds():
    network = SURVEY.network(DESIGN)
    kinds = {(start, end): kind for start, end, kind in network.edges(data="kind")}
    assert (kinds["home1", "shop"], kinds["D1", "J1"], kinds["ice:", "G1"]) == ("walk", "railway", "way back")
    assert network["portal deck"]["ice:"][0]["label"] == "67%"


def test_a_walled_in_region_is_reported():
    assert warnings(design_of("1.x.#..\n..$.#..\n2...###")) == [
        "No hero can ever get to the 4 cells from F1 to G2. Open a way in, or paint it as mountain."
    ]


def test_a_world_with_no_way_back_is_a_trap():
    design = design_of("1.xN\n..$.\n2...", rest=world("pit", "..\n..") + portal_card("pit:A1"))
    assert "trap: a hero can land in the 4 cells from pit:A1 to pit:B2, and never get out." in warnings(design)[0]


def test_an_island_is_a_trap_without_a_canoe():
    design = design_of("1.xN~.\n..$.~~\n2.....", rest=portal_card("F1"))
    assert "the cell F1, and never get out without a canoe" in warnings(design)[0]


def test_the_only_bridge_to_a_home_is_reported():
    design = design_of("1..~...\n...=.$x\n...~..2")
    assert "every way from the shop to home 1 leads over the bridge at D2" in warnings(design)[0]
    assert labels("chokepoints", design=design)["D2"] == "!"
    assert warnings(design_of("1..=...\n...~.$x\n...=..2")) == []


def test_a_cache_on_an_island_and_the_busiest_cells_are_noted():
    notes = [note.message for note in SURVEY.notes(design_of("1...~x\n.$x.~~\n2....."))]
    assert notes[0] == "Only a canoe leads to the cache at F1."
    assert notes[-1].startswith("The busiest cells")


@pytest.mark.parametrize("seed", range(40))
def test_any_scribble_shows_what_can_be_shown(seed):
    rng = random.Random(seed)

    def scribble():
        width, symbols = rng.randint(1, 6), rng.choice(["......#~=x1234$TNESWCJ", "..#", "#", "..T~1", ".N$x"])
        return "\n".join("".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 5)))

    design = design_of(scribble(), rest=world("moon", scribble()) + portal_card(rng.choice(["moon:A1", "home", "Z9"])))
    cells = [cell for grid in design.maps for cell in grid.cells()]
    for kind in SURVEY.overlays:
        for cell in (None, parse_cell("Z99"), *rng.sample(cells, 2)):
            picks = {
                option.key: option.choices[: rng.randrange(4)]
                if option.kind == "several"
                else rng.choice(option.choices)
                for option in kind.options(design)
            }
            overlay = kind.draw(design, cell, picks)
            assert overlay.caption
            assert set(overlay.shades) <= set(cells)
            assert all(shade.level is None or 0 <= shade.level <= 1 for shade in overlay.shades.values())
    assert len(SURVEY.tables[0].frame(design, {})) == sum(bool(design.maps[0].cells(home)) for home in "1234")
    assert all("x" in place for _, place in SURVEY.network(design).nodes(data=True))
    assert all("kind" in place for _, place in SURVEY.graph(design).nodes(data=True))
