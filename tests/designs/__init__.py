"""Design files for tests, and ways to vary them."""

from pathlib import Path

from workbench.files.designs.reading import parse_design

SMALL = Path(__file__).with_name("small.toml")
TINY_GRID = "1...x\n..$..\nx...2"


def design_text(grid=TINY_GRID, *, top="", rules="", rest=""):
    """A design for two players. `top` is on line 3, `rules` on line 6, and the grid's first row on line 9."""
    return (
        f'format = 1\ngame = "quest"\n{top}\n[rules]\ngame.players = 2\n{rules}\n'
        f'[maps.main]\ngrid = """\n{grid}\n"""\n{rest}\n'
    )


def design_of(grid=TINY_GRID, **sections):
    return parse_design(design_text(grid, **sections), "test.toml")


def world(name, grid):
    return f'[maps."{name}"]\ngrid = """\n{grid}\n"""\n'


def card(effect, name="Odd card"):
    return f'[[cards]]\nname = "{name}"\n{effect}\n'


def portal_card(to, name="Door"):
    return f'[[portal_cards]]\nname = "{name}"\nto = "{to}"\n'


HANDBOOK = card('item = "handbook"', "The handbook")
