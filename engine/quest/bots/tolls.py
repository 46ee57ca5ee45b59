"""This module says how many turns a bot would give to avoid a cell's sentences, so that its routes go round harm."""

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.quest.layout import Layout
from engine.quest.movement.arrivals import is_plain

#: The turns that an effect is taken to cost its hero, for each gem, tear or turn that it names.
_TURNS = {
    "gain_gems": -0.1,
    "lose_gems": 0.1,
    "pay_gems": 0.1,
    "take_gems": -0.1,
    "gain_tears": -0.1,
    "lose_tears": 0.5,
    "pay_tears": 0.5,
    "skip": 1.0,
    "get": -0.5,
    "lose_item": 0.5,
    "play_again": -1.0,
    "draw_card": -0.5,
}
#: A turn must still cost something, or circling over a rich cell would be the shortest way to anywhere.
_LEAST_TOLL = -0.5
_FACES = 6


def _cost(effects: tuple[Phrase, ...]) -> float:
    return sum(
        _TURNS.get(effect.word, 0.0) * next((each.mean for each in effect.arguments if isinstance(each, Amount)), 1.0)
        for effect in effects
        if effect.who in ("", "everyone")
    )


def _toll(sentence: Sentence) -> float:
    toll = _cost(tuple(effect for effect in sentence.effects if not is_plain(sentence, effect)))
    if sentence.fork == "roll":
        toll += sum(_cost(branch.effects) * len(branch.faces) for branch in sentence.branches) / _FACES
    elif sentence.fork == "choose":
        toll += min(_cost(branch.effects) for branch in sentence.branches)
    return toll / 2 if sentence.conditions or sentence.once_a_game else toll


def tolls_of(layout: Layout) -> tuple[float, ...]:
    """Return the turns that each kind of cell is taken to cost, besides a plain `skip` or `go to`."""
    return tuple(
        max(sum(map(_toll, kind.does)), _LEAST_TOLL) if kind.symbol in layout.symbols else 0.0
        for kind in layout.quest.cell_kinds
    )
