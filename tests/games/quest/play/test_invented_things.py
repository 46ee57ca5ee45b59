"""Scripts, narration and play by hand with a designer's own things."""

import pytest

from tests.designs import design_of
from workbench.play.replay import Replay, run_to_the_end
from workbench.play.script_writing import new_script, play, with_new_dice

DESIGN = design_of(
    "1.L..#.x\n..$.....\n3......2",
    top='goals = ["bring handbook home", "have 50 gems"]',
    rest="""
[cells.lava]
symbol = "L"
does = "lose d6 tears"

[[links]]
from = "E1"
to = "E3"

[items.boots]
name = "Tall boots"
price = 2
stock = 1
steps = 1
crosses = ["mountain"]

[items.map]
name = "Map"
does = "when used: draw a card, draw a card"

[items.purse]
name = "Purse"
does = "at turn start: gain d6 gems"

[[heroes]]
name = "Night Owl"
gems = 12
items = ["canoe"]
attack = 2
does = "when used, once a game: choose: pay 20 gems; take d6 gems from a rival"

[[heroes]]
name = "Wisp"
tears = 4
""",
)
OWL = 'hero Ann as="Night Owl" at=D2\nhero Bob at=E2\n'
PURSE = "hero Ann at=D2\nhero Bob at=F2 items=purse\nAnn move D3\n"


def played(text):
    replay = run_to_the_end(DESIGN, text)
    assert replay.error is None, replay.error_message("script")
    return replay


def hero(text, seat=0):
    return played(text).position().summary()["heroes"][seat]


def story(text):
    return [sentence.text for step in played(text).steps[1:] for sentence in step.happened.sentences]


@pytest.mark.parametrize(
    ("line", "gems", "items"),
    [
        ('"night owl"', 12, ["canoe"]),
        ("Ann as=night_owl", 12, ["canoe"]),
        ('Ann as="Night Owl" gems=3 items="Tall boots"', 3, ["boots"]),
        ("Finn", 10, []),
    ],
)
def test_a_hero_is_the_designs_by_name_or_with_as_and_else_plain(line, gems, items):
    found = hero(f"hero {line}")
    assert (found["gems"], found["items"]) == (gems, items)


def test_a_dealt_hero_who_has_an_opponents_name_keeps_their_card():
    design = design_of(rest='[[opponents]]\nname = "Finn"\ntears = 3').with_rules({"heroes.finn.attack": 1})
    openings = (new_script(design, seed) for seed in range(30))
    text = next(each for each in openings if 'hero "Finn the Hero" as=Finn' in each)
    assert sorted(each.attack for each in Replay(design, text).position().state.game.heroes[:2]) == [0, 1]


def test_each_decision_is_a_line_and_its_dice_follow_it():
    assert story(OWL + "Ann use power\nAnn choose 2\nAnn pick Bob dice=4")[1:] == [
        "Ann chooses: take d6 gems from a rival.",
        "Ann picks Bob.",
        "Ann rolls 4 with d6.",
        "Ann takes 4 gems from Bob.",
    ]


def test_a_cells_dice_follow_those_of_the_walk():
    assert hero("hero Ann\nAnn move C1 dice=2,5")["tears"] == 5
    assert hero("hero Ann\nAnn roll dice=2\nAnn move C1 dice=2,5")["tears"] == 5
    assert hero("set move.dice=2\nhero Ann\nAnn move C1 dice=1,1,3")["tears"] == 7


def test_a_move_without_dice_takes_the_lowest_sum_that_is_legal():
    assert played("set move.dice=3\nhero Ann\nAnn move E1").steps[-1].happened.text == "Ann move E1 dice=1,1,2"


def test_cards_are_dictated_in_order():
    text = 'hero Ann items=map\nAnn use map card="Hole in the pocket" card=Crown'
    assert (hero(text)["gems"], hero(text)["items"]) == (7, ["crown", "map"])
    assert played(text).steps[-1].happened.text == text.split("\n")[1]


def test_a_start_line_carries_the_dice_of_a_turns_start_and_ends_the_turn_before():
    assert hero(PURSE + "Bob start dice=6", 1)["gems"] == 16
    assert hero("hero Ann items=purse\nAnn start dice=1\nAnn move B1\nAnn start dice=2")["gems"] == 13


