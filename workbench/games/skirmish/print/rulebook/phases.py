"""This module writes the rulebook's sections on healing, magic, manoeuvre, machines and artifacts."""

from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.print.rulebook.rolls import faces, healing_table, magic_table, units_words
from workbench.model.wording import capitalised
from workbench.printing.rulebook import Example, Section, listing, paragraph, section, sentences_of, series


def healing(play: InPlay) -> Section:
    """Write the section on wounded warriors, and how they get up."""
    return section(
        "Wounds and healing",
        sentences_of(
            "When a warrior is wounded, turn their token over."
            if len({play.number(f"healing.{wound}") for wound in ("light", "medium", "heavy")}) == 1
            else "When a warrior is wounded, turn their token over, and mark the kind of wound.",
            "They lie where they fell",
            "and leave their group." if play.groups else "until their side's next healing phase.",
            "They do nothing, are in nobody's way, and cannot be attacked.",
        ),
        "In your healing phase, roll one die for each of your wounded, in any order. One who does not get up dies.",
        healing_table(play),
        sentences_of(
            "A warrior who gets up can act in this very turn.",
            play.groups and "They join friendly warriors on their cell if the group has room.",
            "If the cell is otherwise taken," if play.groups else "If their cell is taken,",
            "they go to the nearest empty one.",
        ),
    )


def magic(play: InPlay) -> Section:
    """Write the section on drawing and playing magic cards."""
    return section(
        "Magic",
        "Roll one die, and draw magic cards while the deck lasts."
        if play.draws_magic
        else "No more cards are ever drawn.",
        play.draws_magic and magic_table(play),
        "Now play as many cards as you like, and keep the rest for a later magic phase. "
        "Put each played card under the deck.",
        play.spells
        and paragraph(
            "A bonus",
            "lasts until your next turn begins, so make a note of it. Bonuses add up.",
            play.groups and "Each figure keeps its own when a group splits, and does not share it with newcomers.",
            play.groups and "A group gets only the extra steps that all its movers have.",
            "Extra steps never lengthen a flight from a melee, and extra dice are no use to a figure with no range.",
        ),
    )


def manoeuvre(play: InPlay) -> Section:
    """Write the section on moving warriors, with groups and ledges."""
    shoot = any(profile.kind == "warrior" for profile in play.shooters)
    unit = "unit" if play.groups else "warrior"
    return section(
        "Manoeuvre",
        sentences_of(
            play.groups and "A unit is a lone warrior, or a group of warriors on one cell.",
            f"In this phase {units_words(play)} may act. No warrior acts twice.",
        ),
        listing(
            f"Roll one die, and then choose a {unit}.",
            "Move it up to that many steps. It may stay where it is.",
            shoot
            and f"Each warrior in the {unit} may then shoot once, unless a standing enemy is on a neighbouring cell.",
            numbered=True,
        ),
        Example(
            f"You roll 3, which is {3 * play.number('table.step_cm')} cm. Your {unit} can go 3 cells straight, or 2 "
            "diagonally (2.83 steps), or 1 straight and 1 diagonally (2.41). Two straight and one diagonally (3.41) "
            "is too far."
        ),
        play.groups
        and paragraph(
            "Groups",
            f"hold up to {play.number('groups.max_size')} warriors. To form or join one, end a move on the cell of",
            "friendly warriors. To split one, choose only some of its members as the unit.",
            play.number("manoeuvre.units") != 1 and "Those left behind may still act on a later roll.",
        ),
        play.falls
        and paragraph(
            "Ledges.",
            "Go round them if your steps allow. If not, take the shortest way, and roll one die for the whole move.",
            f"On a roll of {faces(1, play.number('ledge.fall'))} the {unit} stops on the first ledge",
            "that it entered, and",
            "one of its warriors, chosen by you, takes a light wound." if play.groups else "takes a light wound.",
            play.groups and shoot and "The others may still shoot.",
            "Standing on a ledge, or stepping off it, needs no roll.",
        ),
    )


def machines(play: InPlay) -> Section:
    """Write the section on guns, planes and dinosaurs."""
    names = series(play.guns and "guns", play.dinosaurs and "dinosaurs")
    shooters = {profile.kind for profile in play.shooters}
    return section(
        capitalised(names),
        sentences_of(
            f"{capitalised(names)} are machines. Each may act once in its phase, in any order.",
            bool(shooters - {"warrior"}) and "A machine may shoot even with an enemy beside it.",
            "It never shares a cell, and is never wounded. Each hit or lost melee takes 1 off its hull.",
            "Keep count with markers: at 0 it is destroyed.",
        ),
        listing(
            play.guns
            and paragraph(
                "A gun",
                "moves up to its speed with no roll" + (", and may then shoot." if "gun" in shooters else "."),
                play.ledges and "It cannot enter a ledge.",
                play.melee and "It defends itself in a melee, but never starts one.",
            ),
            play.planes
            and paragraph(
                "A plane",
                "is a gun that flies over everything, and must land on empty, open ground.",
                "It is never in a melee. It still bars the way to enemies on foot or wheels, and can be shot at.",
            ),
            play.dinosaurs
            and paragraph(
                "A dinosaur",
                "is chosen first, and then rolls one die and moves up to that many steps.",
                "dinosaur" in shooters and "If it has a range, it may then spit, which is a shot.",
                play.ledges and "It never falls from a ledge.",
            ),
        ),
    )


def artifacts(play: InPlay) -> Section:
    """Write the section on finding and carrying artifacts."""
    return section(
        "Artifacts",
        f"End your turn by rolling one die. If it shows {faces(play.number('artifacts.find'))}, draw an artifact "
        "card, if any is left and you have a standing figure. Give it to one such figure at once, and note which.",
        "A figure may carry several, and their bonuses add up. They leave the game when it does.",
    )
