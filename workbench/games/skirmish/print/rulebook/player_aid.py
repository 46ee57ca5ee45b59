"""This module writes the player aid. It has none of the designer's names or lists, so its length is bounded."""

from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.print.rulebook import rolls
from workbench.games.skirmish.print.rulebook.opening import phase_list
from workbench.printing.rulebook import Section, listing, paragraph, section, sentences_of


def player_aid(play: InPlay) -> tuple[Section, ...]:
    """Sum up the rules in play, in short sections to keep beside the board."""
    sections = (
        section("Your turn", paragraph("To win,", "leave the enemy with no figure on the table."), phase_list(play)),
        play.warriors
        and section("Healing", "One die each. A warrior who does not get up dies.", rolls.healing_table(play)),
        play.magic
        and section(
            "Magic",
            play.draws_magic and rolls.magic_table(play),
            "Played cards go under the deck." + (" Bonuses last until your next turn." if play.spells else ""),
        ),
        _moving(play),
        play.shots
        and section(
            "Shooting",
            sentences_of(
                "Roll your shooting dice, less the target's armour.",
                any(profile.kind == "warrior" for profile in play.shooters)
                and "Warriors cannot shoot with an enemy beside them.",
            ),
            rolls.shot_table(play),
        ),
        play.melee and _melee(play),
    )
    return tuple(each for each in sections if each)


def _moving(play: InPlay) -> Section:
    return section(
        "Moving",
        listing(
            f"A step is one cell ({play.number('table.step_cm')} cm). A diagonal costs 1.41 steps.",
            "Pass through friends, but not through enemies" + (" or cover." if play.cover else "."),
            play.groups and f"Up to {play.number('groups.max_size')} warriors share a cell as a group.",
            play.falls
            and f"Warriors who enter a ledge roll once. On {rolls.faces(1, play.number('ledge.fall'))} they stop "
            "there, and one takes a light wound.",
        ),
    )


def _melee(play: InPlay) -> Section:
    return section(
        "Melee",
        listing(
            "Both roll one die and add their melee bonus. The higher total wins.",
            play.groups and rolls.group_total_words(play),
            play.warriors and "A tie gives a warrior on each side a medium wound.",
            play.warriors and rolls.loser_words(play),
            play.machines and "A machine that loses takes 1 off its hull. A tie does nothing to it.",
        ),
    )
