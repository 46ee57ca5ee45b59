"""This module estimates who is ahead in a quest. Nothing here changes a game or its luck."""

from engine.abilities.program import Program
from engine.common.dice import D6
from engine.common.standings import Standings, note_round, note_turn
from engine.quest.board import Board
from engine.quest.bots.aims import way_to
from engine.quest.bots.atlas import CACHES, HOMES, SHOP, UNREACHABLE, Atlas, route_in_seat, time_to
from engine.quest.bots.minds import Lore
from engine.quest.bots.weights import TURN
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.numbering import TEAR
from engine.quest.rules.caches import may_open_caches
from engine.quest.state import NOBODY, Game, Hero, Phase
from engine.runtime.compiled import hot_rule, rare_rule, rule

# A score is a head start, in the bots' unit of time. The weights were fitted to who wins among all-rounders.
CLEAR_LEAD = 2 * TURN
CERTAIN = 10_000
_DOUBLES_THE_ODDS = 3 * TURN
_AVERAGE_WEALTH = 5 * TURN // 4
_GEAR_SHARE = 0.2  # of what an item saves over a whole game
_WON = 1_000_000 * TURN


@hot_rule
def _wealth(game: Game, hero: Hero) -> int:
    """Return a hero's gems and tears. What their gear would fetch counts by half, as it takes a trip to the shop."""
    return hero.gems + hero.tears * game.rules.prices[TEAR] + hero.resale // 2


@hot_rule
def _gear(game: Game, lore: Lore, hero: Hero) -> int:
    """Score a hero's items by what they do, whatever they cost."""
    worth = 0  # in whole numbers, which the processor may add up several at a time
    for item in range(game.rules.item_count):
        worth += int(lore.items[item]) * min(hero.items[item], 1)
    return int(worth * _GEAR_SHARE)


@rule
def _nearness(time_to_win: int) -> int:
    """Value being about to win: 14 turns at the door, but 4 when 12 turns away, as much can still go wrong."""
    return 70 * TURN * TURN // (time_to_win + 5 * TURN)


@hot_rule
def _handbook_progress(game: Game, board: Board, atlas: Atlas, seat: int, route: int) -> int:
    """Score a hero's quest: carrying the handbook, chasing it, knowing the secret, or still bound for the shop."""
    hero = game.heroes[seat]
    if game.holder != NOBODY:
        carrier, door = game.heroes[game.holder], HOMES + game.holder
        time_left = time_to(atlas, route_in_seat(game, atlas, game.holder), carrier.at, door) + TURN * carrier.skips
        if game.holder == seat:
            return _nearness(time_left)
        late = time_to(atlas, route, hero.at, door) * 3 // 4 + TURN * hero.skips - time_left
        return (min(hero.reach, D6) * TURN - min(max(late, -3 * TURN), 6 * TURN)) // 2
    if hero.knows_secret:
        to_cache = time_to(atlas, route, hero.at, CACHES + game.secret_cache)
        return _nearness(to_cache + time_to(atlas, route, board.caches[game.secret_cache], HOMES + seat))
    return 0 if may_open_caches(game, hero) else -time_to(atlas, route, hero.at, SHOP) // 2


@rare_rule
def _other_progress(game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, seat: int, route: int) -> int:
    """Score the nearest of a hero's other goals. Without a handbook to upset the race, every turn of it counts."""
    least = UNREACHABLE
    for goal in range(game.rules.goal_count):
        if goal != lore.handbook_goal:
            least = min(least, way_to(game, board, program, atlas, lore, seat, game.heroes[seat].at, route, goal)[0])
    return _nearness(least) - (least // 3 if lore.handbook_goal == NOWHERE else 0)


@hot_rule
def write_scores(game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, scores: list[int]) -> None:
    """Score every seat, between turns, when no hero is in the arena.

    Wealth counts against the table's, so no price list skews it.
    """
    players, total = game.rules.game_players, 1
    for seat in range(players):
        scores[seat] = _wealth(game, game.heroes[seat])
        total += scores[seat]
    time_for_a_gem = _AVERAGE_WEALTH * players / total
    for seat in range(players):
        hero = game.heroes[seat]
        route = route_in_seat(game, atlas, seat)
        score = int(scores[seat] * time_for_a_gem) + _gear(game, lore, hero) - atlas.hop[route] - TURN * hero.skips
        if lore.handbook_goal != NOWHERE:
            score += _handbook_progress(game, board, atlas, seat, route)
        if lore.handbook_goal == NOWHERE or game.rules.goal_count > 1:
            score += _other_progress(game, board, program, atlas, lore, seat, route)
        scores[seat] = score


@rare_rule
def chance_to_win(
    game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, seat: int, scores: list[int]
) -> int:
    """Return a seat's chance out of CERTAIN: an estimate from the scores, unless the game is over."""
    if game.phase == Phase.OVER:
        return CERTAIN if game.winner == seat else 0
    write_scores(game, board, program, atlas, lore, scores)
    best, own, total = scores[0], 0, 0
    for other in range(game.rules.game_players):
        best = max(best, scores[other])
    for other in range(game.rules.game_players):
        # Powers of 2 joined by straight lines: whole numbers come out the same on every machine.
        halvings, rest = divmod(best - scores[other], _DOUBLES_THE_ODDS)
        odds = (2 * _DOUBLES_THE_ODDS - rest) << 16 >> min(halvings, 32)
        own = odds if other == seat else own
        total += odds
    return CERTAIN * own // total


@hot_rule
def follow_standings(
    game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, standings: Standings
) -> None:
    """Note the turn that the last action began, and the rounds that it ended."""
    if game.log.count > 0:
        last = game.log.entries[game.log.count - 1]
        if last.event == Event.TURN_BEGAN or last.event == Event.FIGHT_TURN:
            note_turn(standings, last.who)
    while standings.rounds < (game.round if game.phase == Phase.OVER else game.round - 1):
        write_scores(game, board, program, atlas, lore, standings.scores)
        if game.winner != NOBODY:
            standings.scores[game.winner] = _WON
        note_round(standings, CLEAR_LEAD)
