import datetime
import io

import pytest
from openpyxl import Workbook

import workbench
from workbench.files.playtest_sheet import playtest_table, read_playtests
from workbench.files.spreadsheets import csv_bytes, xlsx_bytes
from workbench.model.errors import InputError
from workbench.model.playtests import Playtest

OOO = workbench.load("ooo")
MARCH = datetime.date(2026, 3, 14)
GAME = Playtest(MARCH, 3, "Home 2", 1, 31, 45.5, 4.5, "Долго, but fun")
HEAD = "date,players,winner,rounds,minutes,fun,remark\n"


def read(text, name="games.csv", **options):
    return read_playtests(text.encode() if isinstance(text, str) else text, name, OOO, **options).games


@pytest.mark.parametrize(
    "content",
    [
        HEAD + '2026-03-14,3,Home 2,31,45.5,4.5,"Долго, but fun"\n',
        HEAD + '2026-03-14,3,Home 2,31,"45,5","4,5","Долго, but fun"',
        HEAD + ',-,,-,-,n/a,\n2026-03-14,3,Home 2,31,45.5,4.5,"Долго, but fun"',
        "sep=;\nOur games, spring\n\nDATE;Players;Winner;Rounds;Minutes;Fun;Remark\r\n;;;;;;\r\n"
        "14.03.2026;3;Home 2;31,0;45,5;4,5;Долго, but fun\r\n\r\n",
        ("Remarks\tFun (1–5)\tTime\t Rounds \tWon by\tPlayers\tDate\tHost\n"
         "Долго, but fun\t9/10\t45.5 min\t31\tHome 2\tA, B and C\t3/14/26\tA\n").encode("utf-16"),
        ("Дата|Игроки|Победитель|Раунды|Минуты|Оценка|Комментарий\n"
         "14 марта 2026 г.|3|Home 2|31|45,5|4,5|Долго, but fun\n").encode("cp1251"),
        "\ufeff" + HEAD + '"Saturday, March 14th, 2026", 3, Home 2, 31, 45.5, 9, "Долго, but fun"\n' + HEAD,
    ],
)  # fmt: skip
def test_a_sheet_as_people_keep_it_reads_as_a_clean_one(content):
    assert read(content) == (GAME,)


def test_a_workbook_with_real_dates_times_and_another_sheet_reads_the_same():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Ideas"])
    sheet = book.create_sheet("Games")
    for row in (["Playtests"], [], HEAD.strip().split(","), [MARCH, 3.0, "Home 2", 31, 45.5, 4.5, GAME.remark]):
        sheet.append(row)
    sheet.append([None, None, 1, None, datetime.time(1, 30)])
    book.save(file)
    assert read(file.getvalue(), "games.xlsx") == (GAME, Playtest(winner="1", winning_seat=0, minutes=90))


def test_the_downloaded_log_reads_back():
    games = (GAME, Playtest(rounds=3, winner="Sveta", remark="=1+1;-2\n@x"))
    table = playtest_table(games, ["abc", "def"])
    assert read(csv_bytes(table)) == read(xlsx_bytes([table]), "log.xlsx") == games


@pytest.mark.parametrize(
    "text", ["2026/3/14", "14-Mar-26", "20260314", "46095", "2026-03-14T19:30:00", "14/3/2026 19:30"]
)
def test_any_usual_spelling_of_a_date_is_read(text):
    assert read(f"date,rounds\n{text},9")[0].date == MARCH


def test_a_date_that_could_be_either_day_is_named_unless_another_row_or_the_option_settles_it():
    sheet = "date,rounds\n2026-01-01,8\n3/4/2026,9\n"
    with pytest.raises(InputError, match=r'games.csv, row 3: the date "3/4/2026" is ambiguous.*03 April or 04 March'):
        read(sheet)
    assert read(sheet + "13/4/2026,9")[1].date == read(sheet, dates="day-first")[1].date == datetime.date(2026, 4, 3)
    assert read(sheet + "4/13/2026,9")[1].date == datetime.date(2026, 3, 4)
    with pytest.raises(InputError, match="ambiguous"):
        read(sheet + "4/13/2026,9\n13/4/2026,9")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("31.02.2026,,,9", "not a date"),
        ("14 March,,,9", "not a date"),
        (",9,,9", "number of players"),
        (",2,Home 3,9", "game of 2 players"),
        (",,,0", "rounds"),
        (",,,-4", "rounds"),
        (",,,9.5", "rounds"),
        (",,,nan", "rounds"),
        (",,,9,-1", "minutes"),
        (",,,9,1e9", "minutes"),
        (",,,9,,11", "fun"),
        (",,,9,45,5,4,5,ok", "more cells than"),
        (',,,9,,,"never closed\n,,,9', "never closed"),
        (",,,9,,," + "x" * 2001, "Shorten"),
    ],
)
def test_an_impossible_row_is_named(row, cause):
    with pytest.raises(InputError, match=rf"games\.csv[,:] [Rr]ow 3.*{cause}"):
        read(f"{HEAD},,,9\n{row}\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty|headings"), ("a,b\n1,2", "headings"), (HEAD, "0 games"), ("date\n2026-01-01", "no column"),
     ("time,minutes\n1,2", "both stand for"), ("rounds\n" + "9\n" * 20_000, "up to 10,000 rows")],
)  # fmt: skip
def test_a_sheet_with_no_games_to_read_is_refused(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)
