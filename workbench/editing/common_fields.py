"""This module declares the fields that things of every game have."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.common.decks import CAPACITY
from workbench.editing.kinds import Field
from workbench.files.designs.looks import MAX_FLAVOUR_LENGTH, MAX_FREE_RULE_LENGTH
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.card_icons import ICON_NAMES
from workbench.model.thing_numbers import NumberKey
from workbench.model.wording import capitalised

LOOKS_GROUP = "How it looks in print"

NAME = Field("name", "Name", "text", high=MAX_NAME_LENGTH, required=True)
COPIES = Field("copies", "Copies", "number", "How many are in the deck. 0 sets it aside.", high=CAPACITY, default=1)
DOES = Field("does", "What it does", "sentences")
SYMBOL = Field(
    "symbol", "Symbol", "symbol", "The character that stands for it in a map's text.", required=True, is_look=True
)
COLOUR = Field("colour", "Colour", "colour", is_look=True)
ICON = Field(
    "icon", "Icon", "icon", "The printed picture. With none, one is picked to suit.", choices=ICON_NAMES, is_look=True
)
FLAVOUR = Field(
    "flavour", "Flavour text", "text", "A line for the card. It has no effect.", high=MAX_FLAVOUR_LENGTH, is_look=True
)
FOR_PEOPLE = Field(
    "for_people",
    "A rule for people only",
    "text",
    "For what no sentence can say. It is printed, and people play it, but the bots and the figures leave it out.",
    high=MAX_FREE_RULE_LENGTH,
    group=LOOKS_GROUP,
    is_look=True,
)
PICTURE = Field("picture", "Picture", "picture", "A PNG, JPEG or SVG, by its path from the design.", is_look=True)
CROP = Field("crop", "Crop", "crop", "The part of the picture that shows.", is_look=True)
#: The last fields of a thing that is printed as a card.
LOOKS = (ICON, FLAVOUR, FOR_PEOPLE, PICTURE, CROP)


def number_field(keys: Iterable[NumberKey], key: str, **more: Any) -> Field:
    """Make the field of a number that is also a rule parameter, with that parameter's words and limits."""
    number = next(each for each in keys if each.key == key)
    made = Field(key, capitalised(number.label), "number", number.help, low=number.low, high=number.high, default=0)
    return replace(made, **more)
