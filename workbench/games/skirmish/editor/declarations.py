"""This module declares what can be painted and edited in a Fantasy Skirmish design."""

from pathlib import Path

from engine.skirmish.components import LEDGE_SYMBOL, ZONE_SYMBOLS
from workbench.editing.declarations import Editor, Twins
from workbench.editing.mentions import CELL
from workbench.files.script_text import Line
from workbench.games.skirmish.editor.kinds import KINDS
from workbench.games.skirmish.editor.placing import PLACER
from workbench.model.text import folded

_SWAPPED_ZONES = dict(zip(ZONE_SYMBOLS, reversed(ZONE_SYMBOLS), strict=True))
#: What the words after each verb name. A word such as "to" or "on" names nothing.
_VERB_ROLES = {
    **dict.fromkeys(("heal", "fall", "give", "select", "leave"), ("figure",)),
    **dict.fromkeys(("flee", "stand", "go"), (CELL,)),
    **dict.fromkeys(("shoot", "fight"), ("figure", "", "figure")),
    "move": ("figure", "", CELL),
    "cast": ("magic", "", "figure"),
}


def _script_roles(line: Line) -> dict[int | str, list[str]]:
    """Say what each word or key of a script's line names, so that a rename can be carried into scripts."""
    roles: dict[int | str, list[str]] = {"at": [CELL], "winner": ["army"], "without": ["figure"]}
    match [folded(word) for word in line.words]:
        case ["place", *_]:
            return roles | {1: ["army"], 2: ["kind"]}
        case ["first" | "expect", *_]:
            return roles | {1: ["army", "figure"]}
        case [_, verb, *_]:
            roles |= {0: ["army"], "card": ["artifact" if verb == "dig" else "magic"]}
            return roles | {number: [role] for number, role in enumerate(_VERB_ROLES.get(verb, ()), 2)}
    return roles


EDITOR = Editor(
    blank={
        "figures": [
            {"name": "Swordsman", "kind": "warrior", "cost": 8, "melee": 2},
            {"name": "Archer", "kind": "warrior", "cost": 14, "dice": 2, "range": 8},
            {"name": "Cannon", "kind": "gun", "cost": 40, "dice": 4, "range": 15, "melee": -1, "hull": 2, "speed": 2},
            {"name": "Raptor", "kind": "dinosaur", "cost": 30, "melee": 3, "hull": 2},
        ],
        "armies": [{"name": "Blue"}, {"name": "Orange"}],
    },
    blank_size=(24, 18),
    twins=Twins(left_right=_SWAPPED_ZONES, top_bottom=_SWAPPED_ZONES, quarter_turn=_SWAPPED_ZONES),
    kinds=KINDS,
    destinations=f".{LEDGE_SYMBOL}{ZONE_SYMBOLS}",
    gallery=Path(__file__).parents[1] / "gallery.toml",
    placer=PLACER,
    script_roles=_script_roles,
)
