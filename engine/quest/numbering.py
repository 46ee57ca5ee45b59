"""This module gives each thing of a design one number, by which the rules, the log and the statistics know it.

An item's number is its place in `Quest.items`. The others are counted on from the first of their kind.
"""

from engine.quest.components import MAX_CARD_KINDS, CacheCard, Opponent, Quest
from engine.quest.things import MAX_CELL_KINDS, MAX_HEROES, MAX_ITEM_KINDS, CellKind, HeroCard, ItemKind

NO_THING = -1
MAX_ITEMS = MAX_ITEM_KINDS + 10  # with the standard ones
TEAR = MAX_ITEMS  # traded like an item
NO_ITEM = TEAR + 1  # stands for an item that the design lacks, and that nobody ever holds
FIRST_HERO = NO_ITEM + 1
PLAIN_HERO = FIRST_HERO + MAX_HEROES  # has no card, and so no power
FIRST_OPPONENT = PLAIN_HERO + 1
FIRST_CELL = FIRST_OPPONENT + MAX_CARD_KINDS
FIRST_CARD = FIRST_CELL + MAX_CELL_KINDS + 2  # with the mountain and the river
THINGS = FIRST_CARD + MAX_CARD_KINDS

Thing = ItemKind | HeroCard | Opponent | CellKind | CacheCard


def numbered_things(quest: Quest) -> dict[int, Thing]:
    """Return every thing that can have sentences, by its number."""
    return {
        **dict(enumerate(quest.items)),
        **dict(enumerate(quest.heroes, FIRST_HERO)),
        **dict(enumerate(quest.opponents, FIRST_OPPONENT)),
        **dict(enumerate(quest.cell_kinds, FIRST_CELL)),
        **dict(enumerate(quest.cards, FIRST_CARD)),
    }


def item_number(quest: Quest, item_id: str) -> int:
    """Return the number of the item with this id, or NO_ITEM."""
    return next((number for number, item in enumerate(quest.items) if item.id == item_id), NO_ITEM)
