"""This module declares the quest's editable tables: portal cards, cache cards, items and opponents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from engine.common.parameters import Parameter
from engine.quest.components import ITEM_IDS, ITEM_TITLES, MAX_CARD_AMOUNT, CacheCard
from engine.quest.parameters import PARAMETERS
from workbench.editing.declarations import Column, EditableTable, Row
from workbench.editing.rebuild import with_key
from workbench.editing.tables import (
    COPIES_COLUMN,
    LOOK_COLUMNS,
    NAME_COLUMN,
    card_entry_of,
    card_rows_of,
    deck_size,
    former_value,
    look_cells,
    row_title,
    rows_with,
    with_entries,
)
from workbench.games.quest.design.parts import item_id
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

_ITEM_TITLES = dict(zip(ITEM_IDS, ITEM_TITLES, strict=True))
_ITEMS_BY_TITLE = {title: item for item, title in _ITEM_TITLES.items()}

_ONE_COPY = {"copies": 1}
_WHERE = "shop, home, or a ground, bridge, city or station cell, such as C7 or ice:C3."
_AMOUNT = Column(
    "amount",
    "Amount",
    "number",
    "Gems, tears or turns. Below 0, gems or tears are lost.",
    low=-MAX_CARD_AMOUNT,
    high=MAX_CARD_AMOUNT,
    required=False,
)
_ITEM = Column(
    "item",
    "Item",
    "choice",
    "The item found or lost.",
    tuple(_ITEMS_BY_TITLE),
    required=False,
    file_words=tuple(_ITEM_TITLES),
)
_GO_TO = Column("to", "Go to", "text", _WHERE, required=False)

#: Each effect of a cache card: its wording in the table, and the column that holds its value.
_EFFECTS: dict[str, tuple[str, Column | None]] = {
    "item": ("Find an item", _ITEM),
    "lose": ("Lose an item", _ITEM),
    "gems": ("Gems", _AMOUNT),
    "tears": ("Tears", _AMOUNT),
    "skip": ("Skip turns", _AMOUNT),
    "go": ("Go somewhere", _GO_TO),
    "arena": ("Fight in the arena", None),
}
_EFFECTS_BY_WORDING = {wording: effect for effect, (wording, _) in _EFFECTS.items()}

#: An item's figures are rule parameters called `items.ITEM.FIGURE`.
_ITEM_FIGURES: dict[str, dict[str, Parameter]] = {}
for _parameter in PARAMETERS:
    if _parameter.name.startswith("items."):
        _, _item, _figure = _parameter.name.split(".")
        _ITEM_FIGURES.setdefault(_item, {})[_figure] = _parameter


def _with_portal_rows(design: Design, rows: Sequence[Row]) -> Design:
    entries = [card_entry_of(row, {key: row[key] for key in ("name", "to", "copies")}, _ONE_COPY) for row in rows]
    return with_entries(design, "portal_cards", entries)


def _card_row(card: CacheCard) -> Row:
    wording, column = _EFFECTS[card.effect]
    row: Row = {"name": card.name, "effect": wording, "amount": None, "item": None, "to": None, "copies": card.copies}
    if column:
        row[column.key] = _ITEM_TITLES[str(card.value)] if column is _ITEM else card.value
    return row


def _card_entry(row: Row, number: int) -> Row:
    effect = _EFFECTS_BY_WORDING[row["effect"]]
    column = _EFFECTS[effect][1]
    value = row[column.key] if column else True
    if column and value is None:
        raise InputError(f'{row_title(row, number)} has nothing under "{column.label}", which "{row["effect"]}" needs.')
    # What the card's last effect left in another column is emptied, but what was typed there is never passed over.
    for other in (_AMOUNT, _ITEM, _GO_TO):
        if other is not column and row[other.key] not in (None, former_value(row, other.key)):
            raise InputError(
                f'{row_title(row, number)} has {shown(row[other.key])} under "{other.label}", which "{row["effect"]}" '
                "does not use. Change the effect, or empty that cell."
            )
    if effect == "skip" and value < 0:
        raise InputError(f"{row_title(row, number)} cannot skip {value} turns. Give 0 or more.")
    effects = dict.fromkeys(_EFFECTS) | {effect: _ITEMS_BY_TITLE[str(value)] if column is _ITEM else value}
    return card_entry_of(row, {"name": row["name"], **effects, "copies": row["copies"]}, _ONE_COPY)


def _with_card_rows(design: Design, rows: Sequence[Row]) -> Design:
    return with_entries(design, "cards", [_card_entry(row, number) for number, row in enumerate(rows, 1)])


def _with_opponent_rows(design: Design, rows: Sequence[Row]) -> Design:
    entries = [card_entry_of(row, {"name": row["name"], "tears": row["tears"]}) for row in rows]
    return with_entries(design, "opponents", entries)


def _item_columns() -> tuple[Column, ...]:
    columns = []
    for figure in dict.fromkeys(figure for figures in _ITEM_FIGURES.values() for figure in figures):
        alike = [figures[figure] for figures in _ITEM_FIGURES.values() if figure in figures]
        columns.append(
            Column(
                figure,
                figure.replace("_", " ").capitalize(),
                "switch" if isinstance(alike[0].default, bool) else "number",
                "What the shop asks or pays, in gems." if figure == "price" else alike[0].help,
                low=min(each.low for each in alike),
                high=max(each.high for each in alike),
                required=False,
            )
        )
    return tuple(columns)


_ITEM_COLUMNS = _item_columns()


def _item_rows(design: Design) -> list[Row]:
    rules, entries = design.rules, _item_entries(design)
    rows = [
        {"name": _ITEM_TITLES[item], **{each.key: rules.get(f"items.{item}.{each.key}") for each in _ITEM_COLUMNS}}
        | look_cells(design.parts.looks.of("items", item))
        for item in _ITEM_FIGURES
    ]
    return rows_with([entries.get(item, {}) for item in _ITEM_FIGURES], rows)


def _item_entries(design: Design) -> dict[str, Row]:
    return {item_id(entry["item"]): entry for entry in design.data().get("item_cards", ())}


def _with_item_looks(design: Design, rows: Sequence[Row]) -> Design:
    entries = _item_entries(design)
    for row in rows:
        item = _ITEMS_BY_TITLE[row["name"]]
        entries[item] = card_entry_of(row, {"item": entries.get(item, {}).get("item", item)})
    return with_key(design, "item_cards", [entry for entry in entries.values() if len(entry) > 1] or None)


def _with_item_rows(design: Design, rows: Sequence[Row]) -> Design:
    if twice := next((name for name, count in Counter(row["name"] for row in rows).items() if count > 1), None):
        raise InputError(f"{twice} has two rows. Give each item one.")
    rules = {}
    for row in rows:
        figures = _ITEM_FIGURES[_ITEMS_BY_TITLE[row["name"]]]
        for column in _ITEM_COLUMNS:
            value = row[column.key]
            if column.key in figures and value is None:
                raise InputError(f'{row["name"]} has nothing under "{column.label}". Fill it in.')
            if column.key in figures:
                rules[figures[column.key].name] = value
            elif value is not None and value is not False:
                raise InputError(f'"{column.label}" does not apply to {row["name"]}. Leave that cell empty.')
    return _with_item_looks(design.with_rules(rules), rows)


TABLES = (
    EditableTable(
        "portal_cards",
        "Portal cards",
        "A hero who steps on a portal of the main map draws one. With none, portals are plain ground.",
        (NAME_COLUMN, Column("to", "Leads to", "text", _WHERE), COPIES_COLUMN, *LOOK_COLUMNS),
        lambda design: card_rows_of(design, "portal_cards", [asdict(card) for card in design.parts.portal_cards]),
        _with_portal_rows,
        summary=deck_size("portal_cards"),
        script_words=lambda name: {"card": [name]},
    ),
    EditableTable(
        "cards",
        "Cache cards",
        "Each card has one effect, which uses Amount, Item or Go to. The other two stay empty.",
        (
            NAME_COLUMN,
            Column("effect", "Effect", "choice", "", tuple(_EFFECTS_BY_WORDING), file_words=tuple(_EFFECTS)),
            _AMOUNT,
            _ITEM,
            _GO_TO,
            COPIES_COLUMN,
            *LOOK_COLUMNS,
        ),
        lambda design: card_rows_of(design, "cards", [_card_row(card) for card in design.parts.cards]),
        _with_card_rows,
        summary=deck_size("cards"),
        script_words=lambda name: {"card": [name]},
    ),
    EditableTable(
        "items",
        "Items",
        "The numbers and switches are rules, so the sidebar shows them too. An empty one does not apply to that item.",
        (
            Column(
                "name",
                "Item",
                "choice",
                choices=tuple(_ITEM_TITLES[item] for item in _ITEM_FIGURES),
                file_words=tuple(_ITEM_FIGURES),
            ),
            *_ITEM_COLUMNS,
            *LOOK_COLUMNS,
        ),
        _item_rows,
        _with_item_rows,
        fixed_rows=True,
    ),
    EditableTable(
        "opponents",
        "Opponents",
        "A hero whom a card sends to the arena fights one of these.",
        (
            NAME_COLUMN,
            Column("tears", "Tears", "number", "The damage that it takes to beat.", low=1, high=MAX_CARD_AMOUNT),
            *LOOK_COLUMNS,
        ),
        lambda design: card_rows_of(design, "opponents", [asdict(each) for each in design.parts.opponents]),
        _with_opponent_rows,
        script_words=lambda name: {"opponent": [name]},
    ),
)
