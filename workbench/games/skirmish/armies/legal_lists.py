"""This module says which lists a side may field, and makes such lists to order or at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from engine.skirmish.components import MAX_ARMY

#: A list: how many figures it has of each of the design's profiles, reinforcements included.
Counts = tuple[int, ...]


@dataclass(frozen=True)
class ListRules:
    """`ListRules` hold what one side may buy. Each tuple has an entry for each of the design's profiles."""

    budget: int
    costs: Counts
    most: Counts
    #: The reinforcements, which belong to the scenario and are in every list.
    reserves: Counts
    #: The reinforcements, and one of each figure that the enemy's goals name.
    least: Counts
    is_warrior: tuple[bool, ...]
    largest_group: int
    #: The cells of its zone.
    room: int

    @property
    def on_offer(self) -> list[int]:
        """These are the profiles of which a list may have more than it must."""
        return [kind for kind in range(len(self.costs)) if self._has_place_for(self.least, kind, self.budget)]

    def points(self, counts: Sequence[int]) -> int:
        """Return what a list costs."""
        return sum(count * cost for count, cost in zip(counts, self.costs, strict=True))

    def cells_needed(self, counts: Sequence[int]) -> int:
        """Count the cells that a list needs at the start, with its warriors in full groups."""
        starting = [count - later for count, later in zip(counts, self.reserves, strict=True)]
        warriors = sum(count for count, is_warrior in zip(starting, self.is_warrior, strict=True) if is_warrior)
        return sum(starting) - warriors + ceil(warriors / self.largest_group)

    def allows(self, counts: Sequence[int]) -> bool:
        """Tell whether a list is legal, and fits into the zone."""
        return (
            0 < sum(counts) <= MAX_ARMY
            and all(low <= count <= high for low, count, high in zip(self.least, counts, self.most, strict=True))
            and self.points(counts) <= self.budget
            and self.cells_needed(counts) <= self.room
        )

    def shares(self, counts: Sequence[int]) -> list[float]:
        """Return the part of a list's points that goes to each profile."""
        total = self.points(counts) or 1
        return [count * cost / total for count, cost in zip(counts, self.costs, strict=True)]

    def difference(self, one: Counts, other: Counts) -> float:
        """Return the part of their points that two lists spend differently, from 0 to 1."""
        return sum(abs(a - b) for a, b in zip(self.shares(one), self.shares(other), strict=True)) / 2

    def bought(self, shares: Sequence[float], luck: Random, budget: int | None = None) -> Counts:
        """Spend the points in about these proportions, and what is left on anything, until nothing more fits."""
        budget, counts, whole = budget or self.budget, list(self.least), sum(shares) or 1

        def lack(kind: int) -> float:
            return shares[kind] / whole * budget - (counts[kind] + 0.5) * self.costs[kind]

        wanted = [kind for kind, share in enumerate(shares) if share > 0]
        while wanted:
            kind = max(wanted, key=lack)
            if self._has_place_for(counts, kind, budget):
                counts[kind] += 1
            else:
                wanted.remove(kind)
        for kind in luck.sample(range(len(counts)), len(counts)):
            while self._has_place_for(counts, kind, budget):
                counts[kind] += 1
        return tuple(counts) if any(counts) or budget == self.budget else self.bought(shares, luck)

    def mostly(self, kind: int, luck: Random) -> Counts:
        """Return a list with as many as possible of one profile."""
        return self.bought([float(each == kind) for each in range(len(self.costs))], luck)

    def at_random(self, luck: Random, budget: int | None = None) -> Counts:
        """Return a list that is built round one to four profiles."""
        shares, offer = [0.0] * len(self.costs), self.on_offer
        for kind in luck.sample(offer, min(len(offer), luck.randint(1, 4))):
            shares[kind] = luck.expovariate(1)
        return self.bought(shares, luck, budget)

    def varied(self, counts: Counts, luck: Random) -> Counts:
        """Return a list like this one, with some or all of one profile's points, or some of everyone's, moved."""
        shares, offer = self.shares(counts), self.on_offer
        spare = [kind for kind in offer if counts[kind] > self.least[kind]]
        if not spare:
            return self.at_random(luck)
        gains = luck.choice(offer if luck.random() < 0.7 else spare)
        if luck.random() < 0.6:
            loses = luck.choice(spare)
            moved = shares[loses] * luck.choice((0.25, 0.5, 1, 1))
            shares[loses] -= moved
        else:
            moved = luck.uniform(0.1, 0.5)
            shares = [share * (1 - moved) for share in shares]
        shares[gains] += max(moved, self.costs[gains] / self.budget)
        return self.bought(shares, luck)

    def _has_place_for(self, counts: Sequence[int], kind: int, budget: int) -> bool:
        if counts[kind] >= self.most[kind] or (figures := sum(counts)) >= MAX_ARMY:
            return False
        more = [*counts[:kind], counts[kind] + 1, *counts[kind + 1 :]]
        return self.points(more) <= budget and (figures < self.room or self.cells_needed(more) <= self.room)
