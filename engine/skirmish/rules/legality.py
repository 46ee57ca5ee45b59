"""This module says which actions are legal now, and why the others are not."""

from dataclasses import dataclass
from typing import Annotated

from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity
from engine.skirmish.board import CELLS, NOWHERE, Board
from engine.skirmish.components import MAX_ARMY, MAX_CARD_KINDS
from engine.skirmish.parameters import MAX_GROUP
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.destinations import destination_index, prefetch_moves
from engine.skirmish.rules.effects import first_on, has_acted, why_not_own
from engine.skirmish.rules.healing import why_not_heal
from engine.skirmish.rules.magic import card_at_work, whom_to_pick, why_not_aim, why_not_cast
from engine.skirmish.rules.melee import foe_toward, leads_attack, why_cannot_attack, why_no_foe
from engine.skirmish.rules.moving import is_to_act, place_in_party, why_not_leave, why_not_select
from engine.skirmish.rules.shooting import is_in_range, why_cannot_fire, why_no_target
from engine.skirmish.state import NOBODY, Act, Game, Phase, Wait

_MOST_OPTIONS = max(CELLS + MAX_GROUP, MAX_CARD_KINDS * MAX_ARMY + 1)


@dataclass(slots=True)
class Options:
    """`Options` lists the legal actions. Where any of a unit's figures may name it, only its first is listed."""

    count: int
    actions: Annotated[list[int], Capacity(_MOST_OPTIONS)]


@rule
def may_end(game: Game) -> bool:
    """Return whether END is legal now.

    Moving, shooting and casting may be left undone; rolls, fights and a unit for a roll that was made may not.
    """
    if game.wait == Wait.ROLL or game.wait == Wait.SELECT:
        return game.wait == (Wait.ROLL if game.phase == Phase.MANOEUVRE else Wait.SELECT)
    return game.wait == Wait.CAST or game.wait == Wait.SHOOT


@rule
def awaits_destination(game: Game) -> bool:
    """Return whether a cell must be chosen: for a move, a flight, or a figure that has to make room."""
    return game.wait == Wait.MOVE or game.wait == Wait.FLEE or game.wait == Wait.PLACE


def why_not(game: Game, board: Board, action: int) -> Refusal:
    """Return why a person's or script's action is not legal. `list_options` asks the same questions."""
    target, other = target_of(action), amount_of(action)
    match game.wait, kind_of(action):
        case _, Act.END if may_end(game):
            return Refusal.NONE
        case _, Act.MOVE if awaits_destination(game):
            return Refusal.NOT_A_DESTINATION if destination_index(game, target) == NOWHERE else Refusal.NONE
        case (Wait.ROLL, Act.ROLL) | (Wait.DRAW, Act.DRAW) | (Wait.CONTINUE, Act.CONTINUE):
            return Refusal.NONE
        case Wait.HEAL, Act.HEAL:
            return why_not_heal(game, target)
        case Wait.CAST, Act.CAST:
            return why_not_cast(game, other, target)
        case Wait.PICK, Act.PICK:
            return why_not_aim(game, whom_to_pick(game), target)
        case Wait.SELECT, Act.SELECT:
            return why_not_select(game, target)
        case Wait.MOVE, Act.LEAVE:
            return why_not_leave(game, target)
        case Wait.FALL, Act.FALL:
            return Refusal.NOT_IN_UNIT if place_in_party(game, target) == NOWHERE else Refusal.NONE
        case Wait.SHOOT, Act.SHOOT:
            return why_cannot_fire(game, board, other) or why_no_target(game, board, game.figures[other], target)
        case Wait.FIGHT, Act.FIGHT:
            return why_cannot_attack(game, other) or why_no_foe(game, board, other, target)
        case Wait.GIVE, Act.GIVE:
            return why_not_own(game, target)
    return Refusal.NOT_NOW


def legal_actions(game: Game, board: Board) -> list[int]:
    """Return every legal action as a list, for uncompiled callers."""
    options = Options(0, [0] * _MOST_OPTIONS)
    list_options(game, board, options)
    return options.actions[: options.count]


@rule
def _offer(options: Options, is_legal: bool, act: int, target: int, amount: int) -> None:
    if is_legal:
        options.actions[options.count] = action_of(act, target, amount)
        options.count += 1


