import re

import pytest
from openpyxl.styles import PatternFill
from openpyxl.xml.constants import SHEET_MAIN_NS

from tests.files.maps.map_files import ROWS, imported, joined, rows_of, table, with_shared_texts, with_xml, workbook
from workbench.model.errors import InputError

CYRILLIC = str.maketrans("xTCE", "хТСЕ")


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("ground", [".", ""])
@pytest.mark.parametrize("headers", [False, True])
@pytest.mark.parametrize("title", ["", "Моя карта, вторая\n\n", "Test\n"])
def test_separators_empty_ground_headers_and_titles(separator, ground, headers, title):
    assert rows_of(title + joined(table(ground=ground, headers=headers), separator)) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("separator", [";", "", " "])
def test_encodings_letter_case_and_cyrillic_twins(encoding, separator):
    text = "Остров сокровищ\n" + joined(table(), separator).translate(CYRILLIC).swapcase()
    assert rows_of(text.replace("\n", "\r\n").encode(encoding), "map.TXT") == ROWS


@pytest.mark.parametrize(
    "text",
    [
        joined(table()).replace("1", "1.0").replace("=", "'="),
        joined(table(), ";").replace("2", "2,00").replace("=", '"=""="""'),
        joined(table()).replace("1", "1.00E+00").replace("2", "２"),
        "```csv\n" + joined(table()) + "```\n",
        "sep=;\n" + joined(table(), ";"),
        joined(table()).replace("\n", ",\n\n"),
        ",,,,,\n" + joined([["", *row] for row in table()]),
        joined(table()) + ",,,,\nDrawn in May,,,,\n",
        joined([list("АБВГД"), *table()]),
        joined([list("12345"), *table()]),
        joined([[str(number), *row] for number, row in enumerate(table())]),
        joined([["#", *"ABCDE"], *([str(4 - number), *row] for number, row in enumerate(table()))]),
        joined(table(headers=True), " "),
        "  ABCDE\n" + "".join(f"{number} {row}\n" for number, row in enumerate(ROWS, 1)),
        "Остров\n=====\n" + joined(table(), ""),
        "Island\n------\n" + joined(table()),
        "Test\n" + joined(table(), ""),
        "Тест 2\n" + joined(table(), " "),
        joined([[f"“{cell}”" for cell in row] for row in table()]),
        "# West Sea map\n" + "".join(f"\t{row}  \n\n" for row in ROWS),
        "|A|B|C|D|E|\n|-|-|-|-|-|\n" + joined([["", *row, ""] for row in table(ground=" ")], "|"),
    ],
)
def test_other_ways_to_write_the_same_map(text):
    assert rows_of(text) == ROWS


@pytest.mark.parametrize("rows", [("####", "#1$#"), ("CEJ", "1.$"), ("Test".upper(), "1..$"), ("x",), ("x", ".")])
@pytest.mark.parametrize("separator", [",", ""])
def test_rows_that_only_look_like_comments_headers_or_titles_are_kept(rows, separator):
    assert rows_of(joined(table(rows), separator)) == rows


def test_what_was_left_out_is_noted():
    assert imported("Island\n" + joined(table(headers=True))).notes == (
        'Row 1, "Island", was left out as a title or remark.',
        "The first row and column held headers, so the map starts at the file's B3.",
    )


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1,2,3,4\n.,x,$,.\n", [(".x$.",), ("1234", ".x$.")]),
        ("1,.,x\n2,$,.\n3,.,.\n", [(".x", "$.", ".."), ("1.x", "2$.", "3..")]),
        (",,,\n,x,,$\n,,T,\n", [("....", ".x.$", "..T."), ("x.$", ".T.")]),
        ("A,B,C\nx,.,\n.,$,\n", [("x..", ".$."), ("x.", ".$")]),
        (",A,B\n1,x,.\n7,.,$\n", [("x.", ".$")]),
        ("x,.\n,\n.,$\n", [("x.", "..", ".$")]),
        ("x,.,.\n.,$\n", [("x..", ".$.")]),
        ("x,,T\n\n,$\n", [("x.T", "...", ".$.")]),
        ("x\t.\n\t.\t$\n", [("x..", "..$")]),
    ],
)
def test_an_ambiguity_is_named_with_the_ranges_that_settle_it(text, readings):
    with pytest.raises(InputError) as refusal:
        rows_of(text)
    assert [rows_of(text, cells=each) for each in re.findall(r"--cells (\w+:\w+)", str(refusal.value))] == readings


