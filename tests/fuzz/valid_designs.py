"""Random playable designs, whose numbers are often at the ends of their ranges and whose names are awkward."""

import random

from engine.common.decks import CAPACITY
from engine.common.grid import Map
from engine.quest import components as quest
from engine.skirmish import components as skirmish
from tests.engine.random_rules import random_values
from tests.model.sentences.samples import random_sentence
from workbench.files.designs.reading import design_from_data
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.games.quest.design.tables import standard_tables
from workbench.games.skirmish.design.goals import goal_text
from workbench.model.design import GAMES
from workbench.model.sentences.writing import written

NAMES = [
    *("Orc", "Old elf", "Гном", "T-34", "7", "A1", "shop", "home", "none", "on", "to", "Finn", "Hero", "Set", "end"),
    *("Orc, elder", "Hey,", "a=b", "dice=6", "#1", "O'Neil", "O’Neil", '"Big" Al', "«Ёж»", "back\\slash", "{n}", "{0}"),
    *("<b>", "=1+1", "*", "%s", "🐉", "Ogre\u0301", "Cafe\u0301", "zero\u200bwidth", "İß", "W" * MAX_NAME_LENGTH),
]


def playable_design(game, seed, longest_side=9):
    """The first random design of this seed that passes the checks. Those before it must be judged without a crash."""
    rng = random.Random(f"{game} {seed}")
    while True:
        data = {"quest": _quest, "skirmish": _skirmish}[game](rng, longest_side)
        design = design_from_data({"format": 1, "game": game, "name": rng.choice(NAMES), **data}, "random.toml")
        if all(problem.severity != "error" for problem in design.problems()):
            return design


def _extreme(rng, low, high):
    return rng.choice([low, high, rng.randint(low, high), min(low + rng.randint(1, 4), high)])


def _grid(rng, name, size, symbols, weights, features=""):
    width, height = size
    weights = [weights[0], *(weight * rng.choice([0, 1, 1, 4]) for weight in weights[1:])]
    cells = rng.choices(symbols, weights, k=width * height)
    for index, symbol in zip(rng.sample(range(len(cells)), min(len(features), len(cells))), features, strict=False):
        cells[index] = symbol
    return Map(name, tuple("".join(cells[row * width : (row + 1) * width]) for row in range(height)))


def _size(rng, longest_side):
    return _extreme(rng, 1, longest_side), _extreme(rng, 1, longest_side)


def _deck(rng, effects, least=0):
    """A card for each effect, with no more copies than a deck holds."""
    chosen = rng.choices(effects, k=rng.choice([least, 1, 3, 12]))
    most = (CAPACITY - 1) // max(len(chosen), 1)
    names = rng.sample(NAMES, len(chosen))
    return [{"name": name, "copies": _extreme(rng, 0, most)} | each() for name, each in zip(names, chosen, strict=True)]


