"""This module writes the rulebook's sections on measuring, and on what stands on the table."""

from dataclasses import replace

from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, ZONE_SYMBOLS
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.thing_words import terrain_words
from workbench.printing.rulebook import Legend, Section, paragraph, section, sentences_of


def measuring(play: InPrint) -> Section:
    """Write the section on steps, range and sight."""
    say = play.say
    return section(
        say("Steps and distances"),
        say(
            "A step is one cell, or {cm} cm on a full-sized table. "
            "A figure's neighbours are on the eight cells round it.",
            cm=play.cm(1),
        ),
        paragraph(
            say("Moving."),
            say(
                "Going to the next cell in a row or column costs 1 step. Going diagonally costs the square root of 2: "
                "1.41 steps for one cell, 2.83 for two, 4.24 for three and 5.66 for four. Add up the whole way: it "
                "must not exceed your steps. You may pass through friends, but not enemies."
            ),
            say("You must stop on an empty cell, unless you join a group.")
            if play.groups
            else say("You must stop on an empty cell."),
            play.cover and say("You cannot enter cover, or go diagonally past its corner."),
            any(kind.cost > 1 or kind.closed_to for kind in play.cell_kinds)
            and say("Some terrain is slow or closed: see “The table”."),
        ),
        bool(play.shooters)
        and paragraph(
            say("Range and sight."),
            say("Lay the ruler from the centre of one cell to the centre of the other."),
            play.cover and say("The view is blocked if that line passes through cover."),
            play.hiding and say("Terrain that stops sight blocks the view if it lies between the two cells."),
            say("Grazing a corner is fine.") if play.cover or play.hiding else say("Nothing blocks the view."),
        ),
        (play.warriors or play.reinforcements)
        and paragraph(
            say("No room."),
            say(
                "A figure that ends up on a cell that it may not share goes to the nearest empty one where it may "
                "stand, as the ruler measures. Its owner settles a tie."
            ),
        ),
    )


def legend(play: InPrint) -> Section:
    """Write the legend of the symbols that are on this table."""
    say, looks = play.say, play.design.parts.looks
    ledge = sentences_of(
        play.warriors and (say("Warriors may fall here.") if play.falls else say("Warriors cross it safely.")),
        play.guns and say("Guns cannot stop on it or drive over it."),
        play.dinosaurs and say("Dinosaurs cross it safely."),
    )
    words = {
        ".": (say("Open ground"), say("Anyone can stand here.")),
        BLOCKED_SYMBOL: (say("Cover"), say("Blocked: it stops movement and fire.")),
        LEDGE_SYMBOL: (say("Ledge"), ledge),
    }
    for zone, army in zip(ZONE_SYMBOLS, play.skirmish.armies, strict=True):
        words[zone] = (say("Zone {n}", n=zone), say("Open ground on the side of “{army}”.", army=say.name(army.name)))
    for kind in play.cell_kinds:
        rules = sentences_of(terrain_words(play, kind), looks.of("cells", kind.id).for_people)
        words[kind.symbol] = (say.name(kind.name), rules or say("Anyone can stand here."))
    symbols = (each for each in play.design.legend if play.skirmish.table.cells(each.char))
    return section(
        say("The table"),
        Legend(tuple(replace(each, name=words[each.char][0], help=words[each.char][1]) for each in symbols)),
        say("Cells are named by column and row: C7 is in column C and row 7."),
    )
