import random
from dataclasses import replace

from tests.model.sentences.samples import QUEST, SCOPES, random_sentences
from workbench.model.sentences.building import Builder
from workbench.model.sentences.parsing import parse
from workbench.model.sentences.words import Scope
from workbench.model.sentences.writing import written


def builder_of(text, kind="item"):
    return Builder(parse(text, SCOPES[kind]), SCOPES[kind])


def built(wanted, scope):
    """Reaches a sentence from a new builder, by nothing but what the builder offers."""
    builder = Builder.begun(scope)

    def take(sentence):
        nonlocal builder
        assert builder.fits(sentence)
        builder = replace(builder, sentence=sentence)

    take(builder.whens()[wanted.when])
    take(builder.forks()[wanted.fork])
    take(replace(builder.sentence, once_a_game=wanted.once_a_game))
    while len(builder.sentence.branches) < len(wanted.branches):
        take(builder.with_branch())
    if wanted.fork == "roll":
        # A branch that gave up all its faces would go, so they are dealt until each has its own.
        while [each.faces for each in builder.sentence.branches] != [each.faces for each in wanted.branches]:
            for number, branch in enumerate(wanted.branches):
                while len(builder.sentence.branches) < len(wanted.branches):
                    take(builder.with_branch())
                take(builder.with_faces(number, branch.faces))
    groups = {"conditions": wanted.conditions, "effects": wanted.effects}
    for group, phrases in (groups | dict(enumerate(branch.effects for branch in wanted.branches))).items():
        while len(builder.phrases(group)) < len(phrases):
            take(builder.added(group))
        while len(builder.phrases(group)) > len(phrases):
            take(builder.removed(group, 0))
        for position, phrase in enumerate(phrases):
            take(builder.words(group, position)[phrase.word])
            take(builder.whos(group, position)[phrase.who])
            take(builder.with_arguments(group, position, 0, 99, *phrase.arguments))
    return builder.sentence


def test_every_sentence_survives_text_to_builder_to_text():
    for sentence, scope in random_sentences(30, seed=4):
        text = written(sentence, scope.vocabulary)
        assert written(built(parse(text, scope), scope), scope.vocabulary) == text


def test_whatever_is_offered_can_be_read():
    luck = random.Random(5)
    for sentence, scope in random_sentences(25, seed=5):
        builder = Builder(sentence, scope)
        group = luck.randrange(len(sentence.branches)) if sentence.fork else "effects"
        offers = [builder.whens(), builder.forks(), builder.whos(group, 0), builder.words(group, 0)]
        for offer in (each for some in offers for each in some.values()):
            assert parse(written(offer, scope.vocabulary), scope) == offer


def test_only_what_fits_is_offered():
    assert {"pay_gems", "discard"} <= builder_of("when used: fight, fight").words("effects", 0).keys()
    assert "pay_gems" not in builder_of("when used: fight, fight").words("effects", 1)
    assert "pay_gems" not in builder_of("choose: pay 1 gem; fight", "card").words(1, 0)
    assert "discard" not in builder_of("fight", "card").words("effects", 0)
    assert list(builder_of("fight", "card").whens()) == [""]
    assert "used" not in replace(builder_of("when hit: fight"), other_whens=("used",)).whens()
    assert "get" not in Builder.begun(Scope(QUEST, "card")).words("effects", 0)
    assert builder_of("when hit: fight").removed("effects", 0) is None


def test_a_change_keeps_what_it_can():
    def text(sentence):
        return written(sentence, QUEST)

    assert text(builder_of("others gain 7 gems", "card").words("effects", 0)["lose_tears"]) == "others lose 7 tears"
    assert text(builder_of("when used: pay 2 gems, fight").whens()["hit"]) == "when hit: fight"
    roll = builder_of("choose: pay 1 gem, fight; nothing; play again", "card").forks()["roll"]
    assert text(roll) == "roll 1-2: fight; 3-4: nothing; 5-6: play again"
    assert text(Builder(roll, SCOPES["card"]).with_faces(0, [1, 5, 6])) == "roll 1, 5-6: fight; 2-4: nothing"
