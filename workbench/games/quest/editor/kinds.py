"""This module declares the quest's kinds of thing, and the fields of each."""

from dataclasses import replace
from functools import cache, partial
from typing import Any, get_args

from engine.abilities.sentences import MAX_AMOUNT
from engine.quest.things import Direction
from workbench.editing.common_fields import (
    COLOUR,
    COPIES,
    CROP,
    DOES,
    FOR_PEOPLE,
    ICON,
    LOOKS,
    NAME,
    PICTURE,
    SYMBOL,
    number_field,
)
from workbench.editing.kinds import Field, GoalForm, Kind, Values
from workbench.editing.new_things import plain_cells
from workbench.editing.thing_lists import deck_size
from workbench.games.quest.design.numbers import NUMBERS
from workbench.games.quest.design.tables import standard_tables
from workbench.games.quest.editor.short_forms import SHORT_FORMS, card_spelled_out, take_item_card
from workbench.model.design import Design
from workbench.model.thing_numbers import thing_ids

_SPOT = "A cell such as C7 or ice:C3, or shop, or home."
_BONUS = "Bonuses"


@cache
def _standard(key: str) -> dict[str, Any]:
    tables = standard_tables()[key]
    if key == "goals":
        return {str(number): {"goal": text} for number, text in enumerate(tables, 1)}
    if isinstance(tables, list):
        return dict(zip(thing_ids(table["name"] for table in tables), tables, strict=True))
    return dict(tables)


def _number(things: str, key: str, **more: Any) -> Field:
    return number_field(NUMBERS[things][2], key, **more)


_FIGHTING = (
    _number("items", "range", group=_BONUS, first=3),
    *(_number("items", key, group=_BONUS) for key in ("damage", "attack", "defence", "armour")),
)
_BONUSES = (
    _number("items", "steps", group=_BONUS),
    _number("items", "may_add", group=_BONUS, label="Optional steps", first=2),
    Field(
        "crosses", "Crosses", "choices", "These kinds of cell are plain ground to walks.", names="cells", group=_BONUS
    ),
    *_FIGHTING,
)

_ITEMS = Kind(
    "items",
    "item",
    "Items",
    "Heroes buy them, find them or start with them. Their bonuses count while they are held.",
    (
        NAME,
        _number("items", "price", default=None, if_empty="Not traded"),
        _number("items", "stock"),
        DOES,
        *_BONUSES,
        _number("items", "loot", kind="switch", default=False, group=_BONUS),
        _number("items", "firearm", kind="switch", default=lambda item: bool(item.get("range")), group=_BONUS,
                applies=lambda item: bool(item["range"])),
        *LOOKS,
    ),
    shape="table",
    icon="shop",
    start=lambda design: {"price": 5, "stock": 2},
    standard=partial(_standard, "items"),
    standard_switch="standard_items",
    sentences="item",
    take_looks=take_item_card,
    locked={"handbook": ("price", "stock", "loot", "firearm")},
    undeletable={
        "handbook": "The handbook cannot be deleted by itself. It goes once there are no standard items, "
        "and no card gives it."
    },
    script_words=lambda own_id, name: {"item": (own_id, name)},
)  # fmt: skip

_CARDS = Kind(
    "cards",
    "cache card",
    "Cache cards",
    "A hero who opens a cache draws one.",
    (
        NAME,
        COPIES,
        Field(
            "item", "Kept as an item", "choice", "The hero keeps the card as this item.", names="items", if_empty="No"
        ),
        DOES,
        *LOOKS,
    ),
    icon="chest",
    start=lambda design: {"does": "gain 3 gems"},
    standard=partial(_standard, "cards"),
    sentences="card",
    short_forms=SHORT_FORMS,
    spelled_out=card_spelled_out,
    own_names=False,
    summary=partial(deck_size, "cards"),
    script_words=lambda own_id, name: {"card": (name,)},
)

_PORTAL_CARDS = Kind(
    "portal_cards",
    "portal card",
    "Portal cards",
    "A hero who steps on a portal of the main map draws one. With none, portals are plain ground.",
    (NAME, Field("to", "Leads to", "cell", _SPOT, required=True), COPIES, *LOOKS),
    icon="portal",
    start=lambda design: {"to": "home"},
    own_names=False,
    summary=partial(deck_size, "portal_cards"),
    script_words=lambda own_id, name: {"card": (name,)},
)

