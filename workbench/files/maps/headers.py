"""This module recognises the letters or numbers that label a grid's columns and rows."""

from collections.abc import Sequence

from engine.common.grid import column_name
from workbench.model.text import latin_twins

# Lettered lists in Russian leave out Ё, and often Й.
_RUSSIAN = ("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩ")
_LONGEST_RUN = 1_000


def counts_up(cells: Sequence[str]) -> bool:
    """Tell whether the cells run A, B, C or 1, 2, 3 or 0, 1, 2, from either end."""
    if len(cells) > _LONGEST_RUN:
        return False
    labels = [latin_twins(cell.upper()).lstrip("0") or cell[:1] for cell in cells]
    if not labels or not all(labels):
        return False
    places = range(len(labels))
    runs = [
        [column_name(place) for place in places],
        [str(place + 1) for place in places],
        [str(place) for place in places],
        *(list(latin_twins(alphabet[: len(labels)])) for alphabet in _RUSSIAN),
    ]
    return labels in runs or labels[::-1] in runs
