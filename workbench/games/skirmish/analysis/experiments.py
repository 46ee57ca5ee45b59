"""This module declares how the worth of figures' abilities, magic cards and artifacts is measured.

What a whole figure should cost is the question of `armies/`, which lets lists choose between figures.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from engine.common.actions import target_of
from engine.common.batch import Rows
from engine.common.decks import NO_CARD, take
from engine.common.stand_ins import STAND_IN
from engine.runtime.records import clone
from engine.skirmish.components import MAX_PROFILES, SIDES, Goal, Placement, Profile, Skirmish
from engine.skirmish.rules.artifacts import give_artifact
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Game, Health, Phase, Wait
from workbench.analysis.worth.experiments import (
    Contrast,
    Experiment,
    Experiments,
    Pricing,
    Setup,
    Winners,
    Wins,
    seat_by_seat,
)
from workbench.games.skirmish.analysis.syllabus import taught
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.design.parts import skirmish_of, things_of
from workbench.model.design import Design
from workbench.model.made_bots import before_lessons, lessons_of

_GAMES = 4_000
#: What an army's points are worth is measured by leaving one of this many parts of it at home, each for a few battles.
_PARTS, _BATTLES_A_PART = 8, 25
#: Every price comes from the same battles, so trying one more costs nothing.
_TRIES = 60
_FAIR = "The points of figures that{} would cancel the gain if they stayed at home."


def _simulator(skirmish: Skirmish, bots: Sequence[str]) -> SkirmishSimulator:
    return taught(SkirmishSimulator(skirmish, before_lessons(bots, STAND_IN)), [lessons_of(bot) for bot in bots])


def _winners(simulator: SkirmishSimulator, start: Game | None = None) -> Winners:
    winner = simulator.columns.index("winner")
    return lambda seed, first, count: simulator.play(seed, first, count, start).rows[:, winner]


@dataclass(frozen=True)
class _AsDesigned:
    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        return _winners(_simulator(skirmish_of(design), bots))


@dataclass(frozen=True)
class _WithMagic:
    side: int
    card: int

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        simulator = _simulator(skirmish_of(design), bots)
        start = clone(simulator.start)
        take(start.magic, self.card)
        start.sides[self.side].hand[self.card] += 1
        return _winners(simulator, start)


@dataclass(frozen=True)
class _WithArtifact:
    """One side starts with an artifact, on the figure that an all-rounder would give it to."""

    side: int
    artifact: int

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        skirmish = skirmish_of(design)
        simulator = _simulator(skirmish, bots)
        start = clone(simulator.start)
        start.artifact = self.artifact
        asked = replace(clone(start), side=self.side, actor=self.side, phase=Phase.ARTIFACT, wait=Wait.GIVE)
        if any(each.side == self.side and each.health == Health.STANDING and each.cost for each in start.figures):
            bearer = target_of(SkirmishSimulator(skirmish, [STAND_IN] * SIDES).choose(asked))
            give_artifact(start, simulator.program.plain, bearer)
        start.artifact = NO_CARD
        return _winners(simulator, start)


@dataclass(frozen=True)
class _WithoutAbilities:
    """One side's figures of one profile lose their abilities. The enemy's, if it has any, keep theirs."""

    side: int
    figure: str

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        skirmish = skirmish_of(design)
        own, enemy = skirmish.armies[self.side], skirmish.armies[1 - self.side]
        profile = next(each for each in skirmish.profiles if each.name == self.figure)
        if all(unit.figure != self.figure for unit in enemy.units):
            profiles = tuple(_plain(each) if each is profile else each for each in skirmish.profiles)
            return _winners(_simulator(replace(skirmish, profiles=profiles), bots))
        twin = max((each.name for each in skirmish.profiles), key=len) + " plain"
        units = tuple(replace(unit, figure=twin) if unit.figure == self.figure else unit for unit in own.units)
        goals = tuple(Goal("destroy", twin) if goal == Goal("destroy", self.figure) else goal for goal in enemy.goals)
        armies = replace(own, units=units), replace(enemy, goals=goals)
        profiles = (*skirmish.profiles, replace(_plain(profile), name=twin))
        changed = replace(skirmish, profiles=profiles, armies=armies[::-1] if self.side else armies)
        return _winners(_simulator(changed, bots))


@dataclass(frozen=True)
class _ShortHanded:
    """One side leaves a part of its army at home. Which part follows from the battle's number."""

    side: int

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        skirmish = skirmish_of(design)
        army, parts = skirmish.armies[self.side], _parts(skirmish, self.side)

        @cache
        def without(part: int) -> Winners:
            left = (replace(unit, count=unit.count - parts[part][place]) for place, unit in enumerate(army.units))
            armies = list(skirmish.armies)
            armies[self.side] = replace(army, units=tuple(unit for unit in left if unit.count))
            return _winners(_simulator(replace(skirmish, armies=tuple(armies)), bots))

        def play(seed: int, first: int, count: int) -> Rows:
            numbers = np.arange(first, first + count)
            stretches = np.split(numbers, np.flatnonzero(numbers[1:] % _BATTLES_A_PART == 0) + 1)
            starts = [int(each[0]) if count else first for each in stretches]
            return np.concatenate(
                [
                    without(start // _BATTLES_A_PART % len(parts))(seed, start, len(each))
                    for start, each in zip(starts, stretches, strict=True)
                ]
            )

        return play


def experiments(design: Design) -> Experiments:
    """Declare an experiment for each figure, magic card and artifact."""
    in_play = InPlay(design)
    return Experiments((*_figures(in_play), *_cards(in_play)), _GAMES)


def _plain(profile: Profile) -> Profile:
    return replace(profile, does=(), flies=False, lobs=False, blast=0, steps=0, healing=0)


def _figures(in_play: InPlay) -> Iterator[Experiment]:
    for row, (figure_id, profile) in enumerate(things_of(in_play.design, "figures").items()):
        experiment = partial(Experiment, kind="figures", id=figure_id, name=profile.name)
        counts = {side: own[row] for side, own in enumerate(in_play.counts) if own[row]}
        if profile == _plain(profile):
            yield experiment(note="It has no ability. The search for armies tells whether its cost is fair.", gain=())
        elif not counts:
            yield experiment(note="No army fields it.", gain=None)
        elif len(counts) == SIDES and len(in_play.skirmish.profiles) == MAX_PROFILES:
            yield experiment(note="The design has no room for one more kind of figure, to compare it with.", gain=None)
        else:
            gain = seat_by_seat(list(counts), lambda _: _AsDesigned(), partial(_WithoutAbilities, figure=profile.name))
            yield experiment(
                note="Only its abilities: its army, against the same army in which these figures have no sentence, "
                "flight, lob, blast, extra steps or healing.",
                gain=gain,
                pricing=_pricing(in_play.skirmish, gain, counts, _FAIR.format(", for each such figure,")),
            )


def _cards(in_play: InPlay) -> Iterator[Experiment]:
    kinds: list[tuple[str, Callable[[int, int], Setup], str]] = [
        ("magic", _WithMagic, "An army that starts with one in its hand, against one that does not."),
        ("artifacts", _WithArtifact, "An army in which a figure starts with it, against one in which none does."),
    ]
    for kind, having, note in kinds:
        for number, (card_id, card) in enumerate(things_of(in_play.design, kind).items()):
            setups = [having(side, number) for side in range(SIDES)]
            gain = seat_by_seat(range(SIDES), setups.__getitem__, lambda _: _AsDesigned())
            pricing = _pricing(in_play.skirmish, gain, dict.fromkeys(range(SIDES), 1), _FAIR.format(""))
            yield Experiment(kind=kind, id=card_id, name=card.name, note=note, gain=gain, pricing=pricing)


def _pricing(skirmish: Skirmish, gain: Contrast, copies: dict[int, int], meaning: str) -> Pricing | None:
    """Price a gain in army points. `copies` says how many times each side that has the thing pays for it."""
    if not all(_parts(skirmish, side) for side in copies):
        return None
    costs = {profile.name: profile.cost for profile in skirmish.profiles}

    def points(units: Sequence[Placement], counts: Counter[int]) -> int:
        return sum(costs[unit.figure] * counts[place] for place, unit in enumerate(units))

    parts = {side: _parts(skirmish, side) for side in copies}
    spare = {side: points(skirmish.armies[side].units, sum(parts[side], Counter())) for side in copies}

    def gain_at(price: int) -> Contrast:
        weights = {side: price * count * len(parts[side]) / spare[side] / len(copies) for side, count in copies.items()}
        paying = (Wins(_ShortHanded(side), side, weight) for side, weight in weights.items())
        return (*gain, *paying, *(Wins(_AsDesigned(), side, -weight) for side, weight in weights.items()))

    most = max(1, min(spare[side] // count for side, count in copies.items()))
    return Pricing(gain_at=gain_at, coin="army point", meaning=meaning, most=most, tries=_TRIES)


def _parts(skirmish: Skirmish, side: int) -> list[Counter[int]]:
    """Deal an army's figures into parts of about one cost, each as a count by the unit's place in the list.

    A figure that the enemy must destroy is in no part, and an army that cannot spare two figures has none.
    """
    costs, units = {profile.name: profile.cost for profile in skirmish.profiles}, skirmish.armies[side].units
    hunted = {goal.subject for goal in skirmish.armies[1 - side].goals if goal.kind == "destroy"}
    spare = [place for place, unit in enumerate(units) if unit.figure not in hunted for _ in range(unit.count)]
    parts = [Counter[int]() for _ in range(min(_PARTS, len(spare)))]
    for place in sorted(spare, key=lambda place: -costs[units[place].figure]):
        min(parts, key=lambda part: sum(costs[units[each].figure] * count for each, count in part.items()))[place] += 1
    return parts if len(parts) > 1 else []
