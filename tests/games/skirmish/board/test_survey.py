"""The skirmish's overlays, tables and graphs, against figures worked out by hand."""

import io
import random
from fractions import Fraction

import networkx as nx
import pytest

from engine.common.grid import parse_cell
from tests.games.skirmish.tables import FIGURES, table
from workbench.editing.edits import blank_design
from workbench.games.skirmish.board.survey import SURVEY
from workbench.games.skirmish.board.unit_prospects import Prospects
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.views.board.exports import graph_graphml, picture_svg
from workbench.views.board.network_picture import network_svg

KINDS = {kind.key: kind for kind in SURVEY.overlays}


def draw(design, key, cell=None, **picks):
    defaults = {option.key: option.default for option in KINDS[key].options(design)}
    return KINDS[key].draw(design, cell and parse_cell(cell), defaults | picks)


def labels(overlay):
    return {str(cell): shade.label for cell, shade in overlay.shades.items()}


def tip(overlay, cell):
    return overlay.shades[parse_cell(cell)].tip


def test_reach_gives_the_least_roll_and_marks_ledges():
    overlay = draw(table("..^.... .######", "Orc@A1", "Orc@F1"), "reach", "A1")
    assert labels(overlay) == {"A2": "1", "B1": "1", "C1": "2!", "D1": "3!", "E1": "4!"}
    assert tip(overlay, "D1") == (
        "3 steps (9 cm). A roll of 3 or more: 66.7%. It needs a ledge roll: a 16.7% chance to fall at C1."
    )
    assert list(map(str, overlay.shades[parse_cell("D1")].path)) == ["A1", "B1", "C1", "D1"]


def test_reach_says_which_roll_goes_round_a_ledge():
    assert tip(draw(table(".^. ...", "Orc@A1"), "reach", "A1"), "C1").endswith("With 3 or more it goes round.")


@pytest.mark.parametrize(
    ("figure", "expected"), [("Tank", {}), ("Plane", {"D1": "3"}), ("Raptor", {"B1": "1"}), ("Orc", {"B1": "1"})]
)
def test_each_kind_moves_by_its_own_rule(figure, expected):
    overlay = draw(table(".^#..", f"{figure}@A1"), "reach", "A1", roll="4")
    assert labels(overlay) == expected
    assert any("ledge roll" in shade.tip for shade in overlay.shades.values()) == (figure == "Orc")


def test_fire_counts_every_shooter_less_the_armour():
    overlay = draw(table("....... .#..... .......", "Archer*2@A1", "Knight@E1 Orc@C3 Orc@G1"), "fire", "A1")
    # One die each: 1 - (5/6)² for a hit, and (5/6)² - (4/6)² for a wound alone.
    assert tip(overlay, "E1") == "4 steps (12 cm), in range. A hit: 30.6%. A wound and no hit: 25%."
    assert tip(overlay, "G1") == "6 steps (18 cm), out of range."
    assert parse_cell("C3") not in overlay.shades
    assert [(str(arrow.end), arrow.label) for arrow in overlay.arrows] == [("E1", "30.6%")]


def test_a_warrior_next_to_an_enemy_has_no_shot_but_a_gun_has():
    assert draw(table("...", "Archer@A1", "Orc@B1"), "fire", "A1").arrows == ()
    assert [arrow.label for arrow in draw(table("...", "Tank@A1", "Orc@B1"), "fire", "A1").arrows] == ["42.1%"]


def test_a_threat_counts_the_roll_to_move_and_the_ledge():
    prospects = Prospects(skirmish_of(table("......^.", "Orc@A1", "Archer@H1")))
    orc, archer = prospects.units
    shot, charge = prospects.shooting_threat(archer, orc), prospects.charging_threat(archer, orc)
    assert (shot.now, shot.least_roll, shot.chance) == (None, 3, Fraction(4, 6) * Fraction(5, 6))
    assert shot.success == shot.chance * Fraction(11, 36)
    assert (charge.least_roll, charge.chance) == (6, Fraction(1, 6) * Fraction(5, 6))
    assert charge.success == charge.chance * Fraction(6, 36)


