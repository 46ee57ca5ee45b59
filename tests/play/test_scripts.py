"""The script language, on the small example's board."""

import pytest

from tests.designs import SMALL
from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay, run_script, script_problems

DESIGN = load_design(SMALL)
PAIR = "hero Sveta at=E3 items=fire_sword shopped=yes\nhero Vova at=F3\n"
CITY = "hero Sveta at=K5\nhero Vova at=L5\nhero Misha\n"
EXAMPLE = """\
set contest.ties=defender
hero Sveta at=E3 gems=10 tears=10 items=fire_sword,canoe shopped=yes
hero Vova at=H3 tears=4 wanted=yes

Sveta shoot Vova dice=5,2,3      # shooter, target, damage; now both are wanted, so neither is
Sveta move E5 dice=2
Sveta end
Vova move J3 dice=2              # the cache stays shut: Vova has not been to the shop
"""


def outcome(text):
    replay = run_script(DESIGN, text)
    assert replay.error is None, replay.error_message("script")
    return replay.position().summary()


def heroes(text):
    return {hero["name"]: hero for hero in outcome(text)["heroes"]}


def test_the_example_of_the_format():
    sveta = {"name": "Sveta", "at": "E5", "gems": 10, "tears": 10, "items": ["fire_sword", "canoe"]}
    vova = {"name": "Vova", "at": "J3", "gems": 10, "tears": 1, "items": []}
    rest = {"wanted": False, "skips": 0}
    assert outcome(EXAMPLE) == {"winner": None, "heroes": [sveta | rest, vova | rest]}


@pytest.mark.parametrize(
    "vary",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \t\n    "),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("5,2,3", "5, 2, 3"),
        lambda text: text.replace("Sveta end\n", ""),
        lambda text: text.replace(" dice=2", ""),
        lambda text: text.replace("E5", "Е5"),
        lambda text: text.replace("Sveta", "Света").replace("Vova", '"Дядя Вова"'),
        lambda text: text.replace("Sveta", "«Big Sveta»").replace("Vova", "“Vova O’Neil”"),
        lambda text: text.replace("Sveta", "'S. \"V\"'").replace("Vova", "‘Big Vova’"),
    ],
)
def test_a_script_means_the_same_however_it_is_typed(vary):
    def unnamed(text):
        return [hero | {"name": ""} for hero in outcome(text)["heroes"]]

    assert unnamed(vary(EXAMPLE)) == unnamed(EXAMPLE)


def test_a_move_without_dice_takes_the_lowest_roll_that_is_legal():
    assert run_script(DESIGN, PAIR + "Sveta move D1").steps[-1].happened.text == "Sveta move D1 dice=3"


def test_what_is_left_out_is_drawn_from_the_seed():
    def shot(seed):
        return Replay(DESIGN, f"seed {seed}\n{PAIR}Sveta shoot Vova").steps[-1].happened.text

    assert shot(5) == shot(5)
    assert len({shot(seed) for seed in range(10)}) > 5
    assert shot(0) == run_script(DESIGN, PAIR + "Sveta shoot Vova").steps[-1].happened.text


def test_cards_the_opponent_and_the_hiding_place_can_be_dictated():
    assert heroes(PAIR + "Sveta move D3 card=crown")["Sveta"]["items"] == ["fire_sword", "crown"]
    assert heroes(PAIR + "Sveta move G1 card=“Goose’s door”")["Sveta"]["at"] == "shop"
    fight = PAIR + 'Sveta move D3 card="War King" opponent=Dragon\nVova bet 3 on Dragon\nSveta move arena:B5\n'
    assert heroes(fight + "Dragon move arena:X6")["Vova"]["gems"] == 7
    secret = "hero A at=shop gems=30\nhero B\nA ask cache=J3\nA move J3\n"
    assert heroes(secret)["A"]["items"] == ["handbook"]


def test_the_first_hero_starts_unless_a_line_says_otherwise():
    assert heroes(PAIR + "first Vova\nVova move F4")["Vova"]["at"] == "F4"
    assert heroes("set game.first=2\n" + PAIR + "Sveta move E4")["Sveta"]["at"] == "E4"