@hot_rule
def _leads_unit(game: Game, number: int) -> bool:
    """Return whether no figure before it in its group could be selected too."""
    member = first_on(game, game.figures[number].cell)
    while member != number and has_acted(game, member):
        member = game.figures[member].next
    return member == number


@hot_rule
def list_options(game: Game, board: Board, options: Options) -> None:
    """Fill `options` with the legal actions."""
    options.count = 0
    party = game.party
    if awaits_destination(game):
        for index in range(game.destinations.count):
            _offer(options, True, Act.MOVE, game.destinations.cells[index], 0)
    if game.wait == Wait.MOVE or game.wait == Wait.FALL:
        for place in range(party.size):
            _offer(options, party.size > 1, Act.LEAVE if game.wait == Wait.MOVE else Act.FALL, party.members[place], 0)
    elif game.wait == Wait.ROLL or game.wait == Wait.DRAW:
        _offer(options, True, Act.ROLL if game.wait == Wait.ROLL else Act.DRAW, 0, 0)
    elif game.wait == Wait.SHOOT:
        _list_shots(game, board, options)
    elif game.wait == Wait.CAST:
        _list_spells(game, options)
    elif game.wait == Wait.PICK:
        for target in range(game.sides[1].stop):
            if why_not_aim(game, whom_to_pick(game), target) == Refusal.NONE:
                _offer(options, _is_own_target(game, card_at_work(game), target), Act.PICK, target, 0)
    elif game.wait == Wait.CONTINUE:
        _offer(options, True, Act.CONTINUE, 0, 0)
    elif game.wait == Wait.SELECT:
        _list_units(game, board, options)
    else:
        _list_by_figure(game, board, options)
    _offer(options, may_end(game), Act.END, 0, 0)


@hot_rule
def _list_units(game: Game, board: Board, options: Options) -> None:
    for number in range(game.sides[game.side].first, game.sides[game.side].stop):
        if is_to_act(game, number):
            _offer(options, _leads_unit(game, number), Act.SELECT, number, 0)
            prefetch_moves(game, board, number, 0 if game.phase == Phase.GUNS else game.roll)


@hot_rule
def _list_by_figure(game: Game, board: Board, options: Options) -> None:
    for number in range(game.sides[game.side].first, game.sides[game.side].stop):
        if game.wait == Wait.HEAL:
            _offer(options, why_not_heal(game, number) == Refusal.NONE, Act.HEAL, number, 0)
        elif game.wait == Wait.GIVE:
            _offer(options, why_not_own(game, number) == Refusal.NONE, Act.GIVE, number, 0)
        elif game.wait == Wait.FIGHT and leads_attack(game, number):
            for way in range(8):
                foe = foe_toward(game, board, number, way)
                _offer(options, foe != NOBODY, Act.FIGHT, foe, number)


@hot_rule
def _list_shots(game: Game, board: Board, options: Options) -> None:
    for place in range(game.party.size):
        shooter = game.party.members[place]
        if why_cannot_fire(game, board, shooter) == Refusal.NONE:
            for target in range(game.sides[1 - game.side].first, game.sides[1 - game.side].stop):
                if is_in_range(game, board, game.figures[shooter], target):
                    is_legal = why_no_target(game, board, game.figures[shooter], target) == Refusal.NONE
                    _offer(options, is_legal, Act.SHOOT, target, shooter)


@hot_rule
def _list_spells(game: Game, options: Options) -> None:
    for card in range(game.rules.magic_kinds):
        aimed = game.sides[game.side ^ game.rules.magic_aims[card]]
        for target in range(aimed.first, aimed.stop if game.sides[game.side].hand[card] else 0):
            if why_not_cast(game, card, target) == Refusal.NONE:
                _offer(options, _is_own_target(game, card, target), Act.CAST, target, card)


@hot_rule
def _is_own_target(game: Game, card: int, target: int) -> bool:
    """Return whether a figure is listed as a card's target. A shot picks a member; all else falls on the unit."""
    is_shot = game.rules.magic_dice[card] > 0 and game.figures[target].side != game.side
    return is_shot or first_on(game, game.figures[target].cell) == target
