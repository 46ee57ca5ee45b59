"""This module reads the values that the things of any game have: lists of texts, map symbols and colours."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from workbench.model.keyed_errors import shown
from workbench.model.text import latin_twins

MAX_TEXTS = 64  # in one list


def _as_list(given: object) -> object:
    if isinstance(given, list) and len(given) > MAX_TEXTS:
        raise ValueError(f"has {len(given):,} entries, and the most is {MAX_TEXTS}. Remove some.")
    if not isinstance(given, str | list):
        raise ValueError(f"must be text in quotes, or a list of texts, not {shown(given)}.")
    return [given] if isinstance(given, str) else given


def _symbol(given: str) -> str:
    symbol = latin_twins(unicodedata.normalize("NFC", given.strip()))
    # A grid reads "…" as three cells of ground, and an accent would join the symbol before it.
    if len(symbol) != 1 or not symbol.isprintable() or symbol == "…" or unicodedata.category(symbol).startswith("M"):
        raise ValueError(f'must be one visible character, such as "%", not {shown(given)}.')
    return symbol


def _colour(given: str) -> str:
    from PIL import ImageColor  # Most designs have no colour of their own, and need not load it.

    for spelling in (given.strip(), f"#{given.strip()}", given.replace(" ", "")):
        try:
            return "#" + bytes(ImageColor.getrgb(spelling)[:3]).hex()
        except ValueError:
            continue
    raise ValueError(f'is {shown(given)}, which is not a colour. Write one such as "#6b7f4e" or "green".')


#: One text, or a list of them.
Texts = Annotated[list[str], BeforeValidator(_as_list)]
MapSymbol = Annotated[str, AfterValidator(_symbol)]
#: It is held as "#rrggbb", however it was written.
Colour = Annotated[str, AfterValidator(_colour)]
