"""This module reads the games that people noted in a spreadsheet or a form, and writes them back as one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from workbench.files.dates import DateOrder, read_dates
from workbench.files.row_sheets import read_row_sheet
from workbench.files.spreadsheets import DataTable
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.playtests import (
    BEST_FUN,
    MAX_MINUTES,
    MAX_PLAYTEST_ROUNDS,
    MAX_PLAYTESTS,
    MAX_REMARK_LENGTH,
    Playtest,
)
from workbench.model.run_settings import player_counts, with_players
from workbench.model.text import folded, xml_safe
from workbench.model.wording import listed

#: Each column's key, and the other words that may head it.
HEADINGS = {
    "date": ("day", "when", "played", "played on", "дата"),
    "players": ("player count", "number of players", "no of players", "who played", "игроки", "игроков"),
    "winner": ("won by", "who won", "winning home", "winning side", "победитель"),
    "rounds": ("round", "number of rounds", "раунды", "раундов", "круги", "кругов"),
    "minutes": ("min", "mins", "time", "duration", "playing time", "минуты", "минут", "время"),
    "fun": ("rating", "fun rating", "enjoyment", "оценка"),
    "remark": ("remarks", "note", "notes", "comment", "comments", "замечание", "замечания", "комментарий"),
}

_MAX_WINNER_LENGTH = 100
_NOT_NOTED = ("-", "–", "—", "?", "n/a", "na")
_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,15})?)"
_COUNT = re.compile(rf"{_NUMBER}(?:\s*(?:p|players?|rounds?|игрок\w*|раунд\w*))?")
_DURATION = re.compile(
    rf"(?:{_NUMBER}\s*(?::(?=[0-5]\d\b)|h|hrs?|hours?|ч|час\w*)\.?\s*)?(?:{_NUMBER}(?::00)?\s*(?:m|mins?|minutes?|м|мин\w*)?\.?)?"
)
_RATING = re.compile(rf"{_NUMBER}(?:\s*(?:/|of|out of|из)\s*(5|10))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SEAT = re.compile(r"(?:home|side|seat|player|army|дом|игрок)? ?#?([0-9]{1,4})(?:\.0)?")
_BETWEEN_NAMES = re.compile(r"\s*(?:[,;/&+\n]|\band\b|\bvs\b\.?|\bи\b)\s*")


@dataclass(frozen=True)
class PlaytestSheet:
    """A `PlaytestSheet` holds the games of a sheet, with notes on what was left out or decided on the way."""

    games: tuple[Playtest, ...]
    notes: tuple[str, ...]


def read_playtests(
    content: bytes, source: str, design: Design, dates: DateOrder | None = None, sheet: str | None = None
) -> PlaytestSheet:
    """Read a sheet with a row for each game of this design. Any cell may be empty, but none may be impossible."""
    found = read_row_sheet(content, source, HEADINGS, sheet)
    if not {"rounds", "minutes", "winner"}.intersection(found.keys):
        raise InputError(
            f"{source} has no column for rounds, minutes or winner. Head its columns: {', '.join(HEADINGS)}."
        )
    rows = {
        row.number: noted
        for row in found.rows
        if (noted := {key: cell for key, cell in row.cells.items() if cell.casefold() not in _NOT_NOTED})
    }
    if not 0 < len(rows) <= MAX_PLAYTESTS:
        raise InputError(f"{source} has {len(rows):,} games under its headings. It needs 1 to {MAX_PLAYTESTS:,}.")
    try:
        days = read_dates({number: cells["date"] for number, cells in rows.items() if "date" in cells}, dates)
    except InputError as error:
        raise InputError(f"{source}, {error}") from None
    ratings = (_RATING.fullmatch(cells.get("fun", "").casefold()) for cells in rows.values())
    out_of = 10 if any(each and not each[2] and _number(each[1]) > BEST_FUN for each in ratings) else BEST_FUN
    games = []
    for number, cells in rows.items():
        try:
            games.append(replace(read_playtest(cells, design, out_of), date=days.get(number)))
        except InputError as error:
            raise InputError(f"{source}, row {number}: {error}") from None
    notes = [f"Left out: the columns {listed(map(shown, found.left_out))}."] if found.left_out else []
    notes += [f"Fun goes above {BEST_FUN}, so it was taken as out of 10, and halved."] * (out_of != BEST_FUN)
    return PlaytestSheet(tuple(games), tuple(notes))


def read_playtest(cells: Mapping[str, str], design: Design, fun_out_of: int = BEST_FUN) -> Playtest:
    """Read one game but for its date, from the text of the cells that are filled."""
    players = _players(cells["players"], design) if "players" in cells else None
    winner, remark = " ".join(xml_safe(cells.get("winner", "")).split()), xml_safe(cells.get("remark", ""))
    for what, text, most in (("winner", winner, _MAX_WINNER_LENGTH), ("remark", remark, MAX_REMARK_LENGTH)):
        if len(text) > most:
            raise InputError(f"The {what} has {len(text):,} characters. Shorten it to {most:,}.")
    return Playtest(
        players=players,
        winner=winner,
        winning_seat=_seat(winner, design.game.seats(with_players(design, players))),
        rounds=_count("rounds", cells["rounds"], range(1, MAX_PLAYTEST_ROUNDS + 1)) if "rounds" in cells else None,
        minutes=_minutes(cells["minutes"]) if "minutes" in cells else None,
        fun=_fun(cells["fun"], fun_out_of) if "fun" in cells else None,
        remark=remark,
    )


def playtest_table(games: Sequence[Playtest], versions: Sequence[str]) -> DataTable:
    """Return games as a sheet that `read_playtests` reads, with each one's version and its seats that bots played."""
    rows = [
        [*(getattr(game, key) for key in HEADINGS), code, game.bots] for game, code in zip(games, versions, strict=True)
    ]
    return DataTable("Playtests", [*HEADINGS, "version", "bots"], rows)


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _count(what: str, text: str, allowed: range) -> int:
    found = _COUNT.fullmatch(text.casefold())
    if found and not _THOUSANDS.fullmatch(found[1]) and (count := _number(found[1])) in allowed:
        return int(count)
    span = f"a whole number from {allowed[0]} to {allowed[-1]:,}" if len(allowed) > 1 else str(allowed[0])
    raise InputError(f"The {what} must be {span}, not {shown(text)}. Mend the cell, or empty it.")


