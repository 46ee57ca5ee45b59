from tests.model.sentences.samples import NAMES, QUEST, SCOPES, SKIRMISH
from workbench.model.language.voice import ENGLISH, Voice
from workbench.model.sentences.parsing import parse
from workbench.model.sentences.printing import printed, printed_lines


def test_a_card_has_a_line_for_each_branch():
    text = "when used, if holding boots, once a game: others go to home, roll 1-2: lose d6 tears; 3-6: go to c7"
    assert printed_lines(parse(text, SCOPES["item"]), QUEST, NAMES, ENGLISH) == [
        "When used, if you hold Seven-league boots, once a game: everyone else goes home, roll a die.",
        "1–2: Lose d6 tears.",
        "3–6: Go to Old Oak (C7).",
    ]


def test_the_designers_terms_are_used():
    say = Voice(renamed=(("gems", ("coin", "coins")), ("shop", ("market",))))
    sentence = parse("choose: pay 1 gem, go to shop; a rival gains 2 gems, fight", SCOPES["card"])
    assert printed(sentence, QUEST, NAMES, say) == (
        "Choose one. 1) Pay 1 coin, go to the market. 2) A rival of your choice gains 2 coins; fight in the arena."
    )


def test_bonuses_show_their_signs():
    sentence = parse("enemies within 1 steps get 1 dice and -2 step", SCOPES["figure"])
    assert printed(sentence, SKIRMISH, NAMES, ENGLISH) == "Enemies within 1 step get +1 die and -2 steps."
