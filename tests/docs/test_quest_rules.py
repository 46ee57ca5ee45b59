"""The rules page says what the engine declares."""

import json
import re

from tests.docs.rules_page import RulesPage, clause_numbers, declared
from workbench.games.quest.design.numbers import standard_parameters
from workbench.games.quest.design.tables import standard_tables

PARAMETERS, STANDARD = standard_parameters(), standard_tables()
PAGE = RulesPage("quest-rules.md")
CLAUSES_IN_SECTION = (5, 3, 8, 3, 4, 4, 5, 4, 1, 4, 6, 8, 7)


def card_row(card):
    (effect,) = set(card) - {"name", "copies"}
    return f"| {card['name']} | `{effect} = {json.dumps(card[effect])}` | {card.get('copies', 1)} |"


def as_stated(parameter):
    """The page states each of an item's parameters once for all items, and their defaults in a table."""
    name, clause, origin, values, default = declared(parameter)
    if not name.startswith("items."):
        return name, clause, origin, values, default
    if name == "items.canoe.stock":
        assert origin == "ruling" and "the number of canoes are ours" in PAGE.clauses[clause]
        origin = "text"
    return f"items.ID.{name.split('.')[-1]}", clause, origin, values, None


def test_each_parameter_stands_once_in_its_clause_with_its_source_range_and_default():
    assert sorted(PAGE.parameters()) == sorted({as_stated(parameter) for parameter in PARAMETERS})


def test_the_card_table_is_the_standard_deck():
    assert PAGE.table("Card") == [card_row(card) for card in STANDARD["cards"]]
    assert f"these {sum(card.get('copies', 1) for card in STANDARD['cards'])}." in PAGE.clauses["Q7.5"]


def test_the_item_table_has_the_default_figures():
    rows = [[cell.strip(" `") for cell in row.split("|")[2:-1]] for row in PAGE.table("Item")]
    assert tuple(row[0] for row in rows) == tuple(STANDARD["items"])
    shown = {
        f"items.{item}.{figure}": int(cell)
        for item, *cells in rows
        for figure, cell in zip(("range", "stock", "price"), cells, strict=True)
        if cell.isdigit()
    }
    assert shown == {
        one.name: one.default
        for one in PARAMETERS
        if one.name.endswith((".range", ".stock", ".price")) and one.name.startswith("items.")
    }


def test_the_opponents_are_the_standard_ones():
    named = re.findall(r"([A-Z][a-z]+) (\d+)", PAGE.clauses["Q11.1"])
    assert named == [(opponent["name"], str(opponent["tears"])) for opponent in STANDARD["opponents"]]


def test_every_clause_is_there_and_starts_with_its_source():
    assert list(PAGE.clauses) == clause_numbers("Q", CLAUSES_IN_SECTION)
    assert PAGE.unmarked_clauses() == []