def test_an_empty_row_among_empty_ground_is_ground_and_is_noted():
    result = imported(workbook([["x", "", "T"], [], ["", "$"]]), "map.xlsx")
    assert result.grid.rows == ("x.T", "...", ".$.")
    assert result.notes == (
        "Empty rows were read as ground: 2. Delete any that is just a gap.",
        "The map was taken to be the cells A1:C3. If it has bare ground beyond them, use --cells.",
    )


def test_headers_keep_an_edge_of_empty_ground():
    rows = (".....", "..x..", ".....")
    assert rows_of(joined(table(rows, "", headers=True))) == rows
    assert rows_of(workbook(table(rows, "", headers=True)), "map.xlsx") == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,.,q\n.,.,$\n", 'map.csv: These have no symbol yet:\n  "q": at C1\n'),
        ("1.Tq.\n..$..\n", '"q": at D1'),
        ("Island\n,A,B\n1,x,.\n2,.,shop\n", '"shop": at C4'),
        ("1...\n..$\n....\n", "Line 2 is 3 cells wide"),
        ("1  x\n$  2\n", "Spaces may stand between the cells here, or for ground"),
        ("Test\n1..$\n", 'Line 1, "Test", may be a title or a row'),
        ("1.T ..x\n$.. #.2\n", "Line 1 has a space, which may be ground or just a gap"),
        ("1#x\n $#2\n", "Some lines start further right than others"),
        (",A,B\n1,,\n2,,\n", "There are headers, but no map"),
        ("", "No map was found"),
        ("x," * 200 + "x", "201 cells wide and 1 high, and the most is 64"),
        ("x\n" * 6000, "up to 5,000 rows"),
        ("," * 600_000, "500,000 cells"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unreadable_grid_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        rows_of(text)


@pytest.mark.parametrize("ground", [".", ""])
@pytest.mark.parametrize("headers", [False, True])
def test_a_workbook_gives_the_same_map_with_or_without_headers(ground, headers):
    content = workbook([["Island"], [], *table(ground=ground, headers=headers)])
    assert rows_of(content, "map.xlsx") == rows_of(with_shared_texts(content), "map.xlsx") == ROWS


def test_a_merged_symbol_covers_its_cells_and_a_merged_title_does_not():
    content = workbook(
        [["Island"], ["$", "", "x"], ["", "", '="="']], lambda sheet: [*map(sheet.merge_cells, ("A1:C1", "A2:B3"))]
    )
    assert rows_of(content, "map.xlsx") == ("$$x", "$$=")


def test_several_sheets_need_a_choice_unless_the_others_are_empty():
    assert rows_of(workbook(table(), lambda sheet: sheet.parent.create_sheet("Empty", 0)), "map.xlsx") == ROWS
    content = workbook(table(), lambda sheet: sheet.parent.create_sheet("Лёд").append(["N", "x"]))
    with pytest.raises(InputError, match=r'"Sheet", "Лёд"\. Choose one with --sheet'):
        rows_of(content, "map.xlsx")
    assert rows_of(content, "map.xlsx", sheet="лёд") == ("Nx",)


def test_a_formula_gives_its_saved_result_or_is_named():
    content = workbook([["x", "=A1"]])
    with pytest.raises(InputError, match='"=A1": at B1'):
        rows_of(content, "map.xlsx")
    worked_out = with_xml(content, rb'<c r="B1".*?</c>', b'<c r="B1" t="str"><f>A1</f><v>x</v></c>')
    assert rows_of(worked_out, "map.xlsx") == ("xx",)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"</sheetData>", b" " * 21_000_000 + b"</sheetData>", "may unpack to 20 MB"),
        (b"</sheetData>", b"<row/>" * 200_000 + b"</sheetData>", "XML elements"),
        (b"</sheetData>", b'<row r="1000000"><c r="A1000000"><v>1</v></c></row></sheetData>', "5,000 rows"),
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD99999"/></mergeCells>', "5,000 rows"),
        (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "x">]><worksheet', "XML entities"),
        (b"</sheetData>", b"", "damaged"),
        (b"</sheetData>", b"<a>" * 40 + b"</a>" * 40 + b"</sheetData>", "32 deep"),
        (b"<sheetData", b'<sheetData xmlns:a="' + b"a" * 600 + b'"', "defaults of its own"),
        (b"<sheetData", b"<sheetData " + b'a="" ' * 400_001, "400,000 attributes"),
    ],
    ids=["bytes", "elements", "far cell", "merge", "entity", "broken", "nesting", "namespace", "attributes"],
)
def test_workbooks_past_a_limit_are_refused(old, new, message):
    with pytest.raises(InputError, match=message):
        rows_of(with_xml(workbook(table()), old, new), "map.xlsx")


