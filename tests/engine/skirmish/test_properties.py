"""What holds after every action, on random tables, armies and rules."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.skirmish.abilities import Trait, Whom, auras_in
from engine.skirmish.board import in_sight
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import first_on
from engine.skirmish.rules.legality import legal_actions, why_not
from engine.skirmish.rules.setup import traits_of
from engine.skirmish.state import NOBODY, Act, Health, Kind, Wait
from engine.skirmish.surveying import board_of
from tests.engine.skirmish.random_battles import positions, random_design, simulator_for
from workbench.games.skirmish.design.parts import skirmish_of


def assert_cells_are_shared_rightly(skirmish, game, board, count):
    units, symbols = defaultdict(list), "".join(skirmish.table.rows)
    closed = {"#": ("warrior", "gun", "dinosaur"), "^": ("gun",)} | {k.symbol: k.closed_to for k in skirmish.cell_kinds}
    for number, figure in enumerate(game.figures[:count]):
        if figure.health == Health.STANDING:
            units[figure.cell].append(number)
            assert Kind(figure.kind).name.lower() not in closed.get(symbols[figure.cell], ())
            assert 0 < figure.hull <= figure.full_hull
        assert figure.kind == Kind.WARRIOR or figure.health in (Health.STANDING, Health.GONE, Health.WAITING)
    assert {cell for cell in range(board.cells) if game.field.holder[cell]} == set(units)
    for cell, members in units.items():
        figures = [game.figures[member] for member in members]
        assert [first_on(game, cell), *(figure.next for figure in figures)] == [*members, NOBODY]
        assert {figure.side + 1 for figure in figures} == {game.field.holder[cell]}
        assert len(members) == 1 or {figure.kind for figure in figures} == {Kind.WARRIOR}
        assert len(members) <= game.rules.groups_max_size


def assert_traits_follow_from_the_design(skirmish, game, count, gifts):
    """`gifts` lists each figure's artifacts. This adds up from the sentences, without the engine's masks."""
    figures, symbols = game.figures[:count], "".join(skirmish.table.rows)
    things = [[skirmish.profiles[figure.profile], *gifts[number]] for number, figure in enumerate(figures)]
    given = [
        (number, skirmish.cell(figure.cell), aura)
        for number, figure in enumerate(figures)
        if figure.health == Health.STANDING
        for thing in things[number]
        for aura in auras_in(thing.does)
    ]
    for number, figure in enumerate(figures):
        here = skirmish.cell(figure.cell)
        auras = {
            aura
            for bearer, there, aura in given
            if bearer != number
            and (figures[bearer].side == figure.side) == (aura.whom == Whom.FRIEND)
            and max(abs(here.row - there.row), abs(here.column - there.column)) <= aura.steps
        }
        parts = [traits_of(things[number][0]), *(traits_of(card.bonuses) for card in gifts[number])]
        traits = list(map(sum, zip(*parts, figure.spells, figure.curses, *(a.bonuses for a in auras), strict=True)))
        traits[Trait.ARMOUR] += sum(kind.armour for kind in skirmish.cell_kinds if kind.symbol == symbols[figure.cell])
        for trait in (Trait.ARMOUR, Trait.DICE, Trait.RANGE):
            traits[trait] = max(traits[trait], 0)
        assert figure.health >= Health.GONE or figure.traits == traits


def deeds_of(game, action):
    """Who uses up what by this action."""
    act = kind_of(action)
    if act == Act.MOVE and game.wait == Wait.MOVE:
        return [("move", member) for member in game.party.members[: game.party.size]]
    if act == Act.FIGHT:
        cell = game.figures[amount_of(action)].cell
        return [
            ("fight", n)
            for n, f in enumerate(game.figures)
            if f.cell == cell and f.cost and f.health == Health.STANDING
        ]
    return (
        [("shoot", amount_of(action))] if act == Act.SHOOT else [("heal", target_of(action))] if act == Act.HEAL else []
    )


@pytest.mark.parametrize("seed", range(80))
def test_every_action_leaves_a_sound_battle(seed):
    check_battle(seed)


def check_battle(seed):
    simulator, gifts = simulator_for(seed), defaultdict(list)
    board, count, cards = simulator.board.plain, simulator.start.sides[1].stop, simulator.start.magic.size
    lost, deeds = [], Counter()
    for game, action in positions(simulator, seed, 0):
        lost += [entry.who for entry in game.log.entries[: game.log.count] if entry.event == Event.LOST]
        assert sorted(lost) == [n for n, figure in enumerate(game.figures[:count]) if figure.health == Health.GONE]
        for side in game.sides:
            left = [figure for figure in game.figures[side.first : side.stop] if figure.health != Health.GONE]
            assert (side.left, side.points) == (len(left), sum(figure.cost for figure in left))
            assert side.waiting == sum(figure.health == Health.WAITING for figure in left) or game.wait == Wait.PLACE
        assert game.magic.size + sum(sum(side.hand) for side in game.sides) == cards
        assert_cells_are_shared_rightly(simulator.skirmish, game, board, count)
        for entry in game.log.entries[: game.log.count]:
            if entry.event == Event.ARTIFACT_GIVEN:
                gifts[entry.who].append(simulator.skirmish.artifacts[entry.a])
        if game.wait not in (Wait.SELECT, Wait.DRAW):  # these follow actions that change no figure
            assert_traits_follow_from_the_design(simulator.skirmish, game, count, gifts)
        legal = legal_actions(game, board)
        assert bool(legal) == (game.wait != Wait.OVER)
        if action is not None:
            assert action in legal
            assert (simulator.minds.choices > 1) == (len(legal) > 1)
            deeds.update((game.phase_count, *deed) for deed in deeds_of(game, action))
    assert set(deeds.values()) <= {1}


@pytest.mark.parametrize("seed", range(80, 90))
def test_the_listed_actions_are_those_that_are_not_refused(seed):
    simulator = simulator_for(seed)
    board, figures = simulator.board.plain, range(simulator.start.sides[1].stop + 1)
    ranges = {
        Act.END: [[0], [0]],
        Act.ROLL: [[0], [0]],
        Act.DRAW: [[0], [0]],
        Act.CONTINUE: [[0], [0]],
        Act.MOVE: [range(board.cells), [0]],
    }
    ranges |= {Act.CAST: [figures, range(6)], Act.SHOOT: [figures, figures], Act.FIGHT: [figures, figures]}
    every = [
        action_of(act, t, a) for act in Act for t in ranges.get(act, [figures])[0] for a in ranges.get(act, [0, [0]])[1]
    ]

    def meaning(game, action):
        """Any figure of a unit names it."""
        act, target, other = kind_of(action), target_of(action), amount_of(action)
        if act == Act.FIGHT:
            return act, game.figures[target].cell, game.figures[other].cell
        return (act, game.figures[target].cell, other) if act in (Act.SELECT, Act.CAST, Act.PICK) else action

    for _, (game, _) in zip(range(150), positions(simulator, seed, 0), strict=False):
        allowed, listed = (
            [each for each in every if why_not(game, board, each) == Refusal.NONE],
            legal_actions(game, board),
        )
        assert set(listed) <= set(allowed)
        assert {meaning(game, each) for each in allowed} == {meaning(game, each) for each in listed}


def crosses_inside(start, end, cell):
    """Whether the line between two centres passes through the open square of a cell."""
    enters, leaves = Fraction(0), Fraction(1)
    for a, b, middle in zip(start, end, cell, strict=True):
        if a == b and a != middle:
            return False
        if a != b:
            edges = [Fraction(2 * (middle - a) + side, 2 * (b - a)) for side in (-1, 1)]
            enters, leaves = max(enters, min(edges)), min(leaves, max(edges))
    return enters < leaves


@pytest.mark.parametrize("seed", range(8))
def test_sight_is_symmetric_and_follows_the_straight_line(seed):
    skirmish = skirmish_of(random_design(seed))
    table, hides = skirmish.table, "".join(kind.symbol for kind in skirmish.cell_kinds if kind.hides)
    board, blocked = board_of(skirmish).plain, [cell[1:] for cell in table.cells("#")]
    for (one, start), (other, end) in combinations(enumerate(table.cells()), 2):
        hiding = [cell[1:] for cell in table.cells(hides) if cell not in (start, end)] if hides else []
        is_clear = not any(crosses_inside(start[1:], end[1:], cell) for cell in blocked + hiding)
        assert in_sight(board, one, other) == in_sight(board, other, one) == is_clear


@pytest.mark.parametrize("seed", range(100, 130))
def test_compiled_and_uncompiled_rules_play_the_same_battles(seed):
    simulator = simulator_for(seed)
    assert np.array_equal(simulator.play(seed, 2, 3).rows, simulator.play_uncompiled(seed, 2, 3))


def test_points_lost_add_up_by_cause_phase_and_destroyer():
    simulator = simulator_for(3)
    totals = dict(zip(simulator.columns, simulator.play(0, 0, 200).rows.sum(axis=0), strict=True))
    sums = {
        sum(n for name, n in totals.items() if name.startswith(start))
        for start in ("points_lost", "lost_to", "lost_in", "destroyed_by")
    }
    assert len(sums) == 1
    assert sums.pop() > 0


@pytest.mark.parametrize("seed", range(6))
def test_the_boards_lists_give_the_battles_that_searching_does(seed, monkeypatch):
    simulator = simulator_for(seed)
    listed = simulator.play(seed, 0, 1).rows
    monkeypatch.setattr("engine.skirmish.rules.destinations.LISTED_STEPS", 0)
    assert np.array_equal(simulator.play_uncompiled(seed, 0, 1), listed)
