"""This module declares what can be painted and edited in a Handbook Quest design."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.common.grid import Cell
from engine.quest.layout import CARD_DESTINATION_SYMBOLS, Layout
from workbench.editing.declarations import Editor, Route, Twins
from workbench.editing.mentions import CELL, in_sentences
from workbench.files.script_text import Line
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.editor.kinds import KINDS
from workbench.games.quest.editor.short_forms import REFERENCES
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.text import folded

_DESTINATIONS = CARD_DESTINATION_SYMBOLS + "$"
#: An opponent acts, is shot at and is bet on as a hero is, and no hero shares its name.
_FIGHTERS = ("opponent", "hero")
_OPTION_ROLES: dict[int | str, Sequence[str]] = {
    "at": [CELL],
    "cache": [CELL],
    "card": ["card"],
    "opponent": ["opponent"],
    "items": ["item"],
    "as": ["hero"],
    "winner": ["hero"],
}
#: What the word after each verb names.
_VERB_ROLES = {
    **dict.fromkeys(("move", "ride"), (CELL,)),
    **dict.fromkeys(("shoot", "rob", "arrest", "duel", "bet", "pick"), _FIGHTERS),
    **dict.fromkeys(("buy", "sell", "use"), ("item",)),
}


def _clockwise_stations(design: Design) -> list[Cell]:
    layout = Layout(replace(quest_of(design), railway=None))
    return [layout.cells[spot] for spot in layout.stations]


def _cycles(*cycles: str) -> dict[str, str]:
    return {symbol: twin for cycle in cycles for symbol, twin in zip(cycle, cycle[1:] + cycle[0], strict=True)}


def _script_roles(line: Line) -> dict[int | str, Sequence[str]]:
    """Say what each word or key of a script's line names, so that a rename can be carried into scripts."""
    roles = _OPTION_ROLES
    if line.keyword in ("first", "expect", "hero"):
        return roles | {1: _FIGHTERS}
    if line.keyword in ("set", "seed") or len(line.words) < 2:
        return roles
    verb = folded(line.words[1])
    return roles | {0: _FIGHTERS, 4 if verb == "bet" else 2: _VERB_ROLES.get(verb, ())}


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
    kinds=KINDS,
    in_sentences=in_sentences(VOCABULARY, {"item": "items", "opponent": "opponents", "spot": CELL}),
    references=REFERENCES,
    destinations=_DESTINATIONS,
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
    gallery=Path(__file__).parents[1] / "gallery.toml",
    script_roles=_script_roles,
)
