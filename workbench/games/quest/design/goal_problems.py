"""This module finds the goals that nobody can meet, and those that are met before the first turn.

Whether heroes can walk to what a goal needs is for `reachability`.
"""

from collections.abc import Iterator

from engine.quest.layout import HOME_SYMBOLS, NOWHERE, PORTAL_SYMBOLS
from engine.quest.things import Goal
from workbench.games.quest.design.goals import goal_text
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import things_of
from workbench.games.quest.design.thing_problems import cells_at, why_not_there
from workbench.model.errors import Problem
from workbench.model.keyed_errors import shown
from workbench.model.wording import counted


def goal_problems(play: InPlay) -> Iterator[Problem]:
    """Check each goal against what the design offers. The handbook has checks of its own."""
    for number, goal in things_of(play.design, "goals").items():
        title, place = f"the goal {shown(goal_text(goal))}", ("goals", number)
        cells = cells_at(play.layout, play.layout.find(goal.subject)) if goal.kind == "reach" else ()
        if head_start := _head_start(play, goal):
            yield Problem("error", f"A hero would meet {title} before the first turn: {head_start}", cells, thing=place)
        elif obstacle := _obstacle(play, goal):
            yield Problem("error", f"Nobody can meet {title}: {obstacle}", cells, thing=place)


def _head_start(play: InPlay, goal: Goal) -> str:
    if goal.kind == "reach":
        spot = play.layout.find(goal.subject)
        if goal.subject == "home" or (spot != NOWHERE and spot in play.layout.homes[: play.number("game.players")]):
            return "it is a home, where a hero starts. Name another cell."
    for hero in play.quest.heroes:
        if goal.kind == "have_gems" and (gems := play.starting_gems(hero)) >= goal.count:
            who = "heroes start" if hero.gems is None else f"{shown(hero.name)} starts"
            return f"{who} with {counted(gems, 'gem')}. Raise the goal's number."
        if goal.kind == "bring" and hero.items.count(goal.subject) >= goal.count:
            return f"{shown(hero.name)} starts at home with enough. Raise the goal's number."
    return ""


def _obstacle(play: InPlay, goal: Goal) -> str:
    if goal.kind == "most_gems" and goal.count > (limit := play.number("game.max_rounds")):
        return f"the game stops after {counted(limit, 'round')}. Lower the goal's number, or raise game.max_rounds."
    if goal.kind == "have_gems" and (most := _most_gems(play)) is not None and most < goal.count:
        return f"a hero can have at most {counted(most, 'gem')}. Let a card or a cell give gems."
    if goal.subject == "handbook":
        return "there is only one handbook. Take the number out." if goal.count > 1 else ""
    if goal.kind == "bring" and (most := _most_copies(play, goal.subject)) < goal.count:
        there = f"at most {most}" if most else "none"
        return f"a hero can come by {there}. Give the item a card and paint a cache, or let a shop sell it."
    if goal.kind == "reach":
        layout = play.layout
        spot = layout.find(goal.subject)
        if not cells_at(layout, spot):
            return f"it names {shown(goal.subject)}, {why_not_there(play.design, layout, goal.subject, '')}"
        symbol = layout.symbols[spot]
        if symbol in HOME_SYMBOLS:
            return "no hero may enter that home. Name another cell."
        is_link = any(layout.find(link.start) == spot for link in play.quest.links)
        if is_link or (symbol in PORTAL_SYMBOLS and layout.portals_work):
            return f"a hero who walks there is sent on by the {'link' if is_link else 'portal'}. Name another cell."
    return ""


def _most_copies(play: InPlay, item: str) -> int:
    """Count the copies of an item that one hero could gather, if all went their way."""
    if item not in play.items:
        return 0
    dealt = sorted((hero.items.count(item) for hero in play.quest.heroes), reverse=True)
    found = sum(card.copies for card in play.cards if card.item == item)
    return play.stock(item) + found + sum(dealt[: play.number("game.players")])


def _most_gems(play: InPlay) -> int | None:
    """Count the gems that one hero could gather, or return None if the bank or the shop may hand out more."""
    if play.uses("gain_gems") or play.arena or play.arrests or (play.shop and play.number("shop.sell_percent")):
        return None
    dealt = sorted(map(play.starting_gems, play.quest.heroes), reverse=True)
    can_take = play.robbery or play.shots or play.uses("take_gems")
    return sum(dealt[: play.number("game.players") if can_take else 1])