def test_planes_are_never_charged_and_guns_never_charge():
    assert draw(table("...", "Plane@A1", "Orc@B1"), "threats", "A1").arrows == ()
    words = tip(draw(table("...", "Orc@A1", "Tank@B1"), "threats", "A1"), "B1")
    assert words == "It can shoot without moving: 42.1% for a hit."


def test_an_empty_cell_tries_a_figure_there():
    overlay = draw(table(".....", "Orc@A1", "Orc@E1"), "fire", "B1", trial="Archer (Red)")
    assert [token.label for token in overlay.tokens] == ["Ar"]
    assert [arrow.label for arrow in overlay.arrows] == ["30.6%"]


def test_distance_cuts_no_blocked_corner():
    design = table(".#. ...").with_rules({"table.step_cm": 2})
    assert tip(draw(design, "distance", "A1"), "C1") == "4 steps (8 cm). In a straight line, 2 steps (4 cm)."
    assert labels(draw(design, "distance", "A1", gait="Plane"))["C1"] == "2"


def test_exposure_to_sight_and_to_fire():
    design = table("...#.", "Archer*2@A1")
    assert tip(draw(design, "exposure"), "A1") == "Seen from 2 of the 3 other cells: 66.7%."
    assert labels(draw(design, "exposure", to="Fire from Red")) == {"B1": "4", "C1": "4"}


def test_the_tables_total_the_armies_and_find_the_nearest_enemy():
    design = table("....", "Orc*2@A1 Tank@B1", "Raptor@D1")
    armies, units = (each.frame(design, {}) for each in SURVEY.tables)
    assert armies[["Points", "Figures", "Units", "Points in guns"]].values.tolist() == [[66, 3, 2, 50], [30, 1, 1, 0]]
    assert units["cm"].tolist() == [9, 6, 6]


def test_the_graph_has_each_step_with_its_cost_and_need():
    graph = nx.read_graphml(io.BytesIO(graph_graphml(table(".^# ...", "Orc*2@A1"))))
    assert (graph.nodes["A1"]["figures"], graph.nodes["C1"]["kind"], graph.degree("C1")) == ("Orc × 2", "cover", 0)
    assert graph.edges["A1", "B1"]["needs"] == "ledge roll"
    assert (graph.edges["A1", "B2"]["steps"], graph.edges["A1", "A2"]["cm"]) == (1.4142, 3)
    assert not graph.has_edge("B1", "C2")


def test_notes_name_closed_ground_and_the_narrowest_pass():
    notes = [note.message for note in SURVEY.notes(table("1.#.2#. 1.^.2#. 1.#.2#.", "Tank@A1", "Orc@E1"))]
    assert notes[0] == "The armies start 4.8 steps (14.5 cm) apart on the ground, from E1 to A1."
    assert notes[1] == "Cover walls in 3 cells that nobody can walk to: G1, G2 and G3."
    assert notes[2].startswith("No gun can drive to 6 open cells")
    assert "are 1 cell wide" in notes[3]


def test_the_picture_of_an_unplayable_design_still_has_its_armies():
    assert b">Ta</text>" in picture_svg(table("#.", "Tank@A1 Nobody@B1 Orc@Z9"))


@pytest.mark.parametrize("seed", range(25))
def test_everything_copes_with_a_half_made_table(seed):
    pick = random.Random(seed)
    width, height = pick.randint(1, 6), pick.randint(1, 5)
    grid = " ".join("".join(pick.choices(".....#^12", k=width)) for _ in range(height))
    armies = [
        " ".join(f"{pick.choice(FIGURES)['name']}@{pick.choice('ABCD')}{pick.randint(1, 4)}" for _ in range(size))
        for size in (pick.randint(0, 3), pick.randint(0, 3))
    ]
    design = table(grid, *armies) if seed else blank_design("skirmish", 2, 2)
    for key in KINDS:
        for cell in (None, *map(str, design.maps[0].cells()[::3])):
            overlay = draw(design, key, cell)
            assert overlay.caption
            assert all(design.symbol_at(each) and len(shade.label) <= 4 for each, shade in overlay.shades.items())
    assert len(SURVEY.tables[0].frame(design, {})) == 2
    assert len(SURVEY.tables[1].frame(design, {})) == len(SURVEY.pieces(design))
    assert network_svg(SURVEY.network(design), design.legend).startswith("<svg")
    assert all(note.severity == "note" for note in SURVEY.notes(design))