def test_a_blank_line_that_may_part_two_maps_is_noted():
    assert "first line 3" in imported("1.x\n.$.\n\nN..\n..x\n").notes[0]
    assert imported("1.x\n\n.$.\n\nN..\n").notes == ()


def test_what_a_workbook_shows_and_its_cells_do_not_is_noted():
    def dress(sheet):
        sheet["B1"].fill = sheet["C1"].fill = PatternFill("solid", fgColor="000000")
        sheet.row_dimensions[2].hidden = sheet.column_dimensions["C"].hidden = True

    result = imported(workbook(table(ground=""), dress), "map.xlsx")
    assert result.grid.rows == ROWS
    rows, columns, colours = result.notes[1:]
    assert "became ground: #000000 (at B1). " in colours
    assert rows.startswith("Hidden rows, such as 2,")
    assert columns.startswith("Hidden columns, such as C,")


def test_a_damaged_sheet_is_not_passed_over_for_another():
    content = workbook(table(), lambda sheet: sheet.parent.create_sheet("Old").append(["N", "x"]))
    with pytest.raises(InputError, match="damaged"):
        rows_of(with_xml(content, b"</sheetData>", b""), "map.xlsx")


@pytest.mark.parametrize(
    "cells",
    [
        b'<c t="inlineStr"><is><t>x</t></is></c><c><v>1.0</v></c>',
        b'<c r="B1"><v>1</v></c><c r="A1" t="inlineStr"><is><r><t>x</t></r><r><t>_x000D_</t></r></is></c>',
        b'<x:c xmlns:x="%s" t="str"><x:f>Z9</x:f><x:v>x</x:v></x:c><c><f>2-1</f><v>1</v></c>' % SHEET_MAIN_NS.encode(),
    ],
)
def test_cells_as_other_programs_write_them(cells):
    assert rows_of(with_xml(workbook([["$"]]), b"<c .*</c>", cells), "map.xlsx") == ("x1",)


@pytest.mark.parametrize("cell", [b'<c t="b"><v>1</v></c>', b'<c><f t="shared" si="0"/></c>'])
def test_a_tick_is_no_home_and_a_copied_formula_no_bridge(cell):
    with pytest.raises(InputError, match=r"no symbol yet:\n.*: at B1"):
        rows_of(with_xml(workbook([["x"]]), b"</row>", cell + b"</row>"), "map.xlsx")


def test_a_huge_text_that_every_row_shares_is_cut_short():
    content = with_xml(with_shared_texts(workbook([["Island"]] * 3)), b"Island", b"a" * 10**6, "sharedStrings")
    assert rows_of(content, "map.xlsx", cells="A1:A3", tiles="a" * 200 + "=x") == ("x",) * 3


def test_a_missing_sheet_is_not_passed_over_for_another():
    content = workbook(table(), lambda sheet: sheet.parent.create_sheet("Old").append(["N", "x"]))
    with pytest.raises(InputError, match="damaged"):
        rows_of(with_xml(content, b"sheet1.xml", b"gone.xml", "workbook.xml.rels"), "map.xlsx")


def test_a_link_over_a_whole_sheet_is_not_spread_over_its_cells():
    link = b'</sheetData><hyperlinks><hyperlink ref="A1:Z900" location="A1"/></hyperlinks>'
    assert imported(with_xml(workbook(table()), b"</sheetData>", link), "map.xlsx").notes == ()


def test_a_workbook_in_the_strict_form_is_read():
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    assert rows_of(with_xml(workbook(table()), SHEET_MAIN_NS.encode(), strict), "map.xlsx") == ROWS
