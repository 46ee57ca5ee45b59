"""This module declares what the findings look for in Handbook Quest, and the advice that they give."""

from collections.abc import Iterable, Iterator

from engine.common.grid import Cell
from engine.quest.components import ITEM_IDS, ITEM_NAMES, Item
from engine.quest.layout import PORTAL_SYMBOLS, Layout
from workbench.analysis.figures.measures import Share, TallyShare, Traffic, column
from workbench.analysis.findings.criteria import Criteria, Kind, Part, regions
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.legend import OPEN_LAND
from workbench.model.design import Design
from workbench.model.run_settings import seat_count

_PORTALS, _RAILWAY, _WAR_KING = "a portal trip", "a train ride", "a War King fight"
_SHOT, _ROBBERY, _SECRET = "a shot", "a robbery", "the Goose's secret"
_SPEED = ("move.die", "move.exact", "move.handbook_penalty", "shop.secret_price")
_PARAMETERS: dict[Kind, tuple[str, ...]] = {
    "seat": ("caches.need_shop_visit", "move.exact", "game.first"),
    "order": ("caches.need_shop_visit", "items.elephant.stock", "items.canoe.stock", "game.first"),
    "stall": ("game.max_rounds", "move.exact", "river.swim", "shop.secret_price", "move.handbook_penalty"),
    "drag": ("shop.secret_price", "move.handbook_penalty", "move.exact", "caches.need_shop_visit"),
    "length": _SPEED,
    "wait": ("knockout.skip", "arrest.skip", "arena.width", "arena.max_rounds"),
    "runaway": ("move.handbook_penalty", "contest.ties", "robbery.percent"),
}
_STYLES = {
    "hunter": ("items.elephant.price", "move.elephant_bonus", "shop.secret_price", "move.handbook_penalty"),
    "saver": ("shop.secret_price", "shop.sell_percent", "start.gems", "shop.tear_price"),
    "bandit": ("robbery.percent", "contest.ties", "arrest.skip", "knockout.skip"),
    "bounty-hunter": ("arrest.reward", "arrest.skip", "contest.ties"),
}
_ADVICE: dict[Kind, str] = {
    "seat": "Even out the ways from each home to the shop, the stations and the caches. The Board page compares them.",
    "stall": "Look for a cache or a home that is hard to reach. The Board page marks them.",
    "drag": "Long games are mostly long searches. Try fewer caches, or fewer cards in their deck.",
    "length": "Try a smaller board, fewer caches, or fewer cards in their deck.",
    "wait": "Arena fights and skipped turns keep players waiting. Try fewer such cards, or weaker opponents.",
    "mechanic": "Make it worth more or easier to reach, or drop the rule. People may try what bots find no use for.",
    "item": "Make it cheaper or stronger, give the board a use for it, or drop it.",
    "card": "Give it more copies, make its deck smaller, or drop it.",
    "region": "Put something worth the trip there, open a way to it, or make the board smaller.",
}


def criteria(design: Design) -> Criteria:
    """List the mechanics, items, cards and places that should see use, and the rules that bear on each fault."""
    in_play = InPlay(design)
    layout = in_play.layout
    homes = layout.homes[: seat_count(design)]
    return Criteria(
        games=10_000,
        seat_word="home",
        seat_cells=tuple(design.place_of(layout.cells[home]) for home in homes),
        fixed_start=design.rules["game.first"] != 0,
        styles=tuple(_STYLES),
        parts=(*_mechanics(in_play), *_items(in_play), *_cards(in_play), *_places(in_play)),
        parameters=_PARAMETERS,
        style_parameters=_STYLES,
        advice=_ADVICE,
    )


def _cells(layout: Layout, numbers: Iterable[int]) -> tuple[Cell, ...]:
    return tuple(layout.cells[number] for number in numbers)


