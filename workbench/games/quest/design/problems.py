"""This module checks a quest design."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.common.decks import CAPACITY
from engine.common.grid import Cell, patches
from engine.quest.components import Quest
from engine.quest.layout import HOME_SYMBOLS, NOWHERE, PLACE_SYMBOLS, PORTAL_SYMBOLS, Layout
from workbench.games.quest.design.goal_problems import goal_problems
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import things_of
from workbench.games.quest.design.thing_problems import cells_at, thing_problems
from workbench.games.quest.design.wording import place_title
from workbench.model.design import FORMAT, Design
from workbench.model.errors import Problem
from workbench.model.keyed_errors import shown
from workbench.model.wording import listed


def find_problems(design: Design) -> list[Problem]:
    """Find what keeps a design from being played, and what its designer probably did not mean."""
    # Imported here, so that opening a design does not load SciPy and the move rules.
    from workbench.games.quest.design.reachability import reachability_problems

    play = InPlay(design)
    quest, layout = play.quest, play.layout
    return [
        *_places(layout, needs_shop=design.format == FORMAT),
        *_caches_and_jail(layout),
        *_portals(layout),
        *_railway(layout),
        *goal_problems(play),
        *_handbook(play),
        *_deck_sizes(quest),
        *thing_problems(play),
        *_rules(quest),
        *reachability_problems(quest),
    ]


def _error(message: str, cells: Iterable[Cell] = (), to_do: str = "") -> Problem:
    return Problem("error", message, tuple(cells), to_do)


def _places(layout: Layout, *, needs_shop: bool) -> Iterator[Problem]:
    main, *worlds = layout.quest.maps
    players = int(layout.quest.rules["game.players"])
    for symbol in HOME_SYMBOLS[: 1 if layout.quest.rules["start.shared_home"] else players]:
        if not main.cells(symbol):
            fewer = ", or lower game.players" if int(symbol) > 2 else ""
            instead = ", or have fewer players" if fewer else ""
            there = "There is 1 player" if players == 1 else f"There are {players} players"
            yield _error(
                f"{there} but no home {symbol}. Paint {symbol} on the main map{fewer}.",
                to_do=f"Paint home {symbol}{instead}",
            )
    if needs_shop and layout.shop == NOWHERE:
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
    if not layout.caches and _needs_handbook(layout.quest):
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
                cells_at(layout, spot),
            )
        elif count > 1:
            yield _error(
                f"The railway lists {name} more than once. List each station once: the ring closes by itself.",
                cells_at(layout, spot),
            )
    if missing := [layout.cells[spot] for spot in painted if spot not in layout.stations]:
        yield _error(
            f"The railway leaves out {listed(missing)}. List every station, or delete the list to join them clockwise.",
            missing,
        )


def _handbook(play: InPlay) -> Iterator[Problem]:
    handbooks = sum(card.copies for card in things_of(play.design, "cards").values() if card.item == "handbook")
    # A card that cannot be understood may be the missing one.
    if handbooks == 0 and _needs_handbook(play.quest) and not play.design.parts.flaws:
        cause = "nobody can win" if len(play.quest.goals) == 1 else "nobody can bring it home"
        yield _error(f"The cache deck has no handbook, so {cause}. Add a card whose item is the handbook.")
    elif handbooks > 1:
        yield _error(f"The cache deck has {handbooks} handbooks. Keep one such card, in one copy.")


def _needs_handbook(quest: Quest) -> bool:
    return any(goal.kind == "bring" and goal.subject == "handbook" for goal in quest.goals)


def _deck_sizes(quest: Quest) -> Iterator[Problem]:
    """Sliders can raise the copies past what the file's reader allows."""
    for name, deck in (("cache", quest.cards), ("portal", quest.portal_cards)):
        if (size := sum(card.copies for card in deck)) > CAPACITY:
            yield _error(f"The {name} deck has {size} cards, and the most is {CAPACITY}. Lower some copies.")


def _rules(quest: Quest) -> Iterator[Problem]:
    for name, ceiling in (
        ("game.first", "game.players"),
        ("start.tears", "shop.max_tears"),
        ("knockout.tears", "shop.max_tears"),
    ):
        value, most = int(quest.rules[name]), int(quest.rules[ceiling])
        if value > most:
            yield _error(f"{name} is {value}, but {ceiling} is only {most}. Lower the first, or raise the second.")
