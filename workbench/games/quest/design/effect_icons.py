"""This module says which icon stands for each effect, for a card or a cell whose designer chose none."""

from engine.quest.things import CellKind
from workbench.printing.fitting_icons import icon_for_name, icon_for_sentences

EFFECT_ICONS = {
    "gain_gems": "gem",
    "lose_gems": "pouch",
    "take_gems": "pouch",
    "gain_tears": "tear",
    "lose_tears": "claws",
    "skip": "hourglass",
    "go_to": "signpost",
    "get": "chest",
    "lose_item": "wind",
    "play_again": "lightning",
    "draw_card": "cards",
    "fight": "swords",
    "fight_opponent": "swords",
    "swap": "swap",
    "roll": "die",
    "choose": "signpost",
}


def icon_for_cell(kind: CellKind) -> str:
    """Return the icon that suits a kind of cell's name, or else what it does; or "" if none does."""
    return icon_for_name(kind.name) or icon_for_sentences(kind.does, EFFECT_ICONS)
