"""This module says how the figures, the armies and the decks of two skirmish designs differ."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from engine.skirmish.components import MAX_ARMY, Army, Card, CellKind, Profile
from workbench.analysis.compare.differences import Entry, table_changes
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.wording import rule_words
from workbench.model.design import Design
from workbench.model.wording import counted, listed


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
    sentences += table_changes("kind of cell", _cells(old.cell_kinds), _cells(new.cell_kinds))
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
    return [Entry(one.name, _traits(one, "name", "does") | {"rule": _rule(one)}) for one in profiles]


def _cells(kinds: Sequence[CellKind]) -> list[Entry]:
    return [
        Entry(one.name, _traits(one, "id", "name", "closed_to") | {"closed to": listed(one.closed_to) or "nobody"})
        for one in kinds
    ]


def _cards(deck: Sequence[Card]) -> list[Entry]:
    return [Entry(card.name, {"effect": _rule(card), "copies": card.copies}) for card in deck]


def _traits(thing: Profile | CellKind, *left_out: str) -> dict[str, object]:
    values = {key: value for key, value in vars(thing).items() if key not in left_out}
    return {key: ("yes" if value else "no") if isinstance(value, bool) else value for key, value in values.items()}


def _rule(thing: Profile | Card) -> str:
    return "; ".join(rule_words(thing)) or "none"


def _terms(army: Army) -> dict[str, str]:
    allowed = (each.figure + f" (at most {each.most})" * (each.most < MAX_ARMY) for each in army.allowed)
    return {"goals": listed(map(goal_text, army.goals)) or "none", "allowed kinds": listed(allowed, None) or "all"}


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
    terms = zip(_terms(old).items(), _terms(new).values(), strict=True)
    return (
        renamed + sentences + [f"Army “{new.name}”, {what}: {was} → {now}." for (what, was), now in terms if was != now]
    )


def _places(army: Army, figure: str) -> Counter[str]:
    own = (unit for unit in army.units if unit.figure == figure for _ in range(unit.count))
    return Counter(unit.at + f" in round {unit.arrives}" * bool(unit.arrives) for unit in own)


def _listed(places: Counter[str]) -> str:
    return " and ".join(cell if count == 1 else f"{cell} (×{count})" for cell, count in places.items())
