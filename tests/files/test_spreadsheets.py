import csv
import io
import math
import random
import zipfile
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook

from workbench.files.spreadsheets import DataTable, csv_bytes, file_stem, xlsx_bytes


def csv_rows(table, **options):
    return list(csv.reader(io.StringIO(csv_bytes(table).decode("utf-8-sig"), newline=""), **options))


def book_of(*tables, about=()):
    return load_workbook(io.BytesIO(xlsx_bytes(tables, about)))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "\t=1"])
def test_text_that_looks_like_a_formula_stays_text(text):
    table = DataTable(text, [text], [[text]])
    assert [row[0][0] for row in csv_rows(table)] == ["'", "'"]
    cells = book_of(table).active["A"]
    assert [(cell.value, cell.data_type, cell.quotePrefix) for cell in cells] == [(text, "s", True)] * 2


def test_numbers_stay_numbers_and_unknown_ones_are_empty():
    row = [-3, np.float64(-0.5), 0.07 * 100, Fraction(1, 4), math.nan, math.inf, None, np.True_, "#N/A"]
    table = DataTable("T", list("abcdefghi"), [row])
    assert csv_rows(table)[1] == ["-3", "-0.5", "7.0", "0.25", "", "", "", "True", "#N/A"]
    cells = book_of(table).active[2]
    assert [cell.value for cell in cells] == [-3, -0.5, 7, 0.25, None, None, None, True, "#N/A"]
    assert cells[-1].data_type == "s"


def test_a_csv_tells_excel_that_it_is_utf_8():
    assert csv_bytes(DataTable("T", ["Имя"], [])) == b"\xef\xbb\xbf" + "Имя\r\n".encode()


def test_a_frame_keeps_its_named_index_and_its_gaps():
    frame = pd.DataFrame({"n": pd.array([1, None], dtype="Int64")}, pd.Index(["a", "b"], name="Home"))
    assert csv_rows(DataTable.of_frame("T", frame)) == [["Home", "n"], ["a", "1"], ["b", ""]]


def test_sheet_names_are_legal_and_distinct():
    titles = ["=a/b", "A B", "History", "", "About", "ж" * 40, "ж" * 41, "'x'"]
    names = book_of(*(DataTable(title, ["h"], []) for title in titles), about=["Note"]).sheetnames
    assert names == ["a b", "A B 2", "History 2", "Table", "About", "ж" * 31, "ж" * 29 + " 2", "x", "About 2"]


def test_no_text_gives_a_formula_or_a_broken_file():
    luck = random.Random(7)
    texts = ["".join(luck.choices("=+-@;,\"'\t\n\r \x00\x0b\x1b\ud800\uffffж😀[1", k=6)) for _ in range(400)]
    tables = [
        DataTable(texts[start], [texts[start]], [[one] for one in texts[start:][:40]]) for start in range(0, 400, 40)
    ]
    content = xlsx_bytes(tables, texts[:5])
    assert len(load_workbook(io.BytesIO(content)).sheetnames) == 11
    with zipfile.ZipFile(io.BytesIO(content)) as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())
    for separator in ",;":
        cells = [cell for table in tables for row in csv_rows(table, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_file_name_keeps_both_its_parts():
    assert file_stem("../Земля: Ооо", "Wins by home") == "Земля-Ооо-Wins-by-home"
    assert file_stem("щ" * 100, "Wins") == "щ" * 37 + "-Wins"
    assert file_stem("***") == "workbench"
