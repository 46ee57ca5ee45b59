"""This module holds what an overlay is asked: about which spot, for which hero, and with which of the choices."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from engine.common.grid import Cell
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.movement import Movement, crosses_of
from engine.quest.things import HeroCard, ItemKind
from workbench.analysis.board_survey import Picks
from workbench.games.quest.board.reach_and_travel import home_for
from workbench.games.quest.board.traveller import Traveller, left_out_text, travel_items
from workbench.games.quest.design.spots import cells_of, spot_title
from workbench.model.design import Design
from workbench.model.overlay import Shade

PLAIN_HERO = "a plain hero"


def hub_of(layout: Layout) -> int:
    """Return the spot that heroes head for first: the shop, or else one that a goal names, or NOWHERE."""
    return next((spot for spot in (layout.shop, *layout.targets) if spot != NOWHERE), NOWHERE)


def choice_of(item: ItemKind) -> str:
    """Return what the page's controls call an item."""
    return item.id.replace("_", " ")


def traveller_of(layout: Layout, kit: Iterable[str], hero: object) -> Traveller:
    """Read who travels from the designer's picks. Those that name nothing in this design are passed over."""
    items = frozenset(item.id for item in layout.quest.items if choice_of(item) in kit)
    return Traveller(layout, items, next((card for card in layout.quest.heroes if card.name == hero), None))


def short_cuts(layout: Layout) -> tuple[str, ...]:
    """List what may save a traveller turns: the railway, the portals, any links, and the items that change a walk."""
    items = sorted(choice_of(item) for item in travel_items(layout.quest) if item.id != "handbook")
    return ("railway", "portals", *(["links"] if layout.links else []), *items)


def weapons(layout: Layout) -> dict[str, int]:
    """Return the range of each item and hero that has one, by name."""
    things: list[ItemKind | HeroCard] = [*layout.quest.items, *layout.quest.heroes]
    return {thing.name: thing.bonuses.range for thing in things if thing.bonuses.range}


def usual_weapon(layout: Layout) -> str:
    """Name the weapon of middling range, or return "" if the design has none."""
    ranges = weapons(layout)
    return sorted(ranges, key=ranges.__getitem__)[len(ranges) // 2] if ranges else ""


@dataclass(frozen=True)
class Question:
    """A `Question` is what an overlay is asked about: a design, the clicked spot and the designer's picks."""

    design: Design
    layout: Layout
    spot: int
    picks: Picks

    @property
    def traveller(self) -> Traveller:
        """This is the picked hero, with the picked items."""
        return traveller_of(self.layout, self.picks.get("kit", ()), self.picks.get("hero"))

    @property
    def movement(self) -> Movement:
        """This is how the traveller moves."""
        return self.traveller.movement

    def exactly(self, caption: str) -> str:
        """Add to the caption of an exact answer what it leaves out."""
        return f"{caption} {left_out_text(self.traveller.left_out())}".rstrip()

    @property
    def home(self) -> int:
        """The hero may enter this home, counted from 0. A clicked home is the hero's own."""
        return home_for(self.layout, None, self.spot)

    @property
    def here(self) -> str:
        """Captions call the clicked spot by this name."""
        return self.title(self.spot)

    def title(self, spot: int) -> str:
        """Name a spot for a caption or a tip."""
        return spot_title(self.design, spot)

    def starts(self) -> list[int]:
        """List where the traveller can be at the start of a turn."""
        layout, crosses = self.layout, crosses_of(self.movement)
        spots = (spot for spot in standing_spots(layout) if not layout.is_closed(spot, crosses))
        return [spot for spot in spots if layout.terrain[spot] != Terrain.WAY_BACK]

    def shades(self, by_spot: Mapping[int, Shade]) -> dict[Cell, Shade]:
        """Spread shades from spots to cells. A place is tinted all over, and labelled once."""
        return {
            cell: replace(shade, label="") if index else shade
            for spot, shade in by_spot.items()
            for index, cell in enumerate(cells_of(self.layout, spot))
        }
