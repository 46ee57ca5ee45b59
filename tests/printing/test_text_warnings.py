"""Text on cards and tokens is read as its designer wrote it."""

import io

import pdfplumber

import workbench
from workbench.files.designs.reading import design_from_data
from workbench.printing.booklet import Booklet
from workbench.printing.options import read_options
from workbench.printing.printout import typeset

RIDER = "Grizzled Hobgoblin Boar Lancer of the Salt Marshes"


def printed(design, **options):
    printout = typeset(Booklet(design, read_options(**options)))
    pages = pdfplumber.open(io.BytesIO(printout.pdf)).pages
    return printout, [pages[number - 1] for number in printout.two_sided]


def riders():
    armies = [{"name": name, "units": [{"figure": RIDER, "at": at}]} for name, at in (("Red", "A1"), ("Blue", "F1"))]
    data = {"format": 1, "game": "skirmish", "maps": {"main": {"grid": "1....2"}}, "armies": armies}
    return design_from_data(data | {"figures": [{"name": RIDER, "kind": "warrior", "cost": 5}]}, "riders")


def test_a_long_name_takes_room_from_its_tokens_picture():
    printout, pages = printed(riders(), parts="tokens", cell_mm=20)
    assert min(char["size"] for page in pages for char in page.chars) >= 5.5
    assert "Marshes" in pages[0].extract_text()
    assert printout.warnings == ()


def test_type_too_small_to_read_is_warned_of_with_its_real_size():
    printout, pages = printed(riders(), parts="tokens", cell_mm=12)
    (warning,) = printout.warnings
    smallest = min(char["size"] for page in pages for char in page.chars)
    assert f"as small as {smallest:.1f} pt" in warning and RIDER in warning


def test_the_assembly_map_labels_a_narrow_piece_readably():
    assert printed(workbench.load("legend"), parts="boards", cell_mm=20)[0].warnings == ()


def test_flavour_text_keeps_its_lines_and_hebrew_ends_on_the_left():
    data = workbench.load("ooo").data()
    data["cards"] = [{"name": "Scroll", "item": "handbook", "flavour": "Roses\nViolets\nשלום עולם!"}]
    printout, (front, *_) = printed(design_from_data(data, "verse"), parts="cards")
    tops = {word["text"]: word["top"] for word in front.extract_words()}
    assert tops["Violets"] > tops["Roses"] + 5
    hebrew = [char for char in front.chars if "א" <= char["text"][:1] <= "ת"]
    mark = next(char for char in front.chars if "!" in char["text"] and abs(char["top"] - hebrew[0]["top"]) < 4)
    assert mark["x0"] < min(char["x0"] for char in hebrew)
    assert printout.warnings == ()
