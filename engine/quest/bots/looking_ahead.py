"""The look-ahead bot is an all-rounder that tries its other options in imagined games before it acts."""

from dataclasses import dataclass
from math import sqrt
from typing import Annotated

from engine.abilities.program import Program
from engine.common.actions import action_of, kind_of, target_of
from engine.common.decks import forget_order
from engine.common.dice import random_word
from engine.quest.board import Board
from engine.quest.bots.aims import carrier_of
from engine.quest.bots.atlas import Atlas
from engine.quest.bots.choosing import MOST_TRADES, choose
from engine.quest.bots.minds import Minds
from engine.quest.bots.standings import CERTAIN, chance_to_win
from engine.quest.layout import NOWHERE
from engine.quest.rules.legality import MOST_OPTIONS, list_options
from engine.quest.rules.setup import deal
from engine.quest.rules.turn import apply
from engine.quest.rules.walking import destination_index
from engine.quest.state import NOBODY, SEATS, Act, Game, Phase
from engine.runtime.compiled import rare_rule, rule
from engine.runtime.records import Capacity, Copies

LAST_ROUND = 150  # a game that has stalled must not take minutes
_DESTINATIONS = 5
# Rounds played on after this one. Whole games won less: their outcome is mostly later luck.
_ROUNDS, _ROUNDS_WITH_A_CARRIER = 2, 4
_FIRST_TRIALS, _MOST_TRIALS = 16, 128
_LEAST_GAIN = CERTAIN // 1000
_BEYOND_NOISE, _BEYOND_DOUBT = 2, 3  # standard errors
_MOST_CANDIDATES = 1 + MOST_OPTIONS  # with the usual action
_KNOWN, _IMAGINED = 0, 1


@dataclass(slots=True)
class Candidate:
    """A `Candidate` is an action on trial, with what it has gained in the imagined games so far."""

    action: int
    #: Summed over the trials: its chance of winning less that of the usual action on the same luck, and the square.
    gain: int
    squares: int


@dataclass(slots=True)
class Foresight:
    """`Foresight` says which seats look ahead, and is their scratch space."""

    seats: Annotated[list[int], Capacity(SEATS)]
    #: NO_ACTION, or the usual action in a position that a script asks about. The answer takes its place.
    question: int
    #: All-rounders, since it cannot know how its rivals think.
    stand_ins: Minds
    #: The game as far as the bot knows it, and the one that it is imagining.
    tables: Annotated[Copies[Game], Capacity(2)]
    scores: Annotated[list[int], Capacity(SEATS)]
    #: The usual action comes first.
    candidates: Annotated[list[Candidate], Capacity(_MOST_CANDIDATES)]
    count: int


@rule
def _forget_what_is_hidden(game: Game) -> None:
    """Sort the unseen cards and drop a script's wishes, or what `deal` shuffles would depend on the true order."""
    forget_order(game.cards, game.cards.unseen)
    forget_order(game.opponents, game.opponents.unseen)
    game.dice.dictated_count = game.dictated_card_count = 0
    game.dictated_cache = game.dictated_portal_card = NOWHERE


@rule
def _propose(foresight: Foresight, action: int) -> None:
    if foresight.count == 0 or action != foresight.candidates[0].action:
        candidate = foresight.candidates[foresight.count]
        candidate.action = action
        candidate.gain = candidate.squares = 0
        foresight.count += 1


@rule
def _propose_options(game: Game, board: Board, program: Program, foresight: Foresight) -> None:
    """Propose every option but sales, which only pay as part of a plan. A bet is of all the bot's gems."""
    options = foresight.stand_ins.options
    list_options(game, board, program, options)
    for index in range(options.count):
        action = options.actions[index]
        if kind_of(action) == Act.BET:
            _propose(foresight, action_of(Act.BET, target_of(action), game.heroes[game.actor].gems))
        elif kind_of(action) != Act.SELL and (kind_of(action) != Act.BUY or game.trades < MOST_TRADES):
            _propose(foresight, action)


