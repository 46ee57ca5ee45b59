"""Reads the PDFs back."""

import io
import json
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pdfplumber
import pypdfium2
import pytest

import workbench
from tests.designs import SMALL
from workbench.cli.main import main
from workbench.files.designs.reading import design_from_data
from workbench.model.errors import InputError
from workbench.model.versions import version_code
from workbench.printing import printout as making
from workbench.printing.booklet import Booklet
from workbench.printing.components import components_of
from workbench.printing.options import read_options
from workbench.printing.printout import print_game, typeset

MM = 72 / 25.4
LONG_WORD = "Ш" * 100
MARKUP = '#panic("x") *b* $x$ <a> @r \\'


def made(design, **options):
    design = workbench.load(design) if isinstance(design, str) else design
    printout = typeset(Booklet(design, read_options(**options)))
    return printout, pdfplumber.open(io.BytesIO(printout.pdf)).pages


built_in = cache(made)


@cache
def awkward():
    data = workbench.load("ooo").data()
    data["name"] = "Земля Ууу 龍"
    data["names"] = {"C4": "Старый дуб " * 6}
    data["cards"] = [
        {"name": "Книга героя", "item": "handbook", "flavour": "Съешь ещё этих мягких булок."},
        {"name": LONG_WORD, "gems": 1, "flavour": "W" * 200},
        {"name": MARKUP, "gems": 2, "flavour": "Длинная строка. " * 12},
        {"name": "Дракон 🐉", "gems": 3},
        {"name": "very long name " * 6, "gems": 4},
    ]
    return made(design_from_data(data, "awkward"), paper="letter")


def text_of(page):
    return " ".join(page.extract_text(use_text_flow=True).replace("\u200b", "").split())


