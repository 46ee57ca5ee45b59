"""This module keeps each figure's traits up to date with its artifacts, spells, terrain and auras (S10.5)."""

from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import TRAITS, Trait
from engine.skirmish.board import Board, steps_apart
from engine.skirmish.state import Figure, Game, Health, Rules


@hot_rule
def add_up(rules: Rules, figure: Figure) -> None:
    """Work out a figure's traits from their parts. Armour, dice and range stop at 0."""
    traits = figure.traits
    for trait in range(TRAITS):
        traits[trait] = figure.own[trait] + figure.spells[trait] + figure.curses[trait]
    for aura in range(rules.aura_count if figure.under else 0):
        for trait in range(TRAITS if figure.under >> aura & 1 else 0):
            traits[trait] += rules.aura_traits[aura * TRAITS + trait]
    traits[Trait.ARMOUR] = max(traits[Trait.ARMOUR] + figure.shelter, 0)
    traits[Trait.DICE] = max(traits[Trait.DICE], 0)
    traits[Trait.RANGE] = max(traits[Trait.RANGE], 0)


@rule
def give_auras(game: Game, number: int, auras: int) -> None:
    """Have a figure give the auras in a mask from now on."""
    if auras:
        if game.figures[number].auras == 0:
            game.bearers[game.bearer_count] = number
            game.bearer_count += 1
        game.figures[number].auras |= auras
        game.disturbed = True


@hot_rule
def auras_for(game: Game, bearer: Figure, side: int) -> int:
    """Return the mask of those auras of a bearer that are meant for a side's figures."""
    return bearer.auras & (game.rules.friendly_auras if bearer.side == side else ~game.rules.friendly_auras)


@hot_rule
def auras_from(game: Game, board: Board, bearer: int, number: int, cell: int) -> int:
    """Return the mask of the auras that a bearer gives to a figure on a cell. It must stand, and gives itself none."""
    source = game.figures[bearer]
    if source.health != Health.STANDING or bearer == number:
        return 0
    reaching = game.rules.auras_reaching[steps_apart(board, source.cell, cell)]
    return auras_for(game, source, game.figures[number].side) & reaching


@hot_rule
def take_in(game: Game, board: Board, number: int, cell: int) -> None:
    """Give a figure the traits that it has on a cell."""
    figure, under = game.figures[number], 0
    for place in range(game.bearer_count):
        under |= auras_from(game, board, game.bearers[place], number, cell)
    if under != figure.under or board.armour[cell] != figure.shelter:
        figure.under, figure.shelter = under, board.armour[cell]
        add_up(game.rules, figure)


@hot_rule
def take_in_surroundings(game: Game, board: Board) -> None:
    """Bring all the figures on the table up to date, if any has moved or fallen. The wounded count too."""
    if game.disturbed:
        game.disturbed = False
        for number in range(game.sides[1].stop):
            if game.figures[number].health < Health.GONE:
                take_in(game, board, number, game.figures[number].cell)


@rule
def enchant(game: Game, number: int, trait: int, amount: int) -> None:
    """Change a figure's trait until the next turn of the side whose turn it is (S4.2)."""
    figure = game.figures[number]
    if figure.side == game.side:
        figure.spells[trait] += amount
    else:
        figure.curses[trait] += amount
    game.sides[game.side].has_spells = True
    add_up(game.rules, figure)


@hot_rule
def end_spells(game: Game) -> None:
    """Lift the spells that the side cast in its last turn, from friends and from enemies (S4.2)."""
    for number in range(game.sides[1].stop if game.sides[game.side].has_spells else 0):
        figure, had_any = game.figures[number], False
        cast = figure.spells if figure.side == game.side else figure.curses
        for trait in range(TRAITS):
            had_any |= cast[trait] != 0
            cast[trait] = 0
        if had_any:
            add_up(game.rules, figure)
    game.sides[game.side].has_spells = False
