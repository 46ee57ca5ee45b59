"""No word of either game lacks a part."""

import inspect
import re
from dataclasses import replace
from string import Formatter

import pytest

from engine.abilities import sentences
from engine.quest import words as quest
from engine.quest.bots import values
from engine.quest.movement.arrivals import is_plain
from engine.quest.rules import decisions, verbs
from engine.skirmish import abilities as skirmish
from tests.docs.manual import PAGES
from tests.model.sentences.samples import QUEST, SCOPES, SKIRMISH
from workbench.model.language.nouns import TERMS
from workbench.model.language.voice import ENGLISH
from workbench.model.sentences.building import Builder
from workbench.model.sentences.completing import completions
from workbench.model.sentences.grammar import MAX_LENGTH
from workbench.model.sentences.parsing import parse
from workbench.model.sentences.printing import printed
from workbench.model.sentences.words import GAP, BonusesGap, NameGap, Word, Wording
from workbench.model.sentences.writing import written

WORDS = [(vocabulary, word) for vocabulary in (QUEST, SKIRMISH) for word in vocabulary.words]
each_word = pytest.mark.parametrize(("vocabulary", "word"), WORDS, ids=[word.key for _, word in WORDS])


def example_of(vocabulary, word):
    """Returns the scope of a thing that may have the word, and a sentence with its example in three pieces."""
    scope = SCOPES[word.on[0] if word.on else "item"]
    if word.role == "when":
        return scope, ("", word.example, ": " + scope.words("effect", word.key)[0].example)
    when = "used" if vocabulary is QUEST else word.after
    if word.role == "condition":
        return scope, ("when used, if ", word.example, ": nothing")
    return scope, (f"{vocabulary[when].form}: " if when else "", word.example, "")


@each_word
def test_the_example_is_read_as_the_word_and_is_written_back_alike(vocabulary, word):
    scope, pieces = example_of(vocabulary, word)
    sentence = parse("".join(pieces), scope)
    assert word.key in (sentence.when, *(phrase.word for phrase in sentence.phrases()))
    assert written(sentence, vocabulary) == "".join(pieces)
    assert word.form.split().count(GAP) == len(word.gaps)
    assert word.help.endswith(".")


@each_word
def test_the_builder_and_the_completions_offer_it(vocabulary, word):
    scope, (before, example, after) = example_of(vocabulary, word)
    builder = Builder(parse(before + example + after, scope), scope)
    if word.role != "when":
        offers = builder.words(f"{word.role}s", 0)
        # Start from another word, since the present one is always on offer.
        builder = Builder(next((each for key, each in offers.items() if key != word.key), builder.sentence), scope)
    assert word.key in (builder.whens() if word.role == "when" else builder.words(f"{word.role}s", 0))
    typed = before + example[:-1]
    found = completions(typed, len(typed), scope)
    assert before + example in [typed[: found.start] + offer.text.rstrip(": ") for offer in found.offers]


@each_word
def test_its_printed_wording_shows_every_gap(vocabulary, word):
    gaps = {g.kind if isinstance(g, NameGap) else "bonuses" if isinstance(g, BonusesGap) else g.key for g in word.gaps}
    assert placeholders(word.printed.own) == gaps
    assert not word.shared or placeholders(word.printed.of_others) == {"who", *gaps}
    scope, pieces = example_of(vocabulary, word)
    text = printed(parse("".join(pieces), scope), vocabulary, scope.names, ENGLISH)
    assert re.findall(r"\d+", text) == re.findall(r"\d+", "".join(pieces))


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field} - TERMS.keys()


@each_word
def test_the_manual_has_its_example_and_its_help(vocabulary, word):
    row = rf"^\| `([a-z ]+: )?{re.escape(word.example)}` \|.* {re.escape(word.help)} \|$"
    assert re.search(row, PAGES["docs/reference/sentences.md"], re.MULTILINE)


def test_the_quests_engine_has_a_case_for_each_word_and_no_other():
    whens = {when.name.lower() for when in quest.When} - {"met"}
    assert whens == {word.key for word in QUEST.words if word.role == "when"}
    for role, module in (("condition", decisions), ("effect", verbs)):
        cases = " ".join(re.findall(r"case (.*):", inspect.getsource(module)))
        declared = {word.key for word in QUEST.words if word.role == role} - {"nothing"}
        assert {name.lower() for name in re.findall(r"Word\.(\w+)", cases)} == declared
    assert {word.name.lower() for word in quest.Word} == {word.key for word in QUEST.words} - whens


def test_the_quests_bots_value_each_effect_and_each_when():
    cases = " ".join(re.findall(r"case (.*):", inspect.getsource(values)))
    for role, names in (("effect", r"Word\.(\w+)"), ("when", r"When\.(\w+)")):
        declared = {word.key for word in QUEST.words if word.role == role}
        assert {name.lower() for name in re.findall(names, cases)} == declared


@each_word
def test_travel_and_the_skirmishs_engine_treat_it_as_declared(vocabulary, word):
    scope, pieces = example_of(vocabulary, word)
    sentence = parse("".join(pieces), scope)
    if vocabulary is QUEST:
        assert is_plain(sentence, sentence.effects[0]) == (word.travel == "exact") or word.role == "when"
    else:
        assert list(skirmish.rows_of(sentence.effects[0])) or skirmish.auras_in([sentence])
        assert (sentence.when or "cast").upper() in skirmish.Trigger.__members__


def test_a_new_word_needs_only_its_declaration_even_where_a_name_could_stand():
    word = Word("halve", "effect", "lose half your gems", example="", help="", printed=Wording("lose half your {gems}"))
    scope = replace(SCOPES["card"], vocabulary=replace(QUEST, words=(*QUEST.words, word)))
    sentence = parse("Lose half your gem, lose torn page", scope)
    assert printed(sentence, scope.vocabulary, scope.names, ENGLISH) == "Lose half your gems, lose Torn page."
    assert [offer.text for offer in completions("lose half", 9, scope).offers] == [word.form]
    assert "halve" in Builder.begun(scope).words("effects", 0)


def test_the_manual_states_the_real_limits():
    stated = re.findall(r"\| ([\d,]+) \|\n", PAGES["docs/reference/sentences.md"].partition("## Limits")[2])
    steps, dice = SKIRMISH["explode"].gaps
    assert steps.high == dice.high == SKIRMISH["enemy_gets"].gaps[0].most
    assert [int(figure.replace(",", "")) for figure in stated] == [
        *(sentences.MAX_SENTENCES, MAX_LENGTH, sentences.MAX_CONDITIONS, sentences.MAX_EFFECTS),
        *(sentences.MAX_AMOUNT, sentences.MAX_DICE, sentences.MAX_SIDES),
        *(steps.high, SKIRMISH["regain_hull"].gaps[0].high),
    ]
