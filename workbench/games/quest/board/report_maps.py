"""This module chooses the travel maps that a report shows of a quest."""

from collections.abc import Iterator

from engine.quest.layout import NOWHERE
from engine.quest.movement.graph import crossings
from workbench.games.quest.board import overlays
from workbench.games.quest.board.question import Question, choice_of, hub_of
from workbench.games.quest.board.reach_and_travel import playable_layout
from workbench.model.design import Design
from workbench.model.overlay import Overlay

#: "Turns from" solves a journey to every cell, which grows with the square of the board and cannot be cancelled.
_MOST_CELLS_AS_TARGETS = 2000
_MOST_ITEMS = 3


def report_maps(design: Design) -> Iterator[tuple[str, Overlay]]:
    """Yield each map with its title, for a hero who carries nothing.

    Short cuts are measured to the first home, as few help towards a central shop; in a race, to its goal.
    """
    layout = playable_layout(design)
    home = next(iter(layout.painted_homes.values()))
    hub = home if hub_of(layout) == NOWHERE else hub_of(layout)
    is_race = hub not in (home, layout.shop)
    question = Question(design, layout, hub, {})
    name = "home" if hub == home else "the shop" if hub == layout.shop else question.here
    yield f"Turns to {name}", overlays.to_here(question)
    if len(layout.cells) <= _MOST_CELLS_AS_TARGETS and not is_race:
        yield f"Turns from {name}", overlays.from_here(question)
    if layout.caches:
        yield "Nearest home", overlays.nearest_home(question)
    yield "Chokepoints", overlays.chokepoints(question)
    present = {"railway": layout.stations, "portals": layout.portals_work, "links": layout.links}
    aids = [aid for aid, is_there in present.items() if is_there]
    aids += [choice_of(item) for item in layout.quest.items if item.id in crossings(layout)][:_MOST_ITEMS]
    for aid in aids:
        yield f"Saved by the {aid}", overlays.savings(Question(design, layout, hub if is_race else home, {"aid": aid}))
