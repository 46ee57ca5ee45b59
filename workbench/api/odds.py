"""This module holds the exact chances of one fight, under a design's rules."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from workbench.analysis.figures.estimate_text import exact_text

if TYPE_CHECKING:
    import pandas as pd


class Odds(Mapping[str, Fraction]):
    """An `Odds` gives the exact chance of each outcome of a fight, by its key.

    >>> odds = workbench.shot_odds("legend", dice=1, armour=0)
    >>> odds["hit"]
    Fraction(1, 6)
    """

    def __init__(self, heading: str, lines: Mapping[str, tuple[str, Fraction]]) -> None:
        """Keep a heading, and a label and a chance for each key of `lines`."""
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
        from workbench.views.common.markup import notebook_output, table, tag

        rows = [(label, key, exact_text(chance, 4), str(chance)) for key, (label, chance) in self._lines.items()]
        return notebook_output(tag("p", self._heading), table(("", "Key", "Chance", "Fraction"), rows))

    def frame(self) -> "pd.DataFrame":
        """Return a table with a row for each outcome, by its key."""
        import pandas as pd

        rows = {key: [label, float(chance), chance] for key, (label, chance) in self._lines.items()}
        return pd.DataFrame.from_dict(rows, "index", columns=["label", "chance", "fraction"])

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        fractions = {f"{key}_fraction": str(chance) for key, chance in self.items()}
        return {key: float(chance) for key, chance in self.items()} | fractions | {"exact": True}
