"""This module declares what the findings look for in Handbook Quest, and the advice that they give."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.common.grid import Cell
from engine.quest.layout import PORTAL_SYMBOLS, Layout
from engine.quest.things import Bonuses, ItemKind
from workbench.analysis.figures.measures import Share, TallyShare, Traffic, column
from workbench.analysis.findings.criteria import Character, Criteria, Kind, Part, Way, regions
from workbench.games.quest.analysis.things import goal_figures, has_a_use, hero_figures, in_a_sentence, met_things
from workbench.games.quest.analysis.trade import exchanges, wares
from workbench.games.quest.design.goals import goal_text
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.legend import OPEN_LAND
from workbench.games.quest.design.parts import things_of
from workbench.model.design import Design
from workbench.model.run_settings import seat_count
from workbench.model.thing_numbers import rules_of_thing

_PORTALS, _RAILWAY, _WAR_KING = "a portal trip", "a train ride", "a War King fight"
_SHOT, _ROBBERY, _SECRET = "a shot", "a robbery", "the Goose's secret"
_NO_DUELS = "No bot goes looking for a duel, or fights one for fun, so only people can show whether duels come up."
_SPEED = ("move.die", "move.exact", "move.handbook_penalty", "shop.secret_price")
_PARAMETERS: dict[Kind, tuple[str, ...]] = {
    "seat": ("caches.need_shop_visit", "move.exact", "game.first"),
    "order": ("caches.need_shop_visit", "items.elephant.stock", "items.canoe.stock", "game.first"),
    "stall": ("game.max_rounds", "move.exact", "river.swim", "shop.secret_price", "move.handbook_penalty"),
    "drag": ("shop.secret_price", "move.handbook_penalty", "move.exact", "caches.need_shop_visit"),
    "length": _SPEED,
    "wait": ("knockout.skip", "arrest.skip", "arena.width", "arena.max_rounds"),
    "runaway": ("move.handbook_penalty", "contest.ties", "robbery.percent"),
    "luck": ("shop.secret_price", "robbery.percent", "contest.ties", "move.handbook_penalty", "start.gems"),
    "late": ("move.exact", "move.handbook_penalty", "contest.ties", "move.die"),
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
    "hero": "Change their numbers a step at a time, or give a strong hero a drawback and a weak one more gems.",
    "goal": "Make it easier, or the other goals harder, or drop it. People may try for what bots pass over.",
    "thing": "Put it where heroes pass, make it worth more or easier to meet, or drop it.",
    "dominated": "Make it cheaper or the other dearer, or give it something that the other lacks.",
    "loop": 'Raise the price or lower the gain, or let it be used "once a game".',
    "way": "Make it cheaper, or make what it buys harder to take away.",
    "luck": "Give players more to decide, and let it last: things to buy that pay, powers to time, or routes that "
    "trade speed for risk. In a game for small children, luck may be just what you want.",
    "late": "Let an early gain last, or make the last step less of a lottery.",
    "region": "Put something worth the trip there, open a way to it, or make the board smaller.",
}
_ADVICE_WITHOUT_CACHES: dict[Kind, str] = {
    "seat": "Even out the ways from each home to the goal, or let everyone start from one home.",
    "stall": "Look for a place that is hard to leave, or a goal that is hard to meet.",
    "drag": "Long games are mostly long setbacks. Try fewer of them, or shorter ones.",
    "length": "Try a smaller board, more dice, or an easier goal.",
}


def criteria(design: Design) -> Criteria:
    """List the mechanics, items, cards and places that should see use, and the rules that bear on each fault."""
    in_play = InPlay(design)
    layout = in_play.layout
    homes = layout.homes[: seat_count(design)]
    bearing = set(design.rules).difference(design.game.idle_rules(design))

    def in_design(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if name in bearing)

    parts = (*_mechanics(in_play), *_items(in_play), *_cards(in_play), *_things(in_play), *_places(in_play))
    heroes = hero_figures(in_play)
    return Criteria(
        games=10_000,
        seat_word="home",
        seat_cells=tuple(design.place_of(layout.cells[home]) for home in homes),
        fixed_start=design.rules["game.first"] != 0,
        styles=_styles(in_play),
        parts=tuple(replace(part, parameters=in_design(part.parameters)) for part in parts),
        characters=tuple(
            Character(hero.name, heroes[hero.id].key, rules_of_thing(design.parameters, "heroes", hero.id))
            for hero in (in_play.quest.heroes if heroes else ())
        ),
        ways=tuple(replace(way, parameters=in_design(way.parameters)) for way in _ways(in_play)),
        wares=tuple(wares(in_play)),
        exchanges=tuple(exchanges(in_play)),
        parameters={kind: in_design(names) for kind, names in _PARAMETERS.items()},
        style_parameters={style: in_design(names) for style, names in _STYLES.items()},
        advice=_ADVICE if in_play.caches else _ADVICE | _ADVICE_WITHOUT_CACHES,
    )


def _styles(play: InPlay) -> tuple[str, ...]:
    """List the ways of playing that the design has the parts for."""
    possible = {"hunter": play.caches, "saver": play.secret, "bandit": play.robbery or play.shots}
    possible["bounty-hunter"] = play.arrests
    return tuple(style for style in _STYLES if possible[style] and play.number("game.players") > 1)


def _ways(play: InPlay) -> Iterator[Way]:
    if play.secret:
        shop = _cells(play.layout, play.layout.on_main("$"))
        rules = ("shop.secret_price", "move.handbook_penalty", "contest.ties", "robbery.percent")
        yield Way(f"{_SECRET} is bought", Share(column("secrets_bought")), "secret_buyer_wins", shop, rules)


def _cells(layout: Layout, numbers: Iterable[int]) -> tuple[Cell, ...]:
    return tuple(layout.cells[number] for number in numbers)


def _mechanics(in_play: InPlay) -> Iterator[Part]:
    def mechanic(counted: str, name: str, numbers: Iterable[int], *parameters: str, after: str = "") -> Part:
        cells = _cells(layout, numbers)
        return Part("mechanic", name, f"Games with {name}", Share(column(counted)), cells, parameters, after)

    layout = in_play.layout
    rules, shop = layout.quest.rules, layout.on_main("$")
    if in_play.shop:
        yield mechanic("purchases", "a purchase", shop, "start.gems", "caches.need_shop_visit")
    if in_play.secret:
        yield mechanic("secrets_bought", _SECRET, shop, "shop.secret_price", "start.gems", "shop.sell_percent")
    if in_play.robbery:
        yield mechanic("robberies", _ROBBERY, (), "robbery.percent", "contest.ties")
    if in_play.arrests:
        after = _ROBBERY if in_play.robbery else _SHOT
        yield mechanic("arrests", "an arrest", layout.in_play("J"), "arrest.reward", "contest.ties", after=after)
    if in_play.shop and rules["shop.sell_percent"]:
        yield mechanic("sales", "a sale", shop, "shop.sell_percent", after=_SECRET)
    if in_play.shots:
        weapon = (f"items.{each}.{number}" for each in in_play.weapons[:1] for number in ("price", "range"))
        yield mechanic("shots", _SHOT, (), "start.gems", *weapon)
        yield mechanic("knockouts", "a knockout", (), "start.tears", after=_SHOT)
    if in_play.railway:
        yield mechanic("rides", _RAILWAY, layout.stations, "rail.fare")
    if in_play.portals:
        yield mechanic("portal_trips", _PORTALS, layout.on_main(PORTAL_SYMBOLS), "portals.enabled")
    if in_play.swimming:
        yield mechanic("swims", "a swim", layout.in_play("~"), "river.swim_damage", "items.canoe.price")
    if in_play.duels:
        duel = mechanic("duels", "a duel", layout.in_play("C"), "arena.payout_percent", "arena.heal_winner")
        yield replace(duel, shunned=_NO_DUELS)
    if in_play.opponents:
        yield mechanic("war_king_fights", _WAR_KING, ())
        yield mechanic("bets", "a bet", (), "arena.payout_percent", after=_WAR_KING)


def _items(in_play: InPlay) -> Iterator[Part]:
    design, shop = in_play.design, _cells(in_play.layout, in_play.layout.on_main("$"))
    for met in met_things(in_play, "items"):
        # The handbook has a goal of its own, and a ticket is of use only on a railway.
        if met.id not in in_play.items or met.id == "handbook" or (met.id == "ticket" and not in_play.railway):
            continue
        name = in_a_sentence(met.name)
        is_kept = _is_worth_holding(in_play, met.thing) and not has_a_use(in_play, met.thing)
        verb, measure = ("held", met.comes_up) if is_kept else ("used", TallyShare("used", met.slot))
        numbers = [
            each
            for each in rules_of_thing(design.parameters, "items", met.id)
            if not each.endswith((".stock", ".firearm"))
        ]
        numbers.sort(key=lambda each: each.startswith("items."))  # A rule with a name of its own says most.
        parameters = (*["river.swim"] * ("river" in met.thing.bonuses.crosses), *numbers)
        after = _RAILWAY if met.id == "ticket" else ""
        yield Part("item", name, f"Games in which {name} is {verb}", measure, shop, parameters, after)
        # A ticket is only a fare that is paid early.
        if in_play.shop and in_play.is_sold(met.id) and met.id != "ticket":
            label, bought = f"Games in which {name} is bought", TallyShare("bought", met.slot)
            price_first = tuple(sorted(parameters, key=lambda each: not each.endswith(".price")))
            yield Part("item", name, label, bought, shop, price_first, name, f"{met.id} bought", is_purchase=True)


def _is_worth_holding(in_play: InPlay, item: ItemKind) -> bool:
    """Tell whether an item gives a bonus, is asked for, or is a treasure to find. Otherwise it is bought in vain."""
    return item.bonuses != Bonuses() or item.id in in_play.items_asked_for or not in_play.is_sold(item.id)


def _things(in_play: InPlay) -> Iterator[Part]:
    """Yield the goals, and the powers, kinds of cell and links that ought to come up."""
    design, layout = in_play.design, in_play.layout
    goals = things_of(design, "goals")
    for number, figure in goal_figures(in_play).items():
        assert isinstance(figure.measure, Share)
        name = f'"{goal_text(goals[number])}"'
        yield Part(
            "goal",
            name,
            f"Games won by {name}",
            figure.measure,
            (),
            rules_of_thing(design.parameters, "goals", number),
            key=number,
        )
    for met in met_things(in_play, "heroes"):
        if met.thing.does:
            name, fired = f"the power of {met.name}", TallyShare("fired", met.slot, among="met")
            numbers = rules_of_thing(design.parameters, "heroes", met.id)
            yield Part("thing", name, f"Games with {met.name} in which that power fires", fired, (), numbers)
    for met in met_things(in_play, "cells"):
        if met.thing in in_play.cell_kinds and met.thing.does:
            name, cells = f'the cell "{met.name}"', _cells(layout, layout.in_play(met.thing.symbol))
            yield Part("thing", name, f"Games in which a hero lands on {name}", met.comes_up, cells)
    for met in met_things(in_play, "links"):
        name, cells = f"the link from {met.name}", _cells(layout, [layout.find(met.thing.start)])
        yield Part("thing", name, f"Games in which a hero takes {name}", met.comes_up, cells)


def _cards(in_play: InPlay) -> Iterator[Part]:
    def card(kind: str, slot: int, name: str, after: str = "") -> Part:
        numbers = rules_of_thing(design.parameters, kind, ids[kind][slot])
        copies = tuple(each for each in numbers if each.endswith(".copies"))
        return Part("card", name, f"Games in which {name} is drawn", TallyShare(kind, slot), (), copies, after)

    design, quest = in_play.design, in_play.quest
    ids = {kind: list(things_of(design, kind)) for kind in ("cards", "portal_cards", "opponents")}
    for slot, one in enumerate(quest.cards):
        # The Goose's secret is another way to the handbook.
        if one.copies and one.item != "handbook":
            yield card("cards", slot, f'the card "{one.name}"')
    for slot, door in enumerate(quest.portal_cards if in_play.portals else ()):
        if door.copies:
            yield card("portal_cards", slot, f'the portal card "{door.name}"', _PORTALS)
    for slot, foe in enumerate(quest.opponents):
        if foe in in_play.opponent_cards:
            yield card("opponents", slot, f'the opponent "{foe.name}"', _WAR_KING)


def _places(in_play: InPlay) -> Iterator[Part]:
    def area(name: str, cells: Iterable[Cell], after: str = "") -> Part:
        cells = tuple(cells)
        traffic = Traffic("stand", tuple(layout.numbers[cell] for cell in cells))
        return Part("region", name, f"Turns a game that end in {name}", traffic, cells, after=after)

    layout = in_play.layout
    main, *worlds = layout.quest.maps
    # Turns end on a designer's own cells too, unless something there sends the hero on.
    land = OPEN_LAND + "".join(kind.symbol for kind in layout.quest.cell_kinds if not kind.blocked and not kind.does)
    # Where a cache is part of something larger that lies idle, only that is reported.
    holders: dict[Cell, str] = {}
    areas = [area(name, cells) for name, cells in regions(main, land, across=5)]
    for world in worlds if in_play.portals else ():
        areas.append(area(f'the world "{world.name}"', world.cells(land), _PORTALS))
    for part in areas:
        holders |= dict.fromkeys(part.cells, part.name)
        yield part
    for cache in layout.caches:
        if (cell := layout.cells[cache]).map == main.name:
            name = f"the cache at {cell}"
            label, visits = f"Games in which a turn ends on {name}", TallyShare("stand", cache)
            yield Part("region", name, label, visits, (cell,), after=holders.get(cell, ""))
