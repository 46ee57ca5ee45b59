"""This module gives exact odds toe to toe: both fighters always have a shot, with no round limit."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.quest.parameters import TIE_RULES
from engine.quest.rules.odds import first_wins, first_wins_table
from workbench.model.design import Design
from workbench.model.run_settings import checked_whole

#: Fractions grow with the tears, and beyond this they take seconds.
MOST_TEARS_AS_FRACTION = 100


def _ties(design: Design) -> int:
    return TIE_RULES.index(str(design.rules["contest.ties"]))


def first_wins_exactly(design: Design, first: int, second: int) -> Fraction:
    """Return, as a fraction, the chance that the first to shoot wins when the two have these tears."""
    for tears in (first, second):
        checked_whole("Each fighter's tears", tears, 1, MOST_TEARS_AS_FRACTION)
    return first_wins(first, second, _ties(design))


def odds_by_tears(design: Design, most_tears: int) -> NDArray[np.float64]:
    """Return the first fighter's chance by [first's tears, second's tears]. The table is shared: leave it as it is."""
    return _table(most_tears, _ties(design))


@lru_cache(maxsize=4)
def _table(most_tears: int, ties: int) -> NDArray[np.float64]:
    return first_wins_table(most_tears, ties).clip(0, 1)
