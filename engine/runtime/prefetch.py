"""This module declares a hint to the processor. It does nothing in plain Python; `compiler` gives its compiled form."""

from collections.abc import Sequence


def prefetch(table: Sequence[object], index: int) -> None:
    """Have the processor fetch a part of a big table that will soon be read. It changes nothing but the speed."""
