"""This module reads the keys that give a picture to a thing, a deck's back, a map or a symbol."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from pydantic import AfterValidator

from engine.common.grid import MAIN
from workbench.files.designs.table_schema import TableSchema
from workbench.files.pictures.album import tidy_path
from workbench.files.pictures.limits import MAX_PICTURES
from workbench.model.crop import read_crop
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import KeyedError, shown
from workbench.model.legend import Symbol, symbol_id
from workbench.model.pictures import BACKS, MAPS, SYMBOLS, Picture
from workbench.model.text import folded
from workbench.model.wording import listed


def _readable_crop(given: str) -> str:
    read_crop(given)
    return given


class PicturedTable(TableSchema):
    """A `PicturedTable` is a table of a design file that can name a picture."""

    picture: Annotated[str, AfterValidator(str.strip)] = ""
    crop: Annotated[str, AfterValidator(_readable_crop)] = ""

    def pictures(self, kind: str, own_id: str, label: str) -> Iterator[Picture]:
        """Yield its picture, if it has one, as yet without the file."""
        if self.picture:
            yield Picture(kind, own_id, label, tidy_path(self.picture), read_crop(self.crop))


def read_pictures(
    standard: Iterable[Symbol],
    of_things: Iterable[Picture],
    decks: Iterable[str],
    tables: Mapping[str, Mapping[str, PicturedTable]],
) -> tuple[Picture, ...]:
    """Collect a design's pictures. `tables` has the file's maps, backs and symbols.

    The `standard` symbols can have pictures there, and the `decks` can have backs.
    """
    symbols = {symbol_id(symbol): f"the symbol “{symbol.name}”" for symbol in standard}
    labels = {BACKS: {deck: f"the back of the {deck.replace('_', ' ')}" for deck in decks}, SYMBOLS: symbols}
    pictures = list(of_things)
    for name, table in tables[MAPS].items():
        is_main = folded(name) == MAIN
        pictures += table.pictures(MAPS, MAIN if is_main else name, "the main map" if is_main else f"the map “{name}”")
    for key, known in labels.items():
        for own_id, table in sorted(tables[key].items()):
            if own_id not in known:
                raise KeyedError(
                    f"{shown(own_id)} is not one of the {key}.{did_you_mean(own_id, known)} "
                    f"They are {listed(known, None)}.",
                    (key, own_id),
                )
            pictures += table.pictures(key, own_id, known[own_id])
    if len(pictures) > MAX_PICTURES:
        raise KeyedError(f"The design has {len(pictures):,} pictures, and may have {MAX_PICTURES}. Take some off.")
    return tuple(sorted(pictures, key=lambda each: (each.kind, each.id)))
