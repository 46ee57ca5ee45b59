"""This module runs the arena, from the call to a fight to its end (Q11). What the bets pay is in `payouts`."""

from engine.common.decks import NO_CARD, draw, put_under, take
from engine.common.log import note
from engine.quest.board import Board, distance
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import list_walks
from engine.quest.numbering import FIRST_OPPONENT
from engine.quest.refusals import Refusal
from engine.quest.rules.combat import fire, is_rival, why_no_line_of_fire
from engine.quest.rules.effects import add_gems, add_tears, has_done, put, seat_after, why_not_end
from engine.quest.rules.payouts import settle_bets
from engine.quest.rules.possessions import add_up_bonuses, arm_for_arena, meet
from engine.quest.rules.walking import roll_steps
from engine.quest.state import ANY_OPPONENT, NOBODY, OPPONENT, Act, Game, Phase
from engine.runtime.compiled import hot_rule, rare_rule, rule


@rule
def why_not_duel(game: Game, board: Board, other: int) -> Refusal:
    """Return why the hero may not challenge this rival (Q11.1, Q2.3)."""
    if not is_rival(game, other):
        return Refusal.NO_SUCH_RIVAL
    hero, rival = game.heroes[game.seat], game.heroes[other]
    if board.city[hero.at] == NOWHERE or board.city[hero.at] != board.city[rival.at]:
        return Refusal.NOT_IN_ONE_CITY
    if hero.skips > 0 or rival.skips > 0:
        return Refusal.HAS_TURNS_TO_SKIP
    return Refusal.ALREADY_CHALLENGED if game.challenged >> other & 1 else Refusal.NONE


@rule
def challenge(game: Game, other: int) -> None:
    """Call a rival to a duel, and wait for their answer."""
    game.challenged |= 1 << other
    note(game.log, Event.CHALLENGED, game.seat, other, 0, 0)
    game.actor = other
    game.phase = Phase.ANSWER


@rule
def refuse(game: Game) -> None:
    """Turn a duel down, after which the challenger's turn goes on."""
    note(game.log, Event.REFUSED, game.actor, game.seat, 0, 0)
    game.actor = game.seat
    game.phase = Phase.TURN


@rare_rule
def call_war_king(game: Game) -> None:
    """Match the hero against the opponent that is due, which is the deck's top card unless it was named (Q11.1)."""
    card, game.opponent_due = game.opponent_due, NO_CARD
    if card == ANY_OPPONENT:
        card = draw(game.opponents)
    else:
        take(game.opponents, card)
    game.heroes[OPPONENT].thing = FIRST_OPPONENT + card
    game.heroes[OPPONENT].tears = game.rules.opponent_tears[card]
    add_up_bonuses(game, OPPONENT, False)
    open_betting(game, OPPONENT, card)


@rule
def open_betting(game: Game, other: int, opponent_card: int) -> None:
    """Name the fighters and open the bets, which go round from the hero whose turn it is (Q11.2)."""
    game.fight.fighters[0] = game.seat
    game.fight.fighters[1] = other
    game.fight.opponent_card = opponent_card
    note(game.log, Event.FIGHT_CALLED, game.seat, other, opponent_card, game.heroes[game.seat].at)
    game.actor = game.seat
    game.phase = Phase.BETTING


@rule
def is_fighter(game: Game, seat: int) -> bool:
    """Return whether this seat is one of the two in the current fight."""
    return seat == game.fight.fighters[0] or seat == game.fight.fighters[1]


@hot_rule
def foe_of(game: Game, fighter: int) -> int:
    """Return the seat of the other fighter."""
    return game.fight.fighters[0] + game.fight.fighters[1] - fighter


@rule
def why_not_bet(game: Game, fighter: int, gems: int) -> Refusal:
    """Return why the actor may not stake these gems on this fighter (Q11.2)."""
    if not is_fighter(game, fighter):
        return Refusal.NOT_A_FIGHTER
    if is_fighter(game, game.actor) and fighter != game.actor:
        return Refusal.BET_AGAINST_SELF
    if gems < 1:
        return Refusal.NO_AMOUNT
    return Refusal.NONE if gems <= game.heroes[game.actor].gems else Refusal.TOO_FEW_GEMS


@rare_rule
def bet(game: Game, board: Board, fighter: int, gems: int) -> None:
    """Take the actor's bet (Q11.2). A stake of 0 is a pass. The fight begins after the last hero."""
    bettor = game.heroes[game.actor]
    add_gems(bettor, -gems)
    bettor.stake = gems
    bettor.backs = fighter
    if gems > 0:
        note(game.log, Event.BET, game.actor, fighter, gems, 0)
    game.actor = seat_after(game, game.actor)
    if game.actor == game.seat:
        _enter_arena(game, board)


@rule
def starting_cell(side: int, width: int, height: int) -> int:
    """Return where a fighter starts, counted in reading order (Q11.4).

    One has the middle of the first column, and the other the cell opposite through the centre.
    """
    first = (height - 1) // 2 * width
    return first if side == 0 else width * height - 1 - first


@rule
def _enter_arena(game: Game, board: Board) -> None:
    for side in range(2):
        seat = game.fight.fighters[side]
        game.fight.came_from[side] = game.heroes[seat].at
        game.fight.came_with[side] = game.heroes[seat].tears
        put(game, board, seat, board.arena_start + starting_cell(side, game.rules.arena_width, game.rules.arena_height))
        arm_for_arena(game, seat)
    game.fight.round = 1
    note(game.log, Event.FIGHT_BEGAN, game.seat, game.fight.fighters[1], 0, 0)
    _begin_fight_turn(game, game.seat)


