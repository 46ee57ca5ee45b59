"""This module makes a game's grammar from its vocabulary, and finds the parts of a sentence with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from workbench.model.sentences.errors import Span
from workbench.model.sentences.tokens import AMOUNT, MARKS, NAME, Token, next_token, terminal
from workbench.model.sentences.words import GAP, BonusesGap, NameGap, NumberGap, Vocabulary, Word

if TYPE_CHECKING:
    from lark import Lark

MAX_LENGTH = 1000  # letters in one sentence
END = "$END"
ONCE = "once a game"

#: What every game's sentences share. A word in capitals stands for that word, in the singular or the plural.
_FRAME = """
start: (_head (_COMMA? _head)* _COLON)? _body
_effects: _effect | _effects _COMMA _effect
"""
_FORKS = """
_head: _when | _conditions | once
_conditions: {if} _condition ({and} _condition)*
!once: {once} {a} {game}
_body: _effects | (_effects _COMMA)? (roll | choose)
!roll: {roll} _COLON? outcome (_SEMICOLON outcome)*
outcome: faces (_COMMA faces)* _COLON _effects
faces: AMOUNT (_DASH AMOUNT)?
!choose: {choose} _COLON option (_SEMICOLON option)*
option: _effects
"""
_NO_FORKS = """
_head: _when
_body: _effects
"""
FRAME_WORDS = ("if", "and", "once", "a", "game", "roll", "choose")


@dataclass(frozen=True)
class Part:
    """A `Part` is a stretch of a sentence that the grammar knows, with the parts and tokens that it is made of."""

    #: A word's key, or "shared", "who", "once", "roll", "outcome", "faces", "choose" or "option".
    key: str
    span: Span
    parts: tuple["Part", ...]
    tokens: tuple[Token, ...]

    def walk(self) -> Iterator["Part"]:
        """Yield this part and all within it, in reading order."""
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Stuck:
    """`Stuck` tells where a text stops being a sentence."""

    #: The tokens that were read before it.
    read: tuple[Token, ...]
    #: What could not be read, or None if the text ends too soon.
    token: Token | None


def parts_of(text: str, vocabulary: Vocabulary) -> Part | Stuck:
    """Find the parts of a sentence, whatever it names and whatever thing it is on."""
    return _read(text, vocabulary)[0] if len(text) <= MAX_LENGTH else Stuck((), None)


def tokens_of(text: str, vocabulary: Vocabulary) -> tuple[Token, ...]:
    """Return a text's tokens, as far as it is the start of a sentence."""
    return _read(text[:MAX_LENGTH], vocabulary)[1]


@lru_cache(maxsize=2048)
def _read(text: str, vocabulary: Vocabulary) -> tuple[Part | Stuck, tuple[Token, ...]]:
    import lark

    parser: Any = _parser(vocabulary).parse_interactive("")
    read: list[Token] = []
    while True:
        token = next_token(text, read[-1].span.end if read else 0, parser.choices())
        try:
            tree = parser.feed_token(lark.Token(token.type if token else END, len(read)))
        except lark.UnexpectedToken:
            return Stuck(tuple(read), token), tuple(read)
        if token is None:
            return _part(tree, read), tuple(read)
        read.append(token)


def spelled(word: Word) -> list[str]:
    """List a word's plain words and gaps, with its nouns in the plural."""
    return [each.rpartition("/")[2] for each in word.form.split()]


def expected_after(read: Sequence[Token], vocabulary: Vocabulary) -> frozenset[str]:
    """Return the terminals that can follow these tokens."""
    import lark

    parser: Any = _parser(vocabulary).parse_interactive("")
    for number, token in enumerate(read):
        parser.feed_token(lark.Token(token.type, number))
    return frozenset(parser.accepts())


def _part(tree: Any, read: list[Token]) -> Part:
    parts = tuple(_part(child, read) for child in tree.children if hasattr(child, "children"))
    tokens = tuple(read[child.value] for child in tree.children if not hasattr(child, "children"))
    spans = [*(part.span for part in parts), *(token.span for token in tokens)]
    return Part(str(tree.data).removeprefix("word_"), Span(min(spans).start, max(spans).end), parts, tokens)


@cache
def _parser(vocabulary: Vocabulary) -> "Lark":
    from lark import Lark
    from lark.lexer import Lexer

    class FedByHand(Lexer):
        """Tokens come from `next_token`, so lark needs no lexer of its own."""

        def __init__(self, _: object) -> None: ...

        def lex(self, *_: object) -> Iterator[Any]:
            return iter(())

    return Lark(_grammar(vocabulary), parser="lalr", lexer=FedByHand)


def _grammar(vocabulary: Vocabulary) -> str:
    frame = (_FORKS if vocabulary.forks else _NO_FORKS).format_map({word: terminal(word) for word in FRAME_WORDS})
    lines = [_FRAME, frame]
    for role in dict.fromkeys(word.role for word in vocabulary.words):
        rules = [f"word_{word.key}" for word in vocabulary.words if word.role == role]
        lines.append(f"_{role}: {' | '.join([*rules, 'shared'] if role == 'effect' and vocabulary.whos else rules)}")
    if vocabulary.whos:
        shared = " | ".join(f"word_{word.key}" for word in vocabulary.words if word.role == "effect")
        whos = " | ".join(" ".join(map(terminal, who.form.split())) for who in vocabulary.whos)
        lines += [f"shared: who ({shared})", f"!who: {whos}"]
    lines += [f"!word_{word.key}: {_rule(word)}" for word in vocabulary.words]
    grammar = "\n".join(lines)
    words = {each.strip("()?*") for each in grammar.split() if "_WORD_" in each}
    return f"{grammar}\n%declare {' '.join([AMOUNT, NAME, *MARKS.values(), *sorted(words)])}\n"


def _rule(word: Word) -> str:
    gaps = iter(word.gaps)
    symbols = []
    for each in spelled(word):
        match next(gaps) if each == GAP else None:
            case NumberGap():
                symbols.append(AMOUNT)
            case NameGap():
                symbols.append(NAME)
            case BonusesGap(bonuses):
                bonus = f"{AMOUNT} ({' | '.join(map(terminal, bonuses))})"
                symbols.append(f"{bonus} ({terminal('and')} {bonus})*")
            case None:
                symbols.append(terminal(each))
    return " ".join(symbols)
