import io
import random
from xml.etree import ElementTree

import networkx as nx

from tests.designs import SMALL, design_of
from tests.files.map_files import rows_of
from workbench.files.design_file import load_design
from workbench.files.exports import graph_graphml, grid_csv, picture_svg
from workbench.games.quest.legend import LEGEND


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
    graph = design.game.survey().graph(design)
    read = nx.read_graphml(io.BytesIO(graph_graphml(design)), force_multigraph=True)
    assert dict(read.nodes(data=True)) == dict(graph.nodes(data=True))

    def edges(each):
        return sorted((start, end, sorted(data.items())) for start, end, data in each.edges(data=True))

    assert edges(read) == edges(graph) != []


def test_a_name_stays_text_in_the_picture():
    picture = ElementTree.fromstring(picture_svg(design_of(top='name = "<b>Ёж & co"')))
    assert picture.findtext("{*}title") == "<b>Ёж & co"
