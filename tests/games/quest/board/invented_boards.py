"""Designs with invented cells, links, items and heroes, for the tests of exact answers and of pictures."""

from workbench.files.designs.reading import parse_design

#: The board whose length Althoen, King and Schilling worked out in 1993.
JUMPS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
JUMPS |= {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def square(number):
    row, column = divmod(number - 1, 10)
    return f"{'ABCDEFGHIJ'[9 - column if row % 2 else column]}{10 - row}"


def quest_text(grid, top="", rules="", rest=""):
    head = f'format = 2\ngame = "quest"\nname = "Invented"\n{top}\n[rules]\ngame.players = 1\n{rules}\n'
    return f"{head}[maps.main]\ngrid = '''\n{chr(10).join(grid.split())}\n'''\n{rest}"


def quest(*arguments, **sections):
    return parse_design(quest_text(*arguments, **sections), "invented.toml")


def link(start, end):
    return f'[[links]]\nfrom = "{start}"\nto = "{end}"\n'


RACE_TEXT = quest_text(
    " ".join(["<" * 10, *([">" * 9 + "^", "^" + "<" * 9] * 5)[:9], "1" + "#" * 9]),
    'goals = ["reach A1"]',
    "move.turns = 2\nstart.shared_home = true",
    "".join(
        f'[cells.{way}]\nsymbol = "{symbol}"\nexit = "{way}"\ncolour = "#f3e3b5"\n'
        for symbol, way in {">": "east", "<": "west", "^": "north"}.items()
    )
    + "".join(link(square(start), square(end)) for start, end in JUMPS.items()),
)

MARSH_TEXT = quest_text(
    "1..%.#.x ...%.#.. .$.%.*.. ...%.*.x ..!%.#>.",
    rest="""
[cells.swamp]
symbol = "%"
colour = "#6b7f4e"
stops = true
does = "skip 1 turn"
[cells.lava]
symbol = "*"
icon = "flame"
does = "lose d6 tears, skip 1 turn"
[cells.geyser]
symbol = "!"
does = "go to H3"
[cells.ledge]
symbol = ">"
icon = "boot"
exit = "east"
[items.waders]
name = "Rubber waders"
price = 3
stock = 1
crosses = ["swamp"]
does = "at turn start: gain 1 gem"
[[heroes]]
name = "Stretch"
steps = 1
items = ["waders"]
[[heroes]]
name = "Bird"
crosses = ["mountain", "lava"]
"""
    + link("A5", "E1")
    + link("G1", "shop")
    + link("G3", "home"),
)
