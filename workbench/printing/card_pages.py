"""This module lays out sheets of cards: a page of fronts, and then its backs, mirrored for a flip on the long edge."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from workbench.model.card_icons import icon_svg
from workbench.model.language.voice import Voice
from workbench.printing.card_faces import Deck
from workbench.printing.options import Paper
from workbench.printing.page_items import FAINT_INK, MARGIN, Item, item, line, words

#: Nine of these fit both papers with their bleed and crop marks, and slip into sleeves for poker cards.
WIDTH, HEIGHT, BLEED = 57, 78, 2
#: The room that a card takes on its sheet.
_ACROSS, _DOWN = WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED
_COLUMNS = _ROWS = 3
_PER_SHEET = _COLUMNS * _ROWS
_MARK, _MARK_GAP = 2.8, 0.5


def card_pages(say: Voice, decks: Sequence[Deck], paper: Paper, low_ink: bool) -> list[list[Item]]:
    """Return what is drawn on each page of cards."""
    cards = [(deck, card) for deck in decks for card in deck.cards for _ in range(card.copies)]
    left, top = (paper.width - _COLUMNS * _ACROSS) / 2, (paper.height - _ROWS * _DOWN) / 2 + 3
    pages = []
    for start in range(0, len(cards), _PER_SHEET):
        on_sheet = cards[start : start + _PER_SHEET]
        fronts, backs = [], []
        for index, (deck, card) in enumerate(on_sheet):
            x, y = left + index % _COLUMNS * _ACROSS, top + index // _COLUMNS * _DOWN
            shared = {"deck": deck.name, "colour": deck.colour, "bleed": BLEED}
            lines = {"effect": card.effect.splitlines(), "flavour": card.flavour.splitlines()}
            face = asdict(card) | lines | {"svg": icon_svg(card.icon, low_ink)}
            fronts.append(item("card", x, y, _ACROSS, _DOWN, **shared, **face))
            mirrored = paper.width - x - _ACROSS
            backs.append(item("back", mirrored, y, _ACROSS, _DOWN, **shared, svg=icon_svg(deck.icon, low_ink)))
        fronts += _crop_marks(left, top, min(len(on_sheet), _COLUMNS), -(-len(on_sheet) // _COLUMNS))
        sheet = {"number": start // _PER_SHEET + 1, "count": -(-len(cards) // _PER_SHEET)}
        for items, title in (
            (fronts, say("Card sheet {number} of {count}: fronts. Cut from mark to mark.", **sheet)),
            (backs, say("Card sheet {number} of {count}: backs.", **sheet)),
        ):
            heading = words(title, left + BLEED, MARGIN, 150, 3.2, 8, colour=FAINT_INK, align="left")
            pages.append([heading, *items])
    return pages


def _crop_marks(left: float, top: float, columns: int, rows: int) -> Iterator[Item]:
    for x in (left + column * _ACROSS + edge for column in range(columns) for edge in (BLEED, BLEED + WIDTH)):
        yield line(x, top - _MARK_GAP, 0, -_MARK)
        yield line(x, top + rows * _DOWN + _MARK_GAP, 0, _MARK)
    for y in (top + row * _DOWN + edge for row in range(rows) for edge in (BLEED, BLEED + HEIGHT)):
        yield line(left - _MARK_GAP, y, -_MARK, 0)
        yield line(left + columns * _ACROSS + _MARK_GAP, y, _MARK, 0)
