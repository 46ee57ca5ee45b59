"""This module estimates who is ahead in a quest. Nothing here changes a game or its luck."""

from engine.common.dice import D6
from engine.common.standings import Standings, note_round, note_turn
from engine.quest.board import Board
from engine.quest.bots.atlas import CACHES, HOMES, SHOP, Atlas, route_in_seat, time_to
from engine.quest.bots.characters import TURN
from engine.quest.events import Event
from engine.quest.numbering import TEAR
from engine.quest.rules.caches import may_open_caches
from engine.quest.state import NOBODY, Game, Hero, Phase
from engine.runtime.compiled import hot_rule, rule

# A score is a head start, in the bots' unit of time. The weights were fitted to who wins among all-rounders.
CLEAR_LEAD = 2 * TURN
CERTAIN = 10_000
_DOUBLES_THE_ODDS = 3 * TURN
_AVERAGE_WEALTH = 5 * TURN // 4
_WON = 100 * TURN


@hot_rule
def _wealth(game: Game, hero: Hero) -> int:
    """Return a hero's gems, plus their tears and gear at the shop's prices."""
    gems = hero.gems + hero.tears * game.rules.prices[TEAR]
    for item in range(game.rules.item_count):
        gems += hero.items[item] * game.rules.prices[item]
    return gems


@rule
def _handbook_worth(time_to_win: int) -> int:
    """Value the handbook: 14 turns at the door, but 4 when 12 turns from home, as it is then likely to be stolen."""
    return 70 * TURN * TURN // (time_to_win + 5 * TURN)


@hot_rule
def _progress(game: Game, board: Board, atlas: Atlas, seat: int, route: int) -> int:
    """Score a hero's quest: carrying the handbook, chasing it, knowing the secret, or still bound for the shop."""
    hero = game.heroes[seat]
    if game.holder != NOBODY:
        carrier, door = game.heroes[game.holder], HOMES + game.holder
        time_left = time_to(atlas, route_in_seat(game, atlas, game.holder), carrier.at, door) + TURN * carrier.skips
        if game.holder == seat:
            return _handbook_worth(time_left)
        late = time_to(atlas, route, hero.at, door) * 3 // 4 + TURN * hero.skips - time_left
        return (min(hero.reach, D6) * TURN - min(max(late, -3 * TURN), 6 * TURN)) // 2
    if hero.knows_secret:
        to_cache = time_to(atlas, route, hero.at, CACHES + game.secret_cache)
        return _handbook_worth(to_cache + time_to(atlas, route, board.caches[game.secret_cache], HOMES + seat))
    return 0 if may_open_caches(game, hero) else -time_to(atlas, route, hero.at, SHOP) // 2


@hot_rule
def write_scores(game: Game, board: Board, atlas: Atlas, scores: list[int]) -> None:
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
        means = int(scores[seat] * time_for_a_gem) - atlas.hop[route] - TURN * hero.skips
        scores[seat] = means + _progress(game, board, atlas, seat, route)


@rule
def chance_to_win(game: Game, board: Board, atlas: Atlas, seat: int, scores: list[int]) -> int:
    """Return a seat's chance out of CERTAIN: an estimate from the scores, unless the game is over."""
    if game.phase == Phase.OVER:
        return CERTAIN if game.winner == seat else 0
    write_scores(game, board, atlas, scores)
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
def follow_standings(game: Game, board: Board, atlas: Atlas, standings: Standings) -> None:
    """Note the turn that the last action began, and the rounds that it ended."""
    if game.log.count > 0:
        last = game.log.entries[game.log.count - 1]
        if last.event == Event.TURN_BEGAN or last.event == Event.FIGHT_TURN:
            note_turn(standings, last.who)
    while standings.rounds < (game.round if game.phase == Phase.OVER else game.round - 1):
        write_scores(game, board, atlas, standings.scores)
        if game.winner != NOBODY:
            standings.scores[game.winner] = _WON
        note_round(standings, CLEAR_LEAD)