def _mechanics(in_play: InPlay) -> Iterator[Part]:
    def mechanic(counted: str, name: str, numbers: Iterable[int], *parameters: str, after: str = "") -> Part:
        cells = _cells(layout, numbers)
        return Part("mechanic", name, f"Games with {name}", Share(column(counted)), cells, parameters, after)

    layout = in_play.layout
    rules, shop = layout.quest.rules, layout.on_main("$")
    yield mechanic("purchases", "a purchase", shop, "start.gems", "caches.need_shop_visit")
    yield mechanic("secrets_bought", _SECRET, shop, "shop.secret_price", "start.gems", "shop.sell_percent")
    yield mechanic("robberies", _ROBBERY, (), "robbery.percent", "contest.ties")
    yield mechanic("arrests", "an arrest", layout.in_play("J"), "arrest.reward", "contest.ties", after=_ROBBERY)
    if rules["shop.sell_percent"]:
        yield mechanic("sales", "a sale", shop, "shop.sell_percent", after=_SECRET)
    if in_play.weapons:
        yield mechanic("shots", _SHOT, (), "start.gems", "items.finn_sword.price", "items.finn_sword.range")
        yield mechanic("knockouts", "a knockout", (), "start.tears", after=_SHOT)
    if in_play.railway:
        yield mechanic("rides", _RAILWAY, layout.stations, "rail.fare")
    if in_play.portals:
        yield mechanic("portal_trips", _PORTALS, layout.on_main(PORTAL_SYMBOLS), "portals.enabled")
    if in_play.swimming:
        yield mechanic("swims", "a swim", layout.in_play("~"), "river.swim_damage", "items.canoe.price")
    if in_play.duels:
        yield mechanic("duels", "a duel", layout.in_play("C"), "arena.payout_percent", "arena.heal_winner")
    if in_play.opponents:
        yield mechanic("war_king_fights", _WAR_KING, ())
        yield mechanic("bets", "a bet", (), "arena.payout_percent", after=_WAR_KING)


def _items(in_play: InPlay) -> Iterator[Part]:
    rules, shop = in_play.quest.rules, _cells(in_play.layout, in_play.layout.on_main("$"))
    extras = {Item.ELEPHANT: ("move.elephant_bonus",), Item.CANOE: ("river.swim",), Item.TICKET: ("rail.fare",)}
    for item in map(Item, range(Item.HANDBOOK)):
        if ITEM_IDS[item] not in in_play.items or (item == Item.TICKET and not in_play.railway):
            continue
        name = ITEM_NAMES[item] if item in (Item.FINN_SWORD, Item.BILLY_GAUNTLET) else f"the {ITEM_NAMES[item]}"
        own = (key for figure in ("price", "range") if (key := f"items.{ITEM_IDS[item]}.{figure}") in rules)
        # A crown is only ever sold.
        tally = "found" if item == Item.CROWN else "used"
        after = _RAILWAY if item == Item.TICKET else ""
        parameters = (*extras.get(item, ()), *own)
        yield Part("item", name, f"Games in which {name} is {tally}", TallyShare(tally, item), shop, parameters, after)


def _cards(in_play: InPlay) -> Iterator[Part]:
    def card(tally: str, slot: int, name: str, after: str = "") -> Part:
        return Part("card", name, f"Games in which {name} is drawn", TallyShare(tally, slot), after=after)

    quest = in_play.quest
    for slot, one in enumerate(quest.cards):
        # The Goose's secret is another way to the handbook.
        if one.copies and not one.is_handbook:
            yield card("cards", slot, f'the card "{one.name}"')
    for slot, door in enumerate(quest.portal_cards if in_play.portals else ()):
        if door.copies:
            yield card("portal_cards", slot, f'the portal card "{door.name}"', _PORTALS)
    for slot, foe in enumerate(quest.opponents if in_play.opponents else ()):
        yield card("opponents", slot, f'the opponent "{foe.name}"', _WAR_KING)


def _places(in_play: InPlay) -> Iterator[Part]:
    def area(name: str, cells: Iterable[Cell], after: str = "") -> Part:
        cells = tuple(cells)
        traffic = Traffic("stand", tuple(layout.numbers[cell] for cell in cells))
        return Part("region", name, f"Turns a game that end in {name}", traffic, cells, after=after)

    layout = in_play.layout
    main, *worlds = layout.quest.maps
    # Where a cache is part of something larger that lies idle, only that is reported.
    holders: dict[Cell, str] = {}
    areas = [area(name, cells) for name, cells in regions(main, OPEN_LAND, across=5)]
    for world in worlds if in_play.portals else ():
        areas.append(area(f'the world "{world.name}"', world.cells(OPEN_LAND), _PORTALS))
    for part in areas:
        holders |= dict.fromkeys(part.cells, part.name)
        yield part
    for cache in layout.caches:
        if (cell := layout.cells[cache]).map == main.name:
            name = f"the cache at {cell}"
            label, visits = f"Games in which a turn ends on {name}", TallyShare("stand", cache)
            yield Part("region", name, label, visits, (cell,), after=holders.get(cell, ""))
