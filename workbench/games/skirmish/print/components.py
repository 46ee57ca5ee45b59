"""This module lists the table, cards, tokens and ruler that the skirmish needs."""

import math

from workbench.games.skirmish.design.armies import units_of
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.design.wording import token_labels
from workbench.games.skirmish.print.card_faces import decks
from workbench.model.card_icons import icon_svg
from workbench.model.design import Design
from workbench.printing.card_faces import Deck
from workbench.printing.components import Board, Components, Mark, Token, TokenFace, TokenSet
from workbench.printing.page_items import paler
from workbench.views.board.overlay_picture import COLOURS

_MIN_RULER_STEPS = 8
_MAX_MARKERS = 30
_WOUNDS = ("light", "medium", "heavy")


def components(design: Design) -> Components:
    """Gather all that is printed for a design, with the figures' starting cells marked on the table."""
    play, cards = InPlay(design), decks(design)
    skirmish = play.skirmish
    army_decks = cards[-len(skirmish.armies) :]
    starts = tuple(
        Mark(unit.cell, unit.label + (f" ×{len(unit.members)}" if unit.members[1:] else ""), COLOURS[unit.side])
        for unit in units_of(skirmish)
    )
    table = Board("Table", skirmish.table, starts, "Each figure starts on a ring with the letters of its token.")
    tokens = (*(_army(play, side, deck) for side, deck in enumerate(army_decks)), _markers(play))
    step_mm = 10 * int(skirmish.rules["table.step_cm"])
    needs = "a handful of six-sided dice, a pencil and paper"
    colours = {deck.name: colour for deck, colour in zip(army_decks, COLOURS, strict=False)}
    return Components((table,), cards, tokens, step_mm, needs, _ruler_steps(play), colours)


def _army(play: InPlay, side: int, deck: Deck) -> TokenSet:
    skirmish, icons = play.skirmish, {card.name: card.icon for card in deck.cards}
    labels, tokens = token_labels(skirmish.profiles), []
    for kind, copies in play.counts[side].items():
        profile = skirmish.profiles[kind]
        art, outline = (icon_svg(icons[profile.name], low_ink) for low_ink in (False, True))
        front = TokenFace(art, outline, COLOURS[side], profile.name, tag=labels[kind])
        hurt = "wounded" if profile.kind == "warrior" else "damaged"
        back = TokenFace(outline, outline, paler(COLOURS[side], 0.72), f"{profile.name}, {hurt}", tag=labels[kind])
        tokens.append(Token(front, back, copies))
    return TokenSet(skirmish.armies[side].name, "Turn a figure over when it is wounded or damaged.", tuple(tokens))


def _markers(play: InPlay) -> TokenSet:
    fielded = [play.skirmish.profiles[each.profile] for each in play.recruits]
    counts = {"hull −1": sum(profile.hull - 1 for profile in fielded if profile.kind != "warrior")}
    # The kind of a wound matters only if they heal differently.
    if len({play.number(f"healing.{wound}") for wound in _WOUNDS}) > 1:
        counts |= dict.fromkeys(_WOUNDS, math.ceil(sum(profile.kind == "warrior" for profile in fielded) / 3))
    faces = {name: TokenFace(_burst("#f5a08c"), _burst("#ffffff"), "#fdeee9", name) for name in counts}
    tokens = tuple(Token(faces[name], faces[name], min(count, _MAX_MARKERS)) for name, count in counts.items())
    return TokenSet("Damage markers", "Put them on a figure to show what it has suffered.", tokens, on_board=False)


def _burst(fill: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path stroke="#2b2118" stroke-width="1.2" '
        f'stroke-linejoin="round" fill="{fill}" '
        'd="M16 1 19 10 28 5 23 14 31 18 22 20 25 30 16 24 9 31 9 21 1 19 9 14 4 5 13 9Z"/></svg>'
    )


def _ruler_steps(play: InPlay) -> int:
    """Make the ruler as long as the longest shot or move, but no longer than the table's diagonal."""
    longest = max([_MIN_RULER_STEPS, *(max(profile.range, profile.speed) for profile in play.fielded)])
    return min(longest, math.ceil(math.hypot(play.skirmish.table.width, play.skirmish.table.height)))
