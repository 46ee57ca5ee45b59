"""This module has the Python functions that only Handbook Quest has: `reach`, `travel` and `duel_odds`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from workbench.api.arguments import DesignLike, as_design, as_text, as_whole, as_words, refusal, require_game
from workbench.api.odds import Odds
from workbench.model.design import Design
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd

    from workbench.games.quest.board.traveller import Traveller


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
    #: The rules that were left out because they depend on more than the hero's place, each with its thing's name.
    ignored: tuple[str, ...] = ()

    def __repr__(self) -> str:
        left_out = "".join(f"\n  {rule}" for rule in self.ignored)
        return self._answer() + (
            f"\nThis leaves out these rules, which only a simulation follows:{left_out}" if left_out else ""
        )

    def _answer(self) -> str:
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
        ['expected_turns', 'within', 'exact', 'ignored']
        """
        within = list(self.within.values())
        return {"expected_turns": self.expected_turns, "within": within, "exact": True, "ignored": list(self.ignored)}


def reach(
    design: DesignLike,
    start: str,
    roll: int,
    *,
    kit: str | Iterable[str] | None = None,
    home: int | None = None,
    hero: str | None = None,
) -> list[str]:
    """List the cells and places where a hero's walk from `start` may end, when the dice add up to `roll`.

    `kit` lists the items that the hero holds, such as "canoe". `hero` names one of the design's heroes, who also has
    their starting items. `home` is the one that may be entered, counted from 1.

    >>> import workbench
    >>> workbench.reach("ooo", "home1", 1)
    ['A3', 'B3', 'C1', 'C2']
    """
    opened = as_design(design)
    require_game(opened, "quest", "reach")
    from workbench.games.quest.board.reach_and_travel import reach_of

    spot = as_text(start, "start", _SPOT)
    return reach_of(opened, spot, as_whole(roll, "roll"), _traveller(opened, kit, hero), _home(home))


def travel(
    design: DesignLike,
    start: str,
    target: str,
    *,
    kit: str | Iterable[str] | None = None,
    home: int | None = None,
    hero: str | None = None,
) -> Travel:
    """Work out exactly how many turns a lone hero needs, who chooses as well as possible.

    It follows links and a cell's plain `go to` and `skip`, and lists any other sentence under `ignored`. `kit`, `hero`
    and `home` are as for `reach`.

    >>> import workbench
    >>> workbench.travel("ooo", "home1", "shop")
    From home1 to shop: 6.190195 turns on average (exact).
    """
    opened = as_design(design)
    require_game(opened, "quest", "travel")
    from workbench.games.quest.board.reach_and_travel import travel_of

    first, last = as_text(start, "start", _SPOT), as_text(target, "target", _SPOT)
    traveller = _traveller(opened, kit, hero)
    turns, within = travel_of(opened, first, last, traveller, _home(home))
    return Travel(first, last, turns, dict(enumerate(within, 1)), tuple(traveller.left_out()))


def duel_odds(design: DesignLike, first: int, second: int, *, fighters: Iterable[str] | None = None) -> Odds:
    """Work out who wins in the quest's arena, toe to toe, when the fighters have so many tears.

    The fighter with `first` tears shoots first. `fighters` names two of the design's heroes or opponents, or "plain",
    whose bonuses then count.

    >>> import workbench
    >>> workbench.duel_odds("ooo", 2, 1)["first_wins"]
    Fraction(19, 27)
    """
    opened = as_design(design)
    require_game(opened, "quest", "duel_odds")
    opened.require_known_keys()
    from workbench.games.quest.odds.chances import PLAIN, bonuses_named, can_be_decided, first_wins_exactly

    own, other = as_whole(first, "first"), as_whole(second, "second")
    label = f"The first to shoot wins, with {counted(own, 'tear')} against {other}"
    heading = f"Toe to toe, with contest.ties={opened.rules['contest.ties']}"
    pair = PLAIN
    if fighters is not None:
        names = as_words(fighters, "fighters", 'two names, such as ["plain", "Ogre"]')
        if len(names) != 2:
            raise refusal("fighters", 'two names, such as ["plain", "Ogre"]', fighters)
        pair = bonuses_named(opened, names[0]), bonuses_named(opened, names[1])
        heading += f", {names[0]} against {names[1]}"
    chance = first_wins_exactly(opened, own, other, pair)
    stalemate = {} if can_be_decided(opened, pair) else {"never_ends": ("Neither can wound the other", 1 - chance)}
    return Odds(heading, {"first_wins": (label, chance), **stalemate})


def _traveller(design: Design, kit: object, hero: object) -> "Traveller":
    from workbench.games.quest.board.reach_and_travel import playable_layout
    from workbench.games.quest.board.traveller import read_traveller

    items = () if kit is None else as_words(kit, "kit", 'a list such as ["canoe", "elephant"]')
    name = None if hero is None else as_text(hero, "hero", "the name of one of the design's heroes")
    return read_traveller(playable_layout(design), items, name)


def _home(home: object) -> int | None:
    return None if home is None else as_whole(home, "home")
