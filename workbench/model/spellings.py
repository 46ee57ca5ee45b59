"""This module makes both English spellings of a word mean the same, in keys, rule names and values."""

import re
from functools import lru_cache

from workbench.model.text import folded

#: The workbench's own spelling of each word that has another.
_OURS = {
    "armor": "armour",
    "artefact": "artifact",
    "artefacts": "artifacts",
    "ax": "axe",
    "center": "centre",
    "color": "colour",
    "defense": "defence",
    "flavor": "flavour",
    "maneuver": "manoeuvre",
    "maneuvre": "manoeuvre",
    "manoeuver": "manoeuvre",
    "manœuvre": "manoeuvre",
}
_WORD = re.compile(r"[^\W\d_]+")


def respelled(text: str) -> str:
    """Return the text with each word in small letters spelled as the workbench spells it."""
    return _WORD.sub(lambda word: _OURS.get(word[0], word[0]), text)


@lru_cache(maxsize=4096)  # Each change of a rule looks at the name of every rule.
def keyword(text: str) -> str:
    """Return one form for a word of the workbench's, in whichever letter case and spelling it was typed."""
    return respelled(folded(text))


def without_signs(name: str) -> str:
    """Return a rule's name as it can also be written, where a sign would need quotes: `cards.gooses_egg.copies`."""
    return re.sub(r"[^\w.]", "", name)
