"""This module finds and changes the numbers in a thing's sentences, each of which is a rule parameter.

They are counted from 1, in reading order, through all the thing's sentences. Of dice, the number is how many are
rolled. The faces of a roll do not count, since none of them can change alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from engine.abilities.sentences import MAX_DICE, Amount, Phrase, Sentence
from workbench.model.sentences.grammar import Part, parts_of
from workbench.model.sentences.tokens import AMOUNT, amount_parts, terminal, word_after
from workbench.model.sentences.words import BonusesGap, NumberGap, Vocabulary
from workbench.model.sentences.writing import amount_text, noun_after, phrase_text


@dataclass(frozen=True)
class Number:
    """A `Number` is one number of a thing's sentences, with the least and the most that it may be."""

    value: int
    #: What it counts, such as "tears lost (others)".
    label: str
    low: int
    high: int
    #: The condition or effect that it stands in, such as "others lose 2 tears".
    phrase: str


def numbers(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> list[Number]:
    """List the numbers of a thing's sentences. The first is `does.1`."""
    return [each for sentence in sentences for phrase in sentence.phrases() for each in _numbers(phrase, vocabulary)]


def with_number(sentences: Sequence[Sentence], place: int, value: int) -> tuple[Sentence, ...]:
    """Return the sentences with another value, which must be in range, for the number `does.PLACE`."""
    places = count(1)

    def changed(phrases: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
        return tuple(replace(phrase, arguments=tuple(map(argument, phrase.arguments))) for phrase in phrases)

    def argument(old: Amount | str) -> Amount | str:
        return replace(old, count=value) if isinstance(old, Amount) and next(places) == place else old

    return tuple(
        replace(
            sentence,
            conditions=changed(sentence.conditions),
            effects=changed(sentence.effects),
            branches=tuple(replace(branch, effects=changed(branch.effects)) for branch in sentence.branches),
        )
        for sentence in sentences
    )


def texts_with_number(texts: Sequence[str], vocabulary: Vocabulary, place: int, value: int) -> list[str]:
    """Return a thing's readable texts with another value for the number `does.PLACE`, and all else as it was typed."""
    places = count(1)
    changed = list(texts)
    words = {word.key: word for word in vocabulary.words}
    for index, text in enumerate(texts):
        whole = parts_of(text, vocabulary)
        assert isinstance(whole, Part)
        for part in (part for part in whole.walk() if part.key in words):
            word = words[part.key]
            for position, token in enumerate(token for token in part.tokens if token.type == AMOUNT):
                old, sides = amount_parts(token)
                if next(places) != place or old == value:
                    continue
                amount = Amount(value, sides or 0)
                signed = isinstance(word.gaps[min(position, len(word.gaps) - 1)], BonusesGap)
                rest = _with_noun_for(amount, text[token.span.end :], word.form)
                changed[index] = text[: token.span.start] + (f"{value:+}" if signed else amount_text(amount)) + rest
    return changed


def _with_noun_for(amount: Amount, rest: str, form: str) -> str:
    """Return the text that follows an amount, with its first word in the singular or the plural to suit."""
    span = word_after(rest, 0)
    typed = rest[span.start : span.end] if span else ""
    for forms in form.split():
        if span and "/" in forms and terminal(typed) == terminal(forms.split("/")[0]):
            noun = noun_after(amount, forms)
            noun = noun.upper() if typed.isupper() else noun.title() if typed.istitle() else noun
            return rest[: span.start] + noun + rest[span.end :]
    return rest


def _numbers(phrase: Phrase, vocabulary: Vocabulary) -> Iterator[Number]:
    text = phrase_text(phrase, vocabulary)
    who = f" ({vocabulary.who(phrase.who).form})" if phrase.who else ""
    for position, gap, amount in vocabulary[phrase.word].filled(phrase):
        if not isinstance(amount, Amount):
            continue
        if isinstance(gap, BonusesGap):
            yield Number(amount.count, f"{phrase.arguments[position + 1]} bonus", -gap.most, gap.most, text)
        elif isinstance(gap, NumberGap) and amount.sides:
            yield Number(amount.count, f"d{amount.sides} rolled for {gap.label}{who}", 1, MAX_DICE, text)
        elif isinstance(gap, NumberGap):
            yield Number(amount.count, f"{gap.label}{who}", gap.low, gap.high, text)
