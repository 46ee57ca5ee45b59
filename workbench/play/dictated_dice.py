"""Has an action roll the dice that its line gives."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.common.dice import Dice
from workbench.files.script_text import LineError

MOST_DICE = 120  # on one line; the engine's buffers hold these and any that are rolled after them


@contextmanager
def dictating(dice: Dice, faces: Sequence[int]) -> Iterator[None]:
    """Round one action. Spare dice, and a face that its die lacks, are refused afterwards."""
    if len(faces) > MOST_DICE:
        raise LineError(f"A line may give up to {MOST_DICE} dice.")
    dice.dictated[: len(faces)], dice.dictated_count = faces, len(faces)
    try:
        yield
    finally:
        dice.dictated_count = 0
    for face, sides in zip(faces, dice.sides[: dice.rolled_count], strict=False):
        if face > sides:
            raise LineError(f"This die has {sides} sides, and cannot show {face}.")
    if len(faces) > dice.rolled_count:
        rolled = {0: "no dice", 1: "only 1 die"}.get(dice.rolled_count, f"only {dice.rolled_count} dice")
        raise LineError(f"Too many dice: the line gives {len(faces)}, and the action rolls {rolled}. Remove the rest.")
