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
    """Small and crowded, so that figures must often share, pass, fall and make room.

    An odd seed has abilities, terrain, goals and reinforcements too.
    """
    rng = random.Random(seed)
    width, height = rng.randint(3, 9), rng.randint(3, 7)
    rows = ["".join(rng.choices(".#^", [6, 1, rng.choice([1, 3])], k=width)) for _ in range(height)] + ["." * width] * 2
    rules = random_values(
        rng, [each for each in PARAMETERS if each.name != "army.points"], {"game.max_rounds": (3, 12)}
    )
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
    data |= {"magic": deck(["armour", "melee", "dice", "steps", "shot"])}
    return _with_inventions(rng, data) if seed % 2 else design_from_data(data, "random")


def _bonuses(rng):
    names = rng.sample(["armour", "melee", "dice", "range", "steps", "healing"], rng.randint(1, 3))
    return " and ".join(f"{rng.choice([-3, -1, 1, 2]):+} {name}" for name in names)


def _abilities(rng):
    sentences = [
        f"friends within {rng.randint(1, 3)} steps get {_bonuses(rng)}",
        f"enemies within {rng.randint(1, 3)} steps get {_bonuses(rng)}",
        "friends within 2 steps get +1 melee",
        f"at turn start: regain {rng.randint(1, 2)} hull",
        f"when destroyed: units within {rng.choice([1, 2, 9])} steps take a shot of {rng.choice([1, 3, 20])} dice",
    ]
    keys = {"steps": rng.randint(-2, 3), "hull": rng.randint(1, 3), "blast": rng.choice([1, 4, 20])}
    keys |= {"healing": rng.randint(-1, 2), "flies": True, "lobs": True, "does": rng.sample(sentences, 2)}
    return {key: value for key, value in keys.items() if rng.random() < (0.7 if key == "does" else 0.3)}


def _spell(rng):
    effects = [f"a friend gets {_bonuses(rng)}", f"an enemy gets {_bonuses(rng)}", "a friend regains 1 hull"]
    effects += [f"an enemy takes a shot of {rng.randint(1, 4)} dice"]
    return ", ".join(rng.choices(effects, k=rng.randint(1, 3)))


def _with_inventions(rng, data):
    units = [unit for army in data["armies"] for unit in army["units"]]
    table = Map("main", tuple(data["maps"]["main"]["grid"].split()))
    rows, taken = list(map(list, table.rows)), {unit["at"] for unit in units}
    for cell in table.cells("."):
        rows[cell.row][cell.column] = rng.choice("...F" if str(cell) in taken else "....FM")
    data |= {"format": 2, "maps": {"main": {"grid": "\n".join(map("".join, rows))}}}
    data["cells"] = {
        name: {"symbol": name[0].upper(), "cost": rng.randint(1, 3), "armour": rng.randint(0, 2)}
        | {"hides": rng.random() < 0.5, "closed_to": rng.sample(["warrior", "gun", "dinosaur"], closed)}
        for name, closed in (("forest", 0), ("marsh", rng.randint(1, 2)))
    }
    data["figures"] = [figure | _abilities(rng) for figure in data["figures"]]
    data["artifacts"] += [{"name": f"Relic {letter}", "copies": 2} | _abilities(rng) for letter in "AB"]
    data["magic"][1:4] = [{"name": f"Spell {letter}", "does": _spell(rng), "copies": 2} for letter in "ABC"]
    for unit in rng.sample(units[2:], len(units[2:]) // 3):
        unit["arrives"] = rng.randint(1, 3)
    plain = design_from_data(data, "random")
    for army, enemy in zip(data["armies"], data["armies"][::-1], strict=True):
        quarry, post = rng.choice(enemy["units"])["figure"], rng.choice(units)["at"]
        army["goals"] = rng.sample(
            [f'destroy "{quarry}"', f"hold {post} for {rng.randint(2, 4)} turns"], rng.randint(0, 2)
        )
    design = design_from_data(data, "random")
    return plain if any(problem.severity == "error" for problem in design.problems()) else design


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
