"""A file's own characters, words, tile numbers and colours all get their symbols from --tiles."""

import random
import re

import pytest
from openpyxl.styles import Color, PatternFill

import workbench
from tests.files.maps.map_files import ROWS, imported, joined, json_layer, rows_of, table, tmj, workbook
from workbench.model.errors import InputError

CRATES = "  ####\n###@ #\n# $ .#\n######\n"
DUNGEON = "-------\n|.....|  ##\n|.@...+###\n|.....|\n-------\n"


def filled(colour):
    return PatternFill("solid", fgColor=colour)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_tile_numbers_are_never_homes_and_minus_one_is_no_tile(separator):
    text = "7,7,7,7\n7,-1,1,7\n7,0,12,7\n".replace(",", separator)
    assert rows_of(text, tiles="7=#,*=x") == ("####", "#.x#", "#xx#")
    assert rows_of(text, tiles="-1=~,0-1=$,7-20=#") == ("####", "#~$#", "#$##")
    with pytest.raises(InputError, match="no symbol yet:\n  tile 1: at C2\nGive"):
        rows_of(text, tiles="7=#,0=.,12=.")


@pytest.mark.parametrize("text", ["7,1,7,\n7,-1,7\n", ",,\n7,1,7\n7,−1,7.0\n", "7,1,7\n7,-1,wall\n"])
def test_tile_numbers_with_a_margin_a_typeset_minus_or_a_stray_word(text):
    assert rows_of(text, tiles="7=#,wall=#,*=x") == ("#x#", "#.#")


def test_flipped_tiles_in_a_csv_export_are_the_same_tile():
    assert rows_of(f"45,{45 - 2**31},9\n{45 + 2**30},9,9\n", tiles="45=#,9=.") == ("##.", "#..")


def test_tile_numbers_that_count_up_are_not_dropped_as_headers():
    with pytest.raises(InputError, match="may be headers or part of the map"):
        rows_of("0,1,2\n8,9,10\n", tiles="*=x")
    assert rows_of("9,0,1\n9,9,9\n", tiles="9=#,*=x") == ("#xx", "###")


@pytest.mark.parametrize("space", ["space=~", " =~", "' '=~", "Empty=~"])
@pytest.mark.parametrize("around", ["{}", "Level one\n\n{}", "{}Drawn by me\n"])
def test_spaces_are_cells_of_a_text_in_its_own_symbols(space, around):
    rows = rows_of(around.format(CRATES), "map.txt", tiles=f"@=1,{space},.=x")
    assert rows == ("~~####", "###1~#", "#~$~x#", "######")


@pytest.mark.parametrize(
    ("text", "tiles", "rows"),
    [
        (DUNGEON, "-=#,|=#,#==,+==,@=1", ("#######....", "#.....#..==", "#.1...====.", "#.....#....", "#######....")),
        (DUNGEON, "@=1,*=#", ("#######....", "#######..##", "##1#######.", "#######....", "#######....")),
        ("gggggg\ngwwffg\ngfgwgg\n", "g=.,w=~,f=#", ("......", ".~~##.", ".#.~..")),
        ("gf\nfg\n", "g=.,*=#", (".#", "#.")),
        ("g w f\nf g g\n", "g=.,w=~,f=#", (".~#", "#..")),
        ("^^,,^\n^,*;^\n^==,^\n", "^=#,,=.,;=x,'*'=1,==~", ("##..#", "#.1x#", "#~~.#")),
        ("grass,deep sea\nhill,grass\n", "grass=.; deep sea=~; hill=#", (".~", "#.")),
        ("Isle\n,A,B\n1,g,G\n2,,g\n", "g=#,G=~", ("#~", ".#")),
        ("1 x\n$.2\n", "space=#", ("1#x", "$.2")),
        ("╔═╗\n║ ║\n╚═╝\n", "*=#", ("###", "#.#", "###")),
    ],
)
def test_characters_and_words_of_any_kind(text, tiles, rows):
    assert rows_of(text, "map.txt", tiles=tiles) == rows


def test_a_map_in_any_other_alphabet_is_read_whole_or_refused():
    rng, read = random.Random(5), 0
    for _ in range(500):
        own = rng.sample("abdfghkmoqruvz@%&+-^~#<>/:!?", 4)
        rows = tuple("".join(rng.choices(".#~x", [6, 2, 2, 1], k=9)) for _ in range(rng.randint(3, 9)))
        text = joined(table(rows), rng.choice(["", ",", " "])).translate(str.maketrans(".#~x", "".join(own)))
        try:
            found = rows_of(text, "map.txt", tiles=dict(zip(own, ".#~x", strict=True)))
        except InputError:
            continue
        assert found == rows, text
        read += 1
    assert read > 480


