"""This module says how the figures, the armies and the decks of two skirmish designs differ."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import permutations

from engine.skirmish.components import Army, Card, Profile
from workbench.analysis.compare.differences import Entry, table_changes
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.wording import card_words
from workbench.model.design import Design
from workbench.model.wording import counted


def differences(before: Design, after: Design) -> list[str]:
    """Return a sentence for each change to a kind of figure, an army or a card."""
    old, new = skirmish_of(before), skirmish_of(after)
    sentences = table_changes("figure", _figures(old.profiles), _figures(new.profiles))
    order, old_points = _matching_order(old.armies, new.armies), army_points(old)
    if order != sorted(order):
        sentences.append("The armies are listed in the other order, and are matched by name.")
        sentences += _starter_change(before, after)
    for index, now, new_points in zip(order, new.armies, army_points(new), strict=True):
        was, points = old.armies[index], (old_points[index], new_points)
        sentences += _army_changes(was, now)
        if points[0] != points[1]:
            sentences.append(f"Army “{now.name}”: {points[0]:,} → {counted(points[1], 'point')}.")
    sentences += table_changes("magic card", _cards(old.magic), _cards(new.magic))
    return sentences + table_changes("artifact", _cards(old.artifacts), _cards(new.artifacts))


def seated_like(design: Design, other: Design) -> Design:
    """Put a design's armies in the order of their namesakes in another. The result is only for playing."""
    armies = skirmish_of(design).armies
    if (order := _matching_order(armies, skirmish_of(other).armies)) == sorted(order):
        return design
    swapped = replace(design, parts=replace(design.parts, armies=armies[::-1]))
    first = int(design.rules["game.first"])
    return swapped.with_rules({"game.first": first and order.index(first - 1) + 1})


def _matching_order(old: Sequence[Army], new: Sequence[Army]) -> list[int]:
    """Find for each new army the old one with its name; failing that, with its units, or in its place."""

    def likeness(order: Sequence[int]) -> tuple[int, int]:
        pairs = [(old[index], army) for index, army in zip(order, new, strict=True)]
        return sum(was.name == now.name for was, now in pairs), sum(was.units == now.units for was, now in pairs)

    return list(max(permutations(range(len(old))), key=likeness))


def _starter_change(before: Design, after: Design) -> list[str]:
    """Report that, with the armies swapped, the same number under "First to play" means the other army."""
    first = int(after.rules["game.first"])
    if not first or before.rules["game.first"] != first:
        return []
    was, now = (skirmish_of(design).armies[first - 1].name for design in (before, after))
    return [f"The army that plays first: “{was}” → “{now}”."]


def _figures(profiles: Sequence[Profile]) -> list[Entry]:
    def traits(profile: Profile) -> dict[str, object]:
        numbers = {key: value for key, value in asdict(profile).items() if key != "name"}
        return numbers | {"flies": "yes" if profile.flies else "no"}

    return [Entry(profile.name, traits(profile)) for profile in profiles]


def _cards(deck: Sequence[Card]) -> list[Entry]:
    return [Entry(card.name, {"effect": card_words(card), "copies": card.copies}) for card in deck]


def _army_changes(old: Army, new: Army) -> list[str]:
    sentences = []
    for figure in dict.fromkeys(unit.figure for unit in (*old.units, *new.units)):
        was, now = _places(old, figure), _places(new, figure)
        gone, come = _listed(was - now), _listed(now - was)
        if gone or come:
            moves = ", ".join(filter(None, (gone and f"taken from {gone}", come and f"placed on {come}")))
            count = f" {was.total()} → {now.total()}," if was.total() != now.total() else ""
            sentences.append(f"Army “{new.name}”: {figure}{count} {moves}.")
    if not sentences and old.units != new.units:
        sentences.append(f"Army “{new.name}” has the same figures, listed in another order.")
    renamed = [f"Army “{old.name}” is now called “{new.name}”."] if old.name != new.name else []
    return renamed + sentences


def _places(army: Army, figure: str) -> Counter[str]:
    return Counter(unit.at for unit in army.units if unit.figure == figure for _ in range(unit.count))


def _listed(places: Counter[str]) -> str:
    return " and ".join(cell if count == 1 else f"{cell} (×{count})" for cell, count in places.items())
