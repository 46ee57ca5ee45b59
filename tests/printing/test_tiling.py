import random
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

import workbench
from engine.common.grid import Map
from workbench.model.errors import InputError
from workbench.model.language.voice import ENGLISH
from workbench.printing.board_pages import MAX_PAGES, BoardPages
from workbench.printing.components import components_of
from workbench.printing.options import PAPERS, read_options
from workbench.printing.packing import pack
from workbench.printing.tiling import cut_maps, pages_for, printable


def blank(width, height):
    return Map("main", ("." * width,) * height)


@pytest.mark.parametrize("seed", range(25))
def test_pieces_hold_each_cell_once_and_lie_apart_on_their_pages(seed):
    luck = random.Random(seed)
    grids = [blank(luck.randint(1, 20), luck.randint(1, 20)) for _ in range(luck.randint(1, 4))]
    cell, paper = luck.choice([10, 18, 20, 25.4, luck.uniform(10, 100)]), luck.choice(list(PAPERS.values()))
    maps = cut_maps(grids, cell, paper)
    for grid, pieces in zip(grids, maps, strict=True):
        cells = Counter((column, row) for piece in pieces for column in piece.columns for row in piece.rows)
        assert cells == Counter(each[1:] for each in grid.cells())
        assert all((piece.right_overlap > 4.99) == (piece.columns.stop < grid.width) for piece in pieces)
        assert all((piece.lower_overlap > 4.99) == (piece.rows.stop < grid.height) for piece in pieces)
    sizes = [piece.size for pieces in maps for piece in pieces]
    width, height = printable(paper)
    boxes = []
    for size, place in zip(sizes, pack(sizes, width, height), strict=True):
        across, down = size[::-1] if place.turned else size
        assert 0 <= place.x <= width - across + 0.001
        assert 0 <= place.y <= height - down + 0.001
        boxes.append((place.page, place.x, place.y, place.x + across, place.y + down))
    for a, b in combinations(boxes, 2):
        assert a[0] != b[0] or a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2]


@pytest.mark.parametrize(
    ("sizes", "cell", "pages"),
    [([(25, 25)], 20, 6), ([(40, 30)], 30, 25), ([(30, 40)], 30, 25), ([(13, 9)], 20, 1), ([(3, 3)] * 6, 20, 1)],
)
def test_maps_are_turned_and_share_pages_where_that_saves_paper(sizes, cell, pages):
    assert pages_for(cut_maps([blank(*size) for size in sizes], cell, PAPERS["a4"]), PAPERS["a4"]) == pages


def test_the_cell_that_a_refusal_suggests_is_accepted():
    design = workbench.load("legend")
    components = components_of(design)
    with pytest.raises(InputError) as refusal:
        BoardPages(ENGLISH, components, read_options(cell_mm=100), "")
    suggested = int(re.search(r"Choose cells of (\d+) mm", str(refusal.value))[1])
    assert (
        MAX_PAGES / 2
        < BoardPages(ENGLISH, replace(components, ruler_steps=0), read_options(cell_mm=suggested), "").count
        <= MAX_PAGES
    )
