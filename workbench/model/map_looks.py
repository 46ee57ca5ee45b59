"""This module has the looks that a map can have, such as snow or a dungeon. No look has any effect on play."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.model.legend import Symbol

#: The games draw their standard symbols in these colours, and a look puts its own in their place.
MEADOW, WATER, FOOTHILLS, ROCK, ROCK_SHADE, PEAK = "#e9efc4", "#6fb7e0", "#cfc8b0", "#9a9189", "#6f6763", "#fffdf7"
STANDARD_LOOK = "meadow"


@dataclass(frozen=True)
class _MapLook:
    """A `_MapLook` has what takes the place of the standard colours and of the grass."""

    ground: str
    water: str
    #: The foothills, and a mountain's lit side, shaded side and peak.
    mountains: tuple[str, str, str, str]
    #: Small, faint drawings that are strewn over plain ground. They must not be taken for a kind of cell.
    strewn: tuple[str, ...]
    #: A pattern for the starts of words in the name of a map that has this look by default.
    words: str
    #: What is drawn in place of a mountain, if it is not one of another colour.
    wall: str = ""


def _lines(path: str, colour: str, width: float = 1.1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _shapes(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


_BRICKS = (
    _shapes("M0 0H32V32H0Z", "#6d6a74")
    + _shapes("M0 0H16V8H0ZM8 8H24V16H8ZM16 16H32V24H16ZM0 24H8V32H0Z", "#7d7a85")
    + _lines("M0 .4H32M0 8H32M0 16H32M0 24H32M16 .4V8M.4 .4V8M8 8V16M24 8V16M16 16V24M.4 16V24M8 24V31.6M24 24V31.6",
             "#403d47", 0.8)
)  # fmt: skip

# fmt: off
_LOOKS = {
    "snow": _MapLook(
        "#f1f7fc", "#8fcdea", ("#d3e2ef", "#bcd3e6", "#7f9fbf", "#ffffff"),
        (_lines("M10 7V15M6.5 9 13.5 13M6.5 13 13.5 9", "#b0cde6"),
         _lines("M13 25Q19 19 26 25M7 21Q10 18 14 20", "#c3d8ea"),
         _lines("M22 19V25M19.4 20.5 24.6 23.5M19.4 23.5 24.6 20.5", "#b0cde6")),
        r"ice\b|icy|iceb|snow|frost|frozen|winter|glaci|arctic|tundra|л[её]д|снег|снеж|зим[ан]|мороз",
    ),
    "sand": _MapLook(
        "#f6e3b4", "#6cc3d5", ("#e6c08a", "#d58c55", "#a35d36", "#edb985"),
        (_lines("M5 22Q11 16 17 21M14 26Q20 21 27 25", "#dcbf80"), _lines("M13 11Q19 6 26 10", "#dcbf80"),
         _lines("M8 10h.1M12 13h.1M7 15h.1M23 23h.1M26 20h.1", "#d0ad6a", 1.5)),
        r"sands?\b|sandy|desert|dune|canyon|oasis|badland|пес[оклч]|пустын|дюн|каньон|оазис",
    ),
    "swamp": _MapLook(
        "#cbd6a4", "#6f9f8f", ("#a5ad83", "#7f8a68", "#565f48", "#a9c070"),
        (_lines("M8 26V17M11 26 12 19M5.5 26 4.5 21", "#93a468") + _lines("M8 17V14.5", "#9a8558", 2.2),
         _shapes("M16 23q0-3 6-3t6 3-6 2.5-6-2.5z", "#b3c7a2"),
         _lines("M17 11H27M20 13.5H25M22 11V7M24 11 25 8", "#9fb074")),
        r"swamp|marsh|bogs?\b|fens?\b|mire|jungle|болот|топ[иь]\b|трясин|джунгл",
    ),
    "islands": _MapLook(
        "#f8efcf", "#4fc1cf", ("#d9d3a4", "#8fae78", "#5d8058", "#c4dc94"),
        (_lines("M9 23V19.5M9 23l3.4-1M9 23l2 3M9 23l-2 3M9 23l-3.4-1", "#eec4a4", 1.4),
         _lines("M23 13 19.5 9.5Q23 5.5 26.5 9.5ZM23 13V8", "#dfc99c", 0.9)),
        r"isles?\b|islet|island|seas?\b|ocean|beach|lagoon|coast|остров|мор[еяс]|океан|пляж|лагун",
    ),
    "lava": _MapLook(
        "#dcd0c8", "#f08a3c", ("#a8968e", "#62565a", "#3f363b", "#f2622e"),
        (_lines("M5 24 10 21 13 24 18 22M10 21V17", "#dba283"), _lines("M18 8 22 11 27 9M22 11 21 15", "#dba283")),
        r"lava|fire|volcan|flame|magma|inferno|лав[аы]\b|лавов|ог(?:он|нен|ня)|вулкан",
    ),
    "dungeon": _MapLook(
        "#dedad2", "#5f97b8", ("#6d6a74", ROCK, ROCK_SHADE, PEAK),
        (_lines("M3 9 8 11 10 16M8 11 12 8", "#b9b3a8", 0.9), _lines("M29 22 24 23 22 28M24 23 21 20", "#b9b3a8", 0.9),
         _shapes("M7 25l1-3h3l1 3zM13 26l.6-2h2l.6 2z", "#c4beb3")),
        r"dungeon|cave|crypt|tomb|cellar|mines?\b|catacomb|labyrinth|maze|vault|underw|подзем|пещер|склеп|лабиринт|шахт",
        _BRICKS,
    ),
}
# fmt: on

LOOK_NAMES = (STANDARD_LOOK, *_LOOKS)
_BARE_CELLS_FOR_EACH_STREWN = 2


def look_for_names(*names: str) -> str:
    """Return the look that suits the first of these names to suggest one, such as "snow" for "Ice Kingdom"."""
    words = (word for name in names for word in re.findall(r"[^\W\d_]+", name.casefold()))
    return next((key for word in words for key, look in _LOOKS.items() if re.match(look.words, word)), STANDARD_LOOK)


def dressed(legend: Sequence[Symbol], look_name: str) -> tuple[Symbol, ...]:
    """Return a legend in one of `LOOK_NAMES`. The colours and icons that a designer chose stay as they are."""
    look = _LOOKS.get(look_name)
    if look is None:
        return tuple(legend)
    foothills, *rock = look.mountains
    grounds = {MEADOW: look.ground, WATER: look.water, FOOTHILLS: foothills}
    rocks = dict(zip((ROCK, ROCK_SHADE, PEAK), rock, strict=True))

    def drawn(art: str) -> str:
        if look.wall and ROCK in art:
            return look.wall
        return re.sub("|".join(rocks), lambda colour: rocks[colour[0]], art)

    plain, *others = (
        replace(
            each,
            ground=grounds.get(each.ground, each.ground),
            icon=drawn(each.icon),
            variants=tuple(map(drawn, each.variants)),
        )
        for each in legend
    )
    return (
        replace(plain, variants=("",) * (_BARE_CELLS_FOR_EACH_STREWN * len(look.strewn) - 1) + look.strewn),
        *others,
    )
