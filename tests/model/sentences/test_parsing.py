import random
import re

import pytest

from engine.abilities.sentences import Amount, Branch, Phrase, Sentence
from tests.model.sentences.samples import SCOPES, random_sentences
from workbench.model.sentences.completing import completions
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.parsing import parse, parse_all
from workbench.model.sentences.writing import written


def test_a_sentence_with_every_part_is_read():
    text = "when used, if holding boots and under 5 tears, once a game: pay 1 gem, a rival loses 2d6 gems, "
    assert parse(text + "roll 1-2, 6: go to ice:d6; 3-5: nothing, discard this", SCOPES["item"]) == Sentence(
        (Phrase("pay_gems", (Amount(1),)), Phrase("lose_gems", (Amount(2, 6),), "rival")),
        "used",
        (Phrase("holding", ("boots",)), Phrase("under_tears", (Amount(5),))),
        True,
        "roll",
        (Branch((Phrase("go_to", ("ice:D6",)),), (1, 2, 6)), Branch((Phrase("nothing"), Phrase("discard")), (3, 4, 5))),
    )


def test_bonuses_are_read_with_their_signs():
    assert parse("a friend gets +1 melee and −2 armor and 1 die", SCOPES["magic"]).effects == (
        Phrase("friend_gets", (Amount(1), "melee", Amount(-2), "armour", Amount(1), "dice")),
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  GAINS 1 Gems .", "gain 1 gem"),
        ("gain\u00a03gem,skip\n1 turns", "gain 3 gems, skip 1 turn"),
        ("gаin 3 gеms", "gain 3 gems"),  # with Cyrillic а and е
        ("gain 1 D 6 gems", "gain d6 gems"),
        ("everyone go to the Shop", "everyone goes to shop"),
        ("go to d6", "go to D6"),
        ("go to 'old oak'.", "go to C7"),
        ("roll 1 – 2:nothing;3—6:fight", "roll 1-2: nothing; 3-6: fight"),
        ("get “Seven–League  boots”", "get boots"),
        ("get seven-league boots, fight", "get boots, fight"),
        ("lose ‘Finn’s sword’, fight", "lose finn_sword, fight"),
        ("lose «ШАПКА-невидимка»", 'lose "7_up"'),
        ("lose 7_up", 'lose "7_up"'),
        ('lose "Salt, and pepper", lose d6 gems', 'lose "d6", lose d6 gems'),
        ("fight big_bad", 'fight "Big Bad"'),
        ("if not holding boots:lose 1 tear", "if not holding boots: lose 1 tear"),
    ],
)
def test_spelling_makes_no_difference(typed, meant):
    scope = SCOPES["card"]
    assert written(parse(typed, scope), scope.vocabulary) == meant


