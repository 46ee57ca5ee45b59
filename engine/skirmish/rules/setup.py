"""This module sets a battle up, and deals its luck (S1)."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from engine.abilities.program import Program
from engine.abilities.sentences import Sentence
from engine.common.decks import NO_CARD, shuffle_unseen, stack
from engine.common.dice import random_below, seed_dice
from engine.common.grid import parse_cell
from engine.common.parameters import Values, write_values
from engine.runtime.compiled import rule
from engine.runtime.records import blank, clone
from engine.skirmish.abilities import TRAITS, Aura, Trait, Trigger, Whom, Word, auras_in, auras_of, program_of, rows_of
from engine.skirmish.board import Board
from engine.skirmish.components import SIDES, Bonuses, Card, Profile, Skirmish, muster
from engine.skirmish.parameters import PARAMETERS
from engine.skirmish.rules.bonuses import add_up, give_auras, take_in_surroundings
from engine.skirmish.rules.effects import stand
from engine.skirmish.rules.turn import settle
from engine.skirmish.state import (
    ARTIFACT_DECK,
    FIRST_PLAYER,
    MAGIC_DECK,
    NOBODY,
    Game,
    GoalKind,
    Health,
    Kind,
    Objective,
    Rules,
    Wait,
)
from engine.skirmish.surveying import board_of

_read_traits = attrgetter(*(trait.name.lower() for trait in Trait))


def rules_of(values: Values) -> Rules:
    """Return the rules with these parameters, and with no cards."""
    rules = blank(Rules)
    write_values(rules, PARAMETERS, values)
    return rules


@cache
def _empty_game() -> Game:
    """Return a game of zeros, which is several times quicker to copy than to make."""
    return blank(Game)


def new_game(skirmish: Skirmish) -> Game:
    """Return a battle with a playable design's figures in their places, and under the auras and terrain there.

    `deal` shuffles and begins.
    """
    game, auras, board = clone(_empty_game()), auras_of(skirmish), board_of(skirmish).plain
    game.rules = rules_of(skirmish.rules)
    game.rules.has_surroundings = bool(auras) or board.has_armour
    _write_auras(game.rules, skirmish.profiles, auras)
    _write_magic(game.rules, skirmish.magic)
    _write_artifacts(game.rules, skirmish.artifacts, auras)
    for deck, cards in ((game.magic, skirmish.magic), (game.artifacts, skirmish.artifacts)):
        stack(deck, [kind for kind, card in enumerate(cards) for _ in range(card.copies)])
    _deploy(game, skirmish)
    _set_goals(game, skirmish)
    take_in_surroundings(game, board)
    for side in game.sides:
        side.draws_due = game.rules.magic_start_cards
    game.winner, game.won_by, game.artifact = NOBODY, NOBODY, NO_CARD
    return game


def traits_of(thing: Profile | Bonuses) -> list[int]:
    """Return by `Trait` the numbers that a profile lists, or that an artifact adds. A gun's steps include its speed."""
    traits = list(_read_traits(thing))
    traits[Trait.STEPS] += thing.speed if isinstance(thing, Profile) and thing.kind == "gun" else 0
    return traits


def _mask_of(does: Sequence[Sentence], auras: list[Aura]) -> int:
    return sum(1 << auras.index(aura) for aura in set(auras_in(does)))


def _write_auras(rules: Rules, profiles: tuple[Profile, ...], auras: list[Aura]) -> None:
    rules.aura_count = len(auras)
    rules.profile_auras[: len(profiles)] = [_mask_of(profile.does, auras) for profile in profiles]
    for bit, aura in enumerate(auras):
        rules.friendly_auras |= (aura.whom == Whom.FRIEND) << bit
        rules.aura_traits[bit * TRAITS : (bit + 1) * TRAITS] = aura.bonuses
        for steps in range(min(aura.steps + 1, len(rules.auras_reaching))):
            rules.auras_reaching[steps] |= 1 << bit


