"""This module measures a quest's things: how often each comes up, and how those who meet it fare."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.quest.measuring.observer import FIRST_LINK, FIRST_PORTAL_CARD
from engine.quest.numbering import FIRST_CARD, FIRST_CELL, FIRST_HERO
from engine.quest.things import ItemKind
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import PerGame, Share, TallyShare, column, equals
from workbench.analysis.figures.metrics import KeyFigure, ThingFigure
from workbench.analysis.figures.sample import Sample
from workbench.games.quest.design.goals import goal_text
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import things_of
from workbench.model.design import Design
from workbench.model.spellings import without_signs
from workbench.model.track import track_of
from workbench.model.wording import capitalised

_NO_PROOF = "Heroes who are ahead also meet more things, so this does not prove what it is worth."


@dataclass(frozen=True)
class Met:
    """A `Met` is one thing of a design, with its place in the observer's tallies of meetings."""

    #: Its key in the design file, and its id.
    kind: str
    id: str
    name: str
    slot: int
    thing: Any

    @property
    def comes_up(self) -> TallyShare:
        """This is the share of games in which some hero holds, draws, lands on or follows it."""
        return TallyShare("met", self.slot)


def met_things(play: InPlay, kind: str) -> list[Met]:
    """List the things under one key of the file. Cards that are in no deck, and links that are out of play, are not."""
    things, layout = things_of(play.design, kind), play.layout
    if kind == "links":
        names = _names_on_the_board(play.design) if things else {}
        slots = {start: slot for slot, start in enumerate(sorted(layout.links), FIRST_LINK)}
        return [
            Met(
                kind,
                number,
                f"{names.get(link.start, link.start)} to {names.get(link.end, link.end)}",
                slots[layout.find(link.start)],
                link,
            )
            for number, link in things.items()
            if layout.find(link.start) in slots
        ]
    first = {"items": 0, "heroes": FIRST_HERO, "cells": FIRST_CELL, "cards": FIRST_CARD}.get(kind, FIRST_PORTAL_CARD)
    listed = things.items() if kind != "cards" or play.quest.cards else ()
    return [Met(kind, own_id, thing.name, slot, thing) for slot, (own_id, thing) in enumerate(listed, first)]


def _names_on_the_board(design: Design) -> dict[str, str]:
    """Give what the board shows on a cell, by the cell's own name: the designer's name, or its number on a track."""
    squares = {str(cell): str(number) for number, cell in enumerate(track_of(design.maps[0], design.legend), 1)}
    return squares | {str(cell): name for cell, name in design.names.items()}


def in_a_sentence(item: str) -> str:
    """Write an item's name as it stands within a sentence: "the canoe", but "Finn's sword"."""
    first = item.split()[0].casefold()
    return item if first.endswith(("'s", "’s")) or first in ("the", "a", "an") else f"the {item}"


def has_a_use(play: InPlay, item: ItemKind) -> bool:
    """Tell whether the log shows an item at work. Armour or longer steps just apply, as long as it is held."""
    opens_a_way = any(kind.blocked and kind.id in item.bonuses.crosses for kind in play.quest.cell_kinds)
    return bool(opens_a_way or item.bonuses.range or item.bonuses.may_add or item.does or item.id == "ticket")


def is_dealt(number: int, players: int) -> PerGame:
    """Return a function that tells for each game whether the hero of this number, from 1, was in it."""
    return lambda sample: np.any([sample[f"hero_{home}"] == number for home in range(1, players + 1)], axis=0)


def hero_wins(number: int, players: int) -> Share:
    """Measure a hero's share of the wins, in the finished games that they were dealt in."""

    def counted(sample: Sample) -> Numbers:
        return np.logical_and(is_dealt(number, players)(sample), sample["winner"])

    return Share(equals("hero", number), among=counted)


def hero_figures(play: InPlay) -> dict[str, KeyFigure]:
    """Declare each hero's wins, by id, if heroes differ and have rivals. The keys run `hero_stretch_wins`."""
    players = play.number("game.players")
    if players == 1 or not play.gifted_heroes:
        return {}
    text = f"Their share of the finished games that they were dealt in. An even share is {100 / players:.3g}%."
    return {
        hero.id: KeyFigure(
            f"hero_{without_signs(hero.id)}_wins", f"Wins for {hero.name}", text, hero_wins(number, players), "share"
        )
        for number, hero in enumerate(play.quest.heroes, 1)
    }


