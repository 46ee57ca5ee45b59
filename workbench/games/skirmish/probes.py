"""The trick that the rules of Fantasy Skirmish invite. Its bot is in `engine/skirmish/bots/characters.py`."""

from math import ceil

from engine.skirmish.components import SIDES, muster
from workbench.analysis.estimates import Numbers
from workbench.analysis.probes import Probe, ProbeFigure, rotations
from workbench.analysis.sample import Sample
from workbench.design import Design
from workbench.games.skirmish.parts import skirmish_of

_HONEST = "all-rounder"
#: Of the largest group that an army could form. Some warriors fall on the way, and units do not always add up.
_GIANT = 0.75


def probes(design: Design) -> tuple[Probe, ...]:
    """For each army that has warriors to gather."""
    skirmish = skirmish_of(design)
    warriors = [each for each in muster(skirmish) if skirmish.profiles[each.profile].kind == "warrior"]
    units = [{each.cell for each in warriors if each.side == side} for side in range(SIDES)]
    most = [
        min(sum(each.side == side for each in warriors), int(design.rules["groups.max_size"])) for side in range(SIDES)
    ]
    seatings = tuple(
        seating
        for seating in rotations(["giant-group", _HONEST], [_HONEST] * SIDES)
        if len(units[seating.seats[0]]) > 1 and most[seating.seats[0]] > 1
    )
    giant_group = Probe(
        key="giant_group",
        title="Forming one giant group",
        trick="An army holds its warriors back until they stand on one cell, or on as few as the rules allow. "
        "One roll then moves them all, and they all roll in a melee that can cost only one of them.",
        who="the army that gathers",
        seatings=seatings,
        came_off=lambda sample, seats: _largest_group(sample, seats) >= ceil(_GIANT * most[seats[0]]),
        figures=(ProbeFigure("largest_group", "Warriors in its largest group", _largest_group),),
        parameters=("groups.max_size", "melee.group", "manoeuvre.units"),
    )
    return (giant_group,) if seatings else ()


def _largest_group(sample: Sample, seats: tuple[int, ...]) -> Numbers:
    return sample[f"largest_group_{seats[0] + 1}"]