def _quest(rng, longest_side):
    rules = random_values(rng, GAMES["quest"].standard_parameters, {})
    rules["game.first"] = min(rules["game.first"], rules["game.players"])
    rules["shop.max_tears"] = max(rules["shop.max_tears"], rules["start.tears"], rules["knockout.tears"])
    portals = rng.choice(["", "N", "NESW"])
    features = "123456"[: rng.randint(rules["game.players"], 6)] + "$" + "x" * rng.choice([1, 2, 5, longest_side])
    features += portals + "T" * rng.choice([0, 1, 2, longest_side]) + rng.choice(["", "J"])
    maps = [_grid(rng, "main", _size(rng, longest_side), ".#~=C", [60, 4, 5, 2, 15], features)]
    for name in rng.sample(["ice", "Лёд и снег", 'a "b"', "shop", "x=#"], rng.randint(0, 2) if portals else 0):
        maps.append(_grid(rng, name, _size(rng, longest_side // 2), ".#~C", [20, 1, 1, 4], rng.choice(["N", "Nx", ""])))
    places = [str(cell) for grid in maps for cell in grid.cells(".=CT")] or ["home"]
    most = quest.MAX_CARD_AMOUNT

    def place():
        return rng.choice(["home", "shop", *rng.choices(places, k=4)])

    effects = [
        lambda: {"item": rng.choice(list(standard_tables()["items"])[:-1])},
        lambda: {"lose": rng.choice(list(standard_tables()["items"]))},
        lambda: {rng.choice(["gems", "tears"]): rng.choice([-1, 1]) * _extreme(rng, 0, most)},
        lambda: {"skip": _extreme(rng, 0, most)},
        lambda: {"go": place()},
        lambda: {"arena": True},
    ]
    return {
        "rules": rules,
        "maps": {grid.name: {"grid": "\n".join(grid.rows)} for grid in maps},
        "names": {cell: rng.choice(NAMES) for cell in rng.choices(places, k=3)},
        "portal_cards": _deck(rng, [lambda: {"to": place()}]),
        "cards": [*_deck(rng, effects), {"name": "The handbook", "item": "handbook"}],
        "opponents": [{"name": name, "tears": _extreme(rng, 1, most)} for name in rng.sample(NAMES, rng.randint(0, 3))],
    }


def _sentences(rng, kind):
    scope = GAMES["skirmish"].sentence_scope(None, kind)
    return [written(random_sentence(rng, scope), scope.vocabulary) for _ in range(rng.choice([0, 0, 1, 2]))]


def _skirmish(rng, longest_side):
    rules = random_values(rng, GAMES["skirmish"].standard_parameters, {}) | {"army.points": 0}
    table = _grid(rng, "main", _size(rng, longest_side), ".#^12F", [30, 4, 5, 1, 1, 4])
    names = rng.sample(NAMES, rng.randint(1, 6))
    figures = [
        {"name": name, "kind": rng.choice(["warrior", "warrior", "gun", "dinosaur"]), "flies": rng.random() < 0.3}
        | {key: _extreme(rng, *limits) for key, limits in skirmish.PROFILE_LIMITS.items()}
        | {"lobs": rng.random() < 0.3, "does": _sentences(rng, "figure")}
        for name in names
    ]
    cells = table.cells(".12")
    rng.shuffle(cells)
    armies = [{"name": name, "units": []} for name in rng.sample(NAMES, 2)]
    for index, cell in enumerate(cells[: _extreme(rng, 2, 2 * longest_side)]):
        figure, units = rng.choice(figures), armies[index % 2]["units"]
        size = _extreme(rng, 1, rules["groups.max_size"]) if figure["kind"] == "warrior" else 1
        if size := min(size, skirmish.MAX_ARMY - sum(unit["count"] for unit in units)):
            units.append(
                {"figure": figure["name"], "at": str(cell), "count": size, "arrives": rng.choice([0, 0, 0, 2])}
            )
    for army, enemy in zip(armies, reversed(armies), strict=True):
        goals = [f"hold {unit['at']} for {rng.randint(1, 3)} turns" for unit in army["units"][:1]]
        goals += [goal_text(skirmish.Goal("destroy", unit["figure"])) for unit in enemy["units"][:1]]
        army["goals"] = [goal for goal in goals if rng.random() < 0.3]
    forest = {key: _extreme(rng, *limits) for key, limits in skirmish.CELL_LIMITS.items()}
    forest |= {
        "symbol": "F",
        "hides": rng.random() < 0.5,
        "closed_to": rng.sample(["warrior", "gun"], rng.randint(0, 2)),
    }

    def deck(effects):
        return _deck(rng, [lambda: {rng.choice(effects): _extreme(rng, 1, skirmish.MAX_CARD_AMOUNT)}])

    return {
        "format": 2,
        "rules": rules,
        "cells": {"forest": forest},
        "maps": {"main": {"grid": "\n".join(table.rows)}},
        "names": {str(cell): rng.choice(NAMES) for cell in cells[-3:]},
        "figures": figures,
        "armies": armies,
        "magic": deck(["armour", "melee", "dice", "steps", "shot"]),
        "artifacts": deck(["armour", "melee", "dice"]),
    }
