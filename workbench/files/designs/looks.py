"""This module reads the flavour text and the icon of a card. They are for printing, and never affect play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from workbench.files.designs.table_schema import TableSchema
from workbench.model.card_icons import ICON_NAMES
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.spellings import keyword

MAX_FLAVOUR_LENGTH = 200


@dataclass(frozen=True)
class Look:
    """A `Look` is the flavour text and the icon that the designer gave one card."""

    flavour: str = ""
    #: Empty leaves the choice to the game.
    icon: str = ""


@dataclass(frozen=True)
class Looks:
    """A `Looks` holds a whole design's looks, by the key of a list in its file and an entry's place or name there."""

    given: tuple[tuple[str, int | str, Look], ...] = ()

    def of(self, key: str, entry: int | str) -> Look:
        """Return the look of one entry of the list `key`, which is blank if the designer gave none."""
        return next((look for *place, look in self.given if place == [key, entry]), Look())


def _tidy_flavour(given: str) -> str:
    flavour = "\n".join(filter(None, (" ".join(line.split()) for line in given.splitlines())))
    if len(flavour) > MAX_FLAVOUR_LENGTH:
        raise ValueError(f"has {len(flavour):,} characters, and a card has room for {MAX_FLAVOUR_LENGTH}. Shorten it.")
    if hidden := next((char for char in flavour.replace("\n", "") if char < " " or "\x7f" <= char <= "\x9f"), None):
        raise ValueError(f"has a character that cannot be printed: {shown(hidden)}. Take it out.")
    return flavour


def _icon_name(given: str) -> str:
    icon = keyword(given)
    if icon and icon not in ICON_NAMES:
        hint = did_you_mean(icon, ICON_NAMES)
        raise ValueError(f"is {shown(given)}, which is not an icon.{hint} The icons are {', '.join(ICON_NAMES)}.")
    return icon


class PrintedTable(TableSchema):
    """A `PrintedTable` is an entry of a design file that is printed as a card."""

    flavour: Annotated[str, AfterValidator(_tidy_flavour)] = ""
    icon: Annotated[str, AfterValidator(_icon_name)] = ""


def read_looks(**lists: Sequence[PrintedTable] | dict[str, PrintedTable] | None) -> Looks:
    """Collect the looks in these lists.

    Entries with no look are left out, so that a standard deck equals the same deck written out.
    """
    return Looks(
        tuple(
            (key, entry, Look(table.flavour, table.icon))
            for key, tables in lists.items()
            for entry, table in (sorted(tables.items()) if isinstance(tables, dict) else enumerate(tables or ()))
            if table.flavour or table.icon
        )
    )
