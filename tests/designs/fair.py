"""A fair design of each game, and designs with one fault planted in them."""

from workbench.files.designs.reading import design_from_data, load_design

#: The same after a quarter turn, with the homes following each other round.
FAIR_GRID = """
1.....x.....2
.............
.............
...x.....x...
.............
.............
x.....$.....x
.............
.............
...x.....x...
.............
.............
4.....x.....3
"""
HOME_BY_THE_SHOP = FAIR_GRID.replace("1", ".").replace("x.....$", "x....1$")
_NOT_FOR_SALE = ("king_sword", "fire_sword", "billy_gauntlet", "space_gauntlet", "canoe")


def fair_quest(grid=FAIR_GRID, **rules):
    """Rules are named as keywords, with `__` for a dot."""
    cards = [
        {"name": "The handbook", "item": "handbook"},
        {"name": "Pouch of gems", "gems": 3, "copies": 5},
        {"name": "Wolf pack", "tears": -3, "copies": 3},
    ]
    data = {"format": 1, "game": "quest", "name": "Fair", "maps": {"main": {"grid": grid}}, "cards": cards}
    usual = {f"items.{item}.stock": 0 for item in _NOT_FOR_SALE} | {"items.elephant.stock": 4, "shop.secret_price": 26}
    changes = {name.replace("__", "."): value for name, value in rules.items()}
    return design_from_data(data, "fair.toml").with_rules(usual | changes)


def fair_battle(change=lambda data: None):
    """Two equal armies on a table that is the same from both ends. `change` may edit its data."""

    def army(name, front, back):
        spearmen = [{"figure": "Spearman", "at": f"{front}{row}", "count": 2} for row in (2, 6)]
        return {"name": name, "units": [*spearmen, {"figure": "Archer", "at": f"{back}4", "count": 3}]}

    rows = ("11..........22", "11...#..#...22", "11..........22", "11....##....22")
    data = {
        "format": 1,
        "game": "skirmish",
        "name": "Mirror",
        "rules": {"manoeuvre": {"units": 2}},
        "maps": {"main": {"grid": "\n".join((*rows, *rows[-2::-1]))}},
        "figures": [
            {"name": "Spearman", "kind": "warrior", "cost": 6, "melee": 1},
            {"name": "Archer", "kind": "warrior", "cost": 14, "dice": 2, "range": 5},
        ],
        "armies": [army("West", "B", "A"), army("East", "M", "N")],
        "magic": [{"name": "Bolt", "shot": 2, "copies": 3}, {"name": "Haste", "steps": 2, "copies": 3}],
    }
    change(data)
    return design_from_data(data, "mirror.toml")


def legend_with_cost(figure, cost):
    data = load_design("legend").data()
    next(one for one in data["figures"] if one["name"] == figure)["cost"] = cost
    return design_from_data(data, "legend.toml")
