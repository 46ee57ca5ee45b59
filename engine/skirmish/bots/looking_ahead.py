"""The look-ahead bot is an all-rounder that tries its other options in imagined battles before it acts."""

from dataclasses import dataclass
from math import sqrt
from typing import Annotated

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, action_of, amount_of, kind_of, target_of
from engine.common.decks import draw, forget_order, put_under, shuffle
from engine.common.dice import random_word, seed_dice
from engine.runtime.compiled import rule
from engine.runtime.records import Capacity, Copies
from engine.skirmish.board import Board, gap_squared
from engine.skirmish.bots.atlas import Atlas
from engine.skirmish.bots.choosing import Minds, appraise, choose, worth_of
from engine.skirmish.bots.goals import lead_on_goals
from engine.skirmish.components import SIDES
from engine.skirmish.events import Event
from engine.skirmish.rules.turn import apply
from engine.skirmish.state import ARTIFACT_DECK, BOT_WHIMS, MAGIC_DECK, Act, Game, Wait

_RIVALS = 3  # the next best moves or units that it tries, besides staying put
_APART = 2  # steps; a destination this near to one that is tried is much the same move
_FEWEST_TRIALS, _MOST_TRIALS = 3, 9
_LEAST_GAIN = 0.3  # points
#: In standard errors: how far short of that a candidate may fall and still be tried, and how far beyond it must end.
_BENEFIT_OF_DOUBT, _PROOF = 0.3, 0.5
#: Rounds without bloodshed after which it plays as an all-rounder. Two such bots would each wait for the other.
_PATIENCE = 3
_STRUCK_OUT = -1e18
_KNOWN, _IMAGINED = 0, 1


@dataclass(slots=True)
class Candidate:
    """A `Candidate` is an action on trial, with what it has gained in the imagined battles so far."""

    action: int
    #: Summed over the trials: its points less those of the usual action on the same luck, and the square.
    gain: float
    squares: float


@dataclass(slots=True)
class Foresight:
    """`Foresight` says which sides look ahead, and is their scratch space."""

    seats: Annotated[list[int], Capacity(SIDES)]
    #: NO_ACTION, or the usual action in a position that a script asks about. The answer takes its place.
    question: int
    #: All-rounders, since it cannot know how its enemy thinks.
    stand_ins: Minds
    #: The battle as far as the bot knows it, and the one that it is imagining.
    tables: Annotated[Copies[Game], Capacity(2)]
    #: The usual action comes first.
    candidates: Annotated[list[Candidate], Capacity(_RIVALS + 2)]
    count: int


@rule
def _forget_what_is_hidden(game: Game) -> int:
    """Put the enemy's hand back, and sort the decks. Return how many cards the enemy holds, which anyone can see."""
    enemy, held = game.sides[1 - game.actor], 0
    for card in range(game.rules.magic_kinds):
        for _ in range(enemy.hand[card]):
            put_under(game.magic, card)
        held += enemy.hand[card]
        enemy.hand[card] = 0
    forget_order(game.magic, game.magic.size)
    forget_order(game.artifacts, game.artifacts.size)
    game.dice.dictated_count = 0
    return held


@rule
def _guess_what_is_hidden(game: Game, held: int, luck: int, trial: int) -> None:
    seed_dice(game.dice, luck, trial)
    shuffle(game.magic, game.dice, MAGIC_DECK)
    shuffle(game.artifacts, game.dice, ARTIFACT_DECK)
    for _ in range(held):
        game.sides[1 - game.actor].hand[draw(game.magic)] += 1


@rule
def _propose(foresight: Foresight, action: int) -> None:
    for index in range(foresight.count):
        if foresight.candidates[index].action == action:
            return
    candidate = foresight.candidates[foresight.count]
    candidate.action = action
    candidate.gain = candidate.squares = 0.0
    foresight.count += 1


@rule
def _propose_rivals(game: Game, board: Board, foresight: Foresight) -> None:
    """Propose what the stand-in, which has just chosen, finds next best among actions unlike those proposed."""
    worth, options, found = foresight.stand_ins.plan.worth, foresight.stand_ins.options, game.destinations
    is_move = game.wait == Wait.MOVE
    for _ in range(_RIVALS):
        last, best, most = foresight.candidates[foresight.count - 1].action, NO_ACTION, _STRUCK_OUT
        for index in range(found.count if is_move else options.count):
            action = action_of(Act.MOVE, found.cells[index], 0) if is_move else options.actions[index]
            if action == last or (is_move and gap_squared(board, target_of(last), found.cells[index]) <= _APART**2):
                worth[index] = _STRUCK_OUT
            elif worth[index] > most:
                best, most = action, worth[index]
        if best != NO_ACTION:
            _propose(foresight, best)
    if is_move:
        _propose(foresight, action_of(Act.MOVE, found.cells[0], 0))


