"""This module checks that a quest's things fit its board, its rules and each other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.common.grid import Cell, parse_cell
from engine.quest.layout import NOWHERE, Layout
from workbench.files.script_text import SHARED_WORDS
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import things_of
from workbench.games.quest.design.tables import standard_id
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import FORMAT, Design
from workbench.model.errors import Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.sentences.names import named
from workbench.model.text import folded
from workbench.model.wording import counted

SET_UP_WORDS = ("hero",)

_NOUNS = {"items": "item", "heroes": "hero", "cards": "card", "opponents": "opponent", "cells": "cell"}
_WHERE = 'Name "shop", "home", or a ground, bridge, city or station cell.'


def thing_problems(play: InPlay) -> Iterator[Problem]:
    """Find what is wrong with the cards, items, heroes, opponents, kinds of cell and links."""
    for check in (_destinations, _names, _heroes, _sentences, _links, _idle_things):
        yield from check(play)


def cells_at(layout: Layout, spot: int) -> tuple[Cell, ...]:
    """Return the cell to mark for a spot, or none for one that is not on the board."""
    return (layout.cells[spot],) if 0 <= spot < layout.arena_start else ()


def why_not_there(design: Design, layout: Layout, name: str, unfit: str) -> str:
    """Finish a sentence on a spot that will not do. `unfit` is the clause for one that is on the board."""
    if cells := cells_at(layout, layout.find(name)):
        names = {symbol.char: symbol.name.lower() for symbol in design.legend}
        return f"{unfit} ({names.get(design.symbol_at(cells[0]) or '', 'an unknown cell')})."
    if name == "shop":
        return "but there is no shop. Paint $ on the main map."
    cell = parse_cell(name)
    if cell is None:
        return f"which is not a cell's name, such as C7 or ice:C3.{did_you_mean(name, ('shop', 'home'))}"
    for grid in design.maps:
        if grid.name.casefold() == cell.map.casefold():
            return f"which is off the map: its last cell is {grid.cells()[-1]}."
    return f"but there is no map called {shown(cell.map)}.{did_you_mean(cell.map, [grid.name for grid in design.maps])}"


def _with_sentences(design: Design) -> Iterator[tuple[tuple[str, str], str, Any]]:
    """Yield each thing that can have sentences, after its place in `Problem.thing` and its title in a message."""
    for key, noun in _NOUNS.items():
        for own_id, thing in things_of(design, key).items():
            yield (key, own_id), f"The {noun} {shown(thing.name)}", thing


def _destinations(play: InPlay) -> Iterator[Problem]:
    design, layout = play.design, play.layout
    journeys: dict[tuple[str, str], tuple[str, str]] = {}
    for own_id, card in things_of(design, "portal_cards").items():
        journeys.setdefault((f"The portal card {shown(card.name)}", card.to), ("portal_cards", own_id))
    for place, title, thing in _with_sentences(design):
        for kind, name in named(thing.does, VOCABULARY):
            if kind == "spot":
                journeys.setdefault((title, name), place)
    for (title, name), place in journeys.items():
        # In the first format a missing shop is reported once, not again for each card.
        if layout.card_destination(name) == NOWHERE and (name != "shop" or design.format > FORMAT):
            why = why_not_there(design, layout, name, "where no card may send a hero")
            remedy = "" if name == "shop" else f" {_WHERE}"
            cells = cells_at(layout, layout.find(name))
            yield Problem("error", f"{title} leads to {shown(name)}, {why}{remedy}", cells, thing=place)


def _names(play: InPlay) -> Iterator[Problem]:
    design = play.design
    for key, difference in (("cards", "effects"), ("portal_cards", "destinations"), ("opponents", "tears or powers")):
        meanings: dict[str, Any] = {}
        told = set()
        for own_id, thing in things_of(design, key).items():
            meaning = thing if key == "opponents" else replace(thing, copies=0)
            meaning = thing.to.casefold() if key == "portal_cards" else meaning
            if meanings.setdefault(thing.name, meaning) != meaning and thing.name not in told:
                told.add(thing.name)
                what = "tears" if key == "opponents" and thing.tears != meanings[thing.name].tears else difference
                message = f"The {key.replace('_', ' ')} called {shown(thing.name)} have different {what}."
                yield Problem("error", f"{message} Give each its own name.", thing=(key, own_id))
    for key in ("items", "heroes", "cells"):
        seen = Counter[str]()
        for own_id, thing in things_of(design, key).items():
            seen[folded(thing.name)] += 1
            if seen[folded(thing.name)] == 2:
                message = f"Two {key} are called {shown(thing.name)}. Give each its own name."
                yield Problem("error", message, thing=(key, own_id))
    for key, one in (("opponents", "An opponent"), ("heroes", "A hero")):
        for own_id, thing in things_of(design, key).items():
            if folded(thing.name) in (*SHARED_WORDS, *SET_UP_WORDS):
                message = f"{one} cannot be called {shown(thing.name)}, which is a word of scripts. Rename it."
                yield Problem("error", message, thing=(key, own_id))


def _heroes(play: InPlay) -> Iterator[Problem]:
    heroes, players, most = play.quest.heroes, play.number("game.players"), play.number("shop.max_tears")
    if len(heroes) < players:
        there = f"only {len(heroes)} {'hero' if len(heroes) == 1 else 'heroes'}" if heroes else "no hero"
        remedy = f"Add {players - len(heroes)}" + (", or lower game.players." if heroes else ".")
        yield Problem("error", f"The design has {counted(players, 'player')}, but {there} to deal. {remedy}")
    opponents = {folded(opponent.name) for opponent in play.quest.opponents}
    for hero in heroes:
        title, place = f"The hero {shown(hero.name)}", ("heroes", hero.id)
        if hero.tears is not None and hero.tears > most:
            message = f"{title} starts with {hero.tears} tears, but shop.max_tears is only {most}."
            yield Problem("error", f"{message} Lower the first, or raise the second.", thing=place)
        # An opponent could always share a name with a standard hero, who is only a name.
        if folded(hero.name) in opponents and not play.design.parts.has_standard_heroes:
            message = f"{title} has the name of an opponent, so a script could not tell them apart. Rename one."
            yield Problem("error", message, thing=place)


def _sentences(play: InPlay) -> Iterator[Problem]:
    for place, title, thing in _with_sentences(play.design):
        phrases = [phrase for sentence in thing.does for phrase in sentence.phrases()]
        words = {phrase.word for phrase in phrases}
        for item in dict.fromkeys(str(phrase.arguments[0]) for phrase in phrases if phrase.word == "get"):
            if not play.stock(item):
                message = f"{title} gets {shown(play.item_kinds[item].name)} from the shop's stock, which has none."
                yield Problem("error", f"{message} Raise items.{item}.stock, or change the sentence.", thing=place)
        if "fight" in words and not play.quest.opponents and (place[0] != "cards" or (play.caches and thing.copies)):
            message = (
                f"{'A card' if place[0] == 'cards' else title} sends heroes to the arena, but there are no opponents."
            )
            yield Problem("error", f"{message} Add one, or remove the {_NOUNS[place[0]]}.", thing=place)
        if "draw_card" in words and not play.caches:
            message = f"{title} draws a card, but without a cache there is no deck. Paint a cache (x)."
            yield Problem("warning", message, thing=place)


def _links(play: InPlay) -> Iterator[Problem]:
    design, layout = play.design, play.layout
    plain = "." + "".join(kind.symbol for kind in play.quest.cell_kinds[2:] if not kind.does) + "="
    starts = set()
    for number, link in things_of(design, "links").items():
        start, end = layout.find(link.start), layout.card_destination(link.end)
        cells, cause = (*cells_at(layout, start), *cells_at(layout, layout.find(link.end))), ""
        if not cells_at(layout, start) or layout.symbols[start] not in plain:
            why = why_not_there(design, layout, link.start, "where no link may start")
            cause = f"starts at {shown(link.start)}, {why} Start it on ground, or on a cell of yours with no sentence."
        elif end == NOWHERE:
            cause = f"leads to {shown(link.end)}, {why_not_there(design, layout, link.end, 'where no link may end')}"
            cause += "" if link.end == "shop" else f" {_WHERE}"
        elif end == start:
            cause = f"leads from {link.start} to the same cell. Give it another end."
        elif start in starts:
            cause = f"starts at {link.start}, as an earlier one does. Keep one."
        starts.add(start)
        if cause:
            yield Problem("error", f"Link {number} {cause}", cells, thing=("links", number))


def _idle_things(play: InPlay) -> Iterator[Problem]:
    """Point out the designer's own items that nobody can come by, which would otherwise just never show up."""
    for item in play.quest.items:
        if item.id not in play.items and not standard_id("items", item.id):
            how = "Paint the shop ($)" if item.price is not None and item.stock else "Give it a price and a stock"
            message = f"No hero can come by the item {shown(item.name)}. {how}, or let a card or a hero have it."
            yield Problem("warning", message, thing=("items", item.id))
