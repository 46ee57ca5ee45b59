"""This module writes the rulebook's sections on healing, magic, manoeuvre, machines and artifacts."""

from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook.rolls import (
    faces,
    has_healing_bonuses,
    healing_table,
    magic_table,
    units_words,
)
from workbench.printing.rulebook import Example, Section, listing, paragraph, section, sentences_of


def healing(play: InPrint) -> Section:
    """Write the section on wounded warriors, and how they get up."""
    say = play.say
    return section(
        say("Wounds and healing"),
        sentences_of(
            say("When a warrior is wounded, turn their token over."),
            len({play.number(f"healing.{wound}") for wound in ("light", "medium", "heavy")}) > 1
            and say("Mark the kind of wound."),
            say("They lie where they fell and leave their group.") if play.groups else say("They lie where they fell."),
            say("They do nothing, are in nobody's way, and cannot be attacked."),
        ),
        sentences_of(
            say("In your healing phase, roll one die for each of your wounded, in any order."),
            has_healing_bonuses(play) and say("Add any bonus to healing."),
            say("One who does not get up dies."),
        ),
        healing_table(play),
        sentences_of(
            say("A warrior who gets up can act in this very turn."),
            play.groups and say("They join friendly warriors on their cell if the group has room."),
            say("If they cannot stay on their cell, they go to the nearest empty one."),
        ),
    )


def magic(play: InPrint) -> Section:
    """Write the section on drawing and playing magic cards."""
    say = play.say
    return section(
        say("Magic"),
        say("Roll one die, and draw magic cards while the deck lasts.")
        if play.draws_magic
        else say("No more cards are ever drawn."),
        play.draws_magic and magic_table(play),
        sentences_of(
            say(
                "Now play as many cards as you like, and keep the rest for a later magic phase. "
                "Put each played card under the deck."
            ),
            play.uses("friend_gets", "friend_regains", "enemy_gets")
            and say(
                "A card's friend or enemy is all the standing figures on one cell of your choice, however far away."
            ),
        ),
        play.spells
        and paragraph(
            say("A bonus"),
            say("lasts until your next turn begins, so make a note of it. Bonuses add up."),
            play.groups and say("Each figure keeps its own when a group splits, and does not share it with newcomers."),
            "dice" in play.lent and say("Extra dice are no use to a figure with no range."),
        ),
    )


def manoeuvre(play: InPrint) -> Section:
    """Write the section on moving warriors, with groups and ledges."""
    say, shoot = play.say, any(profile.kind == "warrior" for profile in play.shooters)
    return section(
        say("Manoeuvre"),
        sentences_of(
            say("A unit is a lone warrior, or a group of warriors on one cell.")
            if play.groups
            else say("A unit is one warrior."),
            units_words(play),
            say("No warrior acts twice."),
        ),
        listing(
            say("Roll one die, and then choose a unit."),
            say("Move it up to that many steps. It may stay where it is."),
            shoot
            and say("Each warrior in the unit may then shoot once, unless a standing enemy is on a neighbouring cell."),
            numbered=True,
        ),
        Example(
            say(
                "You roll 3, which is {cm} cm. Your unit can go 3 cells straight, or 2 diagonally (2.83 steps), or 1 "
                "straight and 1 diagonally (2.41). Two straight and one diagonally (3.41) is too far.",
                cm=play.cm(3),
            )
        ),
        play.groups
        and paragraph(
            say("Groups"),
            say.plural("hold up to {n} warrior.", "hold up to {n} warriors.", play.number("groups.max_size")),
            say(
                "To form or join one, end a move on the cell of friendly warriors. To split one, choose only some of "
                "its members as the unit."
            ),
            play.number("manoeuvre.units") != 1 and say("Those left behind may still act on a later roll."),
        ),
        play.falls
        and paragraph(
            say("Ledges."),
            say(
                "Go round them if your steps allow. If not, take the shortest way, and roll one die for the whole "
                "move. On a roll of {faces} the unit stops on the first ledge that it entered.",
                faces=faces(say, 1, play.number("ledge.fall")),
            ),
            say("One of its warriors, chosen by you, takes a light wound.")
            if play.groups
            else say("The warrior takes a light wound."),
            play.groups and shoot and say("The others may still shoot."),
            say("Standing on a ledge, or stepping off it, needs no roll."),
        ),
    )


def machines(play: InPrint) -> Section:
    """Write the section on guns, planes and dinosaurs."""
    say, shooters = play.say, {profile.kind for profile in play.shooters}
    names = (
        say("Guns and dinosaurs") if play.guns and play.dinosaurs else say("Guns") if play.guns else say("Dinosaurs")
    )
    return section(
        names,
        sentences_of(
            say("{kinds} are machines. Each may act once in its phase, in any order.", kinds=names),
            bool(shooters - {"warrior"}) and say("A machine may shoot even with an enemy beside it."),
            say(
                "It never shares a cell, and is never wounded. Each hit or lost melee takes 1 off its hull. "
                "Keep count with markers: at 0 it is destroyed."
            ),
        ),
        listing(
            play.guns
            and paragraph(
                say("A gun"),
                say("moves up to its speed with no roll."),
                "gun" in shooters and say.meaning("a gun", "Then it may shoot."),
                play.ledges and say("It cannot enter a ledge."),
                play.melee and say("It defends itself in a melee, but never starts one."),
            ),
            play.planes
            and paragraph(
                say("A plane"),
                say(
                    "is a gun that flies over everything, and must land on empty, open ground. It is never in a melee. "
                    "It still bars the way to enemies on foot or wheels, and can be shot at."
                ),
            ),
            play.dinosaurs
            and paragraph(
                say("A dinosaur"),
                say("is chosen first, and then rolls one die and moves up to that many steps."),
                "dinosaur" in shooters and say("If it has a range, it may then spit, which is a shot."),
                play.ledges and say("It never falls from a ledge."),
            ),
        ),
    )


def artifacts(play: InPrint) -> Section:
    """Write the section on finding and carrying artifacts."""
    say = play.say
    return section(
        say("Artifacts"),
        say(
            "End your turn by rolling one die. If it shows {faces}, draw an artifact card, if any is left and you "
            "have a standing figure. Give it to one such figure at once, and note which.",
            faces=faces(say, play.number("artifacts.find")),
        ),
        say("A figure may carry several, and their bonuses add up. They leave the game when it does."),
    )
