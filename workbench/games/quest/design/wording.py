"""This module has the words for items and places that the quest's messages and cards share."""

from engine.quest.components import ITEM_IDS, ITEM_NAMES

#: Each item's name by its id.
ITEM_WORDS = dict(zip(ITEM_IDS, ITEM_NAMES, strict=True))


def place_title(place: str) -> str:
    """Name a place at the start of a sentence: `Home 2` or `The shop`."""
    return "The shop" if place == "shop" else place.replace("home", "Home ")
