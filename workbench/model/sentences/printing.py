"""This module words a sentence for players, on a card or in a game's story, in the design's language and terms."""

from collections.abc import Iterable

from engine.abilities.sentences import Phrase, Sentence
from workbench.model.language.voice import Voice
from workbench.model.sentences.words import BonusesGap, NameGap, Names, Vocabulary
from workbench.model.sentences.writing import bonus_pairs, faces_text
from workbench.model.wording import capitalised


def printed(sentence: Sentence, vocabulary: Vocabulary, names: Names, say: Voice) -> str:
    """Word a sentence as running text, such as "When used: gain 5 tears, discard this."."""
    return " ".join(printed_lines(sentence, vocabulary, names, say))


def printed_lines(sentence: Sentence, vocabulary: Vocabulary, names: Names, say: Voice) -> list[str]:
    """Word a sentence for a card: one line, and one more for each branch. Options have the numbers that scripts use."""
    head = [say(vocabulary[sentence.when].printed.own)] if sentence.when else []
    if sentence.conditions:
        conditions = say.listed(printed_phrase(each, vocabulary, names, say) for each in sentence.conditions)
        head.append(say("if {conditions}", conditions=conditions))
    if sentence.once_a_game:
        head.append(say("once a game"))
    body = [printed_phrases(sentence.effects, vocabulary, names, say)] if sentence.effects else []
    if sentence.fork:
        body.append(say("roll a die") if sentence.fork == "roll" else say("choose one"))
    first = ": ".join(", ".join(half) for half in (head, body) if half)
    lines = [f"{capitalised(first)}."]
    for number, branch in enumerate(sentence.branches, 1):
        label = f"{faces_text(branch.faces, '–')}:" if branch.faces else f"{number})"
        lines.append(f"{label} {capitalised(printed_phrases(branch.effects, vocabulary, names, say))}.")
    return lines


def printed_phrases(phrases: Iterable[Phrase], vocabulary: Vocabulary, names: Names, say: Voice) -> str:
    """Word effects that follow each other, such as one option of a choice, with no capital and no full stop."""
    # After an effect on others, a comma would let the next one seem to fall on them too.
    clauses = (printed_phrase(each, vocabulary, names, say) + ("; " if each.who else ", ") for each in phrases)
    return "".join(clauses)[:-2]


def printed_phrase(phrase: Phrase, vocabulary: Vocabulary, names: Names, say: Voice) -> str:
    """Word one condition or effect as a clause, such as "everyone else loses 2 tears"."""
    word = vocabulary[phrase.word]
    wording = word.printed
    values: dict[str, object] = {}
    for position, (gap, argument) in enumerate(zip(word.gaps, phrase.arguments, strict=False)):
        if isinstance(gap, BonusesGap):
            pairs = bonus_pairs(phrase.arguments[position:])
            values["bonuses"] = say.listed(say(gap.bonuses[bonus], count=count) for count, bonus in pairs)
        elif isinstance(gap, NameGap):
            wording = wording.special.get(str(argument), wording)
            values[gap.kind] = _name(gap.kind, str(argument), names, say)
        else:
            values[gap.key] = argument
    if phrase.who:
        return say(wording.of_others, who=say(vocabulary.who(phrase.who).printed), **values)
    return say(wording.own, **values)


def _name(kind: str, value: str, names: Names, say: Voice) -> str:
    name = names.shown(kind, value)
    if kind in names.finders:
        # Players find a cell by its column and row, whatever else it is called.
        return value if name == value else f"{name} ({value})"
    # A capital marks it as a name, which then needs no article.
    return capitalised(say.name(name))
