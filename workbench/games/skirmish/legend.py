"""The symbols of a Fantasy Skirmish table."""

from workbench.views.legend import Symbol

LEGEND: tuple[Symbol, ...] = (
    Symbol(".", "Open ground", "Anyone can stand here.", "#e9efc4"),
    Symbol("#", "Cover", "Blocked: it stops movement and fire.", "#8d8574"),
    Symbol("^", "Ledge", "Warriors may fall here, guns cannot enter, and dinosaurs cross unharmed.", "#d9b98a"),
    Symbol("1", "Zone 1", "Open ground where the first army deploys.", "#b9c9ee"),
    Symbol("2", "Zone 2", "Open ground where the second army deploys.", "#f5bf98"),
)
