"""Bots play things that they have never seen, by what those do. Each design here plants one such thing."""

import random
from dataclasses import fields, replace

import numpy as np
import pandas as pd
import pytest

from engine.common.actions import kind_of, target_of
from engine.quest.bots.characters import Cast, Character
from engine.quest.bots.standings import chance_to_win
from engine.quest.bots.weights import Weights
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import why_not
from engine.quest.simulator import QuestSimulator
from engine.quest.state import Act
from engine.runtime.records import clone
from tests.designs.inventions import random_design
from tests.engine.quest.stepping import choice_in, positions
from workbench.files.designs.reading import parse_design
from workbench.games.quest.design.parts import quest_of
from workbench.play.replay import Replay

GAMES = 300
#: A long way east, with the shop beside the start.
ROAD = """
1.$.......................
2.........................
3.........................
"""
TOWN = """
1...x....x.2
............
.x...$$...x.
.....$$.....
............
3..x....x..4
"""
NO_STANDARD = "standard_items = false\nopponents = []"
BARE = f"{NO_STANDARD}\ncards = []"
RACE = f'goals = ["reach Z2"]\n{BARE}'
PEACE = "shots.enabled = false\nrobbery.enabled = false\n"


def design_of(top, grid, things="", players=1, rules=""):
    text = f'format = 2\ngame = "quest"\n{top}\n[rules]\ngame.players = {players}\n{rules}\n'
    design = parse_design(f'{text}[maps.main]\ngrid = """{grid}"""\n{things}', "planted.toml")
    assert not [problem.message for problem in design.problems() if problem.severity == "error"]
    return design


def simulator_of(design, bot="all-rounder"):
    return QuestSimulator(quest_of(design), [bot] * len(design.game.seats(design)))


def played(design, bot="all-rounder"):
    """Return the games, and how many of each item were bought in a game."""
    simulator = simulator_of(design, bot)
    batch = simulator.play(0, 0, GAMES)
    items = [item.id for item in simulator.layout.quest.items]
    bought = dict(zip(items, batch.tallies["bought"][:, 0] / GAMES, strict=False))
    return pd.DataFrame(batch.rows, columns=simulator.columns), bought


def game_after(design, script):
    replay = Replay(design, script)
    assert replay.error is None, replay.error
    return replay.position().state.game


def choice(design, script):
    action = simulator_of(design).choose(clone(game_after(design, script)))
    return kind_of(action), target_of(action)


def destination(design, script):
    return simulator_of(design).layout.name(choice(design, script)[1])


def item(key, price=3, stock=3, **rules):
    lines = "".join(f"{name} = {value!r}\n".replace("True", "true") for name, value in rules.items())
    return f'[items.{key}]\nname = "{key}"\nstock = {stock}\n{"" if price is None else f"price = {price}"}\n{lines}'


def cell(does, more=""):
    return f'[cells.odd]\nsymbol = "%"\ndoes = "{does}"\n{more}\n'


def card(does):
    return f'[[cards]]\nname = "The handbook"\nitem = "handbook"\n[[cards]]\nname = "Odd"\ndoes = "{does}"\n'


@pytest.mark.parametrize(("steps", "price", "is_bought"), [(4, 3, True), (4, 60, False), (-1, 0, False)])
def test_boots_are_bought_if_they_pay(steps, price, is_bought):
    rules = "start.gems = 60\nmove.exact = false"
    _, bought = played(design_of(RACE, ROAD, item("boots", price, steps=steps), rules=rules))
    assert bought["boots"] > 0.9 if is_bought else bought["boots"] == 0


def test_an_item_is_judged_by_what_it_does_and_not_by_its_name():
    lucky, cursed = "at turn start: gain 1 gem", "at turn start: lose 1 tear"
    for ring, charm in ((cursed, lucky), (lucky, cursed)):
        things = item("ring", 1, does=ring) + item("charm", 1, does=charm) + card("nothing")
        _, bought = played(design_of(NO_STANDARD, TOWN, things))
        assert {ring: bought["ring"], charm: bought["charm"]} == {lucky: pytest.approx(1, abs=0.1), cursed: 0}


def test_a_cursed_ring_is_sold_even_for_nothing_and_refused_as_a_gift():
    things = item("ring", 0, does="at turn start: lose 1 tear") + card("choose: get ring, gain 2 gems; nothing")
    design = design_of(NO_STANDARD, TOWN, things)
    assert choice(design, "hero A at=shop items=ring\nA start")[0] == Act.SELL
    assert choice(design, "hero A at=D1 shopped=yes\nA move E1 dice=1 card=Odd") == (Act.CHOOSE, 2)


@pytest.mark.parametrize(("tears", "drinks"), [(2, True), (10, False)])
def test_the_potion_is_drunk_when_it_helps(tears, drinks):
    things = item("potion", None, does="when used: gain 5 tears, discard this") + card("lose 2 tears")
    act, _ = choice(design_of(NO_STANDARD, TOWN, things), f"hero A at=D2 shopped=yes items=potion tears={tears}")
    assert (act == Act.USE) == drinks


