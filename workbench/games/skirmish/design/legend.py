"""This module lists the symbols that a Fantasy Skirmish table is painted with."""

from workbench.games.skirmish.design.icons import COVER, LEDGES
from workbench.model.legend import Symbol
from workbench.model.map_looks import MEADOW

LEGEND: tuple[Symbol, ...] = (
    Symbol(".", "Open ground", "Anyone can stand here.", MEADOW),
    Symbol("#", "Cover", "Blocked: it stops movement and fire.", "#8d8574", COVER[0], variants=COVER[1:]),
    Symbol(
        "^",
        "Ledge",
        "Warriors may fall here, guns cannot enter, and dinosaurs cross unharmed.",
        "#d9b98a",
        LEDGES[0],
        variants=LEDGES[1:],
    ),
    Symbol("1", "Zone 1", "Open ground where the first army deploys.", "#d3e0f2"),
    Symbol("2", "Zone 2", "Open ground where the second army deploys.", "#f9dfc6"),
)
