import io
import random
import re
import zipfile
from contextlib import suppress

import pytest

from tests.files.map_files import ROWS, imported, joined, rows_of, table, workbook
from workbench.errors import InputError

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
    ],
)
def test_an_ambiguity_is_named_with_the_ranges_that_settle_it(text, readings):
    with pytest.raises(InputError) as refusal:
        rows_of(text)
    assert [rows_of(text, cells=each) for each in re.findall(r"--cells (\w+:\w+)", str(refusal.value))] == readings


def test_an_empty_row_among_empty_ground_is_ground_and_is_noted():
    result = imported(workbook([["x", "", "T"], [], ["", "$"]]), "map.xlsx")
    assert result.grid.rows == ("x.T", "...", ".$.")
    assert result.notes == ("Empty rows were read as ground: 2. Delete any that is just a gap.",)


def test_headers_keep_an_edge_of_empty_ground():
    rows = (".....", "..x..", ".....")
    assert rows_of(joined(table(rows, "", headers=True))) == rows
    assert rows_of(workbook(table(rows, "", headers=True)), "map.xlsx") == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,.,q\n.,.,$\n", 'map.csv: Cell C1 holds "q"'),
        ("1.Tq.\n..$..\n", 'Cell D1 holds "q"'),
        ("Island\n,A,B\n1,x,.\n2,.,shop\n", r'Cell C4 of the file \(B2 on the map\) holds "shop"'),
        ("1...\n..$\n....\n", "Line 2 is 3 cells wide"),
        ("1  x\n$  2\n", "Spaces may stand between the cells here, or for ground"),
        ("", "No map was found"),
        ("x," * 200 + "x", "the most is 128"),
        ("x\n" * 6000, "up to 5,000 rows"),
        ("," * 600_000, "500,000 cells"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        rows_of(text)


@pytest.mark.parametrize("ground", [".", ""])
@pytest.mark.parametrize("headers", [False, True])
def test_workbooks(ground, headers):
    assert rows_of(workbook([["Island"], [], *table(ground=ground, headers=headers)]), "map.xlsx") == ROWS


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


def with_sheet_xml(content, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(old, new, source.read(name), count=1) if "sheet1" in name else source.read(name))
    return file.getvalue()


def test_a_formula_gives_its_saved_result_or_is_named():
    content = workbook([["x", "=A1"]])
    with pytest.raises(InputError, match='Cell B1 holds "=A1"'):
        rows_of(content, "map.xlsx")
    worked_out = with_sheet_xml(content, rb'<c r="B1".*?</c>', b'<c r="B1" t="str"><f>A1</f><v>x</v></c>')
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
    ],
    ids=["bytes", "elements", "far cell", "merge", "entity", "broken"],
)
def test_workbooks_past_a_limit_are_refused(old, new, message):
    with pytest.raises(InputError, match=message):
        rows_of(with_sheet_xml(workbook(table()), old, new), "map.xlsx")


def test_damaged_grids_give_a_rectangle_or_a_refusal():
    rng = random.Random(1)
    samples = [joined(table(ground=g, headers=h), s) for g in (".", "") for h in (0, 1) for s in (",", "\t", " ", "")]
    read = 0
    for _ in range(3000):
        chars = list(rng.choice(samples))
        for _ in range(rng.randint(1, 5)):
            start = rng.randrange(len(chars) + 1)
            chars[start : start + rng.choice([0, 1, 20])] = rng.choice([*',;\n" 12AB.|', "", "Map", "|-|", "\n\n"])
        with suppress(InputError):
            assert len(set(map(len, rows_of("".join(chars), cells=rng.choice([None, None, "B2:C9"]))))) == 1
            read += 1
    assert read > 300
