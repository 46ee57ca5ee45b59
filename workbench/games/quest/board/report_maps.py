"""This module chooses the travel maps that a report shows of a quest."""

from collections.abc import Iterator

from engine.quest.layout import NOWHERE
from workbench.games.quest.board import overlays
from workbench.games.quest.board.overlays import Question
from workbench.games.quest.board.reach_and_travel import playable_layout
from workbench.model.design import Design
from workbench.model.overlay import Overlay

#: "Turns from" solves a journey to every cell, which grows with the square of the board and cannot be cancelled.
_MOST_CELLS_AS_TARGETS = 2000


def report_maps(design: Design) -> Iterator[tuple[str, Overlay]]:
    """Yield each map with its title, for a hero who carries nothing.

    Short cuts are measured to the first home, as few help towards a central shop.
    """
    layout = playable_layout(design)
    has_shop = layout.shop != NOWHERE
    home = next(spot for spot in layout.homes if spot != NOWHERE)
    hub = layout.shop if has_shop else home
    name, question = "the shop" if has_shop else "home", Question(design, layout, hub, {})
    yield f"Turns to {name}", overlays.to_here(question)
    if len(layout.cells) <= _MOST_CELLS_AS_TARGETS:
        yield f"Turns from {name}", overlays.from_here(question)
    yield "Nearest home", overlays.nearest_home(question)
    yield "Chokepoints", overlays.chokepoints(question)
    for aid in ("railway", "portals", "canoe"):
        yield f"Saved by the {aid}", overlays.savings(Question(design, layout, home, {"aid": aid}))
