"""This module writes a `Sentence` in the one spelling that the builder gives, which reads back as the same."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.abilities.sentences import Amount, Phrase, Sentence
from workbench.model.sentences.grammar import ONCE
from workbench.model.sentences.names import quoted
from workbench.model.sentences.words import GAP, BonusesGap, Vocabulary, Who


def written(sentence: Sentence, vocabulary: Vocabulary) -> str:
    """Write a sentence as a design file has it."""

    def joined(phrases: Iterable[Phrase], between: str = ", ") -> str:
        return between.join(phrase_text(phrase, vocabulary) for phrase in phrases)

    head = [
        vocabulary[sentence.when].form if sentence.when else "",
        f"if {joined(sentence.conditions, ' and ')}" if sentence.conditions else "",
        ONCE if sentence.once_a_game else "",
    ]
    body = [joined(sentence.effects)]
    if sentence.fork == "roll":
        body.append("roll " + "; ".join(f"{faces_text(b.faces)}: {joined(b.effects)}" for b in sentence.branches))
    elif sentence.fork == "choose":
        body.append("choose: " + "; ".join(joined(branch.effects) for branch in sentence.branches))
    return ": ".join(filter(None, (", ".join(filter(None, half)) for half in (head, body))))


def phrase_text(phrase: Phrase, vocabulary: Vocabulary) -> str:
    """Write one condition or effect, such as "others lose 2 tears"."""
    word = vocabulary[phrase.word]
    words: list[str] = []
    position = 0
    for each in word.form.split():
        if each != GAP:
            words.append(noun_after(phrase.arguments[position - 1], each) if "/" in each else each)
            continue
        argument = phrase.arguments[position]
        if isinstance(word.gaps[position], BonusesGap):
            words.append(
                " and ".join(f"{count:+} {bonus}" for count, bonus in bonus_pairs(phrase.arguments[position:]))
            )
        else:
            words.append(amount_text(argument) if isinstance(argument, Amount) else quoted(argument))
        position += 1
    if phrase.who:
        who = vocabulary.who(phrase.who)
        words[0] = f"{who.form} {verb_after(who, words[0])}"
    return " ".join(words)


def verb_after(who: Who, verb: str) -> str:
    """Write a verb as it follows "others" or "a rival"."""
    return verb + ("" if who.plural else "es" if verb.endswith("o") else "s")


def bonus_pairs(arguments: Sequence[Amount | str]) -> list[tuple[int, str]]:
    """Return the bonuses that fill a `BonusesGap`, each as its number and its name."""
    counts = [each.count for each in arguments if isinstance(each, Amount)]
    return list(zip(counts, (each for each in arguments if isinstance(each, str)), strict=True))


def noun_after(amount: Amount | str, forms: str) -> str:
    """Pick from forms such as "gem/gems" the one that follows this amount."""
    return forms.split("/")[amount != Amount(1)]


def amount_text(amount: Amount) -> str:
    """Write an amount: 3, d6 or 2d6."""
    if not amount.sides:
        return str(amount.count)
    return f"{amount.count if amount.count > 1 else ''}d{amount.sides}"


def faces_text(faces: Sequence[int], dash: str = "-") -> str:
    """Write the faces of one branch of a roll: "1-2", or "1, 5-6"."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(faces), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
