"""This module has the Python functions that only Handbook Quest has: `reach`, `travel` and `duel_odds`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from workbench.api.arguments import DesignLike, as_design, as_text, as_whole, as_words, require_game
from workbench.api.odds import Odds
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd


_SPOT = 'a cell or place, such as "C7", "ice:C3", "home1" or "shop"'


@dataclass(frozen=True, repr=False)
class Travel:
    """A `Travel` says exactly how long a journey takes. `travel` returns one.

    >>> import workbench
    >>> trip = workbench.travel("ooo", "home1", "shop")
    >>> round(trip.within[3], 3)
    0.042
    """

    start: str
    target: str
    #: None if arrival cannot be made certain.
    expected_turns: float | None
    #: The best chance of arriving within so many turns, from 1.
    within: dict[int, float]

    def __repr__(self) -> str:
        if self.expected_turns is not None:
            return f"From {self.start} to {self.target}: {self.expected_turns:.6f} turns on average (exact)."
        uncertain = f"{self.target} cannot be reached for certain from {self.start}"
        if any(self.within.values()):
            return f"{uncertain}: bad luck can keep the hero away for ever."
        return f"{uncertain}, nor by any luck within {len(self.within)} turns."

    def frame(self) -> "pd.DataFrame":
        """Return a table with the `chance` of arriving within each number of turns.

        >>> import workbench
        >>> workbench.travel("ooo", "home1", "shop").frame().shape
        (30, 1)
        """
        import pandas as pd

        return pd.DataFrame({"chance": self.within}).rename_axis("turns")

    def plot(self) -> Any:
        """Draw the chance of arriving within each number of turns, as a Plotly figure.

        >>> import workbench
        >>> workbench.travel("ooo", "home1", "shop").plot().layout.title.text
        'From home1 to shop'
        """
        from workbench.games.quest.board.travel_chart import travel_figure

        return travel_figure(f"From {self.start} to {self.target}", self.within)

    def summary(self) -> dict[str, Any]:
        """Return what `workbench travel --json` prints.

        >>> import workbench
        >>> list(workbench.travel("ooo", "home1", "shop").summary())
        ['expected_turns', 'within', 'exact']
        """
        return {"expected_turns": self.expected_turns, "within": list(self.within.values()), "exact": True}


def reach(
    design: DesignLike, start: str, roll: int, *, kit: str | Iterable[str] | None = None, home: int | None = None
) -> list[str]:
    """List the cells and places where a hero's walk from `start` may end, when the die shows `roll`.

    `kit` is what the hero travels with: any of "elephant", "canoe" and "handbook". `home` is the one that may be
    entered, counted from 1.

    >>> import workbench
    >>> workbench.reach("ooo", "home1", 1)
    ['A3', 'B3', 'C1', 'C2']
    """
    opened = as_design(design)
    require_game(opened, "quest", "reach")
    from workbench.games.quest.board.reach_and_travel import reach_of, read_kit

    spot = as_text(start, "start", _SPOT)
    return reach_of(opened, spot, as_whole(roll, "roll"), read_kit(_kit_text(kit)), _home(home))


def travel(
    design: DesignLike, start: str, target: str, *, kit: str | Iterable[str] | None = None, home: int | None = None
) -> Travel:
    """Work out exactly how many turns a lone hero needs, who chooses as well as possible.

    `kit` and `home` are as for `reach`.

    >>> import workbench
    >>> workbench.travel("ooo", "home1", "shop")
    From home1 to shop: 6.190195 turns on average (exact).
    """
    opened = as_design(design)
    require_game(opened, "quest", "travel")
    from workbench.games.quest.board.reach_and_travel import read_kit, travel_of

    first, last = as_text(start, "start", _SPOT), as_text(target, "target", _SPOT)
    turns, within = travel_of(opened, first, last, read_kit(_kit_text(kit)), _home(home))
    return Travel(first, last, turns, dict(enumerate(within, 1)))


def duel_odds(design: DesignLike, first: int, second: int) -> Odds:
    """Work out who wins in the quest's arena, toe to toe, when the fighters have so many tears.

    The fighter with `first` tears shoots first.

    >>> import workbench
    >>> workbench.duel_odds("ooo", 2, 1)["first_wins"]
    Fraction(19, 27)
    """
    opened = as_design(design)
    require_game(opened, "quest", "duel_odds")
    opened.require_known_keys()
    from workbench.games.quest.odds.chances import first_wins_exactly

    own, other = as_whole(first, "first"), as_whole(second, "second")
    label = f"The first to shoot wins, with {counted(own, 'tear')} against {other}"
    heading = f"Toe to toe, with contest.ties={opened.rules['contest.ties']}"
    return Odds(heading, {"first_wins": (label, first_wins_exactly(opened, own, other))})


def _kit_text(kit: object) -> str:
    return "" if kit is None else ",".join(as_words(kit, "kit", 'a list such as ["canoe", "elephant"]'))


def _home(home: object) -> int | None:
    return None if home is None else as_whole(home, "home")
