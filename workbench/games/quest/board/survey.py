"""This module lists the overlays, tables and graphs that the Board page offers for a quest."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.common.grid import Cell
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.journeys import roll_counts
from workbench.analysis.board_survey import Option, OverlayKind, Picks, Survey, SurveyTable
from workbench.games.quest.board import overlays
from workbench.games.quest.board.graphs import board_graph, landmark_network
from workbench.games.quest.board.overlays import ANY_ROLL
from workbench.games.quest.board.question import (
    PLAIN_HERO,
    Question,
    choice_of,
    hub_of,
    short_cuts,
    traveller_of,
    usual_weapon,
    weapons,
)
from workbench.games.quest.board.reach_and_travel import WITHIN_TURNS, playable_layout, refusing_too_many_moves
from workbench.games.quest.board.structure import structure_notes
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.board.traveller import Traveller, travel_items
from workbench.games.quest.design.spots import layout_of, spot_title
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.overlay import Overlay
from workbench.model.wording import capitalised

if TYPE_CHECKING:
    import pandas as pd

_TURNS = Option("turns", "Turns", "row", tuple(str(turns) for turns in range(1, WITHIN_TURNS + 1)), "3")
_FROM_A_CELL = (overlays.rolls, overlays.from_here)

OptionsOf = Callable[[Layout], list[Option]]


def _traveller(layout: Layout, key: str = "kit", without: str = "") -> list[Option]:
    """Offer the items that change a walk, and the heroes if any of them travels in a way of their own."""
    quest, options = layout.quest, []
    if items := tuple(choice_of(item) for item in travel_items(quest) if item.id != without):
        options.append(Option(key, "Kit", "several", items, (), "What the hero holds. They can always pay the fare."))
    if any(Traveller(layout, hero=hero).movement != Traveller(layout).movement for hero in quest.heroes):
        heroes = (PLAIN_HERO, *(hero.name for hero in quest.heroes))
        options.append(Option("hero", "Hero", "one", heroes, PLAIN_HERO, "A hero also has their starting items."))
    return options


def _roll(layout: Layout) -> list[Option]:
    return [Option("roll", "Roll", "row", (ANY_ROLL, *map(str, roll_counts(layout))), ANY_ROLL)]


def _turns(layout: Layout) -> list[Option]:
    return [_TURNS]


def _aid(layout: Layout) -> list[Option]:
    return [Option("aid", "Saved by", "one", short_cuts(layout), "links" if layout.links else "railway")]


def _weapon(layout: Layout) -> list[Option]:
    return [Option("weapon", "Weapon", "one", tuple(weapons(layout)), usual_weapon(layout))] if weapons(layout) else []


def _kind(
    answer: Callable[[Question], Overlay],
    title: str,
    help: str,
    *options: OptionsOf,
    uses_cell: bool = True,
    needs_cell: bool = True,
) -> OverlayKind:
    def ask(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
        layout = playable_layout(design)
        # Before the first click the shop is asked about, so that there is something to see. In a race, the start or
        # the finish is.
        usual = layout.homes[0] if layout.shop == NOWHERE and answer in _FROM_A_CELL else hub_of(layout)
        spot = layout.spots[layout.numbers[cell]] if cell is not None and cell in layout.numbers else usual
        if needs_cell and spot == NOWHERE:
            return Overlay("Click a cell.")
        if needs_cell and not layout.may_hold_a_hero(spot):
            return Overlay(f"No hero can stand on {layout.name(spot)}. Click another cell.")
        with refusing_too_many_moves(design):
            return answer(Question(design, layout, spot, picks))

    def draw(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
        try:
            return ask(design, cell, picks)
        except InputError as error:
            return Overlay(str(error))

    def options_of(design: Design) -> tuple[Option, ...]:
        return tuple(option for offer in options for option in offer(layout_of(design)))

    return OverlayKind(answer.__name__, title, help, draw, options_of, uses_cell)


def _mean(turns: NDArray[np.floating]) -> float | None:
    return round(float(turns.mean()), 2) if turns.size and np.isfinite(turns).all() else None


def homes_table(design: Design, picks: Picks) -> "pd.DataFrame":
    """Compare the homes by their exact expected turns to the shop, caches and goals, and back with their load."""
    import pandas as pd

    layout = playable_layout(design)
    traveller = traveller_of(layout, picks.get("gear", ()), picks.get("hero"))
    loads = (goal.subject for goal in layout.quest.goals if goal.kind == "bring")
    load = "handbook" if layout.brings_handbook else next(loads, "")
    out, homeward = traveller.movement, (traveller.holding(load) if load else traveller).movement
    shop = [layout.shop] if layout.shop != NOWHERE else []
    targets = {f"To {spot_title(design, spot)}": spot for spot in layout.targets if spot not in (NOWHERE, layout.shop)}
    rows = []
    with refusing_too_many_moves(design):
        for home, spot in layout.painted_homes.items():
            to_caches = turns_to(layout, out, home, layout.caches)[spot]
            back = turns_to(layout, homeward, home, [spot])[:, 0]
            rows.append(
                (
                    capitalised(spot_title(design, spot)),
                    _mean(turns_to(layout, out, home, shop)[spot]),
                    _mean(np.sort(to_caches)[:1]),
                    _mean(to_caches),
                    _mean(back[layout.caches]),
                    _mean(back[shop]),
                    *(_mean(turns_to(layout, out, home, [target])[spot]) for target in targets.values()),
                )
            )
    columns = ["Home", "To the shop", "To the nearest cache", "To a cache", "Back from a cache", "Back from the shop"]
    table = pd.DataFrame(rows, columns=[*columns, *targets]).astype(dict.fromkeys([*columns[1:], *targets], float))
    unused = [name for name in columns[1:] if not (shop if "shop" in name else layout.caches)]
    return table if layout.brings_handbook else table.drop(columns=unused)


SURVEY = Survey(
    overlays=(
        _kind(overlays.rolls, "Where a roll can end", "Each roll's destinations, with the path.", _roll, _traveller),
        _kind(overlays.to_here, "Turns to here", "Expected turns from every cell to the clicked one.", _traveller),
        _kind(
            overlays.from_here, "Turns from here", "Expected turns from the clicked cell to every other.", _traveller
        ),
        _kind(
            overlays.within,
            "Chance of arriving in time",
            "The chance of getting here in so many turns.",
            _turns,
            _traveller,
        ),
        _kind(
            overlays.savings, "Turns saved", "What the railway, portals, links or an item are worth.", _aid, _traveller
        ),
        _kind(overlays.railway, "Railway", "The ring, with the chance of each stop.", needs_cell=False),
        _kind(overlays.portals, "Portals", "Where portal cards lead, and the ways back.", needs_cell=False),
        _kind(
            overlays.nearest_home, "Nearest home", "Whose each cache is.", _traveller, uses_cell=False, needs_cell=False
        ),
        _kind(overlays.chokepoints, "Chokepoints", "Where walks crowd together.", uses_cell=False, needs_cell=False),
        _kind(overlays.lines_of_fire, "Lines of fire", "What a weapon can hit from the clicked cell.", _weapon),
    ),
    tables=(
        SurveyTable(
            "The homes compared",
            "Exact expected turns, as a mean where a column stands for several places. "
            "If a goal is to bring something home, the way back is with that. "
            "Of the cells' sentences, only a plain “go to” and “skip” count. "
            "An empty figure means that some goal is missing or cannot be reached for certain.",
            homes_table,
            lambda design: tuple(_traveller(layout_of(design), "gear", without="handbook")),
        ),
    ),
    graph=board_graph,
    network=landmark_network,
    notes=lambda design: list(structure_notes(design)),
)
