"""This module puts the sections of the rulebook in order."""

from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.print.rulebook import fights, movement, opening, player_aid, shop_and_caches
from workbench.model.design import Design
from workbench.printing.rulebook import Rulebook


def rulebook(design: Design) -> Rulebook:
    """Write a design's rulebook, with its own values and only the rules that it has in play."""
    play = InPlay(design)
    sections = (
        opening.goal(play),
        opening.contents(play),
        opening.set_up(play),
        opening.turn(play),
        movement.walking(play),
        play.railway and movement.railway(play),
        (play.portals or play.worlds) and movement.portals(play),
        shop_and_caches.shop(play),
        shop_and_caches.caches(play),
        fights.attacks(play),
        play.arena and fights.arena(play),
        opening.legend(play),
        opening.ABOUT,
    )
    subtitle = f"{design.game.title}, for {play.number('game.players')} players"
    return Rulebook(design.name, subtitle, tuple(each for each in sections if each), player_aid.player_aid(play))
