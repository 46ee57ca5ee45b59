"""`expect` lines: a saved scene speaks up when its outcome changes."""

from engine.quest.state import NOBODY
from workbench.files.script_text import Line, LineError, pick, quoted
from workbench.games.quest.play.set_up import Trait, read_traits
from workbench.games.quest.play.table import Table
from workbench.play.stage import Happened, Sentence


def check_expectation(table: Table, line: Line) -> Happened:
    if len(line.words) == 1 and set(line.options) == {"winner"}:
        subject, facts = "the winner", _winner(table, line.options["winner"])
    elif len(line.words) == 2 and line.options:
        subject = pick(line.words[1], table.heroes, "hero")
        facts = _traits(table, table.heroes.index(subject), line)
    else:
        raise LineError("Write it as: expect NAME gems=28, or: expect winner=NAME")
    if wrong := {key: pair for key, pair in facts.items() if pair[0] != pair[1]}:
        expected, found = (" ".join(f"{key}={pair[side]}" for key, pair in wrong.items()) for side in (0, 1))
        raise LineError(f"Expected {expected}{'' if 'winner' in wrong else f' for {subject}'}, but found {found}.")
    values = " ".join(f"{key}={quoted(expected)}" for key, (expected, _) in facts.items())
    text = " ".join(["expect", *map(quoted, line.words[1:]), values])
    said = ", ".join(f"{key} {expected}" for key, (expected, _) in facts.items())
    return Happened(text, (Sentence(f"As expected: {'' if 'winner' in facts else subject + ', '}{said}.", ""),))


def _winner(table: Table, word: str) -> dict[str, tuple[str, str]]:
    winner = table.game.winner
    return {"winner": (pick(word, [*table.heroes, "none"], "hero"), "none" if winner == NOBODY else table.name(winner))}


def _traits(table: Table, seat: int, line: Line) -> dict[str, tuple[str, str]]:
    """For each key, the expected and the actual value, in words."""

    def worded(key: str, value: Trait) -> str:
        if isinstance(value, list):
            return ",".join(value) or "none"
        if key in ("wanted", "shopped"):
            return "yes" if value else "no"
        return table.layout.name(value) if key == "at" else str(value)

    hero = table.game.heroes[seat]
    return {
        key: (worded(key, value), worded(key, table.item_ids(seat) if key == "items" else getattr(hero, key)))
        for key, value in read_traits(table.design, line, arena=True).items()
    }
