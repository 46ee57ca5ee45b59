"""This module puts the sections of the rulebook in order."""

from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.print.rulebook import fights, opening, phases, player_aid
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
        opening.measuring(play),
        play.warriors and phases.healing(play),
        play.magic and phases.magic(play),
        play.warriors and phases.manoeuvre(play),
        play.shots and fights.shooting(play),
        play.melee and fights.melee(play),
        play.machines and phases.machines(play),
        play.artifacts and phases.artifacts(play),
        opening.legend(play),
        opening.ABOUT,
    )
    subtitle = f"{design.game.title}, for 2 players"
    return Rulebook(design.name, subtitle, tuple(each for each in sections if each), player_aid.player_aid(play))
