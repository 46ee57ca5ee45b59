"""The rules page says what the engine declares."""

import json
import re
from pathlib import Path

from engine.quest.components import ITEM_IDS, STANDARD_CARDS, STANDARD_OPPONENTS
from engine.quest.parameters import DEFAULTS, PARAMETERS

PAGE = Path(__file__).parents[2] / "docs" / "quest-rules.md"
CLAUSES_IN_SECTION = (5, 3, 8, 3, 4, 4, 5, 4, 1, 4, 6)


def page():
    return PAGE.read_text(encoding="utf-8")


def table(first_heading):
    block = next(block for block in page().split("\n\n") if block.startswith(f"| {first_heading} |"))
    return block.splitlines()[2:]


def clauses():
    pieces = re.split(r"^\*\*(Q\d+\.\d+)\*\* ", page().split("## Parameters")[0], flags=re.MULTILINE)
    return {number: " ".join(text.split()) for number, text in zip(pieces[1::2], pieces[2::2], strict=True)}


def parameter_row(parameter):
    if isinstance(parameter.default, bool):
        allowed = "true, false"
    else:
        allowed = ", ".join(parameter.choices) or f"{parameter.low} to {parameter.high}"
    default = json.dumps(parameter.default).strip('"')
    return (
        f"| `{parameter.name}` | {default} | {allowed} | {parameter.clause} | {parameter.origin} | {parameter.help} |"
    )


def card_row(card):
    return f"| {card.name} | `{card.effect} = {json.dumps(card.value)}` | {card.copies} |"


def test_the_parameter_table_is_the_engines():
    assert table("Parameter") == [parameter_row(parameter) for parameter in PARAMETERS]


def test_the_card_table_is_the_standard_deck():
    assert table("Card") == [card_row(card) for card in STANDARD_CARDS]
    assert f"these {sum(card.copies for card in STANDARD_CARDS)}." in clauses()["Q7.5"]


def test_the_item_table_has_the_default_figures():
    rows = [[cell.strip(" `") for cell in row.split("|")[2:-1]] for row in table("Item")]
    assert tuple(row[0] for row in rows) == ITEM_IDS
    shown = {
        f"items.{item}.{figure}": int(cell)
        for item, *cells in rows
        for figure, cell in zip(("range", "stock", "price"), cells, strict=True)
        if cell.isdigit()
    }
    assert shown == {
        name: value
        for name, value in DEFAULTS.items()
        if name.endswith((".range", ".stock", ".price")) and name.startswith("items.")
    }


def test_the_opponents_are_the_standard_ones():
    named = re.findall(r"([A-Z][a-z]+) (\d+)", clauses()["Q11.1"])
    assert named == [(opponent.name, str(opponent.tears)) for opponent in STANDARD_OPPONENTS]


def test_every_clause_is_there_and_starts_with_its_source():
    numbers = [f"Q{section}.{n + 1}" for section, count in enumerate(CLAUSES_IN_SECTION, 1) for n in range(count)]
    assert list(clauses()) == numbers
    assert all(text.startswith(("**Text:**", "**Ruling:**")) for text in clauses().values())


def test_each_parameter_is_named_in_its_clause():
    texts = clauses()
    general = [parameter for parameter in PARAMETERS if not parameter.name.startswith("items.")]
    assert [parameter.name for parameter in general if f"`{parameter.name}`" not in texts[parameter.clause]] == []
