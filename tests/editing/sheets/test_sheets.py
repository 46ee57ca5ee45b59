import io
import json
from pathlib import Path

import openpyxl
import pytest

import workbench
from tests.designs import SMALL
from workbench.cli.main import main
from workbench.editing.gallery import ideas_of, with_idea
from workbench.editing.sheets.columns import sheet_kind, sheet_kinds
from workbench.editing.sheets.exporting import sheet_bytes
from workbench.editing.sheets.importing import Change, import_rows
from workbench.editing.things import add_thing, things_of
from workbench.model.errors import InputError

QUEST = workbench.load(SMALL)


def imported(text, kind="cards", design=QUEST, **options):
    return import_rows(design, sheet_kind(design, kind), text.encode(), "list.csv", **options)


def values(design, kind):
    return {thing.name: thing.values for thing in things_of(design, kind)}


@pytest.fixture(scope="module", params=[SMALL, SMALL.with_name("small_battle.toml")], ids=["quest", "skirmish"])
def plain_and_rich(request):
    plain = rich = workbench.load(request.param)
    for idea in ideas_of(plain)[::3]:
        rich = with_idea(rich, idea)
    return plain, rich


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_an_exported_list_imports_as_the_same_design(plain_and_rich, name):
    _, design = plain_and_rich
    for kind in sheet_kinds(design):
        back = import_rows(design, kind, sheet_bytes(design, kind, name), name, replace=True)
        assert (back.design, back.changes, back.notes) == (design, (), ()), kind.key


def test_lists_carry_every_thing_into_another_design(plain_and_rich):
    design, rich = plain_and_rich
    kinds = sorted(sheet_kinds(rich), key=lambda kind: kind.key != "cells")
    for kind in kinds:
        design = import_rows(design, kind, sheet_bytes(rich, kind, "a.csv"), "a.csv", replace=True).design
    assert [things_of(design, kind.key) for kind in kinds] == [things_of(rich, kind.key) for kind in kinds]


def test_rows_add_or_replace_by_name_under_the_usual_headings():
    result = imported(
        "Deck\n\nEFFECT;Artist;Title;Qty\nothers lose 2 tears;Ann;Hailstorm;2\n\nskip 2 turns;;quicksand;\n;;Total;2\n"
    )
    assert result.changes == (
        Change(
            "changed", "quicksand", ("name: Quicksand → quicksand", "copies: 2 → 1", "does: skip 1 turn → skip 2 turns")
        ),
        Change("added", "Hailstorm", ("copies: 2", "does: others lose 2 tears")),
    )
    assert result.left_out == ("Artist",)
    assert result.notes[-1] == "Row 7 is a total, and is left out."
    assert result.design.rules["cards.hailstorm.does.1"] == 2


def test_a_thing_keeps_what_the_sheet_has_no_column_for():
    after = values(imported("```csv\nname,count\nQuicksand,5\n```").design, "cards")
    before = values(QUEST, "cards")
    assert after == before | {"Quicksand": {**before["Quicksand"], "copies": 5}}


def test_a_card_that_is_given_an_effect_is_no_longer_an_item():
    crown = values(imported("name,text\nCrown,gain 9 gems").design, "cards")["Crown"]
    assert (crown["item"], crown["does"]) == (None, ["gain 9 gems"])


def test_with_replace_the_sheet_is_the_whole_deck_in_its_order():
    result = imported("name,item,gems\nPurse,,4\nThe handbook,handbook,\n", replace=True)
    assert [(name, each["does"]) for name, each in values(result.design, "cards").items()] == [
        ("Purse", ["gain 4 gems"]),
        ("The handbook", []),
    ]
    assert result.summary() == f"1 added, {len(things_of(QUEST, 'cards')) - 1} removed, 1 unchanged"


def test_each_line_of_a_cell_is_a_sentence_unless_it_goes_on():
    after = imported('name,does\nWell,"gain 1 gem\nroll 1-3: fight;\n4-6: nothing"').design
    assert values(after, "cards")["Well"]["does"] == ["gain 1 gem", "roll 1-3: fight; 4-6: nothing"]


def test_a_sentence_that_cannot_be_read_is_kept_and_told_with_its_row():
    result = imported("name,does\nFine,fight\nTypo,gian 3 gems")
    assert values(result.design, "cards")["Typo"]["does"] == ["gian 3 gems"]
    assert [(each.severity, each.message[:6], "▶gian◀" in each.message) for each in result.problems] == [
        ("error", "Row 3:", True)
    ]


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("cards", "name,qty\nA,1\nB,two", 'list.csv: Row 3: "Copies" must be a whole number'),
        ("cards", "name,qty\n,1", "Row 2 has no name"),
        ("cards", "qty,effect\n1,fight", "No column has the names"),
        ("cards", "name,qty\n", "no row under the headings"),
        ("heroes", "name\nA\na", "Rows 2 and 3 are both"),
        ("opponents", "name,tears\nA,", 'Row 2 has nothing for "tears"'),
        ("cards", "name,does\nA,gain 1 gem, fight", "Row 2 has more cells"),
        ("cards", "name\n" + "".join(f"c{number}\n" for number in range(1001)), "the most is 1,000"),
        ("figures", "name\nA", 'cannot list "figures" for Handbook Quest'),
    ],
    ids=lambda value: value[:20],
)
def test_a_sheet_that_cannot_be_meant_is_refused(kind, text, message):
    with pytest.raises(InputError, match=message):
        imported(text, kind)


def test_text_that_looks_like_a_formula_stays_text_and_comes_back():
    design = add_thing(QUEST, "cards", {"name": "=1+1", "does": "fight", "flavour": "-Да; @нет"})
    cards = sheet_kind(design, "cards")
    assert b"\n'=1+1," in sheet_bytes(design, cards, "a.csv")
    for name in ("a.csv", "a.xlsx"):
        assert values(import_rows(QUEST, cards, sheet_bytes(design, cards, name), name).design, "cards") == values(
            design, "cards"
        )


def test_a_workbook_is_read_from_the_sheet_that_is_named_for_the_kind():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in {
        "Heroes": [["name", "tears", "attack"], ["Ann", 9, 1]],
        "Opponents": [["name", "tears"], ["Rat", 2]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    result = import_rows(QUEST, sheet_kind(QUEST, "opponents"), file.getvalue(), "game.xlsx")
    assert [change.name for change in result.changes] == ["Rat"]


def test_the_command_previews_and_then_writes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("items.csv").write_text("ID,Title,Cost,Qty,Steps,Pirce\n1,Boots,6,2,1,", encoding="utf-8")
    command = ["import", "items.csv", "--as", "items", "--into", str(SMALL)]
    assert main(command) == 0
    assert "Nothing was written" in capsys.readouterr().out
    assert main([*command, "-o", "new.toml", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["left_out"] == ["Pirce"]
    assert workbench.load("new.toml").rules["items.boots.price"] == 6
    assert main([*command, "-o", "new.toml"]) == 2
    assert main(["export", "new.toml", "--as", "items", "-o", "all.xlsx"]) == 0
    assert workbench.import_sheet(SMALL, "items", "all.xlsx") == workbench.load("new.toml")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("import a.csv --as cards", "--into"),
        ("import a.csv", "-o island.toml"),
        ("import a.csv --as cards --into ooo --tiles *=.", "only for maps"),
        ("export ooo --as cards -o a.svg", ".csv or .xlsx"),
        ("export ooo -o a.xlsx", "--as cards"),
    ],
)
def test_options_that_do_not_go_together_are_refused(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(words.split()) == 2
    assert message in capsys.readouterr().err
