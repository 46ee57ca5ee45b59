"""Reads what the scripts of all games say alike: who starts, who acts, and with which verb."""

from collections.abc import Collection, Iterable, Sequence

from workbench.files.script_text import SHARED_WORDS, Line, LineError, blaming, pick
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded


def read_first(lines: Iterable[Line], players: Sequence[str], noun: str) -> int:
    """The player of the `first` line; 0 if there is none. `noun` is what the game calls a player."""
    for line in lines:
        if line.keyword == "first":
            with blaming(line.number):
                line.allow()
                if len(line.words) != 2:
                    raise LineError(f"Write first and the name of one {noun}, in quotes if it has a space.")
                return players.index(pick(line.words[1], players, noun))
    return 0


def read_verb(line: Line, verbs: Collection[str], actors: Collection[str], set_up_words: Iterable[str]) -> str:
    """The second word of an action. A line that is nothing like one is refused as a mistyped keyword or a title."""
    word, *rest = line.words
    if line.keyword not in map(folded, actors) and not did_you_mean(word, actors):
        hint = did_you_mean(word, [*SHARED_WORDS, *set_up_words])
        if hint or not rest or folded(rest[0]) not in verbs:
            remedy = hint or " If the line is a title or a remark, start it with #."
            raise LineError(f"{shown(word)} is neither a player nor a keyword.{remedy}")
    if not rest:
        raise LineError(f"The line has a name but no action. The actions are: {', '.join(verbs)}.")
    return pick(rest[0], verbs, "action")


def wrong_form(form: str) -> LineError:
    return LineError(f"Write it as: {form.strip()}. A name with a space goes in quotes.")
