"""Small skirmish designs for tests."""

from workbench.files.designs.reading import design_from_data

FIGURES = [
    {"name": "Orc", "kind": "warrior", "cost": 8, "melee": 2},
    {"name": "Archer", "kind": "warrior", "cost": 14, "dice": 2, "range": 4},
    {"name": "Knight", "kind": "warrior", "cost": 12, "armour": 1},
    {"name": "Tank", "kind": "gun", "cost": 50, "dice": 3, "range": 3, "hull": 3, "speed": 2},
    {"name": "Plane", "kind": "gun", "cost": 40, "speed": 3, "flies": True},
    {"name": "Raptor", "kind": "dinosaur", "cost": 30, "hull": 2},
]


def table(grid, first="", second=""):
    """The rows are parted by spaces, and an army is written as `Orc*2@A1 Tank@B2`."""

    def units(words):
        for word in words.split():
            figures, at = word.split("@")
            figure, _, count = figures.partition("*")
            yield {"figure": figure, "at": at, "count": int(count or 1)}

    armies = [{"name": "Red", "units": list(units(first))}, {"name": "Green", "units": list(units(second))}]
    maps = {"main": {"grid": "\n".join(grid.split())}}
    data = {"format": 1, "game": "skirmish", "name": "Test", "maps": maps, "figures": FIGURES, "armies": armies}
    return design_from_data(data, "test")
