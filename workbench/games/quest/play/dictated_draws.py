"""This module has the rules draw the cards, the opponent and the hiding place that a line of script names."""

from collections.abc import Sequence

from engine.common.decks import NO_CARD, Deck
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from workbench.files.script_text import Line, LineError, pick
from workbench.games.quest.design.spots import find_spot
from workbench.games.quest.play.action_text import drawn
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.model.wording import counted


def _kinds(deck: Deck, names: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """Return the topmost card of each wanted name. One that is out of the deck now may be back by its draw."""
    left, kinds = deck.cards[: deck.size], []
    for name in wanted:
        kind = next((card for card in left if names[card] == name), NO_CARD)
        if kind != NO_CARD:
            left.remove(kind)
        kinds.append(names.index(name) if kind == NO_CARD and name in names else kind)
    return kinds


def dictate_draws(state: QuestInProgress, line: Line) -> None:
    """Tell the game what the line wants drawn."""
    game, quest, options = state.game, state.layout.quest, line.options
    if line.cards:
        if len(line.cards) > len(game.dictated_cards):
            raise LineError(f"A line may name up to {len(game.dictated_cards)} cards.")
        cards = [card.name for card in quest.cards]
        names = [pick(word, cards + [card.name for card in quest.portal_cards], "card") for word in line.cards]
        game.dictated_cards[: len(names)] = reversed(_kinds(game.cards, cards, names))
        game.dictated_card_count = len(names)
        portal_cards = (kind for kind, card in enumerate(quest.portal_cards) if card.name == names[0] and card.copies)
        game.dictated_portal_card = next(portal_cards, NOWHERE)
    if "opponent" in options:
        names = [opponent.name for opponent in quest.opponents]
        (game.opponents.dictated,) = _kinds(game.opponents, names, [pick(options["opponent"], names, "opponent")])
    if "cache" in options:
        game.dictated_cache = state.board.cache[find_spot(state.design, options["cache"])]


def require_drawn(state: QuestInProgress, line: Line) -> None:
    """Refuse a dictated draw that did not come true, since the game would differ from what was written."""
    game, came_up = state.game, drawn(state)
    game.cards.dictated = game.opponents.dictated = NO_CARD
    game.dictated_portal_card = game.dictated_cache = NOWHERE
    game.dictated_card_count = 0
    opponents = [line.options["opponent"]] if "opponent" in line.options else []
    for key, wishes, clause in (("card", line.cards, "Q7.1"), ("opponent", opponents, "Q11.1")):
        if wishes and not came_up[key]:
            raise LineError(f"This line draws no {key}. Remove {key}=, or check what the action leads to.", clause)
        for wish, name in zip(wishes, came_up[key], strict=False):
            if folded(wish) != folded(name):
                why = "is not in the deck that this line draws from" if key == "card" else f"is not the one: {name} is"
                raise LineError(f"{shown(wish)} {why}. Name another.", "Q7.4" if key == "card" else clause)
        if len(wishes) > len(came_up[key]):
            raise LineError(f"This line draws only {counted(len(came_up[key]), key)}. Remove the rest.", clause)
    cache = line.options.get("cache")
    if cache is not None and [state.layout.name(find_spot(state.design, cache))] != came_up["cache"]:
        hiding = state.find(Event.BOUGHT_SECRET)
        why = "it is not a full cache" if hiding and hiding.c else f"it is already hidden at {came_up['cache'][0]}"
        raise LineError(f"The handbook cannot be hidden at {cache}: {why}.", "Q6.4")
