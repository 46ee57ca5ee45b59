"""This module lists what can change a figure's numbers in a design's battles, and applies a choice of those."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.abilities.sentences import Phrase
from engine.skirmish.components import Bonuses, Card, KindName, Profile, Skirmish
from workbench.model.sentences.writing import bonus_pairs

_STOP_AT_0 = ("armour", "dice", "range")
#: The bonuses that bear on one shot or one melee.
_IN_A_FIGHT = ("armour", "melee", "dice", "healing", "hull")


@dataclass(frozen=True)
class Circumstance:
    """A `Circumstance` is a cell to stand on, an aura to be under, a spell or an artifact."""

    name: str
    bonuses: tuple[tuple[int, str], ...]
    #: Of those that share this, only one counts: a figure stands on one cell, and equal auras do not add up.
    alike: object = None
    closed_to: tuple[KindName, ...] = ()

    @property
    def label(self) -> str:
        """This is its name with its bonuses, as in "In Forest (+1 armour)"."""
        return f"{self.name} ({', '.join(f'{amount:+} {bonus}' for amount, bonus in self.bonuses)})"


def circumstances_of(skirmish: Skirmish) -> dict[str, Circumstance]:
    """Return, by their labels, the circumstances that change the odds of a shot or a melee."""
    found = [
        Circumstance(f"In {one.name}", ((one.armour, "armour"),), "cell", one.closed_to) for one in skirmish.cell_kinds
    ]
    bearers: list[Profile | Card] = [*skirmish.profiles, *skirmish.artifacts]
    for thing in bearers:
        for phrase in _effects(thing, "friends_near", "enemies_near"):
            whose = "a friendly" if phrase.word == "friends_near" else "an enemy"
            pairs = tuple(bonus_pairs(phrase.arguments[1:]))
            found.append(
                Circumstance(f"Near {whose} {thing.name}", pairs, (phrase.word, phrase.arguments[0], *sorted(pairs)))
            )
    for card in skirmish.magic:
        for word in ("friend_gets", "enemy_gets"):
            pairs = tuple(pair for phrase in _effects(card, word) for pair in bonus_pairs(phrase.arguments))
            found.append(Circumstance(f"Under {card.name}", pairs))
    found += [Circumstance(f"With {card.name}", _pairs(card.bonuses)) for card in skirmish.artifacts]
    telling = (
        replace(one, bonuses=tuple(pair for pair in one.bonuses if pair[0] and pair[1] in _IN_A_FIGHT)) for one in found
    )
    return {one.label: one for one in telling if one.bonuses}


def under(profile: Profile, circumstances: Iterable[Circumstance]) -> Profile:
    """Return a figure with the numbers that it has in these circumstances (S10.5)."""
    open_to_it = [one for one in circumstances if profile.kind not in one.closed_to]
    counted = {one.alike or place: one for place, one in enumerate(open_to_it)}
    numbers = {bonus: getattr(profile, bonus) for bonus in _IN_A_FIGHT}
    for amount, bonus in (pair for one in counted.values() for pair in one.bonuses):
        numbers[bonus] += amount
    numbers |= {bonus: max(value, 0) for bonus, value in numbers.items() if bonus in _STOP_AT_0}
    return replace(profile, **numbers)


def _effects(thing: Profile | Card, *words: str) -> Iterator[Phrase]:
    return (effect for sentence in thing.does for effect in sentence.effects if effect.word in words)


def _pairs(bonuses: Bonuses) -> tuple[tuple[int, str], ...]:
    return tuple((getattr(bonuses, bonus), bonus) for bonus in _IN_A_FIGHT)