def texts_of(printout):
    """The text of each page, also where it lies on its side."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(printout.pdf)]


def squares(page, width, height):
    """The boxes of this size in millimetres, by their left and top."""
    shapes = (*page.rects, *page.curves)
    sized = (s for s in shapes if abs(s["width"] / MM - width) < 0.02 and abs(s["height"] / MM - height) < 0.02)
    return {(round(s["x0"] / MM, 1), round(s["top"] / MM, 1)): (s["x0"], s["top"], s["x1"], s["bottom"]) for s in sized}


def behind(page, box):
    """The same piece of paper, after a flip on the long edge."""
    return (page.width - box[2], box[1], page.width - box[0], box[3])


def two_sided(printout, pages, width, height):
    """The text of the front and of the back of everything of this size."""
    for number in printout.two_sided[::2]:
        front, back = pages[number - 1], pages[number]
        backs = squares(back, width, height).values()
        assert len(backs) == len(squares(front, width, height))
        for box in squares(front, width, height).values():
            assert any(np.allclose(behind(front, box), other, atol=0.02) for other in backs)
            yield text_of(front.within_bbox(box)), text_of(back.within_bbox(behind(front, box)))


def pictures(printout, scale):
    return [np.asarray(page.render(scale).to_pil().convert("RGB")) for page in pypdfium2.PdfDocument(printout.pdf)]


@pytest.mark.parametrize(("name", "paper"), [("ooo", "a4"), ("legend", "letter")])
def test_every_card_is_there_in_its_copies_with_its_own_decks_back_behind_it(name, paper):
    design = workbench.load(name)
    printout, pages = built_in(name, paper=paper, parts="cards")
    printed = Counter(two_sided(printout, pages, 61, 82))
    decks = components_of(design).decks
    for deck in decks:
        for card in deck.cards:
            fronts = [key for key in printed if key[0].startswith(card.name) and key[0].endswith(deck.name)]
            fronts = [key for key in fronts if card.effect.split()[-1] in key[0] and card.flavour[:12] in key[0]]
            shortest = min(fronts, key=lambda key: (not key[0].startswith(card.name + " "), len(key[0])))
            assert (printed[shortest], shortest[1]) == (card.copies, deck.name)
    in_file = {"ooo": ("Cache cards", "cards"), "legend": ("Magic cards", "magic")}[name]
    copies = sum(card.copies for card in getattr(design.parts, in_file[1]))
    assert sum(count for (_, back), count in printed.items() if back == in_file[0]) == copies
    assert printed.total() == sum(deck.size for deck in decks)
    assert printout.two_sided.start % 2 == 1


def test_crop_marks_point_at_the_cut_inside_the_bleed():
    page = built_in("ooo", paper="a4", parts="cards")[1][2]
    lefts, tops = zip(*squares(page, 61, 82), strict=True)
    upright = {round(line["x0"] / MM, 1) for line in page.lines if abs(line["height"] / MM - 2.5) < 0.01}
    level = {round(line["top"] / MM, 1) for line in page.lines if abs(line["width"] / MM - 2.5) < 0.01}
    assert upright == {round(left + edge, 1) for left in lefts for edge in (2, 59)}
    assert level == {round(top + edge, 1) for top in tops for edge in (2, 80)}


def test_each_hero_is_wanted_on_the_back_in_black_and_white():
    printout, pages = built_in("ooo", parts="tokens")
    tokens = list(two_sided(printout, pages, 20.4, 20.4))
    heroes = [(front, back) for front, back in tokens if front != "empty"]
    assert len(set(heroes)) == 8
    assert all(back == f"WANTED {front}" for front, back in heroes)
    assert len(tokens) - 8 == sum(len(grid.cells("x")) for grid in workbench.load("ooo").maps)
    front, back = (picture[18 * 3 : 36 * 3].astype(int) for picture in pictures(printout, 3 / MM)[2:4])
    assert np.ptp(front, axis=2).max() > 150
    assert np.ptp(back, axis=2).max() < 30


def test_gems_and_tears_are_worth_the_same_on_both_sides_and_cover_the_start():
    design = workbench.load("ooo").with_rules({"start.gems": 99})
    counters = list(two_sided(*made(design, parts="tokens"), 15.5, 15.5))
    assert all(front == back for front, back in counters)
    assert sum(int(front) for front, _ in counters) >= 4 * (2 * 99 + 99)


def test_each_figure_has_a_token_with_a_hurt_side():
    tokens = Counter(two_sided(*built_in("legend", parts="tokens"), 29.6, 29.6))
    units = [unit for army in workbench.load("legend").parts.armies for unit in army.units]
    assert tokens.total() == sum(unit.count for unit in units)
    orcs = sum(unit.count for unit in units if unit.figure == "Orc")
    assert tokens["Orc Or", "Orc, wounded Or"] == orcs > 0
    assert all("wounded" in back or "damaged" in back for _, back in tokens)


def test_a_wounded_figure_keeps_its_armys_colour_in_low_ink():
    printout, pages = built_in("legend", parts="tokens", low_ink=True)
    frames = [curve for curve in pages[printout.two_sided[1] - 1].curves if curve["width"] / MM > 25]
    assert sorted(Counter(frame["stroking_color"] for frame in frames).values()) == [18, 21]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_few_lines_of_rules_get_no_page_of_their_own(paper):
    *_, full, last = made("legend", parts="rules", paper=paper)[1]
    assert len(text_of(last)) > len(text_of(full)) / 4


def test_the_rules_give_the_designs_own_values():
    changed = workbench.load("ooo").with_rules({"shop.secret_price": 47, "start.gems": 23})
    _, aid, *rules = map(text_of, made(changed, parts="rules")[1])
    assert aid.startswith("Player aid")
    assert "47 gems" in aid
    assert rules[0].startswith("Land of Ooo")
    assert "47 gems" in " ".join(rules)
    assert "23 gems" in " ".join(rules)
    assert "30 gems" not in aid + " ".join(rules)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_page_has_the_papers_size_and_clear_margins(paper, size):
    printout, pages = awkward() if paper == "letter" else built_in("legend")
    assert len(pages) == printout.pages
    assert all(np.allclose((page.width / MM, page.height / MM), size, atol=0.01) for page in pages)
    for picture in pictures(printout, 2 / MM):
        inked = (picture < 250).any(axis=2)
        assert inked.sum() == inked[18:-18, 18:-18].sum() > 0


def test_the_first_page_has_a_true_scale_and_names_the_right_pages():
    printout, pages = built_in("legend", full_size=True)
    assert {100, 50.8} <= {round(line["width"] / MM, 2) for line in pages[0].lines}
    words = text_of(pages[0])
    assert f"pages 3–{printout.two_sided[-1]} on both sides" in words
    first = printout.two_sided.stop
    assert f"Table 25 pieces {first}–{first + 24} one side" in words
    assert "piece 1 of 25" in text_of(pages[first - 1])
    aid = next(page.page_number for page in pages[first + 23 :] if text_of(page).startswith("Player aid"))
    assert f"on one page. {aid} one side" in words
    assert f"values. {aid + 1}–{printout.pages - 1} any way" in words
    assert f"games on. {printout.pages} one side" in words


@pytest.mark.parametrize(("cell_mm", "step_cm", "side"), [(None, 2, 20), (12.5, 3, 12.5)])
def test_cells_and_the_rulers_steps_print_true_to_size(cell_mm, step_cm, side):
    design = workbench.load("legend").with_rules({"table.step_cm": step_cm})
    _, pages = made(design, cell_mm=cell_mm, parts="boards", full_size=True)
    # The cells' lines are drawn as one path, in a grey of their own.
    ruled = [line for line in pages[2].lines if np.allclose(line["stroking_color"], 0.2, atol=0.01)]
    for edge, extent in (("x0", "width"), ("top", "height")):
        places = sorted({line[edge] / MM for line in ruled if line[extent] < 0.01})
        assert len(places) > 30
        assert np.allclose(np.diff(places), side, atol=0.01)
    page = next(page for page in pages[2:] if any(abs(line["linewidth"] / MM - 0.3) < 0.01 for line in ticks_of(page)))
    ticks = ticks_of(page)
    along = "x0" if ticks[0]["width"] < 0.01 else "top"
    gaps = [abs(after[along] - before[along]) / MM for before, after in pairwise(ticks[:3])]
    assert gaps == pytest.approx([side, side], abs=0.01)
    assert ("Go by the steps" in text_of(pages[0])) == (cell_mm is not None)


def test_a_big_table_is_a_map_on_one_page_and_a_small_one_is_printed_to_play_on():
    printout, _ = built_in("legend")
    assert "Mark out 120 × 90 cm" in texts_of(printout)[1]
    assert printout.pages < built_in("legend", full_size=True)[0].pages - 20
    small = made(workbench.load(SMALL.with_name("small_battle.toml")), parts="boards")[1]
    assert text_of(small[1]).startswith("Assembly map")


def test_every_sheet_names_the_version():
    code = version_code(workbench.load("legend"))
    for printout, _ in (built_in("legend"), built_in("legend", full_size=True)):
        assert all(code in text for text in texts_of(printout))


def ticks_of(page):
    return [line for line in page.lines if abs(line["width"] + line["height"] - 16 * MM) < 0.01]


def test_cyrillic_and_markup_print_as_they_are_written():
    _, pages = awkward()
    assert "Земля Ууу" in text_of(pages[0])
    cards = text_of(pages[2])
    assert "Книга героя" in cards
    assert "Съешь ещё этих мягких булок." in cards
    assert MARKUP in cards


def test_long_texts_stay_whole_inside_their_cards():
    page = awkward()[1][2]
    inside = [page.within_bbox(box) for box in squares(page, 52, 73).values()]
    assert len(inside) == 9
    heading = [char for char in page.chars if char["bottom"] < 15 * MM]
    assert sum(len(card.chars) for card in inside) + len(heading) == len(page.chars)
    assert LONG_WORD in text_of(inside[1]).replace(" ", "")
    assert "W" * 200 in text_of(inside[1]).replace(" ", "")


def test_a_character_that_the_fonts_lack_is_named_with_its_place():
    name, card, small_type = awkward()[0].warnings
    assert "hard to read" in small_type
    assert "U+9F8D" in name
    assert "the design's name" in name
    assert "U+1F409" in card
    assert 'the card "Дракон 🐉"' in card
    assert built_in("legend")[0].warnings == ()


def test_low_ink_takes_under_a_third_of_the_ink():
    def ink(printout):
        # In a smaller picture, thin lines are drawn thicker than they print.
        return sum(255 - picture.mean() for picture in pictures(printout, 1))

    assert ink(made("legend", low_ink=True, full_size=True)[0]) < ink(built_in("legend", full_size=True)[0]) / 3


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"paper": "a3"}, "Choose a4 or letter"),
        ({"cell_mm": 2}, "from 10 to 100"),
        ({"cell_mm": float("nan")}, "from 10 to 100"),
        ({"cell_mm": "20"}, "from 10 to 100"),
        ({"cell_mm": 100}, r"more than 100 pages. Choose cells of \d+ mm or less"),
        ({"parts": "card"}, 'Did you mean "cards"'),
        ({"parts": []}, "nothing to print"),
        ({"path": "missing/game.pdf"}, "there is no folder"),
        ({"path": "game.toml"}, "ends in .pdf"),
    ],
)
def test_bad_input_is_refused_before_the_work_starts(options, words, tmp_path, monkeypatch):
    monkeypatch.setattr(making, "typeset", pytest.fail)
    options = dict(options)
    with pytest.raises(InputError, match=words):
        print_game(workbench.load("legend"), tmp_path / options.pop("path", "game.pdf"), **options)
    assert list(tmp_path.iterdir()) == []


def test_the_command_writes_the_same_file_as_python(tmp_path, capsys):
    path = tmp_path / "game.pdf"
    assert main(["print", "legend", "-o", str(path), "--parts", "tokens", "--json"]) == 0
    facts = {"file": str(path), "pages": 4, "two_sided": [3, 4], "cell_mm": 30, "warnings": []}
    assert json.loads(capsys.readouterr().out) == facts
    assert path.read_bytes() == built_in("legend", parts="tokens")[0].pdf
