"""This module chooses the maps that a report shows of a battle, with the armies as they start."""

from collections.abc import Iterator

from workbench.games.skirmish.board import overlays
from workbench.games.skirmish.board.unit_prospects import Prospects
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.overlay import Overlay


def report_maps(design: Design) -> Iterator[tuple[str, Overlay]]:
    """Yield each map with its title. Reach and threats are for the unit of each army nearest to the enemy."""
    skirmish = skirmish_of(design)
    prospects, number = Prospects(skirmish), skirmish.cell_number
    for side, army in enumerate(skirmish.armies):
        yield f"Under fire from {army.name}", overlays.exposure(skirmish, side)
    for side, army in enumerate(skirmish.armies):
        gaps = [
            (prospects.land.straight(number(unit.cell), number(enemy.cell)), unit)
            for unit in prospects.units
            if unit.side == side
            for enemy in prospects.enemies(unit)
        ]
        if gaps:
            _, front = min(gaps, key=lambda gap: gap[0])
            yield f"{army.name}: reach of the front unit", overlays.reach(prospects, front, {"roll": overlays.ANY_ROLL})
            yield f"{army.name}: threats to the front unit", overlays.threats(prospects, front, {})
    yield "Open ground", overlays.exposure(skirmish, None)
