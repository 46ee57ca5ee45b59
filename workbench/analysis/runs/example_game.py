"""One game of a run, to be replayed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    pass


@dataclass(frozen=True)
class Example:
    """A game to replay."""

    bots: tuple[str, ...]
    seed: int
    number: int
