"""This module offers the ways to go on with a sentence that is being typed, a whole phrase at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.abilities.sentences import Amount
from workbench.model.sentences.grammar import MAX_LENGTH, ONCE, Stuck, parts_of, tokens_of
from workbench.model.sentences.names import quoted
from workbench.model.sentences.parsing import FACES
from workbench.model.sentences.tokens import AMOUNT, MARKS, amount_parts, next_token, terminal
from workbench.model.sentences.words import GAP, BonusesGap, Gap, NameGap, NumberGap, Scope, Who, Word
from workbench.model.sentences.writing import faces_text, noun_after, verb_after
from workbench.model.text import folded

_COLON, _SEMICOLON = MARKS[":"], MARKS[";"]
_BEFORE_A_PHRASE = (MARKS[","], _COLON, _SEMICOLON, terminal("if"), terminal("and"))
_MOST_OFFERS = 80


@dataclass(frozen=True)
class Offer:
    """An `Offer` is a text that can take the place of the phrase that is being typed."""

    text: str
    help: str = ""
    #: Where in it a number stands that the designer has yet to choose, if one does.
    number: tuple[int, int] | None = None


@dataclass(frozen=True)
class Completions:
    """`Completions` are the offers for the text from `start` up to the cursor."""

    start: int
    offers: tuple[Offer, ...]


def completions(text: str, cursor: int, scope: Scope) -> Completions:
    """Offer what fits at the cursor, on this kind of thing and in this design."""
    before = text[: min(cursor, MAX_LENGTH)]
    ends = [token.span.end for token in tokens_of(before, scope.vocabulary) if token.type in _BEFORE_A_PHRASE]
    # "if" or "and" with nothing after it may be the start of a longer word.
    end = max((end for end in ends if end < len(before) or not before[-1].isalpha()), default=0)
    lead, typed = before[:end], before[end:].lstrip()
    gap = " " if end and before[end : end + 1] != " " and not typed else ""
    offers: dict[str, Offer] = {}
    for offer in _offers(lead, typed, scope):
        whole = parts_of(f"{lead} {offer.text}", scope.vocabulary)
        if not (isinstance(whole, Stuck) and whole.token) and offer.text.lower() != typed.lower():
            number = offer.number and (offer.number[0] + len(gap), offer.number[1] + len(gap))
            offers.setdefault(offer.text, Offer(gap + offer.text, offer.help, number))
    return Completions(len(before) - len(typed), tuple(offers.values())[:_MOST_OFFERS])


def _offers(lead: str, typed: str, scope: Scope) -> Iterator[Offer]:
    """Yield what the thing may have after `lead` and begins as `typed` does. The grammar has yet to be asked."""
    vocabulary = scope.vocabulary
    types = [token.type for token in tokens_of(lead, vocabulary)]
    when = next((word for word in scope.words("when") if _has(types, word.form)), None)
    needs_when = not when and not vocabulary.kind(scope.kind).fires
    for word in scope.words("when") if not when else ():
        yield from _fixed(f"{word.form}: ", word.help, typed)
    if needs_when:
        return
    for word in scope.words("condition"):
        for offer in _phrases(word, None, typed, scope):
            yield offer if offer.text.endswith(" ") else Offer(f"{offer.text}: ", offer.help, offer.number)
    opens_option = terminal("choose") in types and types[-1] in (_COLON, _SEMICOLON)
    opens_use = bool(when and when.chosen) and types[-1] == _COLON and types.count(_COLON) == 1
    effects = [
        word for word in scope.words("effect", when.key if when else "") if opens_option or opens_use or not word.price
    ]
    for word in effects:
        yield from _phrases(word, None, typed, scope)
    for who in vocabulary.whos:
        if not folded(typed).startswith(who.form):
            yield from _fixed(f"{who.form} ", "The next effect falls on them.", typed)
            continue
        for word in (word for word in effects if word.shared):
            yield from _phrases(word, who, typed, scope)
    for gap in (gap for word in effects for gap in word.gaps if isinstance(gap, BonusesGap)):
        yield from _filled([GAP], [gap], typed, "", effects[0], scope)
    if vocabulary.forks:
        yield from _frame(lead, types, typed, scope)


def _frame(lead: str, types: list[str], typed: str, scope: Scope) -> Iterator[Offer]:
    yield from _fixed("if ", "The sentence applies only on a condition.", typed)
    if not _has(types, ONCE):
        yield from _fixed(f"{ONCE}: ", "It is counted for each player.", typed)
    yield from _fixed("roll 1-3: ", "A d6 picks a branch. Put a semicolon before each further one.", typed)
    yield from _fixed("choose: ", "Two to four options follow, with a semicolon between them.", typed)
    if terminal("roll") in types and types[-1] == _SEMICOLON:
        whole = parts_of(f"{lead} 1: {scope.words('effect')[-1].example}", scope.vocabulary)
        runs = [] if isinstance(whole, Stuck) else [part.tokens for part in whole.walk() if part.key == "faces"][:-1]
        ends = [(amount_parts(run[0])[0], amount_parts(run[-1])[0]) for run in runs]
        if left := [face for face in FACES if not any(low <= face <= high for low, high in ends)]:
            yield from _fixed(f"{faces_text(left)}: ", "The faces that have no branch yet.", typed)


def _has(types: Sequence[str], form: str) -> bool:
    return " ".join(map(terminal, form.split())) in " ".join(types)


def _fixed(text: str, help: str, typed: str) -> Iterator[Offer]:
    if folded(text).startswith(folded(typed)):
        yield Offer(text, help)


def _phrases(word: Word, who: Who | None, typed: str, scope: Scope) -> Iterator[Offer]:
    first, *rest = word.form.split()
    pieces = [*who.form.split(), verb_after(who, first), *rest] if who else [first, *rest]
    offers = list(_filled(pieces, word.gaps, typed, "", word, scope))
    if offers and word.gaps and isinstance(word.gaps[0], NameGap):
        # Until the words before a name have been typed, one offer stands for all the names.
        verb = " ".join(pieces[: pieces.index(GAP)])
        if len(typed.split()) + typed[-1:].isspace() <= len(verb.split()):
            return iter([Offer(f"{verb} ", word.help)])
    return iter(offers)


def _filled(
    pieces: Sequence[str], gaps: Sequence[Gap], typed: str, done: str, word: Word, scope: Scope, last: Amount | str = ""
) -> Iterator[Offer]:
    """Yield the ways to write the pieces that agree with what is left of the typed text, each after `done`."""
    typed = typed.lstrip()
    if not pieces:
        yield from [] if typed else [Offer(done.rstrip(), word.help)]
    elif pieces[0] != GAP:
        piece = noun_after(last, pieces[0]) if "/" in pieces[0] else pieces[0]
        first, *rest = re.split(r"\s", typed, maxsplit=1)
        if terminal(first) == terminal(piece) or (not rest and piece.startswith(first.lower())):
            yield from _filled(pieces[1:], gaps, "".join(rest), f"{done}{piece} ", word, scope)
    elif isinstance(gap := gaps[0], NameGap):
        yield from _names(gap, typed, done, word, scope)
    else:
        token = next_token(typed, 0, (AMOUNT,))
        if token and token.type != AMOUNT:
            return
        number = token.text if token else f"{gap.default}" if isinstance(gap, NumberGap) else f"{gap.default:+}"
        rest_typed, amount = typed[token.span.end :] if token else "", Amount(1 if number == "1" else 0)
        for bonus in [[name] for name in gap.bonuses] if isinstance(gap, BonusesGap) else [[]]:
            for offer in _filled([*bonus, *pieces[1:]], gaps[1:], rest_typed, f"{done}{number} ", word, scope, amount):
                yield offer if token else Offer(offer.text, offer.help, (len(done), len(done) + len(number)))


def _names(gap: NameGap, typed: str, done: str, word: Word, scope: Scope) -> Iterator[Offer]:
    """Yield the things that have a word which begins as typed."""
    wanted = folded(typed).lstrip("\"'")
    for value in scope.names.offered(word, gap):
        name = scope.names.shown(gap.kind, value)
        if any(f" {wanted}" in f" {folded(each)}" for each in (value, value.replace("_", " "), name)):
            yield Offer(done + quoted(value), name if folded(name) != folded(value) else word.help)
