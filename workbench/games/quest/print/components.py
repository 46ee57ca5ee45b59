"""This module lists the boards, cards and tokens that the quest needs on the table."""

from engine.common.grid import MAIN
from engine.quest.components import HERO_NAMES
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.print.card_faces import decks
from workbench.model.card_icons import icon_svg
from workbench.model.design import Design
from workbench.printing.card_faces import Deck
from workbench.printing.components import Board, Components, Mark, Token, TokenFace, TokenSet
from workbench.printing.page_items import INK, WHITE, paler

_CELL_MM = 20
_VALUES = (1, 5, 10, 50, 100, 500, 1000, 5000)
_HERO_COLOURS = ("#0072b2", "#e69f00", "#a31f4b", "#e28bb8", "#00805d", "#56b4e9", "#7d55b0", "#c4470a")
_GEM_COLOURS = ("#7fd6a4", "#ffd65c", "#f59a9a", "#c9a7f0")
_TEAR_COLOURS = ("#c5e8fa", "#86c8f0", "#9fb0f5", "#7fdede")
#: Each emblem is an outline and the lines on it, as SVG paths in a square of 32 units.
_GEM = ("M8 4H24L31 13 16 31 1 13Z", "M8 4 10 8H22L24 4M1 13 10 8M31 13 22 8")
_TEAR = ("M16 1Q28 13 28 20A12 11 0 0 1 4 20Q4 13 16 1Z", "")
_EMPTY_CACHE = ("M3 16H29V29H3ZM3 16 6 4H26L29 16Z", "M7 16 9 8H23L25 16M14 16V21H18V16")


def components(design: Design) -> Components:
    """Gather all that is printed for a design, with enough gems and tears for its rules."""
    play, rules, cards = InPlay(design), design.rules, decks(design)
    players, die = int(rules["game.players"]), int(rules["move.die"])
    most_gems = max(99, 2 * int(rules["start.gems"]), 2 * int(rules["shop.secret_price"]))
    most_tears = max(int(rules["start.tears"]), int(rules["shop.max_tears"]))
    chest = TokenFace(_emblem(*_EMPTY_CACHE, "#d9b98a"), _emblem(*_EMPTY_CACHE), "#efe6d2", "empty")
    tokens = (
        TokenSet("Heroes", "Turn yours to its black and white side while you are wanted.", _heroes(cards)),
        TokenSet(
            "Empty caches", "Put one on a cache when it is opened.", (Token(chest, chest, len(play.layout.caches)),)
        ),
        _counters("Gems", _GEM, _GEM_COLOURS, most_gems, players),
        _counters("Tears", _TEAR, _TEAR_COLOURS, most_tears, players),
    )
    dice = "a six-sided die" + ("" if die == 6 else f", a die with {die} sides")
    return Components(_boards(play), cards, tokens, _CELL_MM, f"{dice}, a pencil and paper")


def _boards(play: InPlay) -> tuple[Board, ...]:
    design, layout = play.design, play.layout
    stations = layout.stations if design.rules["rail.enabled"] else []
    stops = tuple(Mark(layout.cells[spot], str(stop), INK, corner=True) for stop, spot in enumerate(stations, 1))
    note = "The stations are numbered in their order round the railway." if stops else ""
    worlds = [grid for grid in design.maps if grid.name != MAIN and layout.portals_work]
    return (
        Board("Board", design.maps[0], stops, note),
        *(Board(f"World: {grid.name}", grid) for grid in worlds),
        *([_arena(play)] if play.arena else []),
    )


def _arena(play: InPlay) -> Board:
    floor, starts = play.layout.maps[-1], play.arena_starts()
    marks = (Mark(starts[0], "first", "#0072b2"), Mark(starts[1], "second", "#d55e00"))
    return Board("Arena", floor, marks, "The fighters start on the rings.")


def _heroes(cards: tuple[Deck, ...]) -> tuple[Token, ...]:
    """Make the heroes' tokens, each with the emblem of its hero's card."""
    deck = next(deck for deck in reversed(cards) if tuple(card.name for card in deck.cards) == HERO_NAMES)
    tokens = []
    for card, colour in zip(deck.cards, _HERO_COLOURS, strict=True):
        outline = icon_svg(card.icon, low_ink=True)
        wanted = TokenFace(outline, outline, "#000000", f"WANTED {card.name}")
        tokens.append(Token(TokenFace(icon_svg(card.icon), outline, colour, card.name), wanted))
    return tuple(tokens)


def _counters(name: str, art: tuple[str, str], colours: tuple[str, ...], most: int, players: int) -> TokenSet:
    """Make enough counters for every hero to hold any amount up to `most` at once, and small change to spare."""
    tokens = []
    for index, (value, larger) in enumerate(zip(_VALUES, (*_VALUES[1:], most + 1), strict=True)):
        if value <= most:
            colour = colours[index % len(colours)]
            face = TokenFace(_emblem(*art, colour), _emblem(*art), paler(colour, 0.75), value=str(value))
            tokens.append(Token(face, face, players * (min(larger - 1, most) // value + (value < 10))))
    return TokenSet(name, "Each counts as the number on it.", tuple(tokens), on_board=False)


def _emblem(shape: str, lines: str = "", fill: str = WHITE) -> str:
    """Draw an outlined shape with lines on it. With the default fill it is black and white."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<g stroke="{INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shape}" fill="{fill}"/><path d="{lines}" fill="none"/></g></svg>'
    )