_HEROES = Kind(
    "heroes",
    "hero",
    "Heroes",
    "Each player is dealt one at random, so there must be at least as many as players.",
    (
        NAME,
        *(_number("heroes", key, default=None, if_empty="As usual") for key in ("gems", "tears")),
        DOES,
        *_BONUSES,
        Field("items", "Starting items", "choices", "They are extra to the shop's stock.", names="items", group=_BONUS),
        *LOOKS,
    ),
    standard=partial(_standard, "heroes"),
    sentences="hero",
    script_words=lambda own_id, name: {"hero": (name,)},
)

_OPPONENTS = Kind(
    "opponents",
    "opponent",
    "Opponents",
    "A hero who is sent to the arena fights one of these.",
    (
        NAME,
        _number("opponents", "tears", default=None, required=True),
        replace(DOES, label="Reward for beating it"),
        *_FIGHTING,
        *LOOKS,
    ),
    icon="monster",
    start=lambda design: {"tears": 8},
    standard=partial(_standard, "opponents"),
    sentences="opponent",
    own_names=False,
    script_words=lambda own_id, name: {"opponent": (name,)},
)

_WALKS = "How it bears on a walk"
_CELLS = Kind(
    "cells",
    "kind of cell",
    "Cells",
    "Each is a brush on the Board page.",
    (
        NAME,
        DOES,
        Field("stops", "Stops a walk", "switch", "Entering it ends the walk, so it needs no exact roll.",
              default=False, group=_WALKS),
        Field("blocked", "Blocked", "switch", "Only a hero who crosses it may enter.", default=False, group=_WALKS),
        Field("open_to_shots", "Shots pass over", "switch", "As over a river, though it is blocked.", default=False,
              group=_WALKS, applies=lambda cell: bool(cell["blocked"])),
        Field("exit", "One way", "choice", "A walk leaves it only in this direction.", choices=get_args(Direction)[1:],
              if_empty="Any way", group=_WALKS),
        COLOUR,
        ICON,
        SYMBOL,
        FOR_PEOPLE,
        PICTURE,
        CROP,
    ),
    shape="table",
    icon="signpost",
    standard=partial(_standard, "cells"),
    sentences="cell",
    locked=dict.fromkeys(("mountain", "river"), ("symbol",)),
    undeletable={each: f"Every design has the {each}. To do without it, paint none." for each in ("mountain", "river")},
)  # fmt: skip


def _first_link(design: Design) -> Values:
    taken = {end for link in design.parts.links for end in (link.start, link.end)}
    cells = [str(cell) for cell in plain_cells(design)]
    free = [cell for cell in cells if cell not in taken] or cells
    return {"from": free[0], "to": free[len(free) // 4]}


_LINKS = Kind(
    "links",
    "link",
    "Links",
    "A ladder or a chute: a walk that ends on its start puts the hero on its end. The Board page can draw them too.",
    (
        Field("from", "From", "cell", "A cell of plain ground, such as C7.", required=True),
        Field("to", "To", "cell", _SPOT, required=True),
    ),
    icon="signpost",
    start=_first_link,
    label=lambda link: f"{link['from']} → {link['to']}",
)


def _count(label: str, first: int) -> Field:
    return Field("count", label, "number", low=1, high=MAX_AMOUNT, first=first, required=True)


_GOALS = Kind(
    "goals",
    "goal",
    "Goals",
    "The first hero to meet any one of these wins.",
    (Field("goal", "Goal", "goal", required=True),),
    shape="texts",
    icon="crown",
    start=lambda design: {"goal": "have 50 gems"},
    standard=partial(_standard, "goals"),
    goal_forms=(
        GoalForm(
            "Bring an item home",
            "bring {count} {item} home",
            (_count("How many", 1), Field("item", "Item", "choice", names="items", required=True)),
        ),
        GoalForm("Have enough gems", "have {count} gems", (_count("Gems", 50),)),
        GoalForm("Reach a cell", "reach {cell}", (Field("cell", "Cell", "cell", "Such as K1.", required=True),)),
        GoalForm("Be the richest at the end", "have the most gems after {count} rounds", (_count("Rounds", 20),)),
    ),
    label=lambda goal: str(goal["goal"]),
)

KINDS = (_ITEMS, _CARDS, _PORTAL_CARDS, _HEROES, _OPPONENTS, _CELLS, _LINKS, _GOALS)
