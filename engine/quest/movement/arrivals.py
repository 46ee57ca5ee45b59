"""This module reads from a cell's sentences what can be known in advance: a plain `go to`, and a plain `skip`."""

from collections.abc import Hashable
from dataclasses import dataclass

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.moves import ground_key
from engine.quest.things import CellKind


@dataclass(frozen=True)
class Arrival:
    """An `Arrival` is what is sure to befall a hero whose walk ends on a kind of cell."""

    #: The spot that the hero is sent to, OWN_HOME, or NOWHERE.
    sent_to: int = NOWHERE
    skips: int = 0


def is_plain(sentence: Sentence, effect: Phrase) -> bool:
    """Return whether one of the effects before a sentence's roll or choice always moves or delays its hero alike."""
    if sentence.conditions or sentence.once_a_game or effect.who not in ("", "everyone"):
        return False
    is_fixed = not any(isinstance(argument, Amount) and argument.sides for argument in effect.arguments)
    return effect.word in ("go_to", "skip") and is_fixed


def _arrival(layout: Layout, kind: CellKind) -> Arrival:
    sent_to, skips = NOWHERE, 0
    for argument in (e.arguments[0] for sentence in kind.does for e in sentence.effects if is_plain(sentence, e)):
        if isinstance(argument, Amount):
            skips += argument.count
        elif (spot := layout.destination_in_play(argument)) != NOWHERE:
            sent_to = spot
    return Arrival(sent_to, skips)


def arrivals_of(layout: Layout) -> tuple[Arrival, ...]:
    """Return the arrival on each kind of cell, in the order of `Quest.cell_kinds`."""
    return tuple(_arrival(layout, kind) for kind in layout.quest.cell_kinds)


def travel_key(layout: Layout) -> Hashable:
    """Return a cache key of all that the travel times of a given movement depend on."""
    return ground_key(layout.quest), arrivals_of(layout)
