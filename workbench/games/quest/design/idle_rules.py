"""This module finds the rules that have no bearing on a quest design, as the shop's have none on a race."""

from functools import lru_cache

from engine.quest.layout import PORTAL_SYMBOLS
from workbench.games.quest.design.in_play import InPlay
from workbench.model.design import FORMAT, Design
from workbench.model.thing_numbers import ThingNumber


@lru_cache(maxsize=8)
def idle_rules(design: Design) -> frozenset[str]:
    """Name the rules of the parts that a design does without. A switch that would bring its part back is not one."""
    if design.format == FORMAT:  # Such a design has the whole game, or is still being painted.
        return frozenset()
    play = InPlay(design)
    has_rivals = play.number("game.players") > 1
    bears = {
        "start.gems": play.gems,
        "start.tears": play.tears,
        "shop.max_tears": play.tears,
        "shop.secret_price": play.secret,
        "shop.": play.shop,
        "caches.": play.caches and play.shop,
        "move.elephant_bonus": "elephant" in play.items,
        "move.handbook_penalty": play.handbook,
        "river.": play.rivers,
        "rail.": bool(play.layout.stations),
        "portals.": bool(play.quest.portal_cards),
        "contest.": play.shots or play.robbery or play.arena,
        "knockout.": play.knockouts,
        "shots.": has_rivals and any(each.range for each in play.bonuses),
        "robbery.enabled": has_rivals,
        "robbery.": play.robbery,
        "arrest.enabled": play.shots or play.robbery,
        "arrest.": play.arrests,
        "arena.": play.arena,
    }
    fought = {opponent.name for opponent in play.opponent_cards}
    opponents = design.parts.by_id["opponents"]

    def is_in_play(one: ThingNumber) -> bool:
        match one.kind:
            case "items":  # A stock of 0 is what keeps it out.
                return one.id in play.items or (play.shop and one.name.endswith(".stock"))
            case "cards":
                return play.caches and any(card.name.casefold() == one.thing.casefold() for card in play.quest.cards)
            case "portal_cards":
                return bool(play.layout.on_main(PORTAL_SYMBOLS))
            case "opponents":
                return opponents[one.id].name in fought
            case "cells":
                return any(kind.id == one.id for kind in play.cell_kinds)
        return True

    def bearing(name: str) -> bool | None:
        return next((fact for start, fact in bears.items() if name.startswith(start)), None)

    return frozenset(
        one.name
        for one in design.parameters
        if bearing(one.name) is False
        or (bearing(one.name) is None and isinstance(one, ThingNumber) and not is_in_play(one))
    )