@rule
def _is_attack(game: Game, action: int) -> bool:
    act = kind_of(action)
    if act == Act.CAST:
        return game.rules.magic_only_shoots[amount_of(action)] != 0
    return act == Act.SHOOT or act == Act.FIGHT


@rule
def _risked_on_ledge(game: Game, minds: Minds) -> float:
    """Return the points that the last action could expect to lose by a fall."""
    entry = game.log.entries[0]
    is_climb = game.log.count > 0 and entry.event == Event.LEDGE_ROLLED
    return (
        minds.stakes.dies_of_ledge * game.figures[entry.who].cost
        if is_climb and game.figures[entry.who].hull == 1
        else 0.0
    )


@rule
def _narrow(foresight: Foresight, trials: int) -> None:
    """Drop the challengers that have too little to gain, and after the last trial those that luck could explain."""
    kept, errors = 1, _PROOF if trials == _MOST_TRIALS else -_BENEFIT_OF_DOUBT
    for index in range(1, foresight.count):
        candidate, place = foresight.candidates[index], foresight.candidates[kept]
        mean = candidate.gain / trials
        error = sqrt(max(candidate.squares / trials - mean * mean, 0.0) / (trials - 1))
        if mean - errors * error > _LEAST_GAIN:
            place.action, place.gain, place.squares = candidate.action, candidate.gain, candidate.squares
            kept += 1
    foresight.count = kept


@rule
def reconsider(game: Game, board: Board, program: Program, atlas: Atlas, usual: int, foresight: Foresight) -> int:
    """Return the action to take in place of the all-rounder's, in a real choice.

    The battle and its luck stay as they are. A trial lasts until the end of the enemy's next turn. It counts each
    attack at its exact odds, whatever the dice then show, so a few trials tell as much as many would. Playing on is
    written out here, because each further layer of rules around `choose` and `apply` has them compiled once more.
    """
    if (game.wait != Wait.MOVE and game.wait != Wait.SELECT) or game.round - game.last_blood > _PATIENCE:
        return usual
    tables, stand_ins, side = foresight.tables, foresight.stand_ins, game.actor
    tables[_KNOWN] = game
    known = tables[_KNOWN]
    held, luck = _forget_what_is_hidden(known), random_word(known.dice, BOT_WHIMS + side)
    choose(known, board, program, atlas, stand_ins)
    foresight.count = 0
    _propose(foresight, usual)
    _propose_rivals(known, board, foresight)

    trials = 0
    while foresight.count > 1 and trials < _MOST_TRIALS:
        usual_points = 0.0
        for index in range(foresight.count):
            tables[_IMAGINED] = known
            imagined, candidate = tables[_IMAGINED], foresight.candidates[index]
            _guess_what_is_hidden(imagined, held, luck, trials)
            action, points, has_answered = candidate.action, 0.0, False
            while True:
                sign = 1 if imagined.actor == side else -1
                if _is_attack(imagined, action):
                    appraise(imagined, board, stand_ins)
                    points += sign * worth_of(imagined, board, program, stand_ins, action)
                apply(imagined, board, program, action)
                points -= sign * _risked_on_ledge(imagined, stand_ins)
                has_answered = has_answered or imagined.side != side
                if imagined.wait == Wait.OVER or (has_answered and imagined.side == side):
                    break
                action = choose(imagined, board, program, atlas, stand_ins)
            points += lead_on_goals(imagined, stand_ins.characters[side].weights, side)
            usual_points = points if index == 0 else usual_points
            candidate.gain += points - usual_points
            candidate.squares += (points - usual_points) * (points - usual_points)
        trials += 1
        if trials >= _FEWEST_TRIALS:
            _narrow(foresight, trials)

    best = 0
    for index in range(1, foresight.count):
        best = index if foresight.candidates[index].gain > foresight.candidates[best].gain else best
    return foresight.candidates[best].action
