"""What the bots of every game have in common."""

from collections.abc import Sequence

LOOK_AHEAD = "look-ahead"
#: Whose choices the look-ahead bot starts from, and who plays on in its imagination.
STAND_IN = "all-rounder"


def with_stand_ins(bots: Sequence[str]) -> tuple[str, ...]:
    """The same seats, with nobody looking ahead."""
    return tuple(STAND_IN if name == LOOK_AHEAD else name for name in bots)