def test_a_way_home_is_kept_until_there_is_something_to_bring():
    design = design_of(
        NO_STANDARD, TOWN, item("wings", None, does="when used: go to home, discard this") + card("nothing")
    )
    assert choice(design, "hero A at=L4 shopped=yes items=wings")[0] == Act.ROLL
    assert choice(design, "hero A at=L4 shopped=yes items=wings,handbook")[0] == Act.USE


def test_routes_go_round_lava_and_through_harmless_cells():
    grid = "\n1.%%%%%%%%..\n..%%%%%%%%..\n..%%%%%%%%..\n............\n"

    def landings(does):
        simulator = simulator_of(design_of(f'goals = ["reach L1"]\n{BARE}', grid, cell(does)))
        on_odd = [spot for spot, kind in enumerate(simulator.layout.kinds) if kind != NOWHERE]
        return simulator.play(0, 0, GAMES).tallies["stand"][on_odd, 0].sum() / GAMES

    assert landings("nothing") > 1
    assert landings("lose 2d6 tears") < 0.1


def test_the_same_cell_is_risked_by_the_healthy_and_shunned_by_the_hurt():
    design = design_of(RACE, ROAD.replace("2.......", "2......%"), cell("lose 1 tear"), rules="move.exact = false")
    script = "hero A at=B2 tears={}\nA roll dice=6"
    assert (destination(design, script.format(30)), destination(design, script.format(1))) == ("H2", "G2")


def test_the_ladder_is_taken_and_the_chute_is_not():
    design = design_of(RACE, ROAD, '[[links]]\nfrom = "D3"\nto = "W2"\n[[links]]\nfrom = "H2"\nto = "B2"')
    assert destination(design, "hero A at=E2\nA roll dice=2") == "D3"
    assert destination(design, "hero A at=E2\nA roll dice=3") != "H2"


@pytest.mark.parametrize(
    ("does", "rival"),
    [
        ("swap places with a rival", 1),
        ("a rival skips 2 turns", 1),
        ("take 9 gems from a rival", 2),
        ("a rival goes to home", 1),
    ],
)
def test_the_right_rival_is_picked(does, rival):
    design = design_of(RACE, ROAD.replace("2....", "2...%"), cell(does), players=3, rules=PEACE)
    heroes = "hero A at=D2\nhero B at=U2 gems=0\nhero C at=F3 gems=9\nfirst A"
    assert choice(design, f"{heroes}\nA move E2 dice=1") == (Act.PICK, rival)


@pytest.mark.parametrize(
    ("does", "hero", "option"),
    [
        ("choose: pay 1 gem; skip 2 turns", "", 1),
        ("choose: pay 9 gems; skip 1 turn", "", 2),
        ("choose: gain 4 gems; gain 3 tears", "tears=1", 2),
        ("choose: gain 4 gems; gain 3 tears", "tears=20", 1),
        ("choose: go to B1; go to X2; nothing", "", 2),
    ],
)
def test_the_right_option_is_chosen(does, hero, option):
    design = design_of(RACE, ROAD.replace("2....", "2...%"), cell(does))
    assert choice(design, f"hero A at=D2 {hero}\nA move E2 dice=1") == (Act.CHOOSE, option)


PAGES = '[[cards]]\nname = "Page"\nitem = "page"\ncopies = 4\n[[cards]]\nname = "Purse"\ngems = 3\ncopies = 4\n'
MINE = TOWN.replace("x", ".").replace("3..........", "3......%...")
NO_SHOP = MINE.replace("$", ".")
GOALS = {
    "pages from caches": ("bring 3 page home", TOWN, item("page", None) + PAGES),
    "pages from the shop": ("bring 2 page home", MINE, item("page", 8) + cell("gain 4 gems")),
    "pages from a cell": ("bring 2 page home", NO_SHOP, item("page", None) + cell("get page")),
    "pages behind a key": (
        "bring page home",
        MINE,
        item("page", None) + item("key") + cell("if holding key: get page"),
    ),
    "pages from a fight": (
        "bring page home",
        NO_SHOP,
        item("page", None) + cell("fight Rat") + '[[opponents]]\nname = "Rat"\ntears = 1\ndoes = "get page"',
    ),
    "gems from caches": ("have 40 gems", TOWN, item("page", None) + PAGES),
    "gems from a cell": ("have 25 gems", NO_SHOP, cell("gain 3 gems")),
    "a far cell": ("reach L4", NO_SHOP, cell("nothing")),
}


@pytest.mark.parametrize("name", GOALS)
def test_each_goal_is_pursued_wherever_its_things_come_from(name):
    goal, grid, things = GOALS[name]
    top = f'goals = ["{goal}"]\nstandard_items = false\n' + ("" if "[[cards]]" in things else "cards = []")
    design = design_of(top, grid, things, rules="game.max_rounds = 400")
    planned, aimless = played(design)[0], played(design, "random")[0]
    assert (planned.winner == 1).all()
    assert planned.rounds.mean() < aimless.rounds.mean() / 3


