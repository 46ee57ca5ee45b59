"""How messages about a quest design name its items, cells and places."""

from collections.abc import Iterable

from engine.grid import Cell
from engine.quest.components import ITEM_IDS, ITEM_NAMES

#: By id.
ITEM_WORDS = dict(zip(ITEM_IDS, ITEM_NAMES, strict=True))
_MOST_LISTED = 8


def cell_list(cells: Iterable[Cell]) -> str:
    """`A1, B2 and C3`. A long list ends with a count."""
    names = [str(cell) for cell in cells]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def place_title(place: str) -> str:
    """`Home 2` or `The shop`, to start a sentence."""
    return "The shop" if place == "shop" else place.replace("home", "Home ")
