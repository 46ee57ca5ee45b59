"""Small skirmishes with a known answer for the search for armies."""

from workbench.files.designs.reading import design_from_data

OPEN_TABLE = "\n".join(["11" + "." * 10 + "22"] * 7)


def scenario(figures, points, first=None, second=None, grid=OPEN_TABLE, rules=None, **more):
    armies = [{"name": "Red", **(first or {})}, {"name": "Green", **(second or {})}]
    rules = {"army.points": points, "manoeuvre.units": 0, "game.max_rounds": 30, **(rules or {})}
    data = {"format": 2, "game": "skirmish", "name": "Planted", "rules": rules, "maps": {"main": {"grid": grid}}}
    return design_from_data(data | {"figures": figures, "armies": armies, **more}, "planted")


def warrior(name, cost, **more):
    return {"name": name, "kind": "warrior", "cost": cost, **more}


def underpriced(cost=5):
    """Four warriors who fight exactly alike. The Bargain is the third, and costs less."""
    names = {"Axeman": 10, "Swordsman": 10, "Bargain": cost, "Spearman": 10}
    return scenario([warrior(name, price, melee=1) for name, price in names.items()], 60, rules={"groups.max_size": 1})


def circle():
    """Archers shoot brutes on their way in, cannot pierce shields, and shields lose to brutes hand to hand."""
    figures = [
        warrior("Archer", 10, dice=4, range=14, melee=-3),
        warrior("Brute", 10, melee=4),
        warrior("Shield", 10, armour=4, melee=0),
    ]
    return scenario(figures, 40, rules={"groups.max_size": 1})
