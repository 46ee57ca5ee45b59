"""This module reads what is only printed on a card: its flavour text, its icon and a rule that only people play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import AfterValidator

from workbench.files.designs.table_schema import TableSchema
from workbench.model.card_icons import ICON_NAMES
from workbench.model.design import Design
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.spellings import keyword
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


@dataclass(frozen=True)
class Looks:
    """A `Looks` holds a whole design's looks, by the key of a list in its file and an entry's place or name there."""

    given: tuple[tuple[str, int | str, Look], ...] = ()
    #: The names of the things that have a rule for people.
    for_people: tuple[str, ...] = ()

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


class PrintedTable(TableSchema):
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
        if table.flavour or table.icon or table.for_people
    ]
    return Looks(
        tuple((key, entry, Look(table.flavour, table.icon, table.for_people)) for key, entry, table in entries),
        tuple(getattr(table, "name", None) or str(entry) for _, entry, table in entries if table.for_people),
    )


def for_people_note(*designs: Design) -> str:
    """Say which rules of these designs no figure allows for. It is empty, or else opens with a space."""
    names = dict.fromkeys(name for design in designs for name in getattr(design.parts, "looks", Looks()).for_people)
    if not names:
        return ""
    return f" Bots treat as blank the rule that only people play on {listed((f'“{name}”' for name in names), 4)}."