def test_the_last_line_ends_nothing_by_itself():
    skipping = "hero A\nhero B skips=2\nA move C1\n"
    assert (heroes(skipping)["B"]["skips"], heroes(skipping + "A end")["B"]["skips"]) == (2, 1)


def test_given_items_come_out_of_neither_the_shop_nor_the_deck():
    text = "hero A at=shop gems=99 items=canoe,canoe,crown\nhero B\nA buy canoe 2\nA move J3 card=Crown"
    assert heroes(text)["A"]["items"] == ["canoe"] * 4 + ["crown"] * 2


def test_a_hero_may_name_their_own_spot_to_stay():
    assert heroes("hero A at=J11 items=handbook\nhero B\nA move J11")["A"]["at"] == "J11"


def test_a_roll_a_challenge_and_a_pass_can_be_lines_of_their_own():
    text = CITY + "Sveta challenge Vova\nVova refuse\nSveta roll dice=1\nSveta move K6\nVova challenge Sveta\n"
    assert heroes(text + "Sveta accept\nVova pass\nMisha bet 2 on Vova")["Misha"]["gems"] == 8


def test_a_script_with_no_heroes_draws_them():
    assert len(heroes("")) == 4


def test_expectations_that_hold_change_nothing():
    expectations = (
        "expect vova at=j3 tears=1 items=none wanted=no\nexpect Sveta items=canoe,fire_sword\nexpect winner=none"
    )
    assert outcome(EXAMPLE + expectations) == outcome(EXAMPLE)


