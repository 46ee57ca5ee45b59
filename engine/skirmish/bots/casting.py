"""This module estimates what a magic card or an artifact is worth to a bot on each figure, from its effects."""

from engine.abilities.program import END, Program, first_sentence
from engine.common.dice import D6
from engine.runtime.compiled import rule
from engine.skirmish.abilities import FIRST_ARTIFACT, FIRST_MAGIC, TRAITS, Trait, Trigger, Whom, Word
from engine.skirmish.board import Board, gap_squared, steps_apart
from engine.skirmish.bots.bursts import attack_worth
from engine.skirmish.bots.goals import gap_to_post
from engine.skirmish.bots.plan import Plan, gap_to_fight
from engine.skirmish.bots.stakes import Stakes, points_of
from engine.skirmish.bots.support import bonus_worth, felt_change
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_CARD_KINDS
from engine.skirmish.rules.effects import first_on
from engine.skirmish.state import MOST_DICE, NOBODY, Game, Health, Kind


@rule
def card_worth(
    game: Game, board: Board, program: Program, stakes: Stakes, weights: Weights, plan: Plan, card: int, target: int
) -> float:
    """Return what a card's effects for a friend, or for an enemy, are worth on this one.

    It is 0 or less while they would be wasted, so that the card is kept.
    """
    whom, worth = Whom.FRIEND.value if game.figures[target].side == game.actor else Whom.ENEMY.value, 0.0
    first = first_sentence(program, FIRST_MAGIC + card, Trigger.CAST)
    for sentence in range(first, first_sentence(program, FIRST_MAGIC + card, Trigger.CAST + 1)):
        row = program.effects[sentence]
        while program.word[row] != END:
            word, amount = program.word[row], program.count[row]
            if program.who[row] == whom and word == Word.IS_SHOT:
                worth += attack_worth(game, board, program, stakes, weights, amount, 0, target)
            elif program.who[row] == whom and word == Word.GETS:
                bonus = _spell_worth(game, board, weights, plan, target, program.subject[row], amount)
                worth += bonus if bonus != 0 else -weights.thrift
            elif program.who[row] == whom:
                worth += _mending_worth(game, stakes, game.figures[target].cell, amount)
            row += 1
    return worth


@rule
def _spell_worth(game: Game, board: Board, weights: Weights, plan: Plan, target: int, trait: int, amount: int) -> float:
    figure = game.figures[target]
    is_friend = figure.side == game.actor
    is_repeated = (figure.spells[trait] if is_friend else figure.curses[trait]) * amount > 0 and trait != Trait.DICE
    if is_repeated or (is_friend and trait == Trait.HEALING):  # it would end just before the roll to heal
        return 0.0
    if trait == Trait.ARMOUR and not is_friend and not _is_under_fire(game, board, figure.cell):
        return 0.0
    if trait == Trait.STEPS and gap_to_post(game, board, figure.cell) == 0:
        return 0.0
    worth = bonus_worth(game, weights, figure.cell, trait, gap_to_fight(game, board, plan, target))
    return worth * felt_change(game, target, trait, amount) * (1 if is_friend else -1)


@rule
def _is_under_fire(game: Game, board: Board, cell: int) -> bool:
    """Return whether any of the actor's shooters is likely to have a cell in range in this turn."""
    for number in range(game.sides[game.actor].first, game.sides[game.actor].stop):
        figure = game.figures[number]
        reach = figure.traits[Trait.RANGE] + figure.traits[Trait.STEPS] + (0 if figure.kind == Kind.GUN else D6 // 2)
        shoots = figure.health == Health.STANDING and figure.traits[Trait.DICE] > 0 and figure.traits[Trait.RANGE] > 0
        if shoots and gap_squared(board, figure.cell, cell) <= reach * reach:
            return True
    return False


@rule
def _mending_worth(game: Game, stakes: Stakes, cell: int, hull: int) -> float:
    worth, member = 0.0, first_on(game, cell)
    while member != NOBODY:
        figure = game.figures[member]
        worth += min(hull, figure.full_hull - figure.hull) * points_of(game, stakes, member) / figure.full_hull
        member = figure.next
    return worth


@rule
def artifact_worth(game: Game, board: Board, program: Program, stakes: Stakes, number: int) -> float:
    """Return what the drawn artifact is worth on a figure: most on one that can use it and is likely to last."""
    rules, figure, artifact = game.rules, game.figures[number], game.artifact
    points, dice, reach = points_of(game, stakes, number), figure.traits[Trait.DICE], figure.traits[Trait.RANGE]
    worth, lasting = rules.artifact_hull[artifact] * points / 10, points * figure.hull / 20
    for trait in range(TRAITS):
        amount = felt_change(game, number, trait, rules.artifact_traits[artifact * TRAITS + trait])
        if trait == Trait.DICE:
            worth += amount * reach * (figure.hull + figure.traits[Trait.ARMOUR]) / (dice + 2)
        elif trait == Trait.RANGE:
            worth += amount * dice * figure.hull / (reach + 2)
        elif trait == Trait.HEALING:
            worth += amount * points / 60 * (figure.kind == Kind.WARRIOR)
        elif trait == Trait.ARMOUR or figure.kind != Kind.GUN:
            worth += amount * lasting / (3 if trait == Trait.STEPS else 1)
    firepower = stakes.hits[min(dice, MOST_DICE)] * reach * figure.hull
    worth += firepower * (rules.artifact_blast[artifact] + (rules.artifact_lobs[artifact] != 0 and not figure.lobs))
    worth += lasting * (rules.artifact_flies[artifact] != 0 and not figure.flies)
    if not game.carried[number * MAX_CARD_KINDS + artifact]:
        triggers = program.triggers[FIRST_ARTIFACT + artifact]
        worth += (triggers >> Trigger.TURN_START & 1) * (figure.full_hull - 1) * points / 10
        # An explosion is best on one who is soon lost, and among the enemy.
        worth += (triggers >> Trigger.DESTROYED & 1) * (figure.kind != Kind.GUN and dice == 0) / lasting
    return worth + _company_worth(game, board, number, rules.artifact_auras[artifact] & ~figure.auras)


@rule
def _company_worth(game: Game, board: Board, number: int, auras: int) -> float:
    """Return what new auras are worth on a figure, by the points of those whom they would reach from where it is."""
    bearer, points = game.figures[number], 0.0
    for other in range(game.sides[1].stop if auras else 0):
        figure = game.figures[other]
        meant = game.rules.friendly_auras if figure.side == bearer.side else ~game.rules.friendly_auras
        reaching = game.rules.auras_reaching[steps_apart(board, bearer.cell, figure.cell)]
        if other != number and figure.health == Health.STANDING and auras & meant:
            points += figure.cost * (1.0 if auras & meant & reaching else 0.05)
    return points * bearer.hull / 20
