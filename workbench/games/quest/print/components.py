"""This module lists the boards, cards and tokens that the quest needs on the table."""

from engine.common.grid import MAIN, Map
from workbench.games.quest.print.card_faces import decks, faces
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook.opening import needs
from workbench.model.card_icons import icon_svg
from workbench.model.design import Design
from workbench.printing.card_faces import of_kind
from workbench.printing.components import Board, Components, Mark, Token, TokenFace, TokenSet
from workbench.printing.page_items import INK, WHITE, paler

_CELL_MM, _LEAST_CELL_MM = 20, 17
#: The room for cells on one page of either paper.
_PAGE_MM = (180, 244)
_VALUES = (1, 5, 10, 50, 100, 500, 1000, 5000)
_HERO_COLOURS = (
"#0072b2", "#e69f00", "#a31f4b", "#e28bb8", "#00805d", "#56b4e9", "#7d55b0", "#c4470a",
"#6b8e23", "#f0e442", "#5c4033", "#20b2aa", "#1b2a6b", "#9aa0a6", "#ff6f61", "#b5e08c")  # fmt: skip
_GEM_COLOURS = ("#7fd6a4", "#ffd65c", "#f59a9a", "#c9a7f0")
_TEAR_COLOURS = ("#c5e8fa", "#86c8f0", "#9fb0f5", "#7fdede")
#: Each emblem is an outline and the lines on it, as SVG paths in a square of 32 units.
_GEM = ("M8 4H24L31 13 16 31 1 13Z", "M8 4 10 8H22L24 4M1 13 10 8M31 13 22 8")
_TEAR = ("M16 1Q28 13 28 20A12 11 0 0 1 4 20Q4 13 16 1Z", "")
_EMPTY_CACHE = ("M3 16H29V29H3ZM3 16 6 4H26L29 16Z", "M7 16 9 8H23L25 16M14 16V21H18V16")


def components(design: Design) -> Components:
    """Gather all that is printed for a design, with enough gems and tears for its rules."""
    play = InPrint(design)
    say, quest, players = play.say, play.quest, play.number("game.players")
    purses = (play.number("start.gems"), play.number("shop.secret_price"), *(hero.gems or 0 for hero in quest.heroes))
    most_gems = max(99, 2 * max(purses), *(goal.count for goal in quest.goals if goal.kind == "have_gems"))
    most_tears = max(play.number("start.tears"), play.number("shop.max_tears"))
    chest = TokenFace(_emblem(*_EMPTY_CACHE, "#d9b98a"), _emblem(*_EMPTY_CACHE), "#efe6d2", say("empty"))
    markers = (Token(chest, chest, len(play.layout.caches)),)
    counts = say("Each token counts as the number on it.")
    tokens = (
        _heroes(play),
        TokenSet(say("Empty caches"), say("Put one on a cache when it is opened."), markers),
        TokenSet(say("{Gems}"), counts, _counters(_GEM, _GEM_COLOURS, most_gems * play.gems, players), on_board=False),
        TokenSet(
            say("{Tears}"), counts, _counters(_TEAR, _TEAR_COLOURS, most_tears * play.tears, players), on_board=False
        ),
    )
    used = {"gems": play.gems, "tears": play.tears, "shop": play.shop, "goose": play.shop, "handbook": play.handbook}
    terms = tuple(term for term, is_used in used.items() if is_used)
    return Components(
        _boards(play), play.legend, decks(design), tokens, _cell_mm(design.maps[0]), needs(play), terms=terms
    )


def _cell_mm(grid: Map) -> int:
    """Take slightly smaller cells than usual if the board then needs no gluing."""
    fitting = min(room // cells for room, cells in zip(_PAGE_MM, sorted((grid.width, grid.height)), strict=True))
    return fitting if _LEAST_CELL_MM <= fitting < _CELL_MM else _CELL_MM


def _boards(play: InPrint) -> tuple[Board, ...]:
    say, design, layout = play.say, play.design, play.layout
    stations = layout.stations if play.stations else []
    marks = [Mark(layout.cells[spot], str(stop), INK, corner=True) for stop, spot in enumerate(stations, 1)]
    boards = []
    for grid in design.maps if layout.portals_work else design.maps[:1]:
        is_main = grid.name == MAIN
        title = play.world_title(grid.name) or (say("Board") if is_main else say("World: {name}", name=grid.name))
        note = say("The stations are numbered in their order round the railway.") if is_main and stations else ""
        boards.append(Board(title, grid, tuple(mark for mark in marks if mark.cell.map == grid.name), note))
    return (*boards, *([_arena(play)] if play.arena else []))


def _arena(play: InPrint) -> Board:
    say, floor, starts = play.say, play.layout.maps[-1], play.arena_starts()
    marks = (Mark(starts[0], say("first"), "#0072b2"), Mark(starts[1], say("second"), "#d55e00"))
    return Board(say("Arena"), floor, marks, say("The fighters start on the rings."))


def _heroes(play: InPrint) -> TokenSet:
    """Make the heroes' tokens, each with the emblem of its hero's card."""
    say, tokens = play.say, []
    for card, colour in zip(of_kind(faces(play.design), "heroes"), _HERO_COLOURS, strict=False):
        outline = icon_svg(card.icon, low_ink=True)
        front = TokenFace(icon_svg(card.icon), outline, colour, card.name, picture=card.picture)
        wanted = TokenFace(outline, outline, "#000000", say("WANTED {name}", name=card.name), picture=card.picture)
        tokens.append(Token(front, wanted if play.wanted else front))
    turn_over = say("Turn yours to its black and white side while you are wanted.")
    return TokenSet(say("Heroes"), turn_over if play.wanted else say("Take the one on your hero card."), tuple(tokens))


def _counters(art: tuple[str, str], colours: tuple[str, ...], most: int, players: int) -> tuple[Token, ...]:
    """Make enough counters for every hero to hold any amount up to `most` at once, and small change to spare."""
    tokens = []
    for index, (value, larger) in enumerate(zip(_VALUES, (*_VALUES[1:], most + 1), strict=True)):
        if value <= most:
            colour = colours[index % len(colours)]
            face = TokenFace(_emblem(*art, colour), _emblem(*art), paler(colour, 0.75), value=str(value))
            tokens.append(Token(face, face, players * (min(larger - 1, most) // value + (value < 10))))
    return tuple(tokens)


def _emblem(shape: str, lines: str = "", fill: str = WHITE) -> str:
    """Draw an outlined shape with lines on it. With the default fill it is black and white."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<g stroke="{INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shape}" fill="{fill}"/><path d="{lines}" fill="none"/></g></svg>'
    )
