"""Who is ahead in a quest, and which decisions are real choices. Nothing here changes a game or its luck."""

from engine.actions import kind_of, target_of
from engine.compiled import hot_rule, rule
from engine.quest.board import Board
from engine.quest.bots.atlas import CACHES, HOMES, SHOP, Atlas, kit_of, time_to
from engine.quest.bots.characters import TURN
from engine.quest.caches import is_full_cache, may_open_caches
from engine.quest.components import TEAR
from engine.quest.effects import has_done
from engine.quest.events import Event
from engine.quest.layout import Terrain
from engine.quest.legality import Options
from engine.quest.state import GOODS, Act, Game, Hero, Phase
from engine.standings import Standings, note_round, note_turn

# A score is a head start, in the bots' unit of time.
CLEAR_LEAD = 2 * TURN
_AVERAGE_WEALTH = 4 * TURN
_HANDBOOK_AT_HOME = 40 * TURN


@hot_rule
def _wealth(game: Game, hero: Hero) -> int:
    """Gems, and tears and gear at the shop's prices."""
    gems = hero.gems + hero.tears * game.rules.prices[TEAR]
    for item in range(GOODS):
        gems += hero.items[item] * game.rules.prices[item]
    return gems


@rule
def _progress(game: Game, board: Board, atlas: Atlas, seat: int) -> int:
    hero = game.heroes[seat]
    if game.holder != seat and not hero.knows_secret and may_open_caches(game, hero):
        return 0
    kit = kit_of(game, hero)
    if game.holder == seat:
        return max(_HANDBOOK_AT_HOME - time_to(atlas, kit, hero.at, HOMES + seat), _HANDBOOK_AT_HOME // 4)
    if not hero.knows_secret:
        return -time_to(atlas, kit, hero.at, SHOP)
    to_cache = time_to(atlas, kit, hero.at, CACHES + game.secret_cache)
    onward = time_to(atlas, kit, board.caches[game.secret_cache], HOMES + seat)
    return max(_HANDBOOK_AT_HOME - to_cache - onward, _HANDBOOK_AT_HOME // 4)


@rule
def write_scores(game: Game, board: Board, atlas: Atlas, standings: Standings) -> None:
    """Between turns, when no hero is in the arena. Wealth counts against the table's, so no price list skews it."""
    players, total = game.rules.game_players, 1
    for seat in range(players):
        standings.scores[seat] = _wealth(game, game.heroes[seat])
        total += standings.scores[seat]
    time_for_a_gem = _AVERAGE_WEALTH * players / total
    for seat in range(players):
        score = int(standings.scores[seat] * time_for_a_gem) - TURN * game.heroes[seat].skips
        standings.scores[seat] = score + _progress(game, board, atlas, seat)


@rule
def follow(game: Game, board: Board, atlas: Atlas, standings: Standings) -> None:
    """Note the turn that the last action began, and the rounds that it ended."""
    if game.log.count > 0:
        last = game.log.entries[game.log.count - 1]
        if last.event == Event.TURN_BEGAN or last.event == Event.FIGHT_TURN:
            note_turn(standings, last.who)
    while standings.rounds < (game.round if game.phase == Phase.OVER else game.round - 1):
        write_scores(game, board, atlas, standings)
        note_round(standings, CLEAR_LEAD)


@rule
def is_real_choice(game: Game, board: Board, atlas: Atlas, options: Options) -> bool:
    """Whether the decision that is due offers two things worth doing. It does not depend on who decides."""
    if game.phase == Phase.WALK:
        return _has_short_cut(game, board, atlas) if game.holder == game.seat else _count_attractions(game, board) > 1
    if game.phase == Phase.TURN:
        return kind_of(options.actions[options.count - 1]) > Act.ROLL and _has_opportunity(game, options)
    if game.phase == Phase.RIDE:
        return game.destinations.count > 1
    return game.phase == Phase.ANSWER or (game.phase == Phase.BETTING and options.count > 1)


@hot_rule
def _count_attractions(game: Game, board: Board) -> int:
    """The destinations where something happens or can be done: a full cache, the shop, a portal, a station."""
    found, opens, count = game.destinations, may_open_caches(game, game.heroes[game.seat]), 0
    for index in range(int(found.may_stay), found.count):
        spot = found.spots[index]
        terrain = board.terrain[spot]
        if terrain >= Terrain.STATION:
            count += terrain != Terrain.HOME and (terrain != Terrain.STATION or board.station_count > 0)
        elif opens:
            count += is_full_cache(game, board, spot)
    return count


@hot_rule
def _has_short_cut(game: Game, board: Board, atlas: Atlas) -> bool:
    """Whether a carrier who cannot get home yet may walk on, or gain time by a station or a portal."""
    found, hero, home, has_one = game.destinations, game.heroes[game.seat], HOMES + game.seat, False
    kit = kit_of(game, hero)
    for index in range(int(found.may_stay), found.count):
        spot = found.spots[index]
        if board.terrain[spot] == Terrain.HOME:
            return False
        if board.terrain[spot] == Terrain.PORTAL or (board.terrain[spot] == Terrain.STATION and board.station_count):
            has_one |= time_to(atlas, kit, board.landing[spot], home) < time_to(atlas, kit, hero.at, home)
    return has_one and found.count > 1


@rule
def _has_opportunity(game: Game, options: Options) -> bool:
    """Something besides walking and ending the turn that can gain anything. A visit to the shop counts once."""
    for index in range(options.count):
        act, target = kind_of(options.actions[index]), target_of(options.actions[index])
        if act == Act.SHOOT or act == Act.ROB:
            gains = game.holder == target or game.heroes[target].gems > 0
        elif act == Act.BUY or act == Act.ASK:
            gains = game.trades == 0 and has_done(game, Act.MOVE)
        elif act == Act.DUEL:
            gains = game.heroes[game.seat].gems > 0
        else:
            gains = act == Act.BOARD or act == Act.ARREST
        if gains:
            return True
    return False
