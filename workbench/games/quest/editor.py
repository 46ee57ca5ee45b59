"""What can be painted and edited in a Handbook Quest design."""

from dataclasses import replace

from engine.grid import Cell
from engine.quest.components import MAX_MAP_SIDE
from engine.quest.layout import CARD_DESTINATION_SYMBOLS, Layout
from workbench.design import Design
from workbench.editing.editor import CellReference, Editor, Route, Twins
from workbench.games.quest.editor_tables import TABLES
from workbench.games.quest.parts import quest_of

_DESTINATIONS = CARD_DESTINATION_SYMBOLS + "$"


def _clockwise_stations(design: Design) -> list[Cell]:
    layout = Layout(replace(quest_of(design), railway=None))
    return [layout.cells[spot] for spot in layout.stations]


def _cycles(*cycles: str) -> dict[str, str]:
    return {symbol: twin for cycle in cycles for symbol, twin in zip(cycle, cycle[1:] + cycle[0], strict=True)}


EDITOR = Editor(
    max_side=MAX_MAP_SIDE,
    has_worlds=True,
    # Homes go clockwise, as on the standard board. Either mirror swaps both pairs of portals, since a letter may be
    # on the main map only once.
    twins=Twins(
        left_right=_cycles("12", "34", "EW", "NS"),
        top_bottom=_cycles("14", "23", "EW", "NS"),
        quarter_turn=_cycles("1234", "NESW"),
        single="J",
    ),
    references=(
        CellReference(("portal_cards", "to"), "portal card", _DESTINATIONS),
        CellReference(("cards", "go"), "cache card", _DESTINATIONS),
    ),
    routes=(
        Route(
            "railway",
            "Railway",
            "The train calls at the stations in this order, and the last joins the first. "
            "The automatic order is clockwise round the map's centre.",
            "T",
            "station",
            _clockwise_stations,
        ),
    ),
    tables=TABLES,
)