MISTAKES = [
    (PAIR + "Sveta mvoe E4", 3, 'no action called "mvoe". Did you mean "move"?'),
    (PAIR + "Sweta move E4", 3, 'no hero called "Sweta". Did you mean "Sveta"?'),
    (PAIR + "expcet Sveta gems=1", 3, 'Did you mean "expect"?'),
    (PAIR + "Sveta move Z44", 3, "Z44 is off the map"),
    (PAIR + "Sveta move", 3, "Write it as: NAME move CELL"),
    (PAIR + "Sveta", 3, "no action"),
    (PAIR + "Sveta move E4 dice=2", 3, "cannot walk from E3 to E4 (Q3.1). With a roll of 2, Sveta may go to: C3 D2"),
    (PAIR + "Sveta move M13", 3, "With any roll, Sveta cannot walk"),
    (PAIR + "Sveta move E4 dice=7", 3, "This die has 6 sides, and cannot show 7."),
    (PAIR + "Sveta move E4 dice=0", 3, "A die must be a whole number"),
    (PAIR + "Sveta move E4 dice=1,1", 3, "Too many dice"),
    (PAIR + "Sveta shoot Vova dice=1,6,3", 3, "the line gives 3, and the action rolls only 2 dice"),
    (PAIR + "Sveta move E4 dise=1", 3, 'Did you mean "dice"?'),
    (PAIR + "Sveta move E4\nSveta end dice=1", 4, "rolls no dice"),
    (PAIR + "Sveta move D3 card=Crwon", 3, 'Did you mean "Crown"?'),
    (PAIR + "Sveta move E4 card=Crown", 3, "draws no card"),
    (PAIR + 'Sveta move D3 card="Ice Kingdom"', 3, "not in the deck"),
    (PAIR + "Sveta move D3 card=Crown opponent=Ogre", 3, "draws no opponent"),
    (PAIR + "Sveta move D3 card=Goose's", 3, "A quote is not closed"),
    (PAIR + "Vova move F4", 3, "It is Sveta's turn, not Vova's. Sveta must move, shoot, rob or arrest"),
    (PAIR + "Sveta move E4\nSveta move E5", 4, "already moved this turn (Q2.2). Sveta may: end."),
    (PAIR + "Sveta rob Vova dice=1,6\nSveta end", 4, "It is Vova's turn"),
    (PAIR + "Sveta arrest Vova", 3, "Vova is not wanted (Q10.1). Sveta may: move; shoot Vova; rob Vova."),
    (PAIR + "Sveta buy canoe", 3, "not in the shop (Q6.1)"),
    (PAIR + "Sveta buy canue", 3, 'Did you mean "canoe"?'),
    (PAIR + "Sveta ride D1", 3, "No train leaves from E3 (Q4.2)"),
    (PAIR + "Sveta bet 1 on Vova", 3, "No fight is called"),
    (PAIR + "Ogre end", 3, "Ogre is not in the arena"),
    (PAIR + "Sveta move E4\nhero Misha", 4, "must come before the first action"),
    (PAIR + "expect Sveta gems=28", 3, "Expected gems=28 for Sveta, but found gems=10."),
    (PAIR + "expect winner=Vova", 3, "Expected winner=Vova, but found winner=none."),
    (CITY + "Sveta move K6\nMisha move A11", 5, "It is Sveta's turn, not Misha's. After it comes Vova's"),
    (CITY + "Sveta duel Misha", 4, "not in the same city (Q11.1)"),
    (CITY + "Sveta duel Vova\nSveta bet 1 on Vova", 5, "only on themself"),
    (CITY + "Sveta duel Vova\nMisha bet 11 on Vova", 5, "That takes 11 gems, and Misha has 10 (Q11.2)."),
    (CITY + "Sveta duel Vova\nVova bet 1 on Vova\nSveta bet 1 on Sveta", 6, "in this order: Sveta, Vova, Misha"),
    (CITY + "Sveta duel Vova\nSveta move arena:B5\nMisha bet 1 on Vova", 6, "Betting is closed"),
    (CITY + "Sveta duel Vova\nSveta rob Vova", 5, "only walks and shoots (Q11.3)"),
    ("hero A at=shop gems=30\nhero B\nA ask cache=E4", 3, "it is not a full cache"),
    ("hero A at=C1 items=handbook\nhero B\nA move home1\nB move K1", 4, "The game is over"),
    ("hero A tears=0\nhero B", 1, "from 1 to 99 tears"),
    ("hero A at=E3 items=handbook\nhero B at=E4 items=handbook", 2, "only one handbook"),
    ("hero A items=handbook\nhero B", 1, "won already"),
    ("hero A wanted=yes\nhero B wanted=yes", 2, "every hero is wanted"),
    ("hero A at=home2\nhero B", 1, "lives in home 1"),
    ("hero A at=D4\nhero B", 1, "D4 is blocked"),
    ("hero A at=shop shopped=no\nhero B", 1, "has been to the shop"),
    ("hero A gems=-1\nhero B", 1, "gems= must be a whole number"),
    ("".join(f"hero {name}\n" for name in "ABCDEFG"), 7, "One to 6 heroes play"),
    ("hero A\nhero a", 2, "is taken"),
    ("hero Old Man\nhero B", 1, "in quotes if it has a space"),
    ("hero A\nhero B\nfirst C", 3, 'no hero called "C"'),
    ("set contest.tie=defender", 1, 'Did you mean "contest.ties"?'),
    ("seed many", 1, "The seed must be a whole number"),
    ("hero A\nhero 'B", 2, "A quote is not closed"),
]


@pytest.mark.parametrize(("text", "line", "said"), MISTAKES)
def test_a_mistake_is_refused_by_its_line_and_changes_nothing(text, line, said):
    replay = run_script(DESIGN, text)
    assert replay.error.line == line
    assert said in str(replay.error)
    if replay.steps and line > 2:
        assert replay.position().summary() == outcome("\n".join(text.split("\n")[: line - 1]))


def test_the_scenes_of_the_standard_board_all_run():
    design = load_design("ooo")
    assert len(design.scripts) == 7
    assert script_problems(design) == []


def test_a_scene_speaks_up_when_a_rule_changes_its_outcome():
    problems = script_problems(load_design("ooo").with_rules({"arena.payout_percent": 50}))
    assert [problem.severity for problem in problems] == ["warning"] * 2
    assert "Expected gems=31 for Misha, but found gems=25." in problems[0].message
