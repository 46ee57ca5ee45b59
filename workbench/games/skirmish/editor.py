"""What can be painted and edited in a Fantasy Skirmish design."""

from engine.skirmish.components import LEDGE_SYMBOL, MAX_MAP_SIDE, ZONE_SYMBOLS
from workbench.editing.editor import CellReference, Editor, Twins
from workbench.games.skirmish.editor_placing import PLACER
from workbench.games.skirmish.editor_tables import TABLES

_SWAPPED_ZONES = dict(zip(ZONE_SYMBOLS, reversed(ZONE_SYMBOLS), strict=True))

EDITOR = Editor(
    max_side=MAX_MAP_SIDE,
    blank={
        "figures": [
            {"name": "Swordsman", "kind": "warrior", "cost": 8, "melee": 2},
            {"name": "Archer", "kind": "warrior", "cost": 14, "dice": 2, "range": 8},
            {"name": "Cannon", "kind": "gun", "cost": 40, "dice": 4, "range": 15, "melee": -1, "hull": 2, "speed": 2},
            {"name": "Raptor", "kind": "dinosaur", "cost": 30, "melee": 3, "hull": 2},
        ],
        "armies": [{"name": "Blue"}, {"name": "Orange"}],
    },
    blank_size=(24, 18),
    twins=Twins(left_right=_SWAPPED_ZONES, top_bottom=_SWAPPED_ZONES, quarter_turn=_SWAPPED_ZONES),
    references=(CellReference(("armies", "units", "at"), "unit", f".{LEDGE_SYMBOL}{ZONE_SYMBOLS}", "figure"),),
    tables=TABLES,
    placer=PLACER,
)
