"""This module finds the characters that Typst's own fonts cannot draw, and the texts that are too small to read."""

import unicodedata
from collections.abc import Iterable

from workbench.model.keyed_errors import shown
from workbench.model.wording import listed
from workbench.printing.page_items import SMALLEST_READABLE
from workbench.printing.typesetting import Typesetter

#: A character that no font has, whose picture is therefore the box for a missing one.
_NEVER_DRAWN = "\U0010fffd"
_MAX_WARNINGS, _MAX_PLACES = 20, 3


def lettering_warnings(texts: Iterable[tuple[str, str]]) -> list[str]:
    """Warn of each character that the fonts lack. `texts` are pairs of a place, in words, and what is printed there."""
    places: dict[str, dict[str, None]] = {}
    for place, text in texts:
        for char in text:
            if not char.isascii() and unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp"):
                places.setdefault(char, {})[place] = None
    if not places:
        return []
    box, *pictures = Typesetter("characters.typ", [_NEVER_DRAWN, *places]).pages("svg")
    missing = [char for char, picture in zip(places, pictures, strict=True) if picture == box]
    warnings = [_warning(char, list(places[char])) for char in missing[:_MAX_WARNINGS]]
    if rest := missing[_MAX_WARNINGS:]:
        warnings.append(f"The fonts also lack these characters: {' '.join(rest)}")
    return warnings


def small_type_warnings(fitted: Iterable[tuple[str, float]]) -> list[str]:
    """Warn if any type is too small to read. `fitted` are pairs of a text and the size of its type in points."""
    small = sorted({(size, text) for text, size in fitted if size < SMALLEST_READABLE})
    if not small:
        return []
    texts = listed(dict.fromkeys(shown(text) for _, text in small), most=_MAX_PLACES + 1)
    return [
        f"Some text is hard to read, in type as small as {small[0][0]:.1f} pt: {texts}. "
        "Shorten it, or choose larger cells if it is on a token or a board."
    ]


def _warning(char: str, places: list[str]) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '').lower()}".strip()
    where = "; ".join(places[:_MAX_PLACES]) + ("; and elsewhere" if places[_MAX_PLACES:] else "")
    return f'The fonts lack "{char}" ({name}), so it prints as a box in {where}. Use another character there.'
