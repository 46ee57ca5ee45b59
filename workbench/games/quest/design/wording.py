"""How messages about a quest design name its items, cells and places."""

from engine.quest.components import ITEM_IDS, ITEM_NAMES

#: By id.
ITEM_WORDS = dict(zip(ITEM_IDS, ITEM_NAMES, strict=True))


def place_title(place: str) -> str:
    """`Home 2` or `The shop`, to start a sentence."""
    return "The shop" if place == "shop" else place.replace("home", "Home ")
