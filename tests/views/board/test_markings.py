from xml.etree import ElementTree

from engine.common.grid import parse_cell
from tests.games.quest.board.invented_boards import JUMPS, MARSH_TEXT, RACE_TEXT, link, quest, square
from workbench.files.designs.reading import load_design, parse_design
from workbench.model.track import track_of
from workbench.views.board.exports import picture_svg
from workbench.views.board.markings import draw_markings, links_on

RACE = parse_design(RACE_TEXT, "race.toml")


def drawn_as(design):
    return {str(link.start): symbol.name for link, symbol, _ in links_on(design.maps[0], design.legend)}


def test_a_race_track_is_numbered_from_its_home():
    assert [str(cell) for cell in track_of(RACE.maps[0], RACE.legend)] == [square(number) for number in range(1, 101)]


def test_a_track_that_runs_in_a_circle_is_numbered_once_and_a_short_lane_not_at_all():
    ways = {">": "east", "v": "south", "<": "west", "^": "north"}
    kinds = "".join(f'[cells.{way}]\nsymbol = "{symbol}"\nexit = "{way}"\n' for symbol, way in ways.items())
    ring, lane = quest("1>>v #^<<", rest=kinds), quest("1>>.", rest=kinds)
    assert track_of(ring.maps[0], ring.legend) == [*map(parse_cell, ["B1", "C1", "D1", "D2", "C2", "B2"])]
    assert track_of(lane.maps[0], lane.legend) == []


def test_on_a_track_a_ladder_leads_forwards_and_elsewhere_up_the_map():
    assert drawn_as(RACE) == {square(start): "Ladder" if end > start else "Chute" for start, end in JUMPS.items()}
    links = link("B2", "C1") + link("B1", "C2") + link("D2", "home") + link("D1", "Z99") + link("Z99", "D1")
    assert drawn_as(quest("1... 2...", rest=links)) == {"B2": "Ladder", "B1": "Chute", "D2": "Link", "D1": "Link"}


def test_an_exported_picture_has_a_key_to_own_cells_and_links():
    picture = ElementTree.fromstring(picture_svg(parse_design(MARSH_TEXT, "marsh.toml")))
    assert {"Swamp", "Lava", "Ladder", "Chute"} <= {text.text for text in picture.iterfind(".//{*}text")}


def test_a_board_without_links_goals_or_a_track_has_nothing_drawn_over_it():
    design = load_design("ooo")
    assert draw_markings(design.maps[0], design.legend) == ""
    assert draw_markings(RACE.maps[0], RACE.legend).count("rotate(") == len(JUMPS)