def test_what_happened_to_the_games_own_symbols_is_noted():
    assert "Read as they stand: # (Mountain), $ (Shop) and . (Ground)." in imported(CRATES, "a.txt", tiles="@=1").notes
    assert (
        "* also replaced the game's symbols # (Mountain) and $ (Shop)." in imported(CRATES, "a.txt", tiles="*=.").notes
    )


@pytest.mark.parametrize(
    ("paint", "rows", "note"),
    [
        (lambda sheet: sheet.column_dimensions["B"], ("1~x", ".~.", "$=2"), "2 cells, such as B1"),
        (lambda sheet: sheet.column_dimensions["D"], ("1.x~", "...~", "$=2~"), "3 cells, such as D1"),
        (lambda sheet: sheet.row_dimensions[2], ("1.x", "~~~", "$=2"), "3 cells, such as A2"),
        (lambda sheet: sheet["C2"], ("1.x", "..~", "$=2"), "at C2"),
    ],
)
def test_the_colour_of_a_cell_a_row_or_a_column_is_mapped_or_noted(paint, rows, note):
    cells = [["1", "", "x"], [], ["$", "=", "2"]]
    content = workbook(cells, lambda sheet: setattr(paint(sheet), "fill", filled("0000FF")))
    assert rows_of(content, "map.xlsx", tiles="#0000ff=~") == rows
    assert f"became ground: #0000FF ({note})" in imported(content, "map.xlsx").notes[-1]


def test_a_map_of_colours_alone_lists_them_whether_from_the_theme_or_a_palette():
    def paint(sheet):
        colours = [Color(theme=4), Color(theme=0, tint=-0.5), Color(theme=0), Color(indexed=10)]
        for column, colour in enumerate(colours, 1):
            sheet.cell(2, column).fill = filled(colour)

    content = workbook([["Island"]], paint)
    with pytest.raises(InputError) as refusal:
        rows_of(content, "map.xlsx")
    assert re.findall(r"colour (#\w+): at (\w+)", str(refusal.value)) == [
        ("#4F81BD", "A2"),
        ("#808080", "B2"),
        ("#FF0000", "D2"),
    ]
    assert rows_of(content, "map.xlsx", tiles="#4F81BD=~,*=#") == ("~#.#",)


def test_the_rarest_of_many_tiles_is_listed():
    tiles, size = [*range(1, 100), *range(1, 100), 777, 1], {"width": 50, "height": 4}
    with pytest.raises(InputError, match="tile 777: at AW4"):
        rows_of(tmj(json_layer(tiles, **size), **size), "map.tmj")


@pytest.mark.parametrize("name", ["map.tmj", "map.csv"])
@pytest.mark.parametrize("width", [65, 130])
def test_a_wide_map_gets_the_real_limit_and_a_crop_that_works(name, width):
    size = {"width": width, "height": 2}
    text = tmj(json_layer([7] * 2 * width, **size), **size) if name == "map.tmj" else joined([["7"] * width] * 2)
    with pytest.raises(InputError, match=f"{width} cells wide and 2 high, and the most is 64 .* --cells A1:BL2,"):
        rows_of(text, name)
    assert rows_of(text, name, cells="A1:BL2", tiles="7=#") == ("#" * 64,) * 2


def test_named_layers_are_read_in_their_own_order_even_if_hidden():
    text = tmj(json_layer([1] * 6), json_layer([2, 2, 0] * 2, name="Sea, old", visible=False), json_layer([3] * 6))
    result = imported(text, "map.tmj", layers=["sea old", "Land"], tiles="1=.,2=~")
    assert (result.grid.rows, result.notes) == (
        ("~~.",) * 2,
        ('Layers that were not chosen were left out: "Land (3)".',),
    )
    with pytest.raises(InputError, match=r'called "Sky"\. There are: "Land", "Sea old" and "Land \(3\)"'):
        rows_of(text, "map.tmj", layers=["Sky"])


def test_a_grid_of_the_other_game_names_that_game():
    with pytest.raises(InputError, match="add --game quest"):
        rows_of(joined(table()), game="skirmish")


def test_python_takes_a_dict_and_warns_of_each_note(tmp_path):
    (path := tmp_path / "Isle.csv").write_text("7,7,7\n7,-1,12\n")
    with pytest.warns(UserWarning, match="Cells without a tile became ground"):
        design = workbench.import_map(path, game="skirmish", tiles={7: "#", "*": 1}, cells="B1:C2")
    assert (design.name, design.game_name, design.maps[0].rows) == ("Isle", "skirmish", ("##", ".1"))
    path.write_text(joined(table()))
    assert workbench.import_map(path).maps[0].rows == ROWS
