"""Random playable quests full of invented things with random sentences, read as a designer's file would be."""

import random
from functools import cache

from engine.common.grid import Map
from engine.quest.things import ItemKind
from tests.model.sentences.samples import random_sentence
from workbench.files.designs.reading import design_from_data
from workbench.games.quest.vocabulary import VOCABULARY, quest_names
from workbench.model.sentences.words import Scope
from workbench.model.sentences.writing import written

_SYMBOLS = "%L>"
_NUMBERS = {
    "steps": (-2, 2),
    "may_add": (1, 4),
    "attack": (-2, 7),
    "defence": (-2, 7),
    "armour": (1, 7),
    "range": (1, 5),
    "damage": (1, 9),
}
_RULES = {
    "game.max_rounds": (6, 12, 25),
    "arena.max_rounds": (1, 8),
    "arena.width": (2, 6),
    "arena.height": (1, 3),
    "arena.range": (1, 2),
    "move.dice": (1, 1, 2, 3),
    "move.die": (2, 3, 6),
    "move.exact": (True, False),
    "contest.ties": ("reroll", "defender", "attacker"),
    "knockout.skip": (0, 2),
    "arrest.skip": (0, 2),
    "shop.secret_price": (5, 30),
    **dict.fromkeys(("shots.enabled", "robbery.enabled", "arrest.enabled", "turn.must_act"), (True, True, True, False)),
    **dict.fromkeys(("river.swim", "start.shared_home", "caches.need_shop_visit"), (False, False, True)),
}


@cache
def random_design(seed):
    """Some have no shop, cache or standard item, and every tenth has all the items that a design may have."""
    luck = random.Random(seed)
    for _ in range(200):
        design = design_from_data(_data(luck, crowded=seed % 10 == 9), f"random-{seed}.toml")
        if not (errors := [problem for problem in design.problems() if problem.severity == "error"]):
            return design
    raise AssertionError(f"no playable design came up: {errors}")


def _data(luck, crowded):
    rules = {name: luck.choice(values) for name, values in _RULES.items()}
    rules["move.die"] = min(rules["move.die"], 7 // rules["move.dice"])  # or few rolls would fit the board
    players = rules["game.players"] = luck.randint(1, 6)
    has_shop, has_caches, is_standard = (luck.random() < share for share in (0.8, 0.8, 0.5))
    places = "123456"[:players] + "$" * has_shop + "xxx" * has_caches + luck.choice(["", "J", "TT"])
    grid = _grid(luck, places)
    ground = [str(cell) for cell in grid.cells(".")]
    luck.shuffle(ground)
    spots = ["home", *["shop"] * has_shop, *ground[:2], *(str(cell) for cell in grid.cells(_SYMBOLS)[:1])]
    items = [ItemKind(f"thing{n}", f"Thing {n}", stock=luck.randint(n == 0, 3)) for n in range(64 if crowded else 4)]
    has_handbook = has_caches and luck.random() < 0.6
    named = [*items, *[ItemKind("handbook", "handbook")] * has_handbook]
    names = quest_names(named, ["Rat", "Big Bad"], {spot: spot for spot in spots}, str)

    def does(kind, most=3):
        sentences = [random_sentence(luck, Scope(VOCABULARY, kind, names)) for _ in range(luck.randint(0, most))]
        uses = [each for each in sentences if each.when == "used"]
        # Hundreds of turns to skip would end most games at once.
        texts = (written(each, VOCABULARY) for each in sentences if each.when != "used" or each is uses[0])
        return [text.replace("skip 999 ", "skip 3 ") for text in texts]

    def bonuses(*keys):
        table = {key: luck.randint(*_NUMBERS[key]) for key in keys or _NUMBERS if luck.random() < 0.2}
        if not keys and luck.random() < 0.3:
            table["crosses"] = luck.sample(["river", "mountain", "kind0", "kind1"], 2)
        return table

    def some(**values):
        return {key: value for key, value in values.items() if luck.random() < 0.5}

    goals = [f"bring {luck.randint(1, 3)} thing0 home", "have 60 gems", "have 2000 gems", f"reach {ground[2]}"]
    goals += [f"have the most gems after {luck.randint(1, 6)} rounds", *["bring handbook home"] * has_handbook]
    cards = [{"name": f"Event {n}", "does": does("card") or "fight", "copies": luck.randint(1, 2)} for n in range(6)]
    cards += [{"name": "Find", "item": "thing0", "copies": 4}]
    cards += [{"name": "The handbook", "item": "handbook"}] * has_handbook
    return {
        "format": 2,
        "game": "quest",
        "standard_items": is_standard,
        "goals": luck.sample(goals, luck.randint(1, 2)),
        "rules": rules,
        "maps": {"main": {"grid": "\n".join(grid.rows)}},
        "cells": {
            f"kind{n}": {"symbol": symbol, "does": does("cell")} | luck.choice([{}, {"stops": True}, {"blocked": True}])
            for n, symbol in enumerate(_SYMBOLS)
        },
        "links": [{"from": start, "to": luck.choice(spots)} for start in ground[3 : luck.randint(3, 5)]],
        "items": {
            item.id: {"name": item.name, "stock": item.stock, "does": does("item", 8 if crowded else 3)}
            | some(price=luck.randint(0, 6), loot=True)
            | (bonuses("attack", "armour", "range") if crowded else bonuses())
            for item in items
        },
        "heroes": [
            {"name": f"Hero {n}", "does": does("hero")}
            | {"items": [item.id for item in items[1:] if luck.random() < (0.9 if crowded else 0.3)]}
            | some(gems=luck.randint(0, 30), tears=luck.randint(1, 12))
            | bonuses()
            for n in range(luck.randint(players, 7))
        ],
        "cards": cards if has_caches else [],
        "opponents": [
            {"name": name, "tears": luck.randint(1, 6), "does": does("opponent")}
            | bonuses("attack", "defence", "armour", "range", "damage")
            for name in ("Rat", "Big Bad")
        ],
    }


def _grid(luck, places):
    width, height = luck.randint(5, 7), luck.randint(5, 6)
    cells = luck.choices(f".#~C{_SYMBOLS}", [60, 3, 5, 10, 6, 6, 6], k=width * height)
    for index, symbol in zip(luck.sample(range(len(cells)), len(places) + 5), places + "." * 5, strict=True):
        cells[index] = symbol
    return Map("main", tuple("".join(cells[row * width : (row + 1) * width]) for row in range(height)))