def _write_magic(rules: Rules, cards: tuple[Card, ...]) -> None:
    rules.magic_kinds = len(cards)
    for kind, card in enumerate(cards):
        rows = [row for sentence in card.does for phrase in sentence.effects for row in rows_of(phrase)]
        shots = [row.count for row in rows if row.word == Word.IS_SHOT]
        rules.magic_aims[kind] = rows[0].who if rows else Whom.FRIEND
        rules.magic_dice[kind], rules.magic_only_shoots[kind] = max(shots, default=0), 0 < len(shots) == len(rows)


def _write_artifacts(rules: Rules, cards: tuple[Card, ...], auras: list[Aura]) -> None:
    rules.artifact_kinds = len(cards)
    for kind, card in enumerate(cards):
        rules.artifact_traits[kind * TRAITS : (kind + 1) * TRAITS] = traits_of(card.bonuses)
        rules.artifact_hull[kind], rules.artifact_blast[kind] = card.bonuses.hull, card.bonuses.blast
        rules.artifact_flies[kind], rules.artifact_lobs[kind] = card.bonuses.flies, card.bonuses.lobs
        rules.artifact_auras[kind] = _mask_of(card.does, auras)


def _deploy(game: Game, skirmish: Skirmish) -> None:
    recruits, program = muster(skirmish), program_of(skirmish).plain
    for number, recruit in enumerate(recruits):
        figure, profile, side = game.figures[number], skirmish.profiles[recruit.profile], game.sides[recruit.side]
        figure.side, figure.profile, figure.kind = recruit.side, recruit.profile, Kind[profile.kind.upper()]
        figure.cost, figure.flies, figure.lobs, figure.blast = profile.cost, profile.flies, profile.lobs, profile.blast
        figure.own, figure.hull, figure.full_hull = traits_of(profile), profile.hull, profile.hull
        figure.cell, figure.arrives = skirmish.cell_number(recruit.cell), recruit.arrives
        figure.acted_in = figure.wounded_by = figure.next = NOBODY
        figure.triggers = program.triggers[recruit.profile] & ~(1 << Trigger.CAST)
        add_up(game.rules, figure)
        give_auras(game, number, game.rules.profile_auras[recruit.profile])
        if recruit.arrives:
            figure.health = Health.WAITING
            side.waiting += 1
        else:
            stand(game, number, figure.cell)
        side.left += 1
        side.points += profile.cost
    game.sides[0].stop = game.sides[1].first = game.sides[0].left
    game.sides[1].stop = len(recruits)


def _set_goals(game: Game, skirmish: Skirmish) -> None:
    """List the goals. One that names a figure that the enemy lacks, or no cell, can never be met."""
    names = [profile.name for profile in skirmish.profiles]
    for side, army in enumerate(skirmish.armies[:SIDES]):
        enemies = game.figures[game.sides[1 - side].first : game.sides[1 - side].stop]
        for goal in army.goals:
            subject, needed = NOBODY, 0
            if goal.kind == "destroy" and goal.subject in names:
                subject = names.index(goal.subject)
                needed = sum(figure.profile == subject for figure in enemies)
            elif goal.kind == "hold" and (cell := parse_cell(goal.subject)):
                subject, needed = skirmish.cell_number(cell), goal.turns
            game.goals[game.goal_count] = Objective(side, GoalKind[goal.kind.upper()], subject, 0, needed)
            game.goal_count += 1


@rule
def deal(game: Game, board: Board, program: Program, seed: int, number: int) -> None:
    """Give a battle the luck of game `number`: new dice, and the unseen cards shuffled. A new battle then begins."""
    game.log.count = 0
    seed_dice(game.dice, seed, number)
    shuffle_unseen(game.magic, game.dice, MAGIC_DECK)
    shuffle_unseen(game.artifacts, game.dice, ARTIFACT_DECK)
    if game.wait == Wait.NOTHING:
        game.first = game.rules.game_first - 1  # S1.3
        if game.first == NOBODY:
            game.first = random_below(game.dice, FIRST_PLAYER, SIDES)
        game.side = game.first
        settle(game, board, program)
