"""This module declares the trick that the rules of Fantasy Skirmish invite: one giant group.

Its bot is in `engine/skirmish/bots/characters.py`.
"""

from functools import partial
from math import ceil
from typing import cast

from engine.skirmish.components import SIDES, muster
from engine.skirmish.events import Event
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.sample import Sample
from workbench.analysis.probes.declarations import Probe, ProbeFigure, Seating
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.play.position import SkirmishPosition
from workbench.model.design import Design
from workbench.play.position import Position

_HONEST = "all-rounder"
#: A group counts as giant from this share of the largest that the army could form.
#: Some warriors fall on the way, and units do not always add up.
_GIANT = 0.75


def probes(design: Design) -> tuple[Probe, ...]:
    """Return a probe for each army that has warriors to gather.

    The armies differ, so an average could hide what one of them gains.
    """
    skirmish, found = skirmish_of(design), []
    warriors = [each for each in muster(skirmish) if skirmish.profiles[each.profile].kind == "warrior"]
    for side, army in enumerate(skirmish.armies):
        cells = [each.cell for each in warriors if each.side == side]
        most = min(len(cells), int(design.rules["groups.max_size"]))
        if len(set(cells)) > 1 and most > 1:
            found.append(_giant_group(side, army.name, max(ceil(_GIANT * most), 2)))
    return tuple(found)


def _giant_group(side: int, army: str, giant: int) -> Probe:
    bots = tuple("giant-group" if each == side else _HONEST for each in range(SIDES))
    return Probe(
        key=f"giant_group_{side + 1}",
        title=f"One giant group for {army}",
        trick="The army holds its warriors back until they stand on one cell, or on as few as the rules allow. "
        "One roll then moves them all, and they all roll in a melee that can cost only one of them.",
        who=army,
        seatings=(Seating(bots, (_HONEST,) * SIDES, (side,)),),
        came_off=lambda sample, seats: _largest_group(sample, seats) >= giant,
        just_used=partial(_forms_a_group, giant),
        figures=(ProbeFigure("largest_group", "Warriors in its largest group", _largest_group),),
        parameters=("groups.max_size", "melee.group", "manoeuvre.units"),
    )


def _largest_group(sample: Sample, seats: tuple[int, ...]) -> Numbers:
    return sample[f"largest_group_{seats[0] + 1}"]


def _forms_a_group(least: int, position: Position, seats: tuple[int, ...]) -> bool:
    """Tell whether, in the step before this position, the army in these seats gathered so many warriors."""
    state = cast(SkirmishPosition, position).state
    joined = state.find_all(Event.JOINED)
    return any(entry.b >= least and state.game.figures[entry.who].side in seats for entry in joined)
