"""This module lists the nouns that a message can count, and the game's terms, which a designer can rename."""

#: The English singular and plural of each noun, by the key that a message uses: `{price:gems}` gives "3 gems".
COUNTED = {
    "gems": ("gem", "gems"),
    "tears": ("tear", "tears"),
    "turns": ("turn", "turns"),
    "rounds": ("round", "rounds"),
    "steps": ("step", "steps"),
    "cells": ("cell", "cells"),
    "cards": ("card", "cards"),
    "dice": ("die", "dice"),
    "points": ("point", "points"),
    "players": ("player", "players"),
    "figures": ("figure", "figures"),
    "units": ("unit", "units"),
    "hits": ("hit", "hits"),
    "wounds": ("wound", "wounds"),
    "hull": ("hull", "hull"),
}

#: The standard word for each term that a message can name with no number, as in "Go to the {shop}".
TERMS = {
    "gem": "gem",
    "gems": "gems",
    "tear": "tear",
    "tears": "tears",
    "shop": "shop",
    "goose": "Goose",
    "handbook": "handbook",
}
#: A singular term is renamed together with its plural.
PLURALS = {"gem": "gems", "tear": "tears"}
