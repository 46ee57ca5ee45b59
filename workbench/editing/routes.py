"""This module reads and changes the order of a route's stops, such as the stations of a railway."""

from collections.abc import Callable, Sequence
from math import dist

from engine.common.grid import Cell
from workbench.editing.declarations import Route, editor_of
from workbench.editing.rebuild import with_key
from workbench.files.designs.place_names import read_cell
from workbench.model.design import Design
from workbench.model.errors import InputError


def listed_stops(design: Design, key: str) -> list[Cell] | None:
    """Return the cells in the design's own list that are stops, each once; or None if the order is automatic."""
    listed = design.data().get(key)
    if listed is None:
        return None
    painted = design.maps[0].cells(_route(design, key).symbol)
    cells = (read_cell(name, design.maps) for name in listed)
    return list(dict.fromkeys(cell for cell in cells if cell and cell in painted))


def route_stops(design: Design, key: str) -> list[Cell]:
    """Return every stop in order, with any that the design's list leaves out at the end."""
    return list(dict.fromkeys([*(listed_stops(design, key) or ()), *_route(design, key).automatic(design)]))


def reorder_route(design: Design, key: str, stops: Sequence[Cell] | None) -> Design:
    """Return the design with its stops in this order. None goes back to the automatic order."""
    route = _route(design, key)
    if stops is None:
        return with_key(design, key, None)
    if sorted(stops) != sorted(route.automatic(design)):
        raise InputError(f"The {route.title.lower()} must list every {route.noun} of the main map once.")
    return with_key(design, key, [str(stop) for stop in stops])


def keeping_order(before: Design, after: Design, where: Callable[[Cell], Cell | None]) -> Design:
    """Return `after`, with a route's old order written out if its automatic one would now make another ring."""
    for route in editor_of(before.game).routes:
        if listed_stops(before, route.key) is None:
            old, new = list(filter(None, map(where, route.automatic(before)))), route.automatic(after)
            if new and all(old != new[start:] + new[:start] for start in range(len(new))):
                after = reorder_route(after, route.key, old)
    return after


def joining_index(ring: Sequence[Cell | None], stop: Cell) -> int:
    """Return the place where a new stop adds least to the ring's length. None is an entry that is no cell."""
    points = [(index, cell[1:]) for index, cell in enumerate(ring) if cell]
    detours = {
        index + 1: round(dist(here, stop[1:]) + dist(stop[1:], there) - dist(here, there), 9)
        for (index, here), (_, there) in zip(points, points[1:] + points[:1], strict=True)
    }
    return min(reversed(detours), key=detours.__getitem__, default=len(ring))


def _route(design: Design, key: str) -> Route:
    return {route.key: route for route in editor_of(design.game).routes}[key]
