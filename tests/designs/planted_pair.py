"""A quest with two items that are worth nothing apart, and win the game together."""

from tests.designs import card, design_of

GRID = "1..x..x\n..$$...\n2..x..x"
THINGS = """
[items.lamp]
name = "Lamp"
price = 5
stock = 2
does = "at turn start, if holding oil: gain 3 gems"

[items.oil]
name = "Oil"
price = 5
stock = 2
"""


def planted_pair():
    rest = THINGS + card('does = "gain 4 gems"\ncopies = 8', "Purse")
    return design_of(GRID, top='goals = ["have 40 gems"]', rules="robbery.enabled = false", rest=rest)


def purchases(results):
    """The shares of games in which a lamp is bought, and oil."""
    bought = results.frame("items").query("series == 'Bought'").set_index("label")["value"]
    return float(bought["Lamp"]), float(bought["Oil"])