def test_the_nearest_goal_is_the_one_pursued():
    design = design_of(
        f'goals = ["reach Z2", "have 30 gems"]\n{BARE}', ROAD.replace("2....", "2...%"), cell("gain 3 gems")
    )
    assert destination(design, "hero A at=G2 gems=28\nA roll dice=2") == "E2"
    assert destination(design, "hero A at=G2 gems=0 tears=1\nA roll dice=2") == "I2"


def test_a_hero_who_gains_by_caches_seeks_gems_there_and_not_at_a_mine():
    things = item("rod", None, does="after opening a cache: gain 6 gems") + cell("gain 2 gems") + card("nothing")
    design = design_of(f'goals = ["have 60 gems"]\n{NO_STANDARD}', TOWN.replace("3..x...", "3..x..%"), things)
    simulator = simulator_of(design)

    def caches_opened(items):
        start = game_after(design, f"hero A at=F5 shopped=yes {items}")
        return simulator.play(0, 0, 50, start).rows[:, simulator.columns.index("caches_opened")].mean()

    assert caches_opened("items=rod") > 6 > caches_opened("")


def test_gear_is_sold_to_have_the_gems_that_win():
    design = design_of(f'goals = ["have 30 gems"]\n{BARE}', MINE, item("vase", 15) + cell("gain 1 gem"))
    simulator = simulator_of(design)
    start = game_after(design, "hero A at=E3 gems=10 items=vase")
    assert simulator.play(0, 0, 50, start).rows[:, simulator.columns.index("rounds")].max() <= 2


@pytest.mark.parametrize("players", range(2, 7))
def test_the_most_gems_go_to_the_bot_that_plays_for_them(players):
    grid = MINE.replace("1.....", "1....5").replace("...4", "6..4").replace("3......6", "3.....%6")
    design = design_of(
        f'goals = ["have the most gems after 12 rounds"]\n{BARE}', grid, cell("gain 3 gems"), players, PEACE
    )
    simulator = QuestSimulator(quest_of(design), ["all-rounder"] + ["random"] * (players - 1))
    assert (simulator.play(0, 0, GAMES).rows[:, 0] == 1).mean() > 0.9


def test_the_last_page_is_taken_from_the_rival_who_has_it():
    things = item("page", None, 0, loot=True) + '[[cards]]\nname = "Page"\nitem = "page"\ncopies = 2'
    games, _ = played(design_of(f'goals = ["bring 2 page home"]\n{NO_STANDARD}', TOWN, things, 2))
    assert (games.winner > 0).all()
    assert games.robberies.mean() > 0.5


def test_overpriced_junk_is_no_lead_but_good_gear_is():
    things = item("junk", 40) + item("boots", 1, may_add=3) + card("nothing")
    design = design_of(NO_STANDARD, TOWN, things, 2, "shop.sell_percent = 0")
    simulator = simulator_of(design)

    def chance(items):
        game = game_after(design, f"hero A at=shop shopped=yes {items}\nhero B at=shop shopped=yes")
        tables = simulator.board.plain, simulator.program.plain, simulator.atlas.plain, simulator.minds.lore
        return chance_to_win(game, *tables, 0, [0] * 2)

    assert chance("items=junk") == chance("") < chance("items=boots")


def test_weights_can_teach_a_pair_that_is_strong_only_together():
    things = item("bow", 5, does="at turn start, if holding string: play again") + item("string", 5)
    simulator = simulator_of(design_of(NO_STANDARD, TOWN, things + card("nothing") + "copies = 15", 2, PEACE))

    def wins(*liked):
        weights = Weights()
        for number, kind in enumerate(simulator.layout.quest.items):
            weights.things[number] = 3.0 * (kind.id in liked)
        cast = Cast([Character(weights), *simulator.minds.cast.seats[1:]])
        return (simulator.with_minds(replace(simulator.minds, cast=cast)).play(0, 0, 1000).rows[:, 0] == 1).mean()

    assert wins("bow", "string") > wins() + 0.1


@pytest.mark.parametrize("seed", [1, 2, 3, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(4, 16))])
def test_any_weights_play_legally_without_peeking_and_the_same_compiled(seed):
    luck = random.Random(seed)
    numbers = {each.name: luck.choice([-3.0, 0.0, 0.7, 4.0, 1e4]) for each in fields(Weights) if each.type is float}
    weights = Weights(**numbers)
    for table in (weights.goals, weights.things, weights.uses):
        table[:] = [luck.gauss(0, 3) for _ in table]
    usual = simulator_of(random_design(seed))
    simulator = usual.with_minds(replace(usual.minds, cast=Cast([Character(weights), *usual.minds.cast.seats[1:]])))
    for step, (game, action) in enumerate(positions(simulator, seed, 0)):
        assert action is None or why_not(game, simulator.board.plain, simulator.program.plain, action) == Refusal.NONE
        if action is not None and step % 5 == 0:
            other = clone(game)
            for deck in (other.cards, other.opponents):
                deck.cards[: deck.size] = luck.sample(deck.cards[: deck.size], deck.size)
            assert choice_in(simulator, other) == choice_in(simulator, clone(game))
    assert np.array_equal(simulator.play(seed, 0, 2).rows, simulator.play_uncompiled(seed, 0, 2))
