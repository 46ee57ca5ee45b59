"""This module names the look-ahead bot that every game has, and the quick bot that stands in for it."""

from collections.abc import Sequence

LOOK_AHEAD = "look-ahead"
#: Whose choices the look-ahead bot starts from, and who plays on in its imagination.
STAND_IN = "all-rounder"


def with_stand_ins(bots: Sequence[str]) -> tuple[str, ...]:
    """Return the same seats, with the quick stand-in in place of each look-ahead bot."""
    return tuple(STAND_IN if name == LOOK_AHEAD else name for name in bots)
