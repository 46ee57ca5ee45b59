"""This module has the words for places that the quest's messages share."""


def place_title(place: str) -> str:
    """Name a place at the start of a sentence: `Home 2` or `The shop`."""
    return "The shop" if place == "shop" else place.replace("home", "Home ")