@rule
def _begin_fight_turn(game: Game, fighter: int) -> None:
    game.actor = fighter
    game.done = 0
    game.phase = Phase.FIGHT
    note(game.log, Event.FIGHT_TURN, fighter, game.fight.round, 0, 0)


@hot_rule
def why_no_shot_from(game: Game, board: Board, cell: int) -> Refusal:
    """Return why the actor could not hit the foe from a cell. Each hero has the arena's sword (Q11.3)."""
    foe = game.heroes[foe_of(game, game.actor)]
    return why_no_line_of_fire(board, cell, foe.at, game.heroes[game.actor].reach)


@rule
def why_not_fight(game: Game, board: Board, act: int, target: int) -> Refusal:
    """Return why a fighter may not take this action.

    A fighter walks and shoots as in any turn (Q11.3). An opponent shoots if it can, and else walks (Q11.1).
    """
    has_shot = why_no_shot_from(game, board, game.heroes[game.actor].at)
    if act == Act.SHOOT:
        if target != foe_of(game, game.actor):
            return Refusal.NO_SUCH_RIVAL
        return Refusal.ALREADY_DONE if has_done(game, Act.SHOOT) else has_shot
    if act != Act.ROLL and act != Act.END:
        return Refusal.NOT_NOW
    if act == Act.ROLL and has_done(game, Act.MOVE):
        return Refusal.ALREADY_DONE
    if game.actor == OPPONENT:
        if has_shot == Refusal.NONE and (act == Act.ROLL or not has_done(game, Act.SHOOT)):
            return Refusal.OPPONENT_MUST_SHOOT
        if act == Act.END and game.done == 0:
            return Refusal.OPPONENT_MUST_WALK
    return why_not_end(game) if act == Act.END else Refusal.NONE


@hot_rule
def gap_to_foe(game: Game, board: Board, cell: int) -> int:
    """Return the measure by which an opponent walks (Q11.1). A cell with a shot comes before the nearest one."""
    steps = distance(board, cell, game.heroes[foe_of(game, game.actor)].at)
    if steps <= game.heroes[game.actor].reach and why_no_shot_from(game, board, cell) == Refusal.NONE:
        return 0
    return 1 + steps


@rule
def roll_in_arena(game: Game, board: Board) -> None:
    """Roll for a fighter's walk. Items are set aside, the handbook too (Q11.3)."""
    fighter, pips = game.heroes[game.actor], roll_steps(game, board)
    note(game.log, Event.ROLLED, game.actor, pips, 0, 0)
    list_walks(board, fighter.at, NOWHERE, fighter.movement, pips, game.destinations)
    if game.actor == OPPONENT:
        _keep_closest(game, board)
    game.phase = Phase.FIGHT_WALK


@hot_rule
def _keep_closest(game: Game, board: Board) -> None:
    found = game.destinations
    least, kept = 0, 0
    for index in range(found.count):
        gap = gap_to_foe(game, board, found.spots[index])
        if kept == 0 or gap < least:
            least, kept = gap, 0
        if gap == least:
            found.spots[kept] = found.spots[index]
            kept += 1
    found.count = kept


@rule
def shoot_in_arena(game: Game, board: Board) -> None:
    """Shoot at the foe, and end the fight at their last tear. Nobody becomes wanted or is knocked out (Q11.4)."""
    fighter, foe = game.heroes[game.actor], foe_of(game, game.actor)
    cells, rules = distance(board, fighter.at, game.heroes[foe].at), game.rules
    damage = rules.damages[fighter.thing] if cells <= rules.ranges[fighter.thing] else 0
    has_sword = game.actor != OPPONENT and cells <= rules.arena_range
    fire(game, foe, NOWHERE, max(damage, 0) if has_sword else damage)
    if game.heroes[foe].tears == 0:
        note(game.log, Event.FIGHT_WON, game.actor, foe, game.fight.round, 0)
        _leave_arena(game, board, game.actor)


@rule
def end_fight_turn(game: Game, board: Board) -> None:
    """Hand the turn to the other fighter, or declare the fight void at its round limit (Q11.5)."""
    if game.actor == game.seat:
        _begin_fight_turn(game, game.fight.fighters[1])
    elif game.fight.round < game.rules.arena_max_rounds:
        game.fight.round += 1
        _begin_fight_turn(game, game.seat)
    else:
        note(game.log, Event.FIGHT_VOID, game.seat, game.actor, game.fight.round, 0)
        _leave_arena(game, board, NOBODY)


@rare_rule
def _leave_arena(game: Game, board: Board, winner: int) -> None:
    """Settle the bets and send the fighters back (Q11.5). With NOBODY for a winner the fight is void."""
    settle_bets(game, winner, NOBODY if winner == NOBODY else foe_of(game, winner))
    for side in range(2):
        seat = game.fight.fighters[side]
        put(game, board, seat, game.fight.came_from[side])
        add_up_bonuses(game, seat, True)
        if seat != winner or game.rules.arena_heal_winner:
            add_tears(game.heroes[seat], game.fight.came_with[side] - game.heroes[seat].tears)
    if game.fight.opponent_card != NO_CARD:
        put_under(game.opponents, game.fight.opponent_card)
        if winner == game.seat:
            meet(game, FIRST_OPPONENT + game.fight.opponent_card)
    game.actor = game.seat
    game.phase = Phase.TURN
    game.turn_over = True
