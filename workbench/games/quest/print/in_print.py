"""This module adds to `InPlay` what only the printed quest needs: the design's voice, and its words for things."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from engine.abilities.sentences import Amount, Sentence
from engine.common.grid import MAIN, Cell, parse_cell
from engine.quest.layout import NOWHERE
from engine.quest.things import Bonuses, HeroCard, ItemKind, Link
from workbench.files.designs.looks import Look
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.card_icons import icon_in_square
from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.model.legend import CELL, Symbol, redrawn
from workbench.model.sentences.names import named
from workbench.model.sentences.printing import printed_lines
from workbench.model.sentences.words import Names
from workbench.model.track import track_of
from workbench.printing.rulebook import present


class InPrint(InPlay):
    """`InPrint` knows what is in play in a design, and what to call it in the design's language."""

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.say = voice_of(design)
        self.rivals = self.number("game.players") > 1
        self.needs_shop_visit = self.shop and self.is_on("caches.need_shop_visit")
        self.wares = [item for item in self.items if self.item_kinds[item].price is not None]
        self.links = [link for link in self.quest.links if self.layout.find(link.start) in self.layout.links]
        phrases = [phrase for sentence in self.sentences for phrase in sentence.phrases()]
        #: The keys of the conditions and effects, the WHENs, the forks and the "others" that are in play.
        self.words, self.whos = {each.word for each in phrases}, {each.who for each in phrases} - {""}
        self.whens = {each.when for each in self.sentences} - {""}
        self.forks = {each.fork for each in self.sentences} - {""}
        #: The sides of the dice that stand for numbers, as in "lose d6 tears".
        self.amount_dice = {one.sides for each in phrases for one in each.arguments if isinstance(one, Amount)} - {0}
        self.named_items = {name for kind, name in named(self.sentences, VOCABULARY) if kind == "item"}
        #: The number of each square of a race track, if the board has one.
        self.squares = {cell: number for number, cell in enumerate(track_of(design.maps[0], design.legend), 1)}
        #: Whether being wanted can happen, and matters.
        self.wanted = self.arrests or ((self.shots or self.robbery) and self.uses("wanted", "not_wanted"))

    def item(self, item: str) -> ItemKind:
        """Return the item that has this id."""
        return self.item_kinds[item]

    def item_name(self, item: str) -> str:
        """Return what players call the item that has this id."""
        return self.say.name(self.item_kinds[item].name if item in self.item_kinds else item)

    def look(self, kind: str, entry: int | str) -> Look:
        """Return what the designer gave a thing besides its rules."""
        look: Look = self.design.parts.looks.of(kind, entry)
        return look

    def has_bonuses(self, thing: ItemKind | HeroCard) -> bool:
        """Tell whether an item or a hero has any bonus."""
        return thing.bonuses != Bonuses()

    def printed(self, sentences: Iterable[Sentence]) -> list[str]:
        """Word a thing's sentences, with a line for each and for each of their branches."""
        return [line for each in sentences for line in printed_lines(each, VOCABULARY, self._names, self.say)]

    @cached_property
    def _names(self) -> Names:
        quest = self.quest
        lists = (quest.cards, quest.items, quest.heroes, quest.opponents, quest.cell_kinds)
        every = named([sentence for things in lists for thing in things for sentence in thing.does], VOCABULARY)
        places = [*(name for kind, name in every if kind == "spot"), *(card.to for card in quest.portal_cards)]
        spots = {name: self.spot_words(name) for name in places}
        return Names({"item": {item.id: item.name for item in quest.items}, "spot": spots})

    @property
    def legend(self) -> tuple[Symbol, ...]:
        """These are the symbols of the maps. The shop's picture has no goose in it if somebody else keeps it."""
        stall = icon_in_square("shop", CELL)
        is_renamed = self.say.own_word("goose")
        return redrawn(
            self.design.legend, lambda each: replace(each, icon=stall) if each.char == "$" and is_renamed else each
        )

    def world_title(self, name: str) -> str:
        """Return a map's title, or else the name of a portal card that leads to it and is named after it; else ""."""
        cards = (card.name for card in self.quest.portal_cards if (cell := parse_cell(card.to)) and cell.map == name)
        namesakes = (card for card in cards if name != MAIN and name.casefold() in card.casefold().split())
        return self.design.own_words.title_of(name) or next(namesakes, "")

    @property
    def shelters(self) -> str:
        """This lists where a hero can be neither attacked nor picked as a rival."""
        say = self.say
        is_jailed = self.arrests and self.number("arrest.skip") > 0
        places = present(say("in a home"), self.shop and say("in the {shop}"), is_jailed and say("under arrest"))
        return say.listed(places, either=True)

    def cell_words(self, cell: Cell) -> str:
        """Name a cell in print: `C7`, or `the Throne (C3 in the world “ice”)` for a named one in a world."""
        say, where = self.say, str(cell._replace(map=MAIN))
        if cell in self.squares:
            where = say("square {n}", n=self.squares[cell])
        elif cell.map != MAIN:
            world = self.world_title(cell.map) or cell.map
            where = say("{cell} in the world “{world}”", cell=where, world=world)
        name = self.design.name_at(cell)
        return say("{name} ({cell})", name=name, cell=where) if name else where

    def spot_words(self, name: str) -> str:
        """Name the place or cell that a design's file calls `name`, with its board if there are several."""
        say, spot = self.say, self.layout.find(name)
        if name == "home":
            return say("your own home")
        if spot == NOWHERE:
            return name
        if spot == self.layout.shop:
            return say("the {shop}")
        cell = self.layout.cells[spot]
        words = self.cell_words(cell)
        return say("{cell} on the main board", cell=words) if self.worlds and cell.map == MAIN else words

    def link_words(self, link: Link) -> str:
        """Write a link as in `B9 → D4`, or on a track as in `4 → 14`."""
        ends = ((name, self.squares.get(parse_cell(name) or Cell("", 0, 0))) for name in (link.start, link.end))
        return " → ".join(str(square or self.spot_words(name)) for name, square in ends)
