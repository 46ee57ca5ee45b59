"""Figures that suit any game."""

from collections.abc import Mapping, Sequence

from workbench.analysis.figures.measures import Mean, Share, column, equals
from workbench.analysis.figures.metrics import KeyFigure


def seat_figures(word: str, seats: Sequence[str]) -> list[KeyFigure]:
    """Their keys run `home1_wins`, `home2_wins` and so on, if the game's word for a seat is "home"."""
    return [
        KeyFigure(
            f"{word}{seat}_wins",
            f"Wins for {name}",
            "Its share of the games that had a winner.",
            Share(equals("winner", seat), among=column("winner")),
            "share",
            seat=name,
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


def _goes_on_to_win(seat_column: str) -> Share:
    return Share(
        lambda sample: sample["winner"] == sample[seat_column],
        among=lambda sample: (sample[seat_column] > 0) & (sample["winner"] > 0),
    )


#: From the columns of `engine.common.standings`.
STANDINGS_FIGURES = (
    KeyFigure(
        "lead_changes",
        "Lead changes a game",
        "How often a clear lead passes to another player.",
        Mean(column("lead_changes")),
        "count",
    ),
    KeyFigure(
        "comebacks",
        "Comebacks",
        "How often a player who is clearly last at half-time wins after all.",
        _goes_on_to_win("half_trailer"),
        "share",
    ),
    KeyFigure(
        "early_leader_wins",
        "Early leader wins",
        "How often a player who clearly leads a third of the way through goes on to win.",
        _goes_on_to_win("early_leader"),
        "share",
    ),
    KeyFigure(
        "longest_wait",
        "Longest wait",
        "The longest that anyone waits for their next turn, in an average game.",
        Mean(column("longest_wait")),
        "minutes",
    ),
    KeyFigure(
        "real_choices",
        "Real choices a turn",
        "Decisions whose options differ in a way that a player would care about.",
        Mean(column("real_choices"), per=column("turns")),
        "count",
    ),
)