def goal_figures(play: InPlay) -> dict[str, KeyFigure]:
    """Declare the share of games won by each goal, by its number, if there are several. The keys run `goal1_wins`."""
    goals = things_of(play.design, "goals")
    return {
        number: KeyFigure(
            f"goal{number}_wins",
            f"Won by “{goal_text(goal)}”",
            "Its share of the finished games.",
            Share(equals("goal", code), column("winner")),
            "share",
        )
        for code, (number, goal) in enumerate(goals.items(), 1)
        if len(goals) > 1
    }


def wins_by_hero(play: InPlay, sample: Sample) -> dict[str, dict[str, int]]:
    """Count for each hero, by name, the games that they were dealt in and those that they won."""
    players = play.number("game.players")
    return {
        hero.name: {
            "games": int(np.count_nonzero(is_dealt(number, players)(sample))),
            "wins": int(np.count_nonzero(sample["hero"] == number)),
        }
        for number, hero in enumerate(play.quest.heroes, 1)
    }


def thing_figures(play: InPlay) -> dict[tuple[str, str], list[ThingFigure]]:
    """Declare the figures of every thing, for `Metrics.things`."""
    figures = {
        (kind, met.id): list(_figures_of(play, met))
        for kind in ("items", "heroes", "cards", "portal_cards", "cells", "links")
        for met in met_things(play, kind)
    }
    for slot, own_id in enumerate(things_of(play.design, "opponents")):
        beaten = TallyShare("opponents_beaten", slot, among="opponents")
        figures["opponents", own_id] = [
            ThingFigure("Fought in", "The share of games in which a hero fights it.", TallyShare("opponents", slot)),
            ThingFigure("Heroes win", "How often the hero wins, counting each game's first fight with it.", beaten),
        ]
    for code, number in enumerate(things_of(play.design, "goals"), 1):
        decides = Share(equals("goal", code), column("winner"))
        figures["goals", number] = [ThingFigure("Decides", "The share of finished games that are won so.", decides)]
    return figures


#: For each kind: what it is called when a hero meets one, and that hero, and what the hero does.
_WORDS = {
    "items": ("Held in", "Holders win", "hold it"),
    "cards": ("Drawn in", "Drawers win", "draw it"),
    "portal_cards": ("Drawn in", "Drawers win", "draw it"),
    "cells": ("Landed on in", "Landers win", "land on it"),
    "links": ("Taken in", "Takers win", "take it"),
}


def _figures_of(play: InPlay, met: Met) -> Iterator[ThingFigure]:
    players = play.number("game.players")
    wins = TallyShare("met_by_winner", met.slot, among="met_in_finished")
    if met.kind == "heroes":
        if players > 1:
            yield ThingFigure("Wins", "Their share of the finished games that they are in.", wins, even=1 / players)
        if met.thing.does:
            fired = TallyShare("fired", met.slot, among="met")
            yield ThingFigure("Power fires in", "The share of their games in which a sentence of theirs fires.", fired)
        yield ThingFigure("Dealt in", "The share of games that the hero is in.", met.comes_up)
        return
    if met.kind == "cells" and met.thing.blocked:
        return
    label, fares, verb = _WORDS[met.kind]
    yield ThingFigure(label, f"The share of games in which any hero comes to {verb}.", met.comes_up)
    if players > 1:
        text = f"How often the first hero of a game to {verb} goes on to win. {_NO_PROOF}"
        yield ThingFigure(fares, text, wins, even=1 / players)
    if met.kind == "items":
        for tally in item_tallies(play, met.thing):
            text = f"The share of games in which one is {tally}."
            yield ThingFigure(f"{capitalised(tally)} in", text, TallyShare(tally, met.slot))


def item_tallies(play: InPlay, item: ItemKind) -> list[str]:
    """Name those of the tallies "bought", "found" and "used" that can count this item."""
    applies = {
        "bought": play.shop and item.price is not None and item.id != "crown",
        "found": (play.caches or play.uses("get")) and item.id != "handbook",
        "used": has_a_use(play, item),
    }
    return [tally for tally, fact in applies.items() if fact]
