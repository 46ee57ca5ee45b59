"""This module cuts a sentence into tokens, whatever its letter case, spacing, dashes and quotes."""

import re
from collections.abc import Collection
from typing import NamedTuple

from workbench.model.sentences.errors import Span
from workbench.model.spellings import keyword
from workbench.model.text import INVISIBLE

AMOUNT, NAME, UNKNOWN = "AMOUNT", "NAME", "UNKNOWN"
MARKS = {",": "_COMMA", ";": "_SEMICOLON", ":": "_COLON", "-": "_DASH"}

_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
_QUOTES = ('"“”„‟«»″', "'‘’‚‛‹›`´")
_SPACE = rf"[\s{INVISIBLE}]*"
_SPACES = re.compile(_SPACE)
_END = re.compile(rf"[\s{INVISIBLE}.]*\Z")
_AMOUNT = re.compile(
    rf"(?:(?P<sign>[+{re.escape(_DASHES)}]){_SPACE})?"
    rf"(?:(?:(?P<dice>[0-9]+){_SPACE})?d{_SPACE}(?P<sides>[0-9]+)|(?P<number>[0-9]+))",
    re.IGNORECASE,
)
_LETTERS = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{INVISIBLE}])*")
_ANY_WORD = re.compile(r"\w+|.", re.DOTALL)
_AFTER_NAME = rf"{_SPACE}(?:[,;:]|(?<!\w)and\s)|{_END.pattern}"
_QUOTED = [re.compile(rf"[{quotes}](.*?)[{quotes}](?={_AFTER_NAME})", re.DOTALL | re.IGNORECASE) for quotes in _QUOTES]
#: A colon belongs to a bare name only in a cell of another map, as in ice:C3.
_BARE = re.compile(
    rf"[^,;:]+?(?:\s*:\s*[^\W\d_]{{1,3}}[0-9]+)?(?={_SPACE}[,;:]|\s+and\s|{_END.pattern})", re.IGNORECASE
)
_IRREGULAR = {"goes": "go", "dice": "die", "enemies": "enemy", "an": "a"}


class Token(NamedTuple):
    """A `Token` is one word, mark, amount or name of a sentence. `type` is its terminal in the grammar."""

    type: str
    span: Span
    #: As it was typed, but a name without its quotes.
    text: str


def terminal(word: str) -> str:
    """Return the grammar's terminal for a word, which is the same for its singular and its plural."""
    plain = keyword(word)
    return f"_WORD_{_IRREGULAR.get(plain, plain.removesuffix('s')).upper()}"


def next_token(text: str, position: int, expected: Collection[str]) -> Token | None:
    """Return the token that follows a position, or None at the end.

    What is expected decides what it is: D6 is a cell after "go to", and a die after "gain".
    """
    if _END.match(text, position):
        return None
    start = _after_spaces(text, position)
    mark = MARKS.get("-" if text[start] in _DASHES else text[start])
    amount = _AMOUNT.match(text, start) if AMOUNT in expected else None
    name = _name_at(text, start) if NAME in expected else None
    # In "lose 3 gems" and in "lose 7-league boots" both are expected.
    if amount and not (name and _runs_on(text, amount.end())):
        return Token(AMOUNT, Span(start, amount.end()), amount[0])
    # Several bare words are a name only if the first of them begins no other phrase.
    first, *more = text[slice(*name.span)].split() if name else [""]
    if name and not (more and terminal(first) in expected):
        return name
    if mark:
        return Token(mark, Span(start, start + 1), text[start])
    if letters := _LETTERS.match(text, start):
        return Token(terminal(letters[0]), Span(*letters.span()), letters[0])
    other = _AMOUNT.match(text, start) or _ANY_WORD.match(text, start)
    assert other
    return Token(UNKNOWN, Span(*other.span()), other[0])


def amount_parts(token: Token) -> tuple[int, int | None]:
    """Return the number that an amount gives, or with dice how many they are and their sides."""
    parts = _AMOUNT.fullmatch(token.text)
    assert parts
    count = int(parts["number"] or parts["dice"] or 1) * (1 if parts["sign"] in (None, "+") else -1)
    return count, int(parts["sides"]) if parts["sides"] else None


def word_after(text: str, position: int) -> Span | None:
    """Return where the word stands that follows a position, if a word does."""
    letters = _LETTERS.match(text, _after_spaces(text, position))
    return Span(*letters.span()) if letters else None


def plain_dashes(text: str) -> str:
    """Return the text with a hyphen for every kind of dash."""
    return re.sub(f"[{re.escape(_DASHES)}]", "-", text)


def _after_spaces(text: str, position: int) -> int:
    spaces = _SPACES.match(text, position)
    assert spaces
    return spaces.end()


def _runs_on(text: str, end: int) -> bool:
    return text[end : end + 1] in ("_", *_DASHES)


def _name_at(text: str, start: int) -> Token | None:
    for pattern in _QUOTED:
        if quoted := pattern.match(text, start):
            return Token(NAME, Span(*quoted.span()), quoted[1])
    bare = _BARE.match(text, start)
    return Token(NAME, Span(*bare.span()), bare[0]) if bare else None
