"""The exact odds against the engine itself, which is dealt every possible roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine.common.grid import MAIN, Map
from engine.runtime.records import clone
from engine.skirmish.components import Army, Placement, Profile, Skirmish
from engine.skirmish.events import Event, Loss, Outcome
from engine.skirmish.parameters import DEFAULTS
from engine.skirmish.rules.healing import heal
from engine.skirmish.rules.melee import fight
from engine.skirmish.rules.setup import new_game
from engine.skirmish.rules.shooting import virtual_shot
from engine.skirmish.state import Health
from engine.skirmish.surveying import board_of
from workbench.games.skirmish.odds import chances
from workbench.games.skirmish.odds.group_claim import Matchup, verdict

TABLE = Map(MAIN, ("....", "....", "...."))
FACES = range(1, 7)
HOUSE_RULES = {"shot.hit": 5, "shot.wound": 2, "healing.heavy": 6, "healing.medium": 2, "melee.loser": "wounded"}
BOARD = board_of(Skirmish(TABLE, DEFAULTS, (), ())).plain


def warrior(name="A", **traits):
    return Profile(name, "warrior", 1, **traits)


def facing(rules, first, second):
    armies = [
        Army(cell, tuple(Placement(one.name, cell) for one in unit)) for cell, unit in (("B2", first), ("C2", second))
    ]
    return new_game(Skirmish(TABLE, rules, (*first, *second), tuple(armies)))


def dictated(start, dice):
    game = clone(start)
    game.dice.dictated[: len(dice)], game.dice.dictated_count, game.dice.rolled_count = dice, len(dice), 0
    return game


def entry(game, event):
    return next(one for one in game.log.entries[: game.log.count] if one.event == event)


def harm(start, game, numbers):
    """Figures gone or hull points lost, averaged over the engine's healing rolls."""
    total = Fraction(0)
    for number in numbers:
        if Health.LIGHT <= game.figures[number].health <= Health.HEAVY:
            for die in FACES:
                healed = dictated(game, [die])
                heal(healed, BOARD, number)
                total += Fraction(healed.figures[number].health == Health.GONE, 6)
        else:
            total += start.figures[number].hull - game.figures[number].hull
    return total


@pytest.mark.parametrize("changes", [{}, HOUSE_RULES, {"shot.hit": 7}, {"shot.hit": 3, "shot.wound": 5}])
@pytest.mark.parametrize("target", [warrior("B", armour=1), Profile("B", "gun", 1, armour=1, hull=2)])
def test_a_shot_agrees_with_every_roll_of_the_engine(changes, target):
    rules, shooter = DEFAULTS | changes, warrior(dice=3, range=5)
    start, outcomes, harmed = facing(rules, [shooter], [target]), Counter(), 0
    for dice in product(FACES, repeat=2):
        game = dictated(start, dice)
        virtual_shot(game, 0, 3, 1, Loss.SHOT)
        assert game.dice.rolled_count == 2
        outcomes[entry(game, Event.SHOT).c] += Fraction(1, 36)
        harmed += harm(start, game, [1]) / 36
    assert chances.shot(rules, 3, 1) == (outcomes[Outcome.HIT], outcomes[Outcome.WOUND])
    assert chances.harm_by_shot(rules, shooter, target) == harmed


def every_melee(rules, first, second, flee_rolls):
    """The first's win, tie and loss, and the harm to each unit."""
    start, figures = facing(rules, first, second), len(first) + len(second)
    rolls, results, harmed = list(product(*[FACES] * figures, flee_rolls)), Counter(), [0, 0]
    for dice in rolls:
        game = dictated(start, dice)
        fight(game, BOARD, 0, len(first))
        totals = entry(game, Event.MELEE)
        results[(totals.b > totals.c) - (totals.b < totals.c)] += Fraction(1, len(rolls))
        for side, numbers in enumerate((range(len(first)), range(len(first), figures))):
            harmed[side] += harm(start, game, numbers) / len(rolls)
    return (results[1], results[0], results[-1]), harmed


@pytest.mark.parametrize("reading", chances.READINGS)
@pytest.mark.parametrize(("first", "second"), [([1, 0], [2]), ([3], [-1, 1])])
def test_a_groups_melee_agrees_with_every_roll_of_the_engine(reading, first, second):
    units = [
        [warrior(f"{side}{'x' * place}", melee=bonus) for place, bonus in enumerate(unit)]
        for side, unit in (("A", first), ("B", second))
    ]
    assert every_melee(DEFAULTS | {"melee.group": reading}, *units, [6])[0] == chances.melee(reading, first, second)


@pytest.mark.parametrize("changes", [{}, HOUSE_RULES, {"melee.flee_steps": 0}, {"melee.flee": 6}])
@pytest.mark.parametrize("foe", [warrior("B"), Profile("B", "dinosaur", 1, melee=2, hull=2)])
def test_dying_in_melee_agrees_with_every_roll_of_the_engine(changes, foe):
    rules, own = DEFAULTS | changes, warrior(melee=1)
    _, harmed = every_melee(rules, [own], [foe], FACES)
    assert harmed == [chances.harm_by_melee(rules, foe, own), chances.harm_by_melee(rules, own, foe)]


@pytest.mark.parametrize(
    ("size", "champion", "reading", "headline"),
    [
        (8, 0, "best", "The claim holds"),
        (7, 0, "best", "The claim fails"),
        (8, 1, "best", "The claim holds only against an equal"),
        (2, -4, "best", "The claim holds only against the champion"),
        (8, 1, "sum", "The claim holds"),
        (2, 1, "sum", "The claim fails"),
    ],
)
def test_the_verdict_follows_the_odds(size, champion, reading, headline):
    assert verdict(Matchup(size, 0, champion, 10), reading).headline == headline


def test_the_verdict_says_how_large_a_group_must_be():
    equal, champion = verdict(Matchup(8, 0, 1, 10), "best").reasons
    assert "loses 4.6%, ties 16.7% and wins 78.7%. It takes 8 " in equal
    assert "No group of up to 10" in champion
