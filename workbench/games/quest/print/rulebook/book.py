"""This module puts the sections of the rulebook in order."""

from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook import (
    arena,
    attacks,
    legend,
    movement,
    opening,
    player_aid,
    powers,
    shop_and_caches,
)
from workbench.model.design import Design
from workbench.printing.rulebook import Origin, Rulebook, sections_of


def rulebook(design: Design) -> Rulebook:
    """Write a design's rulebook, with its own values and only the rules that it has in play."""
    play = InPrint(design)
    say = play.say
    sections = sections_of(
        opening.goal(play),
        opening.contents(play),
        opening.set_up(play),
        opening.turn(play),
        movement.walking(play),
        play.railway and movement.railway(play),
        movement.portals(play),
        play.shop and shop_and_caches.shop(play),
        play.caches and shop_and_caches.caches(play),
        powers.heroes(play),
        powers.effects(play),
        attacks.attacks(play),
        play.arena and arena.arena(play),
        legend.legend(play),
    )
    credit = say(
        "Handbook Quest is an unofficial Adventure Time fan work by another author, who has no part in this edition. "
        "Nor have the makers of the cartoon. The wording and the pictures are new, and so are the rules that fill the "
        "gaps in the original."
    )
    subtitle = say.plural("For {n} player", "For {n} players", play.number("game.players"))
    return Rulebook(
        design.name, subtitle, sections, player_aid.player_aid(play), Origin("ooo", say("Handbook Quest"), credit)
    )