@rule
def _strike_out(game: Game, spot: int) -> None:
    found, index = game.destinations, destination_index(game, spot)
    found.count -= 1
    found.spots[index], found.needs[index] = found.spots[found.count], found.needs[found.count]
    found.may_stay, kept = found.may_stay and index > 0, 0
    for place in range(found.sight_count):
        if found.sights[place] != index:
            found.sights[kept] = index if found.sights[place] == found.count else found.sights[place]
            kept += 1
    found.sight_count = kept


@rule
def _certainty(candidate: Candidate, trials: int) -> float:
    """Return a candidate's gain in standard errors."""
    return candidate.gain / sqrt(candidate.squares - candidate.gain * candidate.gain / trials + 1)


@rule
def _narrow(foresight: Foresight, trials: int) -> None:
    """Keep the better half of the challengers, best first. The evidence that they need grows with the trials."""
    candidates, most, kept = foresight.candidates, foresight.count // 2, 0
    while kept < most:
        best = kept + 1
        for index in range(kept + 2, foresight.count):
            best = index if candidates[index].gain > candidates[best].gain else best
        one, other = candidates[kept + 1], candidates[best]
        if other.gain <= _LEAST_GAIN * trials or _certainty(other, trials) < _BEYOND_NOISE * trials / _MOST_TRIALS:
            break
        one.action, other.action = other.action, one.action
        one.gain, other.gain = other.gain, one.gain
        one.squares, other.squares = other.squares, one.squares
        kept += 1
    foresight.count = 1 + kept


@rare_rule
def reconsider(game: Game, board: Board, program: Program, atlas: Atlas, usual: int, foresight: Foresight) -> int:
    """Return the action to take in place of the all-rounder's `usual` one. It leaves the game and its luck as they are.

    The candidates race: each lap doubles the trials and halves the field.
    """
    if game.phase == Phase.FIGHT or game.phase == Phase.FIGHT_WALK or game.round > LAST_ROUND:
        return usual
    tables, stand_ins, seat = foresight.tables, foresight.stand_ins, game.actor
    tables[_KNOWN] = game
    _forget_what_is_hidden(tables[_KNOWN])
    luck = random_word(tables[_KNOWN].dice, game.heroes[seat].whims)

    foresight.count = 0
    _propose(foresight, usual)
    if kind_of(usual) == Act.MOVE:
        tables[_IMAGINED] = tables[_KNOWN]
        for ranked in range(min(game.destinations.count, _DESTINATIONS) - 1):
            _strike_out(tables[_IMAGINED], target_of(foresight.candidates[ranked].action))
            _propose(foresight, choose(tables[_IMAGINED], board, program, atlas, stand_ins))
    else:
        _propose_options(game, board, program, foresight)

    last_round = game.round + (_ROUNDS if carrier_of(game, seat) == NOBODY else _ROUNDS_WITH_A_CARRIER)
    trials = 0
    while foresight.count > 1 and trials < _MOST_TRIALS:
        lap = range(trials, max(2 * trials, _FIRST_TRIALS))
        for trial in lap:
            usual_chance = 0
            for index in range(foresight.count):
                tables[_IMAGINED] = tables[_KNOWN]
                imagined, candidate = tables[_IMAGINED], foresight.candidates[index]
                deal(imagined, luck, trial)
                if game.heroes[seat].knows_secret:
                    imagined.secret_cache = game.secret_cache
                apply(imagined, board, program, candidate.action)
                while imagined.phase != Phase.OVER and imagined.round <= last_round:
                    apply(imagined, board, program, choose(imagined, board, program, atlas, stand_ins))
                chance = chance_to_win(imagined, board, program, atlas, stand_ins.lore, seat, foresight.scores)
                usual_chance = chance if index == 0 else usual_chance
                candidate.gain += chance - usual_chance
                candidate.squares += (chance - usual_chance) ** 2
        trials = lap.stop
        _narrow(foresight, trials)
        if (
            foresight.count == 2
            and trials > _FIRST_TRIALS
            and _certainty(foresight.candidates[1], trials) > _BEYOND_DOUBT
        ):
            break
    return foresight.candidates[1].action if foresight.count > 1 else usual
