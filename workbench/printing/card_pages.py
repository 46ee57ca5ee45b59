"""This module lays out sheets of cards, upright or on their sides, whichever way more of them fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.model.card_icons import icon_svg
from workbench.model.language.voice import Voice
from workbench.model.pictures import CARD_SHAPE
from workbench.printing.card_faces import CardFace, Deck
from workbench.printing.options import CardSize, Options
from workbench.printing.page_items import (
    FAINT_INK,
    MARGIN,
    VERSION_HEIGHT,
    WHITE,
    Item,
    framed,
    group,
    item,
    line,
    words,
)
from workbench.printing.sheets import Sheet, right_limit

BLEED = 2
#: A card is this much wider than the picture on its face.
_ROUND_THE_PICTURE = 9
_MARK, _MARK_GAP = 2.5, 0.2
_ROOM_FOR_MARKS = _MARK + _MARK_GAP
#: Fronts keep this far from a fold, if there is room.
_GUTTER = 3


@dataclass(frozen=True)
class _Places:
    """`_Places` are the rows and columns of cards on a sheet."""

    left: float
    top: float
    #: The room that a card takes, with its bleed.
    across: float
    down: float
    columns: int
    rows: int
    turned: bool


def card_front(deck: Deck, card: CardFace, size: CardSize, bleed: float, low_ink: bool) -> Item:
    """Draw the front of a card at the origin, with this much colour beyond each cut."""
    texts = {"name": card.name, "effect": card.effect.splitlines(), "flavour": card.flavour.splitlines()}
    width = size.width - _ROUND_THE_PICTURE
    own = {"picture": framed(card.picture, width, width / CARD_SHAPE), "shape": CARD_SHAPE}
    return (
        _side("card", deck, size, bleed) | texts | own | {"figures": card.figures, "svg": icon_svg(card.icon, low_ink)}
    )


def card_back(deck: Deck, size: CardSize, bleed: float, low_ink: bool) -> Item:
    """Draw the back of a deck's cards at the origin, with this much colour beyond each cut."""
    back = _side("back", deck, size, bleed)
    own = None if low_ink else framed(deck.picture, back["width"], back["height"])
    return back | {"svg": icon_svg(deck.icon, low_ink), "picture": own}


def _side(kind: str, deck: Deck, size: CardSize, bleed: float) -> Item:
    width, height = size.width + 2 * bleed, size.height + 2 * bleed
    return item(kind, 0, 0, width, height, deck=deck.name, colour=deck.colour, bleed=bleed)


def card_sheets(say: Voice, decks: Sequence[Deck], options: Options) -> list[Sheet]:
    """Lay every copy of each card out, with its deck's back behind it."""
    cards = [(deck, card) for deck in decks for card in deck.cards for _ in range(card.copies)]
    ways = (_places(options, turned) for turned in (False, True))
    places = max(ways, key=lambda way: way.columns * way.rows)
    size, low_ink, on_a_sheet = options.card_size, options.low_ink, places.columns * places.rows
    sheets: list[Sheet] = []
    for start in range(0, len(cards), on_a_sheet):
        sheet, its_cards = Sheet(), cards[start : start + on_a_sheet]
        for index, (deck, card) in enumerate(its_cards):
            row, column = divmod(index, places.columns)
            x, y = places.left + column * places.across, places.top + row * places.down
            front, back = card_front(deck, card, size, BLEED, low_ink), card_back(deck, size, BLEED, low_ink)
            box, mirrored = (front["width"], front["height"]), options.paper.width - x - places.across
            # The mirror turns a card on its side the other way, so that both of its sides have the same top.
            sheet.fronts.append(group([front], x, y, *box, turn="left" if places.turned else None))
            sheet.backs.append(group([back], mirrored, y, *box, turn="right" if places.turned else None))
        sheet.fronts.extend(_cuts(places, len(its_cards), options))
        _add_headings(say, sheet, len(sheets) + 1, -(-len(cards) // on_a_sheet), options)
        sheets.append(sheet)
    return sheets


def _places(options: Options, turned: bool) -> _Places:
    size, paper = options.card_size, options.paper
    across, down = (side + 2 * BLEED for side in ((size.height, size.width) if turned else (size.width, size.height)))
    left, top = MARGIN + _ROOM_FOR_MARKS, MARGIN + VERSION_HEIGHT + _ROOM_FOR_MARKS
    right = right_limit(options) - (0 if options.fold_over else _ROOM_FOR_MARKS)
    columns, spare_across = divmod(right - left, across)
    rows, spare_down = divmod(paper.height - MARGIN - _ROOM_FOR_MARKS - top, down)
    left += max(spare_across - _GUTTER, 0) if options.fold_over else spare_across / 2
    return _Places(left, top + spare_down / 2, across, down, int(columns), int(rows), turned)


def _add_headings(say: Voice, sheet: Sheet, number: int, count: int, options: Options) -> None:
    def heading(title: str) -> Item:
        return words(title, MARGIN, MARGIN, 150, VERSION_HEIGHT, 8, colour=FAINT_INK, align="left")

    which = {"number": number, "count": count}
    if options.fold_over:
        title = say("Card sheet {number} of {count}. Fold on the dashed line, glue, and then cut.", **which)
    elif options.cut_lines:
        title = say("Card sheet {number} of {count}: fronts. Cut on the lines.", **which)
    else:
        title = say("Card sheet {number} of {count}: fronts. Cut from mark to mark.", **which)
    sheet.fronts.append(heading(title))
    if not options.fold_over:
        sheet.backs.append(heading(say("Card sheet {number} of {count}: backs.", **which)))


def _cuts(places: _Places, cards: int, options: Options) -> Iterator[Item]:
    """Mark each cut at both of its ends, or draw it whole. Beside a fold there is no room for a mark."""
    columns, rows = min(cards, places.columns), -(-cards // places.columns)
    left, top, width, height = places.left, places.top, columns * places.across, rows * places.down
    xs = [left + column * places.across + edge for column in range(columns) for edge in (BLEED, places.across - BLEED)]
    ys = [top + row * places.down + edge for row in range(rows) for edge in (BLEED, places.down - BLEED)]
    if options.cut_lines or options.fold_over:
        first_y, last_y = MARGIN + VERSION_HEIGHT, options.paper.height - MARGIN
        lines = [line(x, first_y, 0, last_y - first_y) for x in xs]
        lines += [line(MARGIN, y, right_limit(options) - MARGIN, 0) for y in ys]
        # A dark line alone would be lost in a card's dark frame.
        yield from (each | {"colour": WHITE, "thickness": 0.35} for each in lines)
        yield from lines
        return
    for x in xs:
        yield line(x, top - _MARK_GAP, 0, -_MARK)
        yield line(x, top + height + _MARK_GAP, 0, _MARK)
    for y in ys:
        yield line(left - _MARK_GAP, y, -_MARK, 0)
        yield line(left + width + _MARK_GAP, y, _MARK, 0)
