"""This module reads what is only printed on a card: its flavour text, icon and picture, and a rule for people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import AfterValidator

from workbench.files.designs.picture_keys import PicturedTable
from workbench.model.card_icons import ICON_NAMES
from workbench.model.design import Design
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.pictures import Picture
from workbench.model.spellings import keyword
from workbench.model.thing_numbers import thing_ids
from workbench.model.wording import listed

MAX_FLAVOUR_LENGTH = 200
MAX_FREE_RULE_LENGTH = 400


@dataclass(frozen=True)
class Look:
    """A `Look` is what the designer gave one card that no bot reads."""

    flavour: str = ""
    #: Empty leaves the choice to the game.
    icon: str = ""
    #: A rule in free words, which people play and the workbench cannot.
    for_people: str = ""
    #: As the file gives them. `Design.picture` has what is drawn.
    picture: str = ""
    crop: str = ""


@dataclass(frozen=True)
class Looks:
    """A `Looks` holds a whole design's looks, by the key of a list in its file and an entry's place or name there."""

    given: tuple[tuple[str, int | str, Look], ...] = ()
    #: The names of the things that have a rule for people.
    for_people: tuple[str, ...] = ()
    #: As yet without their files.
    pictures: tuple[Picture, ...] = ()
    #: The keys of the lists that are printed as decks.
    decks: tuple[str, ...] = ()

    def of(self, key: str, entry: int | str) -> Look:
        """Return the look of one entry of the list `key`, which is blank if the designer gave none."""
        return next((look for *place, look in self.given if place == [key, entry]), Look())


def _tidy_text(most: int, given: str) -> str:
    text = "\n".join(filter(None, (" ".join(line.split()) for line in given.splitlines())))
    if len(text) > most:
        raise ValueError(f"has {len(text):,} characters, and a card has room for {most}. Shorten it.")
    if hidden := next((char for char in text.replace("\n", "") if char < " " or "\x7f" <= char <= "\x9f"), None):
        raise ValueError(f"has a character that cannot be printed: {shown(hidden)}. Take it out.")
    return text


def _icon_name(given: str) -> str:
    icon = keyword(given)
    if icon and icon not in ICON_NAMES:
        hint = did_you_mean(icon, ICON_NAMES)
        raise ValueError(f"is {shown(given)}, which is not an icon.{hint} The icons are {', '.join(ICON_NAMES)}.")
    return icon


class PrintedTable(PicturedTable):
    """A `PrintedTable` is an entry of a design file that is printed as a card."""

    flavour: Annotated[str, AfterValidator(partial(_tidy_text, MAX_FLAVOUR_LENGTH))] = ""
    for_people: Annotated[str, AfterValidator(partial(_tidy_text, MAX_FREE_RULE_LENGTH))] = ""
    icon: Annotated[str, AfterValidator(_icon_name)] = ""


def read_looks(**lists: Sequence[PrintedTable] | dict[str, PrintedTable] | None) -> Looks:
    """Collect the looks in these lists.

    Entries with no look are left out, so that a standard deck equals the same deck written out.
    """
    entries = [
        (key, entry, table)
        for key, tables in lists.items()
        for entry, table in (sorted(tables.items()) if isinstance(tables, dict) else enumerate(tables or ()))
        if table.flavour or table.icon or table.for_people or table.picture
    ]
    return Looks(
        tuple((key, entry, _look(table)) for key, entry, table in entries),
        tuple(getattr(table, "name", None) or str(entry) for _, entry, table in entries if table.for_people),
        tuple(picture for key, tables in lists.items() for picture in _pictures(key, tables or ())),
        tuple(key for key in lists if key != "cells"),
    )


def _look(table: PrintedTable) -> Look:
    return Look(table.flavour, table.icon, table.for_people, table.picture, table.crop)


def _pictures(key: str, tables: Sequence[PrintedTable] | dict[str, PrintedTable]) -> Iterator[Picture]:
    if not isinstance(tables, dict):
        names = [getattr(table, "name", None) or "" for table in tables]
        tables = dict(zip(thing_ids(names), tables, strict=True)) if any(each.picture for each in tables) else {}
    for own_id, table in sorted(tables.items()):
        yield from table.pictures(key, own_id, f"“{getattr(table, 'name', None) or own_id}”")


def blank_to_bots(*designs: Design) -> dict[str, list[str]]:
    """Return what a result's JSON says of the rules that only people play. It is empty if there are none."""
    names = _with_rules_for_people(designs)
    return {"blank_to_bots": names} if names else {}


def _with_rules_for_people(designs: Sequence[Design]) -> list[str]:
    return list(
        dict.fromkeys(name for design in designs for name in getattr(design.parts, "looks", Looks()).for_people)
    )


def for_people_note(*designs: Design) -> str:
    """Say which rules of these designs no figure allows for. It is empty, or else opens with a space."""
    names = _with_rules_for_people(designs)
    if not names:
        return ""
    return f" Bots treat as blank the rule that only people play on {listed((f'“{name}”' for name in names), 4)}."
