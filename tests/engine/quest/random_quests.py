"""Random playable designs, for property tests."""

import random

from engine.common.grid import Map
from engine.quest.bots.characters import CHARACTERS
from engine.quest.components import Opponent, PortalCard
from tests.engine.quest.table import STANDARD, event_card, quest_on
from tests.engine.random_rules import random_values
from workbench.games.quest.design.numbers import standard_parameters

SMALL_RANGES = {"game.max_rounds": (5, 40), "arena.max_rounds": (1, 30), "arena.width": (2, 9), "arena.height": (1, 5)}
SMALL_RANGES |= {"game.players": (1, 4), "move.dice": (1, 1)}


def random_map(rng, name, width, height, features):
    cells = rng.choices(".#~=Cx", [55, 8, 12, 3, 14, 8], k=width * height)
    for index, symbol in zip(rng.sample(range(len(cells)), len(features)), features, strict=True):
        cells[index] = symbol
    for index, symbol in enumerate(list(cells)):  # grow some places to two cells
        if symbol in "1234$" and (index + 1) % width and cells[index + 1] in ".#~" and rng.random() < 0.5:
            cells[index + 1] = symbol
    return Map(name, tuple("".join(cells[row * width : (row + 1) * width]) for row in range(height)))


def random_rules(rng):
    rules = random_values(rng, standard_parameters(), SMALL_RANGES)
    rules["game.first"] = min(rules["game.first"], rules["game.players"])
    rules["shop.max_tears"] = max(rules["shop.max_tears"], rules["start.tears"], rules["knockout.tears"])
    return rules


def random_quest(seed):
    """Complete, but not always connected: the engine must cope with a cache that nobody can reach."""
    rng = random.Random(seed)
    features = "1234$x" + "T" * rng.randint(0, 4) + rng.choice(["", "J"]) + "NE"
    maps = (
        random_map(rng, "main", rng.randint(5, 9), rng.randint(5, 9), features),
        random_map(rng, "moon", rng.randint(2, 4), rng.randint(2, 4), "N."),
    )
    ground = [str(cell) for grid in maps for cell in grid.cells(".=CT")] + ["home", "shop"]
    portal_cards = tuple(
        PortalCard(f"Door {n}", rng.choice(ground), rng.randint(1, 3)) for n in range(rng.randint(0, 3))
    )
    cards = (
        *STANDARD.cards[: rng.choice([1, 8, 17, 17])],
        event_card("Gust", f"go to {rng.choice(ground)}", rng.randint(0, 2)),
        event_card("Thief", f"lose {rng.choice([*STANDARD.items, STANDARD.items[-1]]).id}", rng.randint(0, 3)),
        event_card("Avalanche", f"lose {rng.randint(1, 20)} tears", rng.randint(0, 2)),
        event_card("Nap", f"skip {rng.randint(0, 12)} turns", rng.randint(0, 2)),
    )
    opponents = tuple(Opponent(f"Brute {n}", rng.randint(1, 12)) for n in range(rng.randint(1, 3)))
    return quest_on(maps, random_rules(rng), portal_cards=portal_cards, cards=cards, opponents=opponents)


def random_bots(seed, quest):
    return random.Random(seed).choices([*CHARACTERS, "random"], k=quest.rules["game.players"])
