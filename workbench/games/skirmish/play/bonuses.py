"""This module finds where each of a figure's bonuses comes from, so that the story can name the thing at work."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.skirmish.abilities import TRAITS, Trait, Whom, Word, rows_of
from engine.skirmish.board import Board
from engine.skirmish.components import CellKind, Recruit, Skirmish
from engine.skirmish.rules.bonuses import auras_from
from engine.skirmish.rules.effects import unit_on
from engine.skirmish.rules.setup import traits_of
from engine.skirmish.state import NOBODY, Game
from workbench.model.language.voice import Voice


@dataclass(frozen=True)
class Bonus:
    """A `Bonus` is a change to one trait of a figure, with the name of the card, figure or terrain that gives it."""

    figure: int
    trait: int
    amount: int
    source: str
    #: For a spell, the side whose next turn ends it.
    caster: int = NOBODY


def bonuses_of_spell(skirmish: Skirmish, game: Game, card: int, target: int, say: Voice) -> Iterator[Bonus]:
    """Yield what a card that is about to fall on a figure's unit gives to each member."""
    spell, figure = skirmish.magic[card], game.figures[target]
    whom = Whom.FRIEND if figure.side == game.side else Whom.ENEMY
    for row in (row for sentence in spell.does for phrase in sentence.effects for row in rows_of(phrase)):
        if (row.word, row.who) == (Word.GETS, whom):
            for member in unit_on(game, figure.cell):
                yield Bonus(member, row.subject, row.count, say("“{card}”", card=say.name(spell.name)), game.side)


def bonuses_of_artifact(skirmish: Skirmish, artifact: int, number: int, say: Voice) -> Iterator[Bonus]:
    """Yield what an artifact adds to its bearer's traits."""
    card = skirmish.artifacts[artifact]
    for trait, amount in enumerate(traits_of(card.bonuses)):
        if amount:
            yield Bonus(number, trait, amount, say("“{card}”", card=say.name(card.name)))


def terrain_on(skirmish: Skirmish, cell: int) -> CellKind | None:
    """Return the designer's own kind that a cell is of, or None."""
    symbol = skirmish.table.rows[cell // skirmish.table.width][cell % skirmish.table.width]
    return next((kind for kind in skirmish.cell_kinds if kind.symbol == symbol), None)


def bonuses_around(
    skirmish: Skirmish, recruits: list[Recruit], game: Game, board: Board, number: int, say: Voice
) -> Iterator[Bonus]:
    """Yield what a figure has from its cell and from auras. Of equal auras, the first bearer's is named."""
    figure, unnamed = game.figures[number], game.figures[number].under
    if figure.shelter and (terrain := terrain_on(skirmish, figure.cell)):
        yield Bonus(number, Trait.ARMOUR, figure.shelter, say.name(terrain.name))
    for bearer in game.bearers[: game.bearer_count] if unnamed else ():
        auras = auras_from(game, board, bearer, number, figure.cell) & unnamed
        unnamed &= ~auras
        for aura in (aura for aura in range(game.rules.aura_count) if auras >> aura & 1):
            for trait, amount in enumerate(game.rules.aura_traits[aura * TRAITS : (aura + 1) * TRAITS]):
                if amount:
                    yield Bonus(number, trait, amount, recruits[bearer].name)
