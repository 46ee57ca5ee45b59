"""This module declares what the tuner may change in a quest design, and the targets that it starts from."""

from typing import Any

from engine.common.grid import Cell
from workbench.analysis.sweep.ranges import own_numbers
from workbench.analysis.tuning.knobs import Group, Tunables, copies_knob, place_knobs, with_own_names
from workbench.files.designs.place_names import read_cell
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.sentences.names import named


def tunables(design: Design) -> Tunables:
    """Offer the tuner each card's copies, but for the handbook's, and the places of the caches and stations."""
    quest = quest_of(design)
    cards = [
        copies_knob(design, "cards", row, "card", card.name)
        for row, card in enumerate(quest.cards)
        if card.item != "handbook"
    ]
    cards += [
        copies_knob(design, "portal_cards", row, "portal_card", card.name)
        for row, card in enumerate(quest.portal_cards)
    ]
    taken = _fixed_cells(design)
    return Tunables(
        groups=(
            Group("cards", "How many copies each card has", with_own_names(cards)),
            Group("caches", "Where the caches are", place_knobs(design, "x", "cache", taken)),
            Group("stations", "Where the stations are", place_knobs(design, "T", "station", taken)),
        ),
        targets=(*["fair=1.5"] * (design.rules["game.players"] != 1), "rounds=20..35", "unfinished=..0.5%"),
        changes=("rulings", "cards", "caches", "stations", *["things"] * bool(own_numbers(design))),
        games=40_000,
        seat_figure="home{}_wins",
        players="game.players",
        ceilings={"rounds": "game.max_rounds", "mean_rounds": "game.max_rounds"},
        drastic=("game.first", "game.max_rounds", "arena.max_rounds", "rail.enabled", "portals.enabled"),
    )


def _fixed_cells(design: Design) -> set[Cell]:
    """Find the cells that the tuner must leave alone: something leads there, or the designer has named them."""
    quest = quest_of(design)
    things: tuple[Any, ...] = (*quest.cards, *quest.items, *quest.heroes, *quest.opponents, *quest.cell_kinds)
    spots = [name for thing in things for kind, name in named(thing.does, VOCABULARY) if kind == "spot"]
    spots += [card.to for card in quest.portal_cards] + [goal.subject for goal in quest.goals if goal.kind == "reach"]
    spots += [end for link in quest.links for end in (link.start, link.end)]
    return {cell for spot in spots if (cell := read_cell(spot, design.maps))} | set(design.names)
