"""This module holds the raw numbers of a run."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Sample:
    """A `Sample` holds games 0 to n - 1 of one seed.

    `sample["rounds"]` has a value for each game, and the tallies are as in a `Batch`.
    """

    columns: Mapping[str, NDArray[np.int32]]
    tallies: Mapping[str, NDArray[np.int64]]
    bots: tuple[str, ...]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __getitem__(self, column: str) -> NDArray[np.int32]:
        return self.columns[column]

    def head(self, games: int) -> "Sample":
        """Return the first games, without the tallies, which cannot be taken apart."""
        return replace(self, columns={name: values[:games] for name, values in self.columns.items()}, tallies={})
