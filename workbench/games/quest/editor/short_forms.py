"""This module writes out the short forms of a quest's file: a card's `gems = 3`, and an item's `[[item_cards]]`."""

from typing import Any

from engine.quest.components import MAX_CARD_AMOUNT
from workbench.editing.kinds import Field
from workbench.editing.mentions import CELL, Reference
from workbench.files.toml.written_tables import in_place_of
from workbench.games.quest.design.standard_things import id_of
from workbench.games.quest.design.tables import SHORT_EFFECTS
from workbench.model.rule_values import whole_number
from workbench.model.sentences.names import quoted
from workbench.model.wording import counted

SHORT_FORMS = (
    Field("gems", "Gems", "number", low=-MAX_CARD_AMOUNT, high=MAX_CARD_AMOUNT),
    Field("tears", "Tears", "number", low=-MAX_CARD_AMOUNT, high=MAX_CARD_AMOUNT),
    Field("skip", "Skip", "number", high=MAX_CARD_AMOUNT),
    Field("go", "Go", "cell"),
    Field("lose", "Lose", "choice", names="items"),
    Field("arena", "Arena", "switch", default=False),
)
REFERENCES = (
    Reference(("cards", "go"), "cache card", CELL),
    Reference(("cards", "lose"), "cache card", "items"),
    Reference(("item_cards", "item"), "item's card", "items"),
)


def card_spelled_out(card: dict[str, Any]) -> dict[str, Any]:
    """Return a card's table with a sentence in place of each short effect, such as `gems = 3`."""
    said = [
        _sentence(key, card[key]) for key in SHORT_EFFECTS if card.get(key) not in (None, "") and card[key] is not False
    ]
    if not said:
        return card
    does = [*said, *([card["does"]] if isinstance(card.get("does"), str) else card.get("does", ()))]
    keys = dict.fromkeys("does" if key in SHORT_EFFECTS else key for key in card)
    return in_place_of(
        card, {key: (does if len(does) > 1 else does[0]) if key == "does" else card[key] for key in keys}
    )


def take_item_card(data: dict[str, Any], item: str) -> dict[str, Any]:
    """Take an item's entry out of `[[item_cards]]`, and return its look."""
    cards = data.get("item_cards", [])
    card = next((card for card in cards if id_of("items", card["item"]) == item), None)
    if card is None:
        return {}
    cards.remove(card)
    if not cards:
        del data["item_cards"]
    return {key: value for key, value in card.items() if key != "item"}


def _sentence(key: str, value: Any) -> str:
    count = whole_number(value) or 0
    match key:
        case "gems" | "tears":
            return f"{'lose' if count < 0 else 'gain'} {counted(abs(count), key[:-1])}"
        case "skip":
            return f"skip {counted(count, 'turn')}"
        case "go" | "lose":
            return f"{'go to' if key == 'go' else 'lose'} {quoted(str(value).strip())}"
    return "fight"
