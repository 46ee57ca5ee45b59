"""This module lists the overlays, tables and graphs that the Board page offers for a quest."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.common.grid import Cell
from engine.quest.components import ITEM_NAMES, WEAPONS
from engine.quest.layout import NOWHERE, Terrain
from workbench.analysis.board_survey import Option, OverlayKind, Picks, Survey, SurveyTable
from workbench.games.quest.board import overlays
from workbench.games.quest.board.graphs import board_graph, landmark_network
from workbench.games.quest.board.overlays import ANY_ROLL, SHORT_CUTS, Question, kit_of
from workbench.games.quest.board.reach_and_travel import KIT_ITEMS, WITHIN_TURNS, playable_layout
from workbench.games.quest.board.structure import structure_notes
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.design.spots import spot_title
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.overlay import Overlay
from workbench.model.wording import capitalised

if TYPE_CHECKING:
    import pandas as pd

_KIT = Option("kit", "Kit", "several", KIT_ITEMS, (), "What the hero carries. They can always pay the train fare.")
_TURNS = Option("turns", "Turns", "row", tuple(str(turns) for turns in range(1, WITHIN_TURNS + 1)), "3")
_AID = Option("aid", "Saved by", "one", SHORT_CUTS, SHORT_CUTS[0])
_WEAPON = Option("weapon", "Weapon", "one", ITEM_NAMES[:WEAPONS], ITEM_NAMES[2])


def _roll_options(design: Design) -> tuple[Option, ...]:
    faces = (str(face) for face in range(1, int(design.rules["move.die"]) + 1))
    return Option("roll", "Roll", "row", (ANY_ROLL, *faces), ANY_ROLL), _KIT


def _kind(
    answer: Callable[[Question], Overlay],
    title: str,
    help: str,
    *options: Option,
    uses_cell: bool = True,
    needs_cell: bool = True,
    options_of: Callable[[Design], tuple[Option, ...]] | None = None,
) -> OverlayKind:
    def draw(design: Design, cell: Cell | None, picks: Picks) -> Overlay:
        try:
            layout = playable_layout(design)
        except InputError as error:
            return Overlay(str(error))
        # Before the first click the shop is asked about, so that there is something to see.
        spot = layout.spots[layout.numbers[cell]] if cell is not None and cell in layout.numbers else layout.shop
        if needs_cell and spot == NOWHERE:
            return Overlay("Click a cell.")
        if needs_cell and layout.terrain[spot] == Terrain.BLOCKED:
            return Overlay(f"No hero can stand on {layout.name(spot)}. Click another cell.")
        return answer(Question(design, layout, spot, picks))

    return OverlayKind(answer.__name__, title, help, draw, options_of or (lambda design: options), uses_cell)


def _mean(turns: NDArray[np.floating]) -> float | None:
    return round(float(turns.mean()), 2) if turns.size and np.isfinite(turns).all() else None


def homes_table(design: Design, picks: Picks) -> "pd.DataFrame":
    """Compare the homes by their exact expected turns to the shop and the caches, and back with the handbook."""
    import pandas as pd

    layout, kit = playable_layout(design), kit_of({"kit": picks.get("gear", ())})
    shop = [layout.shop] if layout.shop != NOWHERE else []
    rows = []
    for home, spot in enumerate(layout.homes):
        if spot != NOWHERE:
            to_caches = turns_to(layout, kit, home, layout.caches)[spot]
            back = turns_to(layout, kit._replace(handbook=True), home, [spot])[:, 0]
            rows.append(
                (
                    capitalised(spot_title(design, spot)),
                    _mean(turns_to(layout, kit, home, shop)[spot]),
                    _mean(np.sort(to_caches)[:1]),
                    _mean(to_caches),
                    _mean(back[layout.caches]),
                    _mean(back[shop]),
                )
            )
    columns = ["Home", "To the shop", "To the nearest cache", "To a cache", "Back from a cache", "Back from the shop"]
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(columns[1:], float))


SURVEY = Survey(
    overlays=(
        _kind(
            overlays.rolls, "Where a roll can end", "Each roll's destinations, with the path.", options_of=_roll_options
        ),
        _kind(overlays.to_here, "Turns to here", "Expected turns from every cell to the clicked one.", _KIT),
        _kind(overlays.from_here, "Turns from here", "Expected turns from the clicked cell to every other.", _KIT),
        _kind(
            overlays.within, "Chance of arriving in time", "The chance of getting here in so many turns.", _TURNS, _KIT
        ),
        _kind(overlays.savings, "Turns saved", "What the railway, portals, canoe or elephant are worth.", _AID, _KIT),
        _kind(overlays.railway, "Railway", "The ring, with the chance of each stop.", needs_cell=False),
        _kind(overlays.portals, "Portals", "Where portal cards lead, and the ways back.", needs_cell=False),
        _kind(overlays.nearest_home, "Nearest home", "Whose each cache is.", _KIT, uses_cell=False, needs_cell=False),
        _kind(overlays.chokepoints, "Chokepoints", "Where walks crowd together.", uses_cell=False, needs_cell=False),
        _kind(overlays.lines_of_fire, "Lines of fire", "What a weapon can hit from the clicked cell.", _WEAPON),
    ),
    tables=(
        SurveyTable(
            "The homes compared",
            "Exact expected turns. “A cache” is the mean over all caches, and the way back is with the handbook. "
            "An empty figure means that some goal is missing or cannot be reached for certain.",
            homes_table,
            lambda design: (Option("gear", "Kit", "several", KIT_ITEMS[:2], ()),),
        ),
    ),
    graph=board_graph,
    network=landmark_network,
    notes=lambda design: list(structure_notes(design)),
)
