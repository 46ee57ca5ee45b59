"""This module builds one army by hand: from a list of figures to their places in the zone."""

from collections.abc import Mapping

from engine.skirmish.components import MAX_ARMY, PROFILE_LIMITS, SIDES
from workbench.games.skirmish.armies.scenario import Scenario
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded

_ANY_COST = MAX_ARMY * PROFILE_LIMITS["cost"][1]


def building_scenario(design: Design) -> Scenario:
    """Return the scenario in which lists are built by hand. With no points limit, they may cost anything."""
    return Scenario(design, [int(design.rules["army.points"]) or _ANY_COST] * SIDES)


def side_named(design: Design, army: str) -> int:
    """Return the side of an army that is given by its name, or as "1" or "2"."""
    names = design.game.seats(design)
    sides = {str(side + 1): side for side in range(SIDES)} | {folded(name): side for side, name in enumerate(names)}
    if folded(army) not in sides:
        choices = " and ".join(map(shown, names))
        raise InputError(f"There is no army called {shown(army)}.{did_you_mean(army, names)} The armies are {choices}.")
    return sides[folded(army)]


def with_list(design: Design, side: int, figures: Mapping[str, int]) -> Design:
    """Return the design with a side's list, which counts its reinforcements too, checked and deployed."""
    scenario = building_scenario(design)
    return scenario.fielding({side: scenario.counts_of(figures)})
