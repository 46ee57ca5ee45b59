"""This module puts the sections of the rulebook in order."""

from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook import abilities, fights, opening, phases, player_aid, the_table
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
        the_table.measuring(play),
        play.warriors and phases.healing(play),
        play.magic and phases.magic(play),
        play.warriors and phases.manoeuvre(play),
        play.shots and fights.shooting(play),
        play.melee and fights.melee(play),
        play.machines and phases.machines(play),
        play.artifacts and phases.artifacts(play),
        abilities.abilities(play),
        opening.own_armies(play),
        the_table.legend(play),
    )
    credit = say(
        "Fantasy Skirmish follows “Legend”, an unofficial fan work for Fantasy Battles by another author, who has no "
        "part in this edition. Nor have the makers of that game. The wording, the armies, the cards and the pictures "
        "are new, and so are the rules that fill the gaps in the original."
    )
    subtitle = say.plural("For {n} player", "For {n} players", 2)
    return Rulebook(
        design.name, subtitle, sections, player_aid.player_aid(play), Origin("legend", say("Fantasy Skirmish"), credit)
    )
