import io
import random
import re
from xml.etree import ElementTree

import networkx as nx
import pytest

from tests.designs import SMALL, design_of
from tests.files.maps.map_files import rows_of
from workbench.analysis.board_survey import survey_of
from workbench.editing.edits import rename_world
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.legend import LEGEND
from workbench.views.board.exports import graph_graphml, grid_csv, picture_svg


def test_export_then_import_gives_the_same_grid():
    rng = random.Random(3)
    every_symbol = "".join(symbol.char for symbol in LEGEND)
    grids = [("1234", "...."), ("1.", "2.", "3."), (".12", "1..", "2.."), ("21",), ("1", "2"), ("..", "..")]
    for _ in range(600):
        chars, width = rng.choice([every_symbol, "12", ".123", "#=", "CE"]), rng.choice([1, 2, 3, 4, 30])
        grids.append(tuple("".join(rng.choices(chars, k=width)) for _ in range(rng.choice([1, 2, 3, 4, 30]))))
    for rows in grids:
        assert rows_of(grid_csv(design_of("\n".join(rows)))) == rows


def test_a_grid_has_one_character_a_cell():
    assert grid_csv(design_of("=1#\n~$.")) == b"=,1,#\r\n~,$,.\r\n"


def test_networkx_reads_the_graph_back():
    design = load_design(SMALL)
    graph = survey_of(design.game).graph(design)
    read = nx.read_graphml(io.BytesIO(graph_graphml(design)), force_multigraph=True)
    assert dict(read.nodes(data=True)) == dict(graph.nodes(data=True))

    def edges(each):
        return sorted((start, end, sorted(data.items())) for start, end, data in each.edges(data=True))

    assert edges(read) == edges(graph) != []


def test_a_name_stays_text_in_the_picture():
    picture = ElementTree.fromstring(picture_svg(design_of(top='name = "<b>Ёж & co"')))
    assert picture.findtext("{*}title") == "<b>Ёж & co"


@pytest.mark.parametrize("name", ["ooo", "legend", "a world with signs in its name"])
def test_a_graph_keeps_the_constraints_of_the_graphml_schema(name):
    design = load_design(name) if " " not in name else rename_world(load_design(SMALL), "ice", "Лёд & fire")
    root = ElementTree.fromstring(graph_graphml(design))
    assert [child.tag.partition("}")[2] for child in root if child is not root[-1]] == ["key"] * (len(root) - 1)
    ids = {kind: [each.attrib["id"] for each in root.iterfind(f".//{{*}}{kind}")] for kind in ("key", "node", "edge")}
    for found in ids.values():
        assert len(set(found)) == len(found) > 1
        assert [each for each in found if not re.fullmatch(r"[\w.:-]+", each)] == []
    assert {edge.get(end) for edge in root.iterfind(".//{*}edge") for end in ("source", "target")} <= set(ids["node"])
    for kind in ("graph", "node", "edge"):
        declared = {key.get("id"): key.get("attr.name") for key in root.iterfind(f"{{*}}key[@for='{kind}']")}
        assert len(set(declared.values())) == len(declared)
        for element in root.iterfind(f".//{{*}}{kind}"):
            used = [data.get("key") for data in element.iterfind("{*}data")]
            assert len(set(used)) == len(used) and set(used) <= declared.keys()
