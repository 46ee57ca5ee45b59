"""This module checks the `expect` lines of a quest's script."""

from engine.quest.state import NOBODY
from workbench.files.script_text import Line, LineError, pick
from workbench.games.quest.play.action_text import UNASKED, after_unwritten, take_unwritten
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.set_up import HERO_KEYS, Trait, read_traits
from workbench.play.position import Happened
from workbench.play.script_lines import check_expected


def check_expectation(state: QuestInProgress, line: Line) -> Happened:
    """Compare the winner, or a hero's traits, with what the line expects, and raise if they differ."""
    if state.game.phase not in UNASKED:
        return _compare(state, line)
    state.begin_line()
    unwritten, compared = take_unwritten(state), _compare(state, line)
    return after_unwritten(unwritten, Happened(compared.text, (*state.sentences, *compared.sentences)))


def _compare(state: QuestInProgress, line: Line) -> Happened:
    if len(line.words) == 1 and set(line.options) == {"winner"}:
        return check_expected(line, _winner(state, line.options["winner"]))
    if len(line.words) != 2 or not line.options:
        raise LineError("Write it as: expect NAME gems=28, or: expect winner=NAME")
    name = pick(line.words[1], state.heroes, "hero")
    return check_expected(line, _traits(state, state.heroes.index(name), line), name)


def _winner(state: QuestInProgress, word: str) -> dict[str, tuple[str, str]]:
    winner = state.game.winner
    return {"winner": (pick(word, [*state.heroes, "none"], "hero"), "none" if winner == NOBODY else state.name(winner))}


def _traits(state: QuestInProgress, seat: int, line: Line) -> dict[str, tuple[str, str]]:
    """Return the expected and the actual value of each of the line's keys, in words."""

    def worded(key: str, value: Trait) -> str:
        if isinstance(value, list):
            return ",".join(value) or "none"
        if key in ("wanted", "shopped"):
            return "yes" if value else "no"
        return state.layout.name(value) if key == "at" else str(value)

    line.allow(*HERO_KEYS)
    hero = state.game.heroes[seat]
    return {
        key: (worded(key, value), worded(key, state.item_ids(seat) if key == "items" else getattr(hero, key)))
        for key, value in read_traits(state.design, line, arena=True).items()
    }
