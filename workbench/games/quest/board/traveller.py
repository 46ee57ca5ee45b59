"""This module says whose journeys an exact answer follows, and what such an answer leaves out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.abilities.sentences import Sentence
from engine.quest.components import Quest
from engine.quest.layout import Layout
from engine.quest.movement.arrivals import is_plain
from engine.quest.movement.movement import RIDES, SWIMS, Movement, crosses_of, movement_from, movement_with
from engine.quest.rules.walking import may_swim
from engine.quest.things import HeroCard, ItemKind
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.sentences.writing import written
from workbench.model.text import folded
from workbench.model.wording import capitalised


@dataclass(frozen=True)
class Traveller:
    """A `Traveller` is one of the design's heroes or a plain one, with some items, who can always pay the fare."""

    layout: Layout
    #: The ids of the items held, besides those that the hero starts with.
    kit: frozenset[str] = frozenset()
    hero: HeroCard | None = None

    @property
    def items(self) -> frozenset[str]:
        """These are the ids of all the items held."""
        return self.kit.union(self.hero.items if self.hero else ())

    @property
    def movement(self) -> Movement:
        """This is how the traveller moves on a journey, where they never swim."""
        return movement_with(self.layout.quest, self.items, self.hero.id if self.hero else None) | RIDES

    @property
    def first_movement(self) -> Movement:
        """This is how the traveller moves in one walk, with the starting tears to swim on."""
        rules = self.layout.quest.rules
        tears = int(rules["start.tears"]) if self.hero is None or self.hero.tears is None else self.hero.tears
        return self.movement | (
            SWIMS if may_swim(bool(rules["river.swim"]), tears, int(rules["river.swim_damage"])) else 0
        )

    def holding(self, item: str, holds: bool = True) -> "Traveller":
        """Return the same traveller with an item, or without it even if the hero starts with one."""
        if holds:
            return replace(self, kit=self.kit | {item})
        return Traveller(self.layout, self.items - {item}, self.hero and replace(self.hero, items=()))

    def left_out(self) -> list[str]:
        """List the rules that an exact journey does not follow, each with its thing: "Lava: lose d6 tears"."""
        quest, crosses = self.layout.quest, crosses_of(self.movement)
        rules = [
            (kind.name, rest)
            for number, kind in enumerate(quest.cell_kinds)
            if not crosses >> number & 1 and self.layout.in_play(kind.symbol)
            for rest in _not_plain(kind.does)
        ]
        own: list[HeroCard | ItemKind] = [self.hero] if self.hero else []
        own += [item for item in quest.items if item.id in self.items]
        rules += [(thing.name, sentence) for thing in own for sentence in thing.does]
        return [f"{capitalised(name)}: {written(sentence, VOCABULARY)}" for name, sentence in rules]


def _not_plain(sentences: tuple[Sentence, ...]) -> Iterator[Sentence]:
    for sentence in sentences:
        rest = tuple(each for each in sentence.effects if each.word != "nothing" and not is_plain(sentence, each))
        if rest or sentence.fork:
            yield replace(sentence, effects=rest)


def left_out_text(rules: list[str], most: int = 3) -> str:
    """Say in a sentence which rules an exact answer leaves out, naming up to `most`. With none, say nothing."""
    more = f", and {len(rules) - most} more" if len(rules) > most else ""
    return f"This leaves out {', '.join(f'“{rule}”' for rule in rules[:most])}{more}." if rules else ""


def travel_items(quest: Quest) -> list[ItemKind]:
    """List the items that change a walk."""
    return [item for item in quest.items if movement_from(quest, item.bonuses)]


def _key(name: str) -> str:
    return folded(name.strip().strip('"').replace("_", " "))


def read_traveller(layout: Layout, kit: Iterable[str] = (), hero: str | None = None) -> Traveller:
    """Find the items and the hero that a user named, by their ids or names. An entry of `kit` may hold several ids."""
    quest, ids = layout.quest, set()
    items = {_key(name): item.id for item in quest.items for name in (item.name, item.id)}
    for entry in kit:
        for name in [entry] if _key(entry) in items else entry.split():
            if _key(name) not in items:
                known = [item.id for item in quest.items]
                choices = (
                    f"A kit is any of {', '.join(known)}, with commas between." if known else "This design has none."
                )
                raise InputError(f"There is no item {shown(name)}.{did_you_mean(name, known)} {choices}")
            ids.add(items[_key(name)])
    heroes = {_key(name): card for card in quest.heroes for name in (card.name, card.id)}
    if hero is not None and _key(hero) not in heroes:
        names = [card.name for card in quest.heroes]
        raise InputError(
            f"There is no hero {shown(hero)}.{did_you_mean(hero, names)} The heroes are {', '.join(names)}."
        )
    return Traveller(layout, frozenset(ids), None if hero is None else heroes[_key(hero)])
