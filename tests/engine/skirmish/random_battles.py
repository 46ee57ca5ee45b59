"""Random playable designs, and bots' battles one action at a time, for property tests."""

import random

from engine.common.grid import Map
from engine.runtime.records import clone
from engine.skirmish.bots.characters import CHARACTERS
from engine.skirmish.bots.choosing import choose
from engine.skirmish.parameters import PARAMETERS
from engine.skirmish.rules.setup import deal
from engine.skirmish.rules.turn import apply
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Wait
from tests.engine.random_rules import random_values
from workbench.files.designs.reading import design_from_data
from workbench.games.skirmish.design.parts import skirmish_of


def random_design(seed):
    """Small and crowded, so that figures must often share, pass, fall and make room."""
    rng = random.Random(seed)
    width, height = rng.randint(3, 9), rng.randint(3, 7)
    rows = ["".join(rng.choices(".#^", [6, 1, rng.choice([1, 3])], k=width)) for _ in range(height)] + ["." * width] * 2
    rules = random_values(rng, PARAMETERS, {"game.max_rounds": (3, 12)})
    figures = [
        {"name": name, "kind": kind, "cost": rng.randint(1, 30), "dice": rng.randint(0, 4), "range": rng.randint(0, 6)}
        | {"armour": rng.randint(0, 2), "melee": rng.randint(-2, 3)}
        | ({} if kind == "warrior" else {"hull": rng.randint(1, 3)})
        | ({"speed": rng.randint(0, 4), "flies": name == "Plane"} if kind == "gun" else {})
        for name, kind in [
            ("Orc", "warrior"),
            ("Old elf", "warrior"),
            ("Гном", "warrior"),
            ("T-34", "gun"),
            ("Plane", "gun"),
            ("Rex", "dinosaur"),
        ]
    ]
    cells = Map("main", tuple(rows)).cells(".")
    rng.shuffle(cells)
    armies = [{"name": name, "units": []} for name in ("Red", "Blue Host")]
    for index, cell in enumerate(cells[: rng.randint(2, 12)]):
        figure = rng.choice(figures[:3] + figures)
        count = rng.randint(1, min(4, rules["groups.max_size"])) if figure["kind"] == "warrior" else 1
        armies[index % 2]["units"].append({"figure": figure["name"], "at": str(cell), "count": count})

    def deck(effects):
        return [{"name": f"Of {effect}", effect: rng.randint(1, 4), "copies": rng.randint(0, 2)} for effect in effects]

    data = {"format": 1, "game": "skirmish", "rules": rules, "maps": {"main": {"grid": "\n".join(rows)}}}
    data |= {"figures": figures, "armies": armies, "artifacts": deck(["armour", "melee", "dice"])}
    return design_from_data(data | {"magic": deck(["armour", "melee", "dice", "steps", "shot"])}, "random")


def random_bots(seed):
    return random.Random(seed).choices([*CHARACTERS, "random", "random"], k=2)


def simulator_for(seed):
    design = random_design(seed)
    design.require_playable()
    return SkirmishSimulator(skirmish_of(design), random_bots(seed))


def choice_in(simulator, game):
    return choose(game, simulator.board.plain, simulator.program.plain, simulator.atlas.plain, simulator.minds)


def positions(simulator, seed, number):
    """Yields the battle and the bot's choice before each action, and at the end the battle and None."""
    game = clone(simulator.start)
    deal(game, simulator.board.plain, simulator.program.plain, seed, number)
    while game.wait != Wait.OVER:
        action = choice_in(simulator, game)
        yield game, action
        apply(game, simulator.board.plain, simulator.program.plain, action)
    yield game, None
