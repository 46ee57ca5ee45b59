"""This module lays a design's own tables over the standard ones, and finds which of them only set a rule."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from workbench.games.quest.design.tables import standard_id, standard_tables
from workbench.model.errors import nearest
from workbench.model.keyed_errors import TABLES_BY_ID, KeyPath, is_own, leaves
from workbench.model.spellings import keyword
from workbench.model.thing_numbers import thing_id

#: The numbers of items that are rules by another name, each with the sign that turns the one into the other.
NAMED_RULES = {
    ("elephant", "may_add"): ("move.elephant_bonus", 1),
    ("handbook", "steps"): ("move.handbook_penalty", -1),
    ("ticket", "price"): ("rail.fare", 1),
}


def id_of(key: str, heading: str) -> str:
    """Return the id of the thing that is headed `[KEY.HEADING]`."""
    return standard_id(key, heading) or thing_id(heading)


def with_standard_things(tables: Mapping[str, Any]) -> dict[str, Any]:
    """Return a file's tables, with the standard things that it has besides. These come first, in their own order."""
    standard = standard_tables()
    full = standard | dict(tables)
    for key in TABLES_BY_ID:
        own = tables.get(key, {})
        if not isinstance(own, dict):
            continue
        headings = {standard_id(key, heading): heading for heading in own if isinstance(own[heading], dict)}
        merged = {
            headings.get(each, each): table | own.get(headings.get(each), {})
            for each, table in standard[key].items()
            if key != "items" or each in headings or _has_item(each, full)
        }
        full[key] = merged | {
            heading: table for heading, table in own.items() if heading not in merged or not isinstance(table, dict)
        }
    if "cards" not in tables and isinstance(full["items"], dict):
        items = {None, *(standard_id("items", heading) for heading in full["items"])}
        full["cards"] = [card for card in full["cards"] if card.get("item", card.get("lose")) in items]
    return full


def _has_item(item: str, tables: Mapping[str, Any]) -> bool:
    if tables.get("standard_items") is not False:
        return True
    cards = tables["cards"] if isinstance(tables["cards"], list) else ()
    given = (str(card.get("item")) for card in cards if isinstance(card, dict))
    return item == "handbook" and any("handbook" in keyword(name) for name in given)


@cache
def first_format_rules() -> frozenset[str]:
    """Name the numbers of standard items that the first format already has as rules, such as `items.canoe.price`."""
    keys = {"price": ["price"], "stock": ["stock"], "range": ["range", "firearm"]}
    return frozenset(
        f"items.{item}.{key}"
        for item, table in standard_tables()["items"].items()
        for stated in table
        for key in keys.get(stated, ())
        if (item, key) not in NAMED_RULES
    )


def rules_among(tables: Mapping[str, Any]) -> Iterator[KeyPath]:
    """Yield the places under `[items]` that set one of `first_format_rules`, or that were probably meant to."""
    items = tables.get("items")
    if not isinstance(items, dict):
        return
    standard = list(standard_tables()["items"])
    for heading, table in items.items():
        if is_own((heading,)):
            continue
        is_mistyped = not isinstance(table, dict) or (
            not standard_id("items", heading) and "name" not in table and nearest(keyword(heading), standard)
        )
        for path, _ in leaves({"items": {heading: table}}):
            is_rule = tables.get("standard_items") is not False and keyword(".".join(path)) in first_format_rules()
            if is_rule or is_mistyped:
                yield path
