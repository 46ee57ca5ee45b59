"""This module judges which decisions are real choices. Nothing here changes a game or its luck."""

from engine.common.actions import kind_of, target_of
from engine.quest.board import Board
from engine.quest.bots.atlas import HOMES, Atlas, route_in_seat, time_to
from engine.quest.bots.minds import Lore
from engine.quest.layout import NOWHERE, Terrain
from engine.quest.movement.moves import kind_entered
from engine.quest.numbering import FIRST_CELL
from engine.quest.rules.caches import fullness, may_open_caches
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options
from engine.quest.state import Act, Game, Phase
from engine.runtime.compiled import hot_rule

_STATION = int(Terrain.STATION)
_WAYS_AND_SHOP = 1 << Terrain.PORTAL | 1 << Terrain.WAY_BACK | 1 << Terrain.SHOP


@hot_rule
def is_real_choice(game: Game, board: Board, atlas: Atlas, lore: Lore, options: Options) -> bool:
    """Return whether the decision that is due offers two things worth doing. It does not depend on who decides."""
    if game.phase == Phase.WALK and game.holder == game.seat:
        return _has_short_cut(game, board, atlas)
    if game.phase == Phase.WALK:
        return _count_attractions(game, board, lore) > 1
    if game.phase == Phase.TURN:
        return kind_of(options.actions[options.count - 1]) > Act.ROLL and _has_opportunity(game, options)
    if game.phase == Phase.RIDE:
        return game.destinations.count > 1
    return game.phase != Phase.FIGHT and game.phase != Phase.FIGHT_WALK and options.count > 1


@hot_rule
def _count_attractions(game: Game, board: Board, lore: Lore) -> int:
    """Count the destinations that offer something: a full cache, the shop, a portal, a station, a link, a sentence."""
    found, opens, count = game.destinations, int(may_open_caches(game, game.heroes[game.seat])), 0
    attractive = _WAYS_AND_SHOP | int(board.station_count > 0) << _STATION
    for place in range(found.sight_count):
        spot, speaks = found.spots[found.sights[place]], False
        if lore.has_detours:
            kind = kind_entered(board, found, spot)
            speaks = board.link[spot] != NOWHERE or (kind != NOWHERE and game.rules.triggers[FIRST_CELL + kind] != 0)
        count += (attractive >> board.terrain[spot] & 1) | (opens & fullness(game, board, spot)) | int(speaks)
    return count


@hot_rule
def _has_short_cut(game: Game, board: Board, atlas: Atlas) -> bool:
    """Return whether a carrier who cannot get home yet may walk on, or gain time by a station or a portal."""
    found, hero, home, has_one = game.destinations, game.heroes[game.seat], HOMES + game.seat, False
    route = route_in_seat(game, atlas, game.seat)
    for place in range(found.sight_count):
        spot = found.spots[found.sights[place]]
        if board.terrain[spot] == Terrain.HOME:
            return False
        if board.terrain[spot] == Terrain.PORTAL or (board.terrain[spot] == Terrain.STATION and board.station_count):
            has_one |= time_to(atlas, route, board.landing[spot], home) < time_to(atlas, route, hero.at, home)
    return has_one and found.count > 1


@hot_rule
def _has_opportunity(game: Game, options: Options) -> bool:
    """Return whether anything besides walking and ending the turn can gain. A visit to the shop counts once."""
    for index in range(options.count):
        act, target = kind_of(options.actions[index]), target_of(options.actions[index])
        if act == Act.SHOOT or act == Act.ROB:
            gains = game.holder == target or game.heroes[target].gems > 0
        elif act == Act.BUY or act == Act.ASK:
            gains = game.trades == 0 and has_done(game, Act.MOVE)
        elif act == Act.DUEL:
            gains = game.heroes[game.seat].gems > 0
        else:
            gains = act == Act.BOARD or act == Act.ARREST or act == Act.USE
        if gains:
            return True
    return False
