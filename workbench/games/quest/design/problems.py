"""This module checks a quest design."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.common.grid import Cell, parse_cell, patches
from engine.quest.components import Quest
from engine.quest.layout import HOME_SYMBOLS, NOWHERE, PLACE_SYMBOLS, PORTAL_SYMBOLS, Layout
from workbench.files.script_text import SHARED_WORDS
from workbench.games.quest.design.legend import LEGEND
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.design.wording import place_title
from workbench.model.design import Design
from workbench.model.errors import Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.model.wording import listed

SET_UP_WORDS = ("hero",)

_SYMBOL_NAMES = {symbol.char: symbol.name.lower() for symbol in LEGEND}


def find_problems(design: Design) -> list[Problem]:
    """Find what keeps a design from being played, and what its designer probably did not mean."""
    # Imported here, so that opening a design does not load SciPy and the move rules.
    from workbench.games.quest.design.reachability import reachability_problems

    quest = quest_of(design)
    layout = Layout(quest)
    return [
        *_places(layout),
        *_caches_and_jail(layout),
        *_portals(layout),
        *_railway(layout),
        *_destinations(layout),
        *_decks(quest),
        *_rules(quest),
        *reachability_problems(quest),
    ]


def _error(message: str, cells: Iterable[Cell] = (), to_do: str = "") -> Problem:
    return Problem("error", message, tuple(cells), to_do)


def _places(layout: Layout) -> Iterator[Problem]:
    main, *worlds = layout.quest.maps
    players = int(layout.quest.rules["game.players"])
    for symbol in HOME_SYMBOLS[:players]:
        if not main.cells(symbol):
            fewer = ", or lower game.players" if int(symbol) > 2 else ""
            yield _error(
                f"There are {players} players but no home {symbol}. Paint {symbol} on the main map{fewer}.",
                to_do=f"Paint home {symbol}",
            )
    if layout.shop == NOWHERE:
        yield _error("There is no shop. Paint $ on the main map.", to_do="Paint the shop ($)")
    for place, symbol in PLACE_SYMBOLS.items():
        pieces = patches(main.cells(symbol))
        if len(pieces) > 1:
            yield _error(
                f"{place_title(place)} is in {len(pieces)} pieces, at {listed(piece[0] for piece in pieces)}. "
                "Join them along a row or column, or keep only one.",
                main.cells(symbol),
            )
    for world in worlds:
        for symbols, what in ((HOME_SYMBOLS, "a home"), ("$", "a shop"), ("T", "a station")):
            if cells := world.cells(symbols):
                yield _error(
                    f"There is {what} in another world, at {listed(cells)}. Move it to the main map, or erase it.",
                    cells,
                )


def _caches_and_jail(layout: Layout) -> Iterator[Problem]:
    maps = layout.quest.maps
    if not layout.caches:
        idle = [cell for grid in maps for cell in grid.cells("x")]
        cause = "Every cache is in another world, and no portal works" if idle else "There is no cache"
        yield _error(
            f"{cause}, so the handbook cannot be found. Paint x on the main map.",
            idle,
            "" if idle else "Paint a cache (x) or several",
        )
    jails = [cell for grid in maps for cell in grid.cells("J")]
    if len(jails) > 1:
        yield _error(f"There are {len(jails)} jails, at {listed(jails)}. Keep one.", jails)


def _portals(layout: Layout) -> Iterator[Problem]:
    main, *worlds = layout.quest.maps
    for letter in PORTAL_SYMBOLS:
        portals = main.cells(letter)
        ways_back = [cell for world in worlds for cell in world.cells(letter)]
        if len(portals) > 1:
            yield _error(f"Portal {letter} is on the main map more than once, at {listed(portals)}. Keep one.", portals)
        if ways_back and not portals:
            yield _error(
                f"The way back at {listed(ways_back)} leads to portal {letter}, which is not on the main map. "
                f"Paint {letter} there, or use another letter.",
                ways_back,
            )
    portals = main.cells(PORTAL_SYMBOLS)
    if layout.quest.rules["portals.enabled"] and not layout.portals_work and (portals or worlds):
        effect = "other worlds are out of play" if worlds else "portals are plain ground"
        message = f"There are no portal cards, so {effect}. Add one to the table of portal cards."
        yield Problem("warning", message, tuple(portals))


def _railway(layout: Layout) -> Iterator[Problem]:
    painted = layout.on_main("T")
    if len(painted) == 1 and layout.quest.rules["rail.enabled"]:
        only = layout.cells[painted[0]]
        yield Problem("warning", f"{only} is the only station, so no train runs. Paint another T.", (only,))
    if layout.quest.railway is None:
        return
    for name, count in Counter(layout.quest.railway).items():
        spot = layout.find(name)
        if spot not in painted:
            yield _error(
                f"The railway lists {shown(name)}, which is not a station of the main map. "
                "Paint T there, or take it off the list.",
                _cells_at(layout, spot),
            )
        elif count > 1:
            yield _error(
                f"The railway lists {name} more than once. List each station once: the ring closes by itself.",
                _cells_at(layout, spot),
            )
    if missing := [layout.cells[spot] for spot in painted if spot not in layout.stations]:
        yield _error(
            f"The railway leaves out {listed(missing)}. List every station, or delete the list to join them clockwise.",
            missing,
        )


def _destinations(layout: Layout) -> Iterator[Problem]:
    quest = layout.quest
    journeys = [(f"The portal card {shown(card.name)}", card.to) for card in quest.portal_cards]
    journeys += [(f"The card {shown(card.name)}", str(card.value)) for card in quest.cards if card.effect == "go"]
    for card, name in dict.fromkeys(journeys):
        # A missing shop is reported once, not again for each card.
        if name != "shop" and layout.card_destination(name) == NOWHERE:
            yield _error(
                f"{card} leads to {shown(name)}, {_why_no_destination(layout, name)} "
                'Name "shop", "home", or a ground, bridge, city or station cell.',
                _cells_at(layout, layout.find(name)),
            )


def _why_no_destination(layout: Layout, name: str) -> str:
    if cells := _cells_at(layout, layout.find(name)):
        return f"where no card may send a hero ({_SYMBOL_NAMES[layout.symbols[layout.numbers[cells[0]]]]})."
    cell = parse_cell(name)
    if cell is None:
        return f"which is not a cell's name, such as C7 or ice:C3.{did_you_mean(name, ('shop', 'home'))}"
    for grid in layout.quest.maps:
        if grid.name.casefold() == cell.map.casefold():
            return f"which is off the map: its last cell is {grid.cells()[-1]}."
    names = [grid.name for grid in layout.quest.maps]
    return f"but there is no map called {shown(cell.map)}.{did_you_mean(cell.map, names)}"


def _cells_at(layout: Layout, spot: int) -> list[Cell]:
    return [layout.cells[spot]] if 0 <= spot < layout.arena_start else []


def _decks(quest: Quest) -> Iterator[Problem]:
    handbooks = sum(card.copies for card in quest.cards if card.is_handbook)
    if handbooks == 0:
        yield _error("The cache deck has no handbook, so nobody can win. Add a card whose item is the handbook.")
    elif handbooks > 1:
        yield _error(f"The cache deck has {handbooks} handbooks. Keep one such card, in one copy.")
    for kind, difference, meanings in (
        ("cards", "effects", [(card.name, (card.effect, card.value)) for card in quest.cards]),
        ("portal cards", "destinations", [(card.name, card.to.casefold()) for card in quest.portal_cards]),
        ("opponents", "tears", [(opponent.name, opponent.tears) for opponent in quest.opponents]),
    ):
        for name, count in Counter(name for name, _ in dict.fromkeys(meanings)).items():
            if count > 1:
                yield _error(f"The {kind} called {shown(name)} have different {difference}. Give each its own name.")
    for name in dict.fromkeys(opponent.name for opponent in quest.opponents):
        if folded(name) in (*SHARED_WORDS, *SET_UP_WORDS):
            yield _error(f"An opponent cannot be called {shown(name)}, which is a word of scripts. Rename it.")
    if not quest.opponents and any(card.effect == "arena" and card.copies for card in quest.cards):
        yield _error("A card sends heroes to the arena, but there are no opponents. Add one, or remove the card.")


def _rules(quest: Quest) -> Iterator[Problem]:
    for name, ceiling in (
        ("game.first", "game.players"),
        ("start.tears", "shop.max_tears"),
        ("knockout.tears", "shop.max_tears"),
    ):
        value, most = int(quest.rules[name]), int(quest.rules[ceiling])
        if value > most:
            yield _error(f"{name} is {value}, but {ceiling} is only {most}. Lower the first, or raise the second.")