def _players(text: str, design: Design) -> int:
    """Read a number of players, or count a list of names."""
    is_number = not any(map(str.isalpha, text)) or _COUNT.fullmatch(text.casefold())
    count = text if is_number else str(len(list(filter(None, _BETWEEN_NAMES.split(text)))))
    return _count("number of players", count, player_counts(design))


def _seat(winner: str, seats: Sequence[str]) -> int | None:
    """Return the seat that a winner's cell names, by its label or its number. A person's name tells none."""
    if (name := folded(winner)) in (labels := list(map(folded, seats))):
        return labels.index(name)
    if not (numbered := _SEAT.fullmatch(winner.casefold())):
        return None
    if not 1 <= int(numbered[1]) <= len(seats):
        raise InputError(
            f"The winner cannot be {shown(winner)} in a game of {len(seats)} players. Mend one of the two."
        )
    return int(numbered[1]) - 1


def _minutes(text: str) -> float:
    found = _DURATION.fullmatch(text.casefold().removeprefix("~").strip())
    minutes = 60 * _number(found[1] or "0") + _number(found[2] or "0") if found else 0
    if not 0 < minutes <= MAX_MINUTES or (_THOUSANDS.fullmatch(text) and minutes < 2):
        raise InputError(
            f"The minutes must be above 0 and at most {MAX_MINUTES:,}, not {shown(text)}. "
            "Write a number such as 45, or hours and minutes such as 1:30."
        )
    return minutes


def _fun(text: str, out_of: int) -> float:
    found = _RATING.fullmatch(text.casefold())
    best = int(found[2] or out_of) if found else 0
    if not found or _number(found[1]) > best:
        raise InputError(
            f"The fun must be a rating out of {BEST_FUN} or 10, not {shown(text)}. Mend the cell, or empty it."
        )
    return _number(found[1]) * BEST_FUN / best
