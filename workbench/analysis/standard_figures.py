"""Figures that suit any game."""

from collections.abc import Mapping, Sequence

from workbench.analysis.measures import Share, column, equals
from workbench.analysis.metrics import KeyFigure


def seat_figures(word: str, seats: Sequence[str]) -> list[KeyFigure]:
    """Their keys run `home1_wins`, `home2_wins` and so on, if the game's word for a seat is "home"."""
    return [
        KeyFigure(
            f"{word}{seat}_wins",
            f"{name} wins",
            "Its share of the games that had a winner.",
            Share(equals("winner", seat), among=column("winner")),
            "share",
        )
        for seat, name in enumerate(seats, 1)
    ]


def mechanic_figures(mechanics: Mapping[str, str]) -> list[KeyFigure]:
    """For each column and its label, a figure such as `with_rides`."""
    return [
        KeyFigure(
            f"with_{name}",
            f"Games with: {label}",
            "The share with at least one.",
            Share(column(name)),
            "share",
        )
        for name, label in mechanics.items()
    ]
