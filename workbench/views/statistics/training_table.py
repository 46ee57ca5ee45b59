"""This module lays out what a training came to, for the terminal."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import estimate_cells, games_text
from workbench.analysis.training.result import Training
from workbench.files.designs.looks import for_people_note
from workbench.model.design import Design
from workbench.views.common.terminal import line


def training_table(design: Design, training: Training) -> Group:
    """Lay out each seat's wins against all-rounders, with the trained bot in it and without."""
    table = Table(box=None, pad_edge=False, padding=(0, 2))
    table.add_column("Wins")
    for heading in ("Trained", "95% interval", "All-rounder", "95% interval", "Games"):
        table.add_column(heading, justify="right", no_wrap=True)
    for label, seat in zip(design.game.seats(design), training.seats, strict=True):
        table.add_row(line(label), *estimate_cells(seat.trained, "share")[:2], *estimate_cells(seat.usual, "share"))
    title = line(f"{design.name}: trained on {games_text(training.games)}", "bold")
    return Group(title, line(training.verdict + for_people_note(design)), Text(), table)
