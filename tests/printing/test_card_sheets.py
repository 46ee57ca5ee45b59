"""Measures, in the PDF itself, the sizes of cards, the cuts, the backs' offset and the fold."""

import io
import json

import numpy as np
import pdfplumber
import pytest

import workbench
from tests.designs import HANDBOOK, card, design_of
from tests.printing.test_printed_game import MM, made, pictures, squares, text_of
from workbench.cli.main import main
from workbench.model.errors import InputError
from workbench.printing.components import components_of
from workbench.printing.options import read_options
from workbench.printing.printout import alignment_sheet

DESIGN = design_of(top="standard_items = false", rest=HANDBOOK + card("gems = 1\ncopies = 4"))
CARDS = sum(deck.size for deck in components_of(DESIGN).decks)
SIZES = {"compact": (57, 78), "poker": (63, 88), "bridge": (56, 87), "mini": (44, 63)}


def cards_on(page, size):
    """The left, top, right and bottom of each card's cut, in millimetres, whether it is upright or on its side."""
    width, height = (side + 4 for side in SIZES[size])
    boxes = squares(page, width, height) | squares(page, height, width)
    return sorted(tuple((np.array(box) / MM + (2, 2, -2, -2)).round(2)) for box in boxes.values())


def mirrored(page, boxes):
    return sorted((round(page.width / MM - x1, 2), y0, round(page.width / MM - x0, 2), y1) for x0, y0, x1, y1 in boxes)


def upward(page, box):
    """Which way, to the right and up, the tops of the letters on a card point."""
    (way,) = {tuple(np.sign(np.round(char["matrix"][2:4], 3))) for char in page.within_bbox(np.array(box) * MM).chars}
    return way


def has_clear_margins(printout):
    inked = [(picture < 250).any(axis=2) for picture in pictures(printout, 2 / MM)]
    return all(page.sum() == page[18:-18, 18:-18].sum() for page in inked)


