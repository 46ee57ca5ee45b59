"""The exact chances of one fight, under a design's rules."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from workbench.analysis.wording import exact_text
from workbench.api.arguments import DesignLike, as_design, as_whole, require_game
from workbench.wording import counted, dice_words

if TYPE_CHECKING:
    import pandas as pd


class Odds(Mapping[str, Fraction]):
    """Exact chances by name, as in `odds["hit"]`."""

    def __init__(self, heading: str, lines: Mapping[str, tuple[str, Fraction]]) -> None:
        """`lines` has a label and a chance for each key."""
        self._heading = f"{heading} (exact):"
        self._lines = lines

    def __getitem__(self, key: str) -> Fraction:
        return self._lines[key][1]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def __repr__(self) -> str:
        width = max(len(label) for label, _ in self._lines.values())
        rows = (f"  {label:{width}}  {exact_text(chance, 4):>13}  {chance}" for label, chance in self._lines.values())
        return "\n".join([self._heading, *rows])

    def _repr_html_(self) -> str:
        from workbench.views.markup import tag
        from workbench.views.notebook.markup import output, table

        rows = [(label, key, exact_text(chance, 4), str(chance)) for key, (label, chance) in self._lines.items()]
        return output(tag("p", self._heading), table(("", "Key", "Chance", "Fraction"), rows))

    def frame(self) -> "pd.DataFrame":
        """A row an outcome, by its key."""
        import pandas as pd

        rows = {key: [label, float(chance), chance] for key, (label, chance) in self._lines.items()}
        return pd.DataFrame.from_dict(rows, "index", columns=["label", "chance", "fraction"])

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        fractions = {f"{key}_fraction": str(chance) for key, chance in self.items()}
        return {key: float(chance) for key, chance in self.items()} | fractions | {"exact": True}


def duel_odds(design: DesignLike, first: int, second: int) -> Odds:
    """Who wins in the quest's arena, toe to toe, when the fighters have so many tears. `first` shoots first."""
    opened = as_design(design)
    require_game(opened, "quest", "duel_odds")
    opened.require_known_keys()
    from workbench.games.quest.duels.exact import first_wins_exactly

    own, other = as_whole(first, "first"), as_whole(second, "second")
    label = f"The first to shoot wins, with {counted(own, 'tear')} against {other}"
    heading = f"Toe to toe, with contest.ties={opened.rules['contest.ties']}"
    return Odds(heading, {"first_wins": (label, first_wins_exactly(opened, own, other))})


def shot_odds(design: DesignLike, dice: int, armour: int = 0) -> Odds:
    """What one shot does in the skirmish, with so many shooting dice against so much armour."""
    opened = as_design(design)
    require_game(opened, "skirmish", "shot_odds")
    opened.require_known_keys()
    from workbench.games.skirmish.odds import chances

    dice, armour = as_whole(dice, "dice"), as_whole(armour, "armour")
    odds = chances.shot(opened.rules, dice, armour)
    left = f"{dice - armour} left to roll" if dice > armour else "none are left, so there is no shot"
    lines = {
        "hit": ("Hit", odds.hit),
        "wound": ("Wound, with no hit", odds.wound),
        "miss": ("Miss", 1 - odds.hit - odds.wound),
        "dies": ("A warrior dies, healing counted", chances.dies_of_shot(opened.rules, odds)),
    }
    return Odds(f"{dice_words(dice)} against armour {armour}: {left}", lines)


def melee_odds(design: DesignLike, first: int | Iterable[int], second: int | Iterable[int]) -> Odds:
    """Who wins one melee in the skirmish. Each unit is a list of its figures' melee bonuses, or one figure's bonus."""
    opened = as_design(design)
    require_game(opened, "skirmish", "melee_odds")
    opened.require_known_keys()
    from workbench.games.skirmish.odds import chances

    rules, units = opened.rules, (_bonuses(first, "first"), _bonuses(second, "second"))
    odds = chances.melee(rules["melee.group"], *units)
    lines = {
        "win": ("The first wins", odds.win),
        "tie": ("Tie", odds.tie),
        "lose": ("The first loses", odds.lose),
        "first_dies": ("A warrior of the first dies", chances.dies_of_melee(rules, odds)),
        "second_dies": ("A warrior of the second dies", chances.dies_of_melee(rules, chances.reverse(odds))),
    }
    named = " against ".join(" ".join(f"{bonus:+}" for bonus in unit) for unit in units)
    return Odds(f"{named}, with melee.group={rules['melee.group']}", lines)


def _bonuses(unit: object, name: str) -> list[int]:
    listed = unit if isinstance(unit, Iterable) and not isinstance(unit, str) else [unit]
    return [as_whole(bonus, f"Each melee bonus in {name}") for bonus in listed]
