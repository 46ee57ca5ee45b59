"""This module writes the general rules of those abilities that the design's figures and cards have."""

from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook.rolls import toughness_words
from workbench.printing.rulebook import Section, listing, paragraph, section


def abilities(play: InPrint) -> Section:
    """Write the section on what cards say besides their numbers."""
    say, traits, auras, blasts, explosions = play.say, play.traits, play.auras, play.blasts, play.explosions
    return section(
        say("Abilities"),
        listing(
            (any(each.steps for each in traits) or "steps" in play.lent)
            and paragraph(
                say("Extra steps"),
                say("are added to the roll to move."),
                play.groups and say("A group adds the least that any of its movers has."),
                play.warriors and say("They never lengthen a flight from a melee."),
            ),
            any(each.flies and getattr(each, "kind", "") != "gun" for each in traits)
            and paragraph(
                say("A figure that flies"),
                say("passes over everything, and must end on a cell where it may stand. It still fights in a melee."),
                play.groups and say("A group flies only if all its movers do."),
            ),
            play.tough_warriors
            and paragraph(say("Tough warriors."), toughness_words(play), say("Keep count with markers.")),
            (auras or explosions)
            and paragraph(say("“Within so many steps”"), say("counts a diagonal as one step, and nothing blocks it.")),
            auras
            and paragraph(
                say("A bonus for those nearby"),
                say("works while its owner stands, and only for others. Equal ones do not add up."),
            ),
            (auras or play.spells) and say("Armour, shooting dice and range never drop below 0."),
            play.regains and paragraph(say("Regained hull"), say("never takes a figure above its full hull.")),
            (blasts or explosions)
            and paragraph(
                say("A blast or an explosion"),
                say("falls on friends and enemies alike, in the order of the set-up list. Armour counts."),
                play.groups and say("In a group it falls on the member worth fewest points."),
                blasts and say("Its hits cause no further blasts."),
            ),
        ),
    )
