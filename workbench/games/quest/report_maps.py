"""The travel maps that a report shows of a quest."""

from collections.abc import Iterator

from engine.quest.layout import NOWHERE
from workbench.design import Design
from workbench.games.quest import overlays
from workbench.games.quest.overlays import Question
from workbench.games.quest.queries import playable_layout
from workbench.views.overlay import Overlay


def report_maps(design: Design) -> Iterator[tuple[str, Overlay]]:
    """For a hero who carries nothing. They are about the shop, or else the first home."""
    layout = playable_layout(design)
    has_shop = layout.shop != NOWHERE
    hub = layout.shop if has_shop else next(spot for spot in layout.homes if spot != NOWHERE)
    name, question = "the shop" if has_shop else "home", Question(design, layout, hub, {})
    yield f"Turns to {name}", overlays.to_here(question)
    yield f"Turns from {name}", overlays.from_here(question)
    yield "Nearest home", overlays.nearest_home(question)
    yield "Chokepoints", overlays.chokepoints(question)
    for aid in ("railway", "portals", "canoe"):
        yield f"Saved by the {aid}", overlays.savings(Question(design, layout, hub, {"aid": aid}))
