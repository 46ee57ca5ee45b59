"""This module says which movements a design's heroes can come to have, so that the likeliest get tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from engine.quest.components import Quest
from engine.quest.layout import painted_kinds
from engine.quest.movement.movement import ALL_KINDS, PLAIN, Movement, all_joined, joined, movement_from, movement_with

#: Far more movements than ever get tables. Sixty-four items could be combined in more ways than can be listed.
_MOST_LISTED = 2000


@dataclass(frozen=True)
class Repertoire:
    """A `Repertoire` is all that a design's items and heroes do to movement, whatever their names and prices."""

    #: What each item gives that changes a walk.
    items: tuple[Movement, ...]
    #: The different movements that heroes have of their own, and those that they have with their starting items.
    heroes: tuple[Movement, ...]
    starts: tuple[Movement, ...]

    @property
    def with_everything(self) -> list[Movement]:
        """These are the movements of each hero who holds every item."""
        return [joined(hero, all_joined(self.items)) for hero in self.heroes]

    def likeliest(self) -> Iterator[tuple[int, Movement]]:
        """Yield each movement once, with the number of items that a hero must gain for it, the fewest first.

        The plain movement comes first, since the arena's opponents and the heroes of scripts have it.
        """
        return islice(self._by_items_gained(), _MOST_LISTED)

    def _by_items_gained(self) -> Iterator[tuple[int, Movement]]:
        latest = dict.fromkeys((PLAIN, *self.starts, *self.heroes), 0)  # with a bit for each item gained
        seen = set(latest)
        yield from ((0, movement) for movement in latest)
        for gained in range(1, len(self.items) + 1):
            earlier, latest = latest, {}
            for movement, held in earlier.items():
                for number, item in enumerate(self.items):
                    if not held >> number & 1 and (more := joined(movement, item)) not in seen:
                        seen.add(more)
                        latest[more] = held | 1 << number
                        yield gained, more


def meaningful_bits(quest: Quest) -> int:
    """Return all the bits of a movement but those for crossing a kind of cell that is painted nowhere."""
    return ~ALL_KINDS | painted_kinds(quest)


def repertoire_of(quest: Quest, without: str = "") -> Repertoire:
    """Return a design's repertoire, less the item with the id `without`."""
    matters = meaningful_bits(quest)
    items = [movement_from(quest, item.bonuses) & matters for item in quest.items if item.id != without]
    heroes = {movement_from(quest, hero.bonuses) & matters for hero in quest.heroes} or {PLAIN}
    starts = {movement_with(quest, set(hero.items) - {without}, hero.id) & matters for hero in quest.heroes}
    return Repertoire(tuple(sorted(filter(None, items))), tuple(sorted(heroes)), tuple(sorted(starts or {PLAIN})))