@pytest.mark.parametrize(
    ("kind", "marked", "cause"),
    [
        ("card", "▶gian◀ 3 gems", 'Did you mean "gain"? For example: "gain 3 gems"'),
        ("card", "gain 3▶◀", 'ends too soon. Go on with "gems" or "tears"'),
        ("card", "▶◀", "empty"),
        ("card", "gain 3 gems ▶and◀ fight", "comma"),
        ("card", "gain 3 gems▶;◀ fight", "comma"),
        ("card", "fight ▶Trol◀", 'no opponent called "Trol". Did you mean "Troll"?'),
        ("card", 'get ▶"Ring"◀', 'no item called "Ring"'),
        ("card", "go to ▶Z99◀", '"Z99" is not a spot'),
        ("card", "get ▶page◀", 'no stock of "Torn page"'),
        ("card", "get ▶handbook◀", "not in the shop's stock"),
        ("card", "▶when used◀: fight", "an item or a hero, but not on a card"),
        ("cell", "▶discard this◀", "an item, but not on a cell"),
        ("item", "▶gain 1 gem◀", "Say when"),
        ("item", "when used ▶gain◀ 1 gem", "colon"),
        ("item", "when used, ▶when hit◀: fight", "one WHEN"),
        ("item", "when hit: ▶pay 1 gem◀", "payment comes first"),
        ("item", "when used: fight, ▶pay 1 gem◀", "payment comes first"),
        ("item", "when used: roll 1-6: ▶pay 1 gem◀", "payment comes first"),
        ("item", "when used: pay ▶d6◀ gems", "Dice cannot"),
        ("card", "if under ▶d6◀ gems: fight", "Dice cannot"),
        ("card", "gain ▶1000◀ gems", "0 to 999"),
        ("card", "gain ▶-3◀ gems", "0 to 999"),
        ("card", "gain ▶11d6◀ gems", "1 to 10 dice"),
        ("card", "gain ▶d0◀ gems", "2 to 100 sides"),
        ("card", "▶others◀ play again", "goes only before"),
        ("card", "▶roll◀ 1-2: fight; 4-6: nothing", "no branch for 3"),
        ("card", "roll 1-3: fight; ▶3-6◀: nothing", "3 has two branches"),
        ("card", "roll ▶1-7◀: fight", "1 to 6"),
        ("card", "roll 1-6: ▶choose◀: fight; nothing", "at most one"),
        ("card", "choose: ▶fight◀", "two to four"),
        ("card", "choose: fight; fight; fight; fight; ▶nothing◀", "two to four"),
        ("card", "▶choose◀: pay 1 gem; pay 1 tear, fight", "must need no payment"),
        ("card", "if " + "wanted and " * 4 + "▶not wanted◀: fight", "at most 4 conditions"),
        ("card", "fight, " * 24 + "▶nothing◀", "at most 24 effects"),
        ("card", " " * 1000 + "▶fight◀", "the most is 1,000"),
        ("figure", "▶regain 1 hull◀", 'Begin with "at turn start:"'),
        ("figure", "at turn start: ▶friends within 1 step get +1 melee◀", "Leave the WHEN out"),
        ("figure", "▶an enemy gets -1 armour◀", "a magic card, but not on a figure"),
        ("magic", "an enemy gets -1 melee and -1 ▶melee◀", "twice"),
        ("magic", "an enemy gets -1 ▶armer◀", 'Did you mean "armour"?'),
    ],
    ids=lambda value: value[-30:],
)
def test_a_wrong_sentence_is_refused_at_its_place(kind, marked, cause):
    with pytest.raises(SentenceError, match=re.escape(cause)) as refusal:
        parse(re.sub("[▶◀]", "", marked), SCOPES[kind])
    assert refusal.value.span == (marked.index("▶"), marked.index("◀") - 1)
    assert marked[marked.index("▶") :] in str(refusal.value)


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["when used: fight", "when hit: fight", "When used, if wanted: nothing"], 'at most one "when used"'),
        (["when hit: fight"] * 9, "at most 8 sentences"),
    ],
)
def test_a_thing_is_refused_at_the_sentence_that_is_one_too_many(texts, cause):
    assert len(parse_all(texts[:-1], SCOPES["hero"])) == len(texts) - 1
    with pytest.raises(SentenceError, match=cause) as refusal:
        parse_all(texts, SCOPES["hero"])
    assert refusal.value.index == len(texts) - 1


def test_every_sentence_reads_back_as_it_was_written_and_in_capitals():
    for sentence, scope in random_sentences(300, seed=1):
        text = written(sentence, scope.vocabulary)
        assert parse(text, scope) == sentence, text
        assert parse(text.upper().replace(", ", " ,  ") + ".", scope) == sentence, text


def mangled(luck, text):
    scraps = [
        *",;:-–+.\"'«’ \n\x00\u200b_{}%",
        "d",
        "0",
        "9" * 30,
        "٣",
        "²",
        "İ",
        "ß",
        "😀",
        " and ",
        "if ",
        "roll ",
        "d6",
    ]
    for _ in range(luck.randint(1, 3)):
        start = luck.randint(0, len(text))
        end = start + luck.choice([0, 0, 1, 4, 99])
        text = (
            text[:start] + luck.choice([luck.choice(scraps), "", text[luck.randint(0, len(text)) :][:12]]) + text[end:]
        )
    return text


def fuzz(count, seed):
    luck, refused = random.Random(seed), 0
    for number, (sentence, scope) in enumerate(random_sentences(count, seed)):
        text = mangled(luck, written(sentence, scope.vocabulary))
        if number % 10 == 0:
            cursor = luck.randint(0, len(text))
            assert 0 <= completions(text, cursor, scope).start <= cursor
        try:
            read = parse(text, scope)
        except SentenceError as error:
            refused += 1
            assert 0 <= error.span.start <= error.span.end <= len(text), text
            assert str(error).isprintable() or "is not a spot" in error.cause, text
        else:
            assert parse(written(read, scope.vocabulary), scope) == read, text
    return refused


def test_mangled_text_is_read_or_refused_and_nothing_else():
    assert 200 < fuzz(400, seed=2) < 390
