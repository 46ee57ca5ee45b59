"""This module splits a script into lines of words, as a shell would, and writes words back with any quotes needed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import SWITCH_WORDS, whole_number
from workbench.model.text import INVISIBLE, folded

MAX_LINES = 100_000
MAX_LINE_LENGTH = 5_000
#: The first words of the lines that are no action, in every game.
SHARED_WORDS = ("set", "seed", "first", "expect")

# A word processor curls quotes, and not always the right way round.
_PIECE = re.compile(
    r"""  "(?P<double>(?:[^"\\]|\\.)*)" | '(?P<single>[^']*)' | ["“„«”](?P<curly>[^”“»"]*)[”“»"]
        | ‘(?P<curly_single>[^’]*)’ | \\(?P<escaped>.) | (?P<bare>[^\s"'“„«”‘\\]+)""",
    re.VERBOSE,
)
# Colour codes come along when a script is captured from a terminal.
_UNSEEN = re.compile(rf"\x1b\[[\d;]*m|[{INVISIBLE}]")
_OPTION = re.compile(r"([^\W\d][\w.]*)=")
_PLAIN_WORD = re.compile(r"[\w:.+-]+")


class LineError(InputError):
    """A `LineError` says what is wrong with one line of a script. `legal` says what would have been right."""

    def __init__(self, reason: str, clause: str = "", legal: str = "") -> None:
        super().__init__(reason)
        self.reason, self.clause, self.legal = reason, clause, legal
        #: Set by `blaming`; 0 if no one line is at fault.
        self.line = 0

    def __str__(self) -> str:
        reason = f"{self.reason.removesuffix('.')} ({self.clause})." if self.clause else self.reason
        return f"{reason} {self.legal}".strip()


@contextmanager
def blaming(number: int) -> Iterator[None]:
    """Turn any mistake in the block into a `LineError` of this line, unless it has a line already."""
    try:
        yield
    except InputError as mistake:
        error = mistake if isinstance(mistake, LineError) else LineError(str(mistake))
        error.line = error.line or number
        raise error from None


@dataclass(frozen=True)
class Line:
    """A `Line` is one line of a script, split into words, options and a comment."""

    #: Counted from 1.
    number: int
    words: tuple[str, ...]
    #: The `key=value` words, with their keys in lower case.
    options: Mapping[str, str]
    #: With its `#`, or empty.
    comment: str = ""
    #: The value of each `card=`, which alone may be repeated. `options` has the first.
    cards: tuple[str, ...] = ()

    @property
    def keyword(self) -> str:
        """This is the line's first word, as keywords are spelled."""
        return folded(self.words[0]) if self.words else ""

    def allow(self, *keys: str, several_cards: bool = False) -> None:
        """Refuse any `key=value` option whose key is not among these."""
        if len(self.cards) > 1 and not several_cards:
            raise LineError("card= is given twice. Keep one.")
        for key in self.options:
            if key not in keys:
                takes = f"This line takes {', '.join(f'{each}=' for each in keys)}." if keys else "Remove it."
                raise LineError(f"{key}= means nothing here.{did_you_mean(key, keys)} {takes}")

    def dice(self) -> list[int]:
        """Return the faces that the line's `dice=` gives, if it has one."""
        faces = [face for face in re.split(r"[,;\s]+", self.options.get("dice", "")) if face]
        if "dice" in self.options and not faces:
            raise LineError("dice= has no dice. Write them with commas and no spaces, as in dice=5,2,3.")
        return [read_number(face, "A die", 1, 999) for face in faces]


def read_lines(text: str, after: int = 0) -> Iterator[Line]:
    """Yield the lines after line `after` that say something.

    Only a passed limit is refused at once, so the steps before a garbled line still show.
    """
    lines = text.removesuffix("\n").split("\n")
    if len(lines) > MAX_LINES:
        with blaming(MAX_LINES + 1):
            raise LineError(f"A script may have up to {MAX_LINES:,} lines. Shorten it.")
    for number, written in enumerate(lines, 1):
        if len(written) > MAX_LINE_LENGTH and not written.lstrip().startswith("#"):
            with blaming(number):
                raise LineError(f"The line is longer than {MAX_LINE_LENGTH:,} characters. Write one action a line.")
    return _read_lines(lines, after)


def _read_lines(lines: list[str], after: int) -> Iterator[Line]:
    for number, written in enumerate(lines[after:], after + 1):
        if written:
            with blaming(number):
                line = read_line(written, number)
                if line.options and not line.words:
                    raise LineError("A line starts with a name or a keyword. To change a rule, put set before it.")
            if line.words:
                yield line


def read_line(text: str, number: int = 1) -> Line:
    """Split one line into its words, options and comment."""
    words: list[str] = []
    options: dict[str, str] = {}
    comment, more_cards = "", []
    for key, word in _words(_UNSEEN.sub("", text)):
        if key == "#":
            comment = word
        elif key == "card" and key in options:
            more_cards.append(word)
        elif key in options:
            raise LineError(f"{key}= is given twice. Keep one.")
        elif key:
            options[key] = word
        elif options and list(options.values())[-1].endswith(","):  # "dice=5, 2, 3"
            options[list(options)[-1]] += word
        else:
            words.append(word)
    return Line(number, tuple(words), options, comment, (options["card"], *more_cards) if "card" in options else ())


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Yield each word with its option's key, or with "" if it has none. A comment has the key "#"."""
    rest = text.strip()
    while rest:
        if rest[0] == "#":
            yield "#", rest
            return
        option = _OPTION.match(rest)
        at, word = option.end() if option else 0, ""
        while at < len(rest) and not rest[at].isspace():
            piece = _PIECE.match(rest, at)
            if piece is None or piece.lastgroup is None:
                raise LineError(
                    f"A quote is not closed, at {shown(rest[at:])}. Put a name with a space or an apostrophe "
                    "between double quotes."
                )
            found = piece[piece.lastgroup]
            word += re.sub(r'\\(["\\])', r"\1", found) if piece.lastgroup == "double" else found
            at = piece.end()
        yield _key(option[1]) if option else "", word
        rest = rest[at:].lstrip()


def _key(written: str) -> str:
    """Fold an option's key. A Russian word stays as it is, for the message that refuses it."""
    return folded(written) if folded(written).isascii() else written.lower()


def quoted(word: str) -> str:
    """Write a word so that a script reads it back as one, in quotes if it needs them."""
    return word if _PLAIN_WORD.fullmatch(word) else '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'


def pick(word: str, known: Iterable[str], what: str) -> str:
    """Return the known name that `word` stands for, or refuse it. `what` is a noun, such as "hero"."""
    names = list(dict.fromkeys(known))
    if word in names:
        return word
    wanted = folded(word)
    matches = [name for name in names if folded(name) == wanted]
    if len(matches) > 1:
        raise LineError(f"{shown(word)} could be {' or '.join(map(shown, matches))}. Spell it exactly.")
    if not matches:
        choices = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 16 else ""
        raise LineError(f"There is no {what} called {shown(word)}.{did_you_mean(word, names) or choices}")
    return matches[0]


def read_number(word: str, what: str, low: int, high: int) -> int:
    """Return the whole number in a word, or refuse it unless it is from `low` to `high`."""
    number = whole_number(word)
    if number is None or not low <= number <= high:
        raise LineError(f"{what} must be a whole number from {low:,} to {high:,}, not {shown(word)}.")
    return number


def read_switch(word: str, what: str) -> bool:
    """Return the truth of a word such as "yes" or "off", or refuse it."""
    if folded(word) not in SWITCH_WORDS:
        raise LineError(f"{what} must be yes or no, not {shown(word)}.")
    return SWITCH_WORDS[folded(word)]
