"""This module lists the symbols that a Handbook Quest map is painted with."""

from engine.quest.layout import PORTAL_SYMBOLS
from workbench.games.quest.design import icons
from workbench.model.legend import Symbol
from workbench.model.map_looks import FOOTHILLS, MEADOW, WATER

# A roof and a yard for each home. The roofs are from Okabe and Ito's palette for colour-blind readers.
_HOMES = {
    "1": ("#0072b2", "#b9c9ee"),
    "2": ("#d55e00", "#f5bf98"),
    "3": ("#009e73", "#9ad6bb"),
    "4": ("#f0e442", "#e6d271"),
    "5": ("#cc79a7", "#e9c4e4"),
    "6": ("#56b4e9", "#c2ecee"),
}
#: Where any hero may end a walk, outside the places and portals.
OPEN_LAND = ".=xCJT"

LEGEND: tuple[Symbol, ...] = (
    Symbol(".", "Ground", "Open land that anyone can walk on.", MEADOW, variants=icons.GRASS),
    Symbol(
        "#",
        "Mountain",
        "Blocked, unless a hero crosses mountains. It stops a shot.",
        FOOTHILLS,
        icons.MOUNTAINS[0],
        variants=icons.MOUNTAINS[1:],
    ),
    Symbol(
        "~",
        "River",
        "Ground to a hero who crosses rivers, as with a canoe.",
        WATER,
        icons.WAVES[0],
        variants=icons.WAVES[1:],
    ),
    Symbol("=", "Bridge", "Ground that leads over a river.", WATER, icons.BRIDGE, crosses="~"),
    Symbol("x", "Cache", "End a walk exactly here to draw a card.", MEADOW, icons.CACHE),
    *(
        Symbol(
            number,
            f"Home {number}",
            f"Hero {number} starts here. Closed to the others, unless all share home 1.",
            yard,
            icons.house(number, roof),
            place=True,
            called="home",
        )
        for number, (roof, yard) in _HOMES.items()
    ),
    Symbol(
        "$", "Shop", "The Goose trades here, and sells the secret.", "#f0c96e", icons.SHOP, place=True, called="shop"
    ),
    Symbol("T", "Station", "A stop on the railway ring.", "#fffaf0", icons.STATION),
    *(
        Symbol(
            letter,
            f"Portal {letter}",
            f"On the main map, draw a portal card. In another world, the way back to portal {letter}.",
            MEADOW,
            icons.portal(letter),
        )
        for letter in PORTAL_SYMBOLS
    ),
    Symbol("C", "City", "Two heroes in the same city may agree to a duel.", "#f6d5dc", icons.CITY),
    Symbol("J", "Jail", "Arrested heroes wait here. Plain ground to the others.", MEADOW, icons.JAIL),
)
