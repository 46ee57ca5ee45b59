"""This module holds what a search for armies found."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from workbench.analysis.figures.estimate_text import games_text
from workbench.files.designs.looks import blank_to_bots, for_people_note
from workbench.model.design import Design
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd

    from workbench.games.skirmish.armies.standings import RankedList, Standings


@dataclass(frozen=True)
class Proposal:
    """A `Proposal` holds new costs, and the standings that a new search on fresh luck gave with them."""

    #: The present and the proposed cost, by figure.
    costs: Mapping[str, tuple[int, int]]
    #: The design with the new costs, and with its armies cut to their points.
    design: Design
    #: A sentence for each army that gives up figures.
    cuts: tuple[str, ...]
    standings: "Standings"
    #: Whether those standings are clearly better balanced.
    confirmed: bool

    @property
    def changes(self) -> list[str]:
        """These say what applying it does."""
        return [*(f"{name}: {old} → {counted(new, 'point')}." for name, (old, new) in self.costs.items()), *self.cuts]


@dataclass(frozen=True, repr=False)
class ArmySearch:
    """An `ArmySearch` holds the strongest lists of a skirmish, who beats whom, and costs that balance them better.

    `lists` has the best first. `design` is the design with the proposed costs, if fresh games confirmed them.

    >>> small = workbench.load("legend").with_rules({"army.points": 20, "game.max_rounds": 10})
    >>> workbench.armies(small, effort=0.05).frame().index.name
    'list'
    """

    original: Design
    #: The points of each side.
    budgets: tuple[int, ...]
    standings: "Standings"
    seed: int
    bots: tuple[str, ...]
    games: int
    proposal: Proposal | None = None
    #: False if it was stopped before the costs were tried.
    complete: bool = False

    def __repr__(self) -> str:
        return f"<ArmySearch of {self.original.name!r}: {self.standings.headline}>"

    @property
    def lists(self) -> tuple["RankedList", ...]:
        """These are the lists in the table, the best first."""
        return self.standings.lists

    @property
    def design(self) -> Design:
        """This is the design with the proposed costs if they were confirmed, and otherwise the design as it was."""
        return self.proposal.design if self.proposal and self.proposal.confirmed else self.original

    @property
    def advice(self) -> str:
        """This says what came of the search for better costs."""
        if not self.complete:
            return "The costs have not been tried yet."
        if self.proposal is None:
            return "No cost is clearly at fault, so none is proposed."
        if self.proposal.confirmed:
            return "These costs balance the lists better, as a new search on fresh seeds confirmed."
        return "These costs looked fairer, but a new search on fresh seeds did not find the lists better balanced."

    @property
    def method(self) -> str:
        """This says what the figures rest on."""
        armies, (first, second) = self.original.parts.armies, self.budgets
        points = f"{first:,} points"
        if first != second:
            points += f" for {armies[0].name} and {second:,} for {armies[1].name}"
        if not self.original.rules["army.points"]:
            points += ", as in the design, which has no points limit"
        ends = " Each pair played from both ends of the table." if self.lists[0].side is None else ""
        return (
            f"Lists of up to {points}. All were deployed by the same rules.{ends} Wins are shares of the battles "
            f"that had a winner, in games that had no part in choosing the lists. The search took "
            f"{games_text(self.games)} with seed {self.seed} and {' against '.join(dict.fromkeys(self.bots))} bots, "
            f"and can miss a list. {for_people_note(self.original)}"
        ).strip()

    def frame(self) -> "pd.DataFrame":
        """Return a pandas frame with a row for each list: its side, points, wins and the count of each figure."""
        import pandas as pd

        names = [profile.name for profile in self.original.parts.profiles]
        rows = [
            [one.side, one.points, *one.wins.as_row().values(), one.answer, *(one.figures.get(n, 0) for n in names)]
            for one in self.lists
        ]
        columns = ["side", "points", "wins", "low", "high", "games", "best_answer", *names]
        return pd.DataFrame(rows, pd.Index([one.label for one in self.lists], name="list"), columns)

    def summary(self) -> dict[str, Any]:
        """Return the result as plain JSON values, as `workbench armies --json` prints it."""
        proposal = self.proposal and {
            "costs": {name: {"from": old, "to": new} for name, (old, new) in self.proposal.costs.items()},
            "changes": self.proposal.changes,
            "confirmed": self.proposal.confirmed,
            **self.proposal.standings.summary(),
        }
        run = {"budgets": list(self.budgets), "games": self.games, "seed": self.seed, "bots": list(self.bots)}
        return (
            self.standings.summary()
            | run
            | blank_to_bots(self.original)
            | {"proposal": proposal, "complete": self.complete}
        )
