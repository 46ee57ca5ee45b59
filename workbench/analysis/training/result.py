"""This module holds what a training came to."""

from dataclasses import dataclass
from typing import Any

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.model.made_bots import TRAINED, TaughtBot


@dataclass(frozen=True)
class SeatResult:
    """A `SeatResult` is how often one seat wins against default bots, with the trained bot in it and without."""

    trained: Estimate
    usual: Estimate


@dataclass(frozen=True, repr=False)
class Training:
    """A `Training` holds the bot that has learnt one design, and how it did on games that it had not learnt from.

    `bot`, and each of `ways`, can be given wherever a bot's name can, also for another version of the design.

    >>> len(workbench.train("ooo").seats)
    4
    """

    #: All the games that it took.
    games: int
    #: The weights that each good way of playing has changed, the trained bot's first. Its own may be none.
    lessons: tuple[dict[str, float], ...]
    #: With one trained bot at the table, in each seat in turn.
    overall: SeatResult
    seats: tuple[SeatResult, ...]

    def __repr__(self) -> str:
        return f"<Training: {self.verdict}>"

    @property
    def bot(self) -> TaughtBot:
        """This is the trained bot."""
        return TaughtBot(TRAINED, self.lessons[0])

    @property
    def improved(self) -> bool:
        """This is false if nothing beat the default bot beyond noise, so that the trained bot plays just as it does."""
        return bool(self.lessons[0])

    @property
    def ways(self) -> tuple[TaughtBot, ...]:
        """These are the other bots of the same search that beat the default bot. There may be none."""
        return tuple(TaughtBot(f"{TRAINED}-{place}", each) for place, each in enumerate(self.lessons[1:], 2))

    @property
    def verdict(self) -> str:
        """This says in a sentence or two what training found."""
        if not self.improved:
            return f"Training found nothing better in {games_text(self.games)}, so trained plays as the all-rounder."
        trained, usual = (
            f"{value_text(one, 'share')} ({interval_text(one, 'share')})"
            for one in (self.overall.trained, self.overall.usual)
        )
        fresh = f"{self.overall.trained.games:,} fresh games"
        if len(self.seats) == 1:
            return f"The trained bot wins sooner or more often: {trained} of {fresh}, and the all-rounder {usual}."
        return f"Against all-rounders the trained bot wins {trained} of {fresh}. An all-rounder wins {usual}."

    def summary(self) -> dict[str, Any]:
        """Return the result as plain JSON values."""

        def figures(one: SeatResult) -> dict[str, Any]:
            return {"wins": one.trained.as_json(), "usual_wins": one.usual.as_json()}

        return {
            "games": self.games,
            "improved": self.improved,
            **figures(self.overall),
            "seats": [figures(one) for one in self.seats],
            "lessons": dict(self.lessons[0]),
        }
