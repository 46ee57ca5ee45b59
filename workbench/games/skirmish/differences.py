"""How the figures, the armies and the decks of two skirmish designs differ."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from engine.skirmish.components import Army, Card, Profile
from workbench.analysis.differences import Entry, table_changes
from workbench.design import Design
from workbench.games.skirmish.armies import army_points
from workbench.games.skirmish.parts import skirmish_of
from workbench.games.skirmish.wording import card_words


def differences(before: Design, after: Design) -> list[str]:
    old, new = skirmish_of(before), skirmish_of(after)
    sentences = table_changes("figure", _figures(old.profiles), _figures(new.profiles))
    for was, now, *points in zip(old.armies, new.armies, army_points(old), army_points(new), strict=True):
        sentences += _army_changes(was, now)
        if points[0] != points[1]:
            sentences.append(f"Army “{now.name}”: {points[0]:,} → {points[1]:,} points.")
    sentences += table_changes("magic card", _cards(old.magic), _cards(new.magic))
    return sentences + table_changes("artifact", _cards(old.artifacts), _cards(new.artifacts))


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
