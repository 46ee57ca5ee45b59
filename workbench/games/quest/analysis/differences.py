"""This module says how the railway, the decks and the opponents of two quest designs differ."""

from collections.abc import Callable

from engine.quest.components import CacheCard, Quest
from workbench.analysis.compare.differences import Entry, table_changes
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.design.wording import ITEM_WORDS
from workbench.model.design import Design
from workbench.model.wording import counted

_TABLES: dict[str, Callable[[Quest], list[Entry]]] = {
    "cache card": lambda quest: [
        Entry(one.name, {"effect": _effect(one), "copies": one.copies}) for one in quest.cards
    ],
    "portal card": lambda quest: [
        Entry(one.name, {"leads to": one.to, "copies": one.copies}) for one in quest.portal_cards
    ],
    "opponent": lambda quest: [Entry(one.name, {"tears": one.tears}) for one in quest.opponents],
}


def differences(before: Design, after: Design) -> list[str]:
    """Return a sentence for each change to the railway, a card or an opponent."""
    old, new = quest_of(before), quest_of(after)
    sentences = [] if old.railway == new.railway else [f"The railway's stops: {_route(old)} → {_route(new)}."]
    for noun, entries in _TABLES.items():
        sentences += table_changes(noun, entries(old), entries(new))
    return sentences


def _route(quest: Quest) -> str:
    return "every station clockwise" if quest.railway is None else ", ".join(quest.railway) or "none"


def _effect(card: CacheCard) -> str:
    match card.effect:
        case "item":
            return f"gain the {ITEM_WORDS[str(card.value)]}"
        case "lose":
            return f"lose the {ITEM_WORDS[str(card.value)]}"
        case "gems" | "tears":
            return f"{card.value:+} {card.effect}"
        case "skip":
            return f"skip {counted(int(card.value), 'turn')}"
        case "go":
            return f"go to {card.value}"
        case "arena":
            return "fight in the arena"
