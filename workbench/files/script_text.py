"""Splits a script into lines of words, as a shell would, and writes words back with the quotes that they need."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from workbench.errors import InputError, did_you_mean
from workbench.files.keys import shown
from workbench.files.rules import SWITCH_WORDS, whole_number
from workbench.files.text import latin_twins

MAX_LINES = 100_000
MAX_LINE_LENGTH = 2_000

# A word processor curls quotes, and not always the right way round.
_PIECE = re.compile(
    r"""  "(?P<double>(?:[^"\\]|\\.)*)" | '(?P<single>[^']*)' | ["“„«”](?P<curly>[^”“»"]*)[”“»"]
        | ‘(?P<curly_single>[^’]*)’ | \\(?P<escaped>.) | (?P<bare>[^\s"'“„«”‘\\]+)""",
    re.VERBOSE,
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # comes along when a script is captured from a terminal
_OPTION = re.compile(r"([A-Za-z_][\w.]*)=")
_PLAIN_WORD = re.compile(r"[\w:.+-]+")
_STRAIGHT = str.maketrans("‘’“”„«»", '\'\'"""""')


class LineError(InputError):
    """What is wrong with one line. `legal` says what would have been right."""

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
    """Any mistake in the user's input becomes a LineError of this line, unless it has a line already."""
    try:
        yield
    except InputError as mistake:
        error = mistake if isinstance(mistake, LineError) else LineError(str(mistake))
        error.line = error.line or number
        raise error from None


@dataclass(frozen=True)
class Line:
    #: Counted from 1.
    number: int
    words: tuple[str, ...]
    #: The `key=value` words, with their keys in lower case.
    options: Mapping[str, str]
    #: With its `#`, or empty.
    comment: str = ""

    def allow(self, *keys: str) -> None:
        for key in self.options:
            if key not in keys:
                takes = f"This line takes {', '.join(f'{each}=' for each in keys)}." if keys else "Remove it."
                raise LineError(f"{key}= means nothing here.{did_you_mean(key, keys)} {takes}")

    def dice(self) -> list[int]:
        faces = [face for face in re.split(r"[,;\s]+", self.options.get("dice", "")) if face]
        if "dice" in self.options and not faces:
            raise LineError("dice= has no dice. Write them with commas and no spaces, as in dice=5,2,3.")
        return [read_number(face, "A die", 1, 999) for face in faces]


def read_line(text: str, number: int = 1) -> Line:
    text = _TERMINAL_COLOUR.sub("", text)
    if len(text) > MAX_LINE_LENGTH and not text.lstrip().startswith("#"):
        raise LineError(f"The line is longer than {MAX_LINE_LENGTH:,} characters. Write one action a line.")
    words: list[str] = []
    options: dict[str, str] = {}
    comment = ""
    for key, word in _words(text):
        if key == "#":
            comment = word
        elif key in options:
            raise LineError(f"{key}= is given twice. Keep one.")
        elif key:
            options[key] = word
        elif options and list(options.values())[-1].endswith(","):  # "dice=5, 2, 3"
            options[list(options)[-1]] += word
        else:
            words.append(word)
    return Line(number, tuple(words), options, comment)


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each word with its option's key, or with "" if it has none; a comment has the key "#"."""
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
        yield option[1].lower() if option else "", word
        rest = rest[at:].lstrip()


def quoted(word: str) -> str:
    return word if _PLAIN_WORD.fullmatch(word) else '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'


def folded(name: str) -> str:
    """Names that differ only in letter case, spacing, the curl of a quote or look-alike letters are the same."""
    return " ".join(latin_twins(name.casefold()).translate(_STRAIGHT).split())


def pick(word: str, known: Iterable[str], what: str) -> str:
    """The known name that `word` stands for. `what` is a noun, such as "hero"."""
    names = list(dict.fromkeys(known))
    if word in names:
        return word
    matches = [name for name in names if folded(name) == folded(word)]
    if len(matches) > 1:
        raise LineError(f"{shown(word)} could be {' or '.join(map(shown, matches))}. Spell it exactly.")
    if not matches:
        choices = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 16 else ""
        raise LineError(f"There is no {what} called {shown(word)}.{did_you_mean(word, names) or choices}")
    return matches[0]


def read_number(word: str, what: str, low: int, high: int) -> int:
    number = whole_number(word)
    if number is None or not low <= number <= high:
        raise LineError(f"{what} must be a whole number from {low:,} to {high:,}, not {shown(word)}.")
    return number


def read_switch(word: str, what: str) -> bool:
    if word.lower() not in SWITCH_WORDS:
        raise LineError(f"{what} must be yes or no, not {shown(word)}.")
    return SWITCH_WORDS[word.lower()]
