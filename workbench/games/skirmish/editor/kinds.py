"""This module declares the skirmish's kinds of thing, and the fields of each."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import partial
from typing import Any

from engine.common.grid import MAIN, Map
from engine.skirmish.components import (
    MAX_ARMY,
    MAX_CARD_AMOUNT,
    MAX_ROUNDS,
    SIDES,
    Army,
    Bonuses,
    Placement,
    Profile,
    Skirmish,
    muster,
)
from workbench.editing.common_fields import COLOUR, COPIES, CROP, DOES, FOR_PEOPLE, ICON, LOOKS, NAME, PICTURE, SYMBOL
from workbench.editing.kinds import Field, GoalForm, Kind, Thing
from workbench.editing.thing_lists import deck_size
from workbench.games.skirmish.design.armies import army_entries, army_totals
from workbench.games.skirmish.design.numbers import ARTIFACT_NUMBERS, CELL_NUMBERS, FIGURE_NUMBERS
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.tables import KINDS as KINDS_OF_FIGURE
from workbench.games.skirmish.design.tables import MAGIC_SHORT_FORMS
from workbench.games.skirmish.design.thing_reading import spelled_out
from workbench.model.design import Design
from workbench.model.thing_numbers import NumberKey
from workbench.model.wording import capitalised, counted, so_many

_MORE, _BONUSES, _GROUND = "More about it", "Bonuses", "How it bears on play"


def _fields(numbers: Iterable[NumberKey], *keys: str, **more: Any) -> Iterator[Field]:
    """Make a field for each of these numbers, with the meaning and the limits that its slider has."""
    for one in (each for key in keys for each in numbers if each.key == key):
        if one.high:
            limits: dict[str, Any] = {"low": one.low, "high": one.high, "default": max(one.low, 0)}
            yield Field(one.key, capitalised(one.key), "number", one.help, **limits | more)
        else:
            yield Field(one.key, capitalised(one.key), "switch", one.help, default=False, **more)


def _figure_words(own_id: str, name: str) -> dict[str, tuple[str, ...]]:
    """List a script's words for a kind: its name in `place`, and `Orc1`, `Orc2` and so on for its figures."""
    army = Army("", (Placement(name, "A1", SIDES * MAX_ARMY),))
    recruits = muster(Skirmish(Map(MAIN, (".",)), {}, (Profile(name, "warrior", 1),), (army,)))
    return {"kind": (name,), "figure": tuple(recruit.name for recruit in recruits)}


def _army_words(design: Design, army: Thing) -> str:
    counts: dict[str, int] = {}
    for unit in army.values["units"]:
        counts[unit["figure"]] = counts.get(unit["figure"], 0) + int(unit.get("count", 1))
    figures = ", ".join(so_many(name, count) for name, count in counts.items()) or "No figures yet."
    costs = {profile.name: profile.cost for profile in skirmish_of(design).profiles}
    points = counted(sum(costs.get(name, 0) * count for name, count in counts.items()), "point")
    return "\n".join([figures, points, *(f"Also wins by: {goal}" for goal in army.values["goals"])])


_FIGURE = Field("figure", "Figure", "choice", names="figures", required=True)

_FIGURES = Kind(
    "figures",
    "figure",
    "Figures",
    "The kinds of figure that both armies choose from.",
    (
        NAME,
        Field("kind", "Kind", "choice", "Cannons, catapults, tanks and planes are all guns.", choices=KINDS_OF_FIGURE,
              required=True),
        *_fields(FIGURE_NUMBERS, "cost", default=None, required=True),
        *_fields(FIGURE_NUMBERS, "melee", "armour", "dice", "range", "hull"),
        *_fields(FIGURE_NUMBERS, "speed", applies=lambda figure: figure["kind"] == "gun"),
        DOES,
        *_fields(FIGURE_NUMBERS, "steps", "healing", "blast", "flies", "lobs", group=_MORE),
        *LOOKS,
    ),
    icon="sword",
    start=lambda design: {"kind": "warrior", "cost": 10, "melee": 1},
    sentences="figure",
    script_words=_figure_words,
)  # fmt: skip

_MAGIC = Kind(
    "magic",
    "magic card",
    "Magic cards",
    "Each is cast once. A bonus lasts until the caster's next turn begins.",
    (NAME, COPIES, DOES, *LOOKS),
    icon="lightning",
    start=lambda design: {"does": "a friend gets +1 armour"},
    sentences="magic",
    short_forms=tuple(Field(key, capitalised(key), "number", low=1, high=MAX_CARD_AMOUNT) for key in MAGIC_SHORT_FORMS),
    spelled_out=spelled_out,
    own_names=False,
    summary=partial(deck_size, "magic"),
    script_words=lambda own_id, name: {"magic": (name,)},
)

_ARTIFACTS = Kind(
    "artifacts",
    "artifact",
    "Artifacts",
    "Each helps the figure that digs it up, for as long as that one lasts.",
    (
        NAME,
        COPIES,
        DOES,
        *_fields(ARTIFACT_NUMBERS, *(each.name for each in fields(Bonuses)), group=_BONUSES),
        *LOOKS,
    ),
    icon="chest",
    start=lambda design: {"armour": 1},
    sentences="artifact",
    own_names=False,
    summary=partial(deck_size, "artifacts"),
    script_words=lambda own_id, name: {"artifact": (name,)},
)

_CELLS = Kind(
    "cells",
    "kind of cell",
    "Cells",
    "Scenery of your own, such as a forest. Each is a brush on the Board page.",
    (
        NAME,
        *_fields(CELL_NUMBERS, "cost", "armour", "hides", group=_GROUND),
        Field("closed_to", "Closed to", "choices", "These cannot enter it.", choices=KINDS_OF_FIGURE, group=_GROUND),
        COLOUR,
        ICON,
        SYMBOL,
        FOR_PEOPLE,
        PICTURE,
        CROP,
    ),
    shape="table",
    icon="signpost",
    start=lambda design: {"cost": 2},
)  # fmt: skip

_ARMIES = Kind(
    "armies",
    "army",
    "Armies",
    "The first deploys in zone 1, and the second in zone 2.",
    (
        NAME,
        Field("goals", "Other ways to win", "goals", "Besides destroying the enemy. Any one wins."),
        Field("units", "Units", "rows", "Warriors on one cell start as a group. The Board page can place them too.",
              columns=(
                  _FIGURE,
                  Field("count", "Count", "number", low=1, high=MAX_ARMY, default=1),
                  Field("at", "Cell", "cell", required=True),
                  Field("arrives", "Arrives in round", "number", high=MAX_ROUNDS, default=0),
              )),
        Field("allowed", "What its list may have", "rows", "For the search for armies. With none, anything goes.",
              columns=(_FIGURE, Field("most", "At most", "number", high=MAX_ARMY, default=MAX_ARMY))),
    ),
    icon="swords",
    entries=army_entries,
    goal_forms=(
        GoalForm("Destroy a kind of figure", "destroy {figure}", (_FIGURE,)),
        GoalForm("Hold a cell", "hold {cell} for {turns} turns", (
            Field("cell", "Cell", "cell", required=True),
            Field("turns", "Turns", "number", low=1, high=MAX_ROUNDS, first=3, required=True),
        )),
    ),
    words=_army_words,
    fixed=True,
    summary=army_totals,
    script_words=lambda own_id, name: {"army": (name,)},
)  # fmt: skip

KINDS = (_FIGURES, _MAGIC, _ARTIFACTS, _CELLS, _ARMIES)