@pytest.mark.parametrize("rest", ["Ann end", "Ann end\nexpect Ann gems=10", "Bob move F3", "Ann end\nBob move F3"])
def test_a_start_that_is_left_out_fires_with_dice_from_the_seed(rest):
    assert hero(PURSE + rest, 1)["gems"] == hero(PURSE + "Bob start", 1)["gems"] > 10


def test_a_start_that_was_left_out_keeps_its_dice_under_another_seed():
    replay = played(PURSE + "Bob move F3")
    assert all(hero(with_new_dice(replay, seed), 1) == replay.position().summary()["heroes"][1] for seed in range(4))


def test_a_start_line_does_no_harm_where_nothing_fires():
    assert hero("hero Ann\nAnn start\nAnn move B1")["at"] == "B1"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hero Ann as=Nite", 'no hero called "Nite"'),
        ("hero Ann gems=50", "won already"),
        (OWL + "Ann use canoe", 'Canoe has no "when used" sentence (Q12.3). Ann may: move; rob Bob; use power.'),
        (OWL + "Ann use map", "Ann does not have Map"),
        (OWL + "Ann use mapp", 'Did you mean "map"?'),
        (OWL + "Ann choose 1", "cannot be done now"),
        (OWL + "Ann use power\nAnn choose 1", "cannot pay for that, with 12 gems and 10 tears"),
        (OWL + "Ann use power\nAnn choose 3", "no option of that number (Q12.6). Ann may: choose 2."),
        (OWL + "Ann use power\nBob move E3", "Ann must first choose an option of Night Owl (Q12.6)"),
        (
            OWL + "Ann use power\nAnn choose 2\nAnn end",
            "must first pick a rival for Night Owl (Q12.5). Ann may: pick Bob.",
        ),
        (OWL + "Ann use power\nAnn choose 2\nAnn pick Bob\nAnn use power", "works once a game"),
        ("set robbery.enabled=false\n" + OWL + "Ann rob Bob", "robbery.enabled is off"),
        ("hero Ann\nAnn start dice=3", "Nothing fires at the start of Ann's turn"),
        ("hero Ann items=purse\nAnn start\nAnn start", "has started already"),
        ("hero Ann\nAnn move C1 dice=2,5,5", "the line gives 3, and the action rolls only 2 dice"),
        ("hero Ann items=map\nAnn use map card=Crown card=Crown", "not in the deck"),
        ("hero Ann items=map\nAnn use map" + ' card="Pouch of gems"' * 3, "draws only 2 cards"),
    ],
)
def test_a_mistake_is_refused_with_its_reason(text, said):
    replay = Replay(DESIGN, text)
    assert (replay.error.line, said in str(replay.error)) == (text.count("\n") + 1, True), str(replay.error)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("hero Ann\nAnn move C1 dice=2,1", "Ann has landed on Lava. Lose d6 tears."),
        ("hero Ann\nAnn move E1", "The link at E1 takes Ann to E3."),
        ("hero Ann at=D1 items=boots\nAnn move F1", "Ann walks from D1 to F1, thanks to Tall boots."),
        ("hero Ann items=boots\nAnn move C1", "Ann rolls 1, which makes 2 steps with Tall boots."),
        (OWL + "Ann rob Bob", "Ann's die counts +2 with their own power."),
        (PURSE + "Bob start", "Bob has Purse. At turn start: gain d6 gems."),
        ("hero Ann gems=49 items=purse\nAnn start", "Ann has reached 50 gems, and wins!"),
    ],
)
def test_the_story_names_the_thing_at_work(text, told):
    assert told in story(text)


def test_buttons_lead_through_a_use_a_choice_and_a_pick():
    replay = played(OWL)
    for label, question, dice in (
        ("Power: Choose", "", ""),
        ("2) Take d6", "Night Owl: choose", ""),
        ("Pick Bob", "Night Owl: take", "3"),
    ):
        position = replay.position()
        (choice,) = (each for each in position.choices() if each.label.startswith(label))
        assert position.scene().question.startswith(question)
        replay = played(play(replay, choice, dice=dice))
    sheet = dict(replay.position().scene().sheets[0].rows)
    assert (sheet["Hero"], sheet["Gems"], sheet["Bonuses"]) == ("Night Owl", "15", "crosses River, attack +2")
    assert sheet["Power"].endswith("(Used up.)")