@pytest.mark.parametrize(
    ("size", "paper", "on_a_sheet"),
    [("poker", "a4", 8), ("poker", "letter", 6), ("bridge", "letter", 8), ("mini", "a4", 12)],
)
def test_cards_have_their_size_and_their_backs_behind_them_the_same_way_up(size, paper, on_a_sheet):
    printout, pages = made(DESIGN, parts="cards", card_size=size, paper=paper)
    front, back = pages[2:4]
    fronts = cards_on(front, size)
    assert len(fronts) == on_a_sheet
    assert printout.pages == 2 + 2 * -(-CARDS // on_a_sheet)
    assert np.allclose(mirrored(front, fronts), cards_on(back, size), atol=0.02)
    (right, up), (back_right, back_up) = upward(front, fronts[0]), upward(back, mirrored(front, fronts[:1])[0])
    assert (right, up) == (-back_right, back_up)
    assert has_clear_margins(printout)
    assert printout.warnings == ()


def test_cut_lines_cross_the_whole_sheet_on_each_cards_edges():
    front, back = made(DESIGN, parts="cards", card_size="poker", cut_lines=True)[1][2:4]
    left, top, right, bottom = zip(*cards_on(front, "poker"), strict=True)
    assert {round(line["x0"] / MM, 2) for line in front.lines if line["height"] / MM > 270} == {*left, *right}
    assert {round(line["top"] / MM, 2) for line in front.lines if line["width"] / MM > 189} == {*top, *bottom}
    assert not [line for line in back.lines if line["height"] + line["width"] > 100 * MM]


@pytest.mark.thorough
def test_an_offset_moves_the_backs_of_cards_and_tokens_and_no_front():
    plain, moved = (made(DESIGN, parts="cards,tokens", back_offset=offset)[1] for offset in ("0,0", "-1.5,2"))
    for number, size, shift in ((2, (61, 82), (0, 0)), (3, (61, 82), (-1.5, 2)), (-1, (15.5, 15.5), (-1.5, 2))):
        before, after = (np.array(sorted(squares(pages[number], *size).values())) for pages in (plain, moved))
        assert len(before) > 5
        assert np.allclose((after - before) / MM, shift * 2, atol=0.01)


@pytest.mark.parametrize("drift", [(1.5, -0.5), (-3, 2)])
def test_the_alignment_sheet_shows_the_offset_that_undoes_a_drift(drift):
    front, back = pdfplumber.open(io.BytesIO(alignment_sheet(DESIGN, read_options()).pdf)).pages
    upright, level = sorted(front.lines, key=lambda line: line["width"])
    behind = (front.width - upright["x0"], level["top"])
    for axis, (edge, across) in enumerate((("x0", "width"), ("top", "height"))):
        dashes = (line for line in back.lines if line[across] < 0.01)
        (dash,) = (line for line in dashes if abs(line[edge] + drift[axis] * MM - behind[axis]) < 0.1)
        x, y = dash["x0"], dash["top"]
        beside = (x, y, x + 22 * MM, y + 6 * MM) if axis == 0 else (x - MM, y, x + 7 * MM, y + 11 * MM)
        assert text_of(back.within_bbox(beside)) == f"{-drift[axis]:g} mm"


@pytest.mark.parametrize(("size", "paper"), [("poker", "a4"), ("mini", "letter")])
def test_a_fold_puts_each_back_behind_its_front(size, paper):
    printout, pages = made(DESIGN, parts="cards,tokens", card_size=size, paper=paper, fold_over=True)
    middle = pages[0].width / 2
    assert not printout.two_sided
    assert "both sides" not in text_of(pages[0])
    for page in pages[1:]:
        (fold,) = (line for line in page.lines if line["dash"] and line["dash"][0])
        assert fold["x0"] == pytest.approx(middle, abs=0.01)
    boxes = [cards_on(page, size) for page in pages[1:]]
    assert sum(map(len, boxes)) == 2 * CARDS
    assert np.allclose(mirrored(pages[1], boxes[0]), boxes[0], atol=0.02)
    assert upward(pages[1], boxes[0][0])[0] == -upward(pages[1], boxes[0][-1])[0] != 0
    tokens = sorted(tuple((np.array(box) / MM).round(2)) for box in squares(pages[-1], 15.5, 15.5).values())
    assert np.allclose(
        sorted(np.round(mirrored(pages[-1], tokens), 1).tolist()), sorted(np.round(tokens, 1).tolist()), atol=0.11
    )
    assert all(x1 * MM <= middle or x0 * MM >= middle for x0, _, x1, _ in tokens) and tokens
    assert has_clear_margins(printout)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"card_size": "pocker"}, 'Did you mean "poker"'),
        *(
            ({"back_offset": bad}, "from -5 to 5")
            for bad in ("1", "1,5,2", "6,0", "nan,0", (1, "2"), (0, float("nan")), 3)
        ),
        ({"back_offset": (1, 0), "fold_over": True}, "printed on one side"),
        ({"parts": "cards,alignment"}, "Choose it alone"),
    ],
)
def test_a_choice_that_cannot_be_printed_is_refused_with_its_remedy(options, words):
    with pytest.raises(InputError, match=words):
        read_options(**options)


@pytest.mark.thorough
def test_the_command_and_python_pass_on_the_same_choices(tmp_path, capsys):
    ours, theirs = tmp_path / "command.pdf", tmp_path / "python.pdf"
    choices = ["--card-size", "Mini", "--cut-lines", "--back-offset", "-1,0.5", "--parts", "cards"]
    assert main(["print", "ladders", "-o", str(ours), *choices, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["two_sided"] == [3, 4]
    workbench.print_game("ladders", theirs, card_size="mini", cut_lines=True, back_offset=(-1, 0.5), parts="cards")
    assert ours.read_bytes() == theirs.read_bytes()
