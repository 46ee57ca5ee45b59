from tests.model.sentences.samples import NAMES, QUEST, SCOPES, random_sentences
from workbench.model.sentences.names import named, renamed
from workbench.model.sentences.numbers import numbers, texts_with_number, with_number
from workbench.model.sentences.parsing import parse_all
from workbench.model.sentences.writing import written

TEXTS = [
    "At turn start, if under 5 tears: Gain 1 Tear.",
    "when used: roll 1-2: others lose 2d6 gems; 3-6: skip 4 turns",
]


def test_numbers_run_through_all_the_sentences_and_leave_out_faces():
    found = numbers(parse_all(TEXTS, SCOPES["hero"]), QUEST)
    assert [(each.value, each.label, each.low, each.high) for each in found] == [
        (5, "tears to be under", 0, 999),
        (1, "tears gained", 0, 999),
        (2, "d6 rolled for gems lost (others)", 1, 10),
        (4, "turns skipped", 0, 999),
    ]


def test_a_changed_number_keeps_the_designers_spelling_and_takes_its_noun_along():
    assert texts_with_number(TEXTS, QUEST, 2, 3) == ["At turn start, if under 5 tears: Gain 3 Tears.", TEXTS[1]]
    assert texts_with_number(TEXTS, QUEST, 3, 1)[1] == TEXTS[1].replace("2d6", "d6")


def test_a_number_changes_alike_in_the_text_and_in_the_sentence_all_over_its_range():
    for sentence, scope in random_sentences(60, seed=3):
        texts, before = [written(sentence, scope.vocabulary)], numbers([sentence], scope.vocabulary)
        for place, number in enumerate(before, 1):
            for value in (number.low, number.high):
                changed = with_number([sentence], place, value)
                assert parse_all(texts_with_number(texts, scope.vocabulary, place, value), scope) == changed
                wanted = [value if each is number else each.value for each in before]
                assert [each.value for each in numbers(changed, scope.vocabulary)] == wanted


def test_a_sentence_tells_what_it_names():
    sentences = parse_all(['if holding "Torn page": choose: go to "Old Oak"; fight troll'], SCOPES["card"])
    assert list(named(sentences, QUEST)) == [("item", "page"), ("spot", "C7"), ("opponent", "Troll")]


def test_renaming_changes_only_the_names_of_that_thing():
    text = "If holding ‘Seven-league boots’:  LOSE boots, get canoe, lose ring, fight boots"
    assert renamed(text, QUEST, NAMES, "item", {"boots": "Old shoes"}) == (
        'If holding "Old shoes":  LOSE "Old shoes", get canoe, lose ring, fight boots'
    )


def test_cells_can_change_places():
    assert renamed("go to a1, others go to A2", QUEST, NAMES, "spot", {"A1": "A2", "A2": "A1"}) == (
        "go to A2, others go to A1"
    )
