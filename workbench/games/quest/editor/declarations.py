"""This module declares what can be painted and edited in a Handbook Quest design."""

from dataclasses import replace

from engine.common.grid import Cell
from engine.quest.layout import CARD_DESTINATION_SYMBOLS, Layout
from workbench.editing.declarations import CELL, CellReference, Editor, Route, Twins
from workbench.files.script_text import Line
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.editor.tables import TABLES
from workbench.model.design import Design
from workbench.model.text import folded

_DESTINATIONS = CARD_DESTINATION_SYMBOLS + "$"


def _clockwise_stations(design: Design) -> list[Cell]:
    layout = Layout(replace(quest_of(design), railway=None))
    return [layout.cells[spot] for spot in layout.stations]


def _cycles(*cycles: str) -> dict[str, str]:
    return {symbol: twin for cycle in cycles for symbol, twin in zip(cycle, cycle[1:] + cycle[0], strict=True)}


def _script_roles(line: Line) -> dict[int | str, list[str]]:
    """Say what each word or key of a script's line names, so that a rename can be carried into scripts."""
    roles: dict[int | str, list[str]] = {"at": [CELL], "cache": [CELL], "card": ["card"], "opponent": ["opponent"]}
    if line.keyword in ("set", "seed", "first", "expect", "hero") or len(line.words) < 2:
        return roles
    # An opponent acts, is shot at and is bet on as a hero is, and no hero shares its name.
    verb = folded(line.words[1])
    target = {"move": CELL, "ride": CELL, "shoot": "opponent", "bet": "opponent"}.get(verb)
    return roles | {0: ["opponent"]} | ({4 if verb == "bet" else 2: [target]} if target else {})


EDITOR = Editor(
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
    script_roles=_script_roles,
)
