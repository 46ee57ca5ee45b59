"""This module takes arguments as people write them in a notebook, and refuses clearly what cannot be meant."""

import os
import reprlib
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, count
from numbers import Real
from pathlib import Path
from typing import Any

from workbench.files.designs.reading import load_design
from workbench.files.text import reading_as
from workbench.model.design import GAMES, Design
from workbench.model.errors import InputError
from workbench.model.made_bots import MadeBot, OwnBot
from workbench.model.run_settings import MAX_SECONDS_PER_TURN, checked_whole

PathLike = str | os.PathLike[str]
#: A design, a built-in design's name, or a design file's path.
DesignLike = Design | PathLike


def refusal(name: str, wanted: str, given: object) -> InputError:
    """Make the error for an argument that is not what is `wanted`, with a short view of what was given."""
    is_simple = isinstance(given, str | Real | list | tuple | dict | range | None)
    kind = type(given).__name__
    shown = reprlib.repr(given) if is_simple else f"{'an' if kind[0] in 'AEIOUaeiou' else 'a'} {kind}"
    return InputError(f"{name} must be {wanted}, not {shown}.")


def as_design(given: object, name: str = "design", encoding: object = None) -> Design:
    """Return a design, opening it if its name or path is given.

    Call it straight from a public function, so that a warning points at the user's line.
    """
    if isinstance(given, Design):
        return given
    if not isinstance(given, str | os.PathLike):
        hint = " Use its .design." if isinstance(getattr(given, "design", None), Design) else ""
        raise InputError(f"{refusal(name, 'a design, or the name or path of one', given)}{hint}")
    with reading_files(encoding, stacklevel=3):
        design = load_design(given if isinstance(given, str) and not given.startswith("~") else as_path(given, name))
    for message in [slip.message for slip in design.slips] + [
        each.message for each in (*design.flaws, *design.ignored)
    ]:
        warnings.warn(message, stacklevel=3)
    return design


@contextmanager
def reading_files(encoding: object, stacklevel: int = 2) -> Iterator[None]:
    """Read the block's files in `encoding`, or warn of each guess. `stacklevel` is as for a warning in the block."""
    named = None if encoding is None else as_text(encoding, "encoding", 'a name such as "windows-1251"')
    notes: list[str] = []
    try:
        with reading_as(named, notes.append):
            yield
    finally:  # A wrong guess may be why the file was refused.
        for note in notes:
            warnings.warn(f"{note} If that is wrong, give the argument `encoding`.", stacklevel=stacklevel + 2)


def require_game(design: Design, game: str, function: str) -> None:
    """Refuse a design of another game than the one that `function` is for."""
    if design.game_name != game:
        raise InputError(
            f"{design.source} is a design of {design.game.title}, and {function} is only for {GAMES[game].title}."
        )


def as_path(given: object, name: str = "path") -> Path:
    """Return a file's path, with ~ standing for the home folder."""
    if not isinstance(given, str | os.PathLike) or given == "":
        raise refusal(name, "the path of a file", given)
    with suppress(RuntimeError):  # A name may start with ~ and mean no home folder.
        return Path(given).expanduser()
    return Path(given)


def as_text(given: object, name: str, wanted: str) -> str:
    """Return the argument if it is text, or refuse it by saying what is `wanted`."""
    if not isinstance(given, str):
        raise refusal(name, wanted, given)
    return str(given)


def as_whole(given: object, name: str) -> int:
    """Return a whole number. 1e4 counts, and so does the 3.0 that pandas makes of a 3 in a mixed row."""
    if isinstance(given, Real) and not isinstance(given, bool):
        with suppress(ValueError, OverflowError):
            if (whole := int(given)) == given:  # type: ignore[call-overload]
                return int(whole)
    raise refusal(name, "a whole number", given)


def as_switch(given: object, name: str) -> bool:
    """Return True or False, and refuse anything that does not equal one of them."""
    if isinstance(given, Iterable) or given not in (True, False):
        raise refusal(name, "True or False", given)
    return bool(given)


def as_index(given: object, name: str, count: int) -> int:
    """Return an index among `count` things. A negative one counts from the end."""
    index = as_whole(given, name)
    return index + count if -count <= index < 0 else checked_whole(name, index, 0, count - 1)


def as_words(given: object, name: str, wanted: str) -> list[str]:
    """Return a list of words, from a list or from text with commas."""
    if isinstance(given, str):
        return [word.strip() for word in given.split(",")]
    if isinstance(given, Iterable) and not isinstance(given, Mapping):
        words = list(given)
        if all(isinstance(word, str) for word in words):
            return [word if isinstance(word, MadeBot) else str(word) for word in words]
    raise refusal(name, wanted, given)


def as_bots(given: object) -> list[str] | None:
    """Return the names of the bots, or None for the game's default."""
    if isinstance(given, MadeBot):
        return [given]
    return None if given is None else as_words(given, "bots", "a bot's name, or a list with a name for each seat")


def as_any_bots(given: object, design: Design) -> list[str] | None:
    """Return the bots as `as_bots` does, but also take functions. Each gets a name that no other bot has."""
    seated = [given] if callable(given) else given
    if not isinstance(seated, list | tuple):
        return as_bots(given)
    taken, own = {bot.name for bot in design.game.bots}, dict[int, OwnBot]()
    for function in filter(callable, seated):
        if id(function) not in own:
            name = called if (called := str(getattr(function, "__name__", ""))).isidentifier() else "own"
            free = next(each for each in chain([name], (f"{name}-{n}" for n in count(2))) if each not in taken)
            own[id(function)] = OwnBot(free, function)
            taken.add(free)
    return as_bots([own.get(id(bot), bot) for bot in seated])


def as_seconds(given: object) -> float | None:
    """Return the seconds that a turn takes at the table, or None for the game's default."""
    if given is None:
        return None
    if isinstance(given, bool) or not isinstance(given, Real) or not 0 < float(given) <= MAX_SECONDS_PER_TURN:
        raise refusal("seconds_per_turn", f"a number above 0 and up to {MAX_SECONDS_PER_TURN:,}", given)
    return float(given)


def as_ranges(given: object, name: str, example: str) -> Any:
    """Return the values to try or to aim for, as a dict by name or as texts like the command line's."""
    if isinstance(given, str):
        return given
    if isinstance(given, Mapping):
        return {key: values.tolist() if hasattr(values, "tolist") else values for key, values in given.items()}
    return as_words(given, name, f"a dict such as {example}, or a list of texts")
