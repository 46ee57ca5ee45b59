"""This module writes the player aid. It leaves out any long list of the designer's things, to stay on one page."""

from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook import rolls
from workbench.games.skirmish.print.rulebook.opening import own_goals, phase_list
from workbench.games.skirmish.print.thing_words import terrain_words
from workbench.printing.rulebook import Section, listing, paragraph, section, sections_of, sentences_of

_MOST_TERRAINS = 6


def player_aid(play: InPrint) -> tuple[Section, ...]:
    """Sum up the rules in play, in short sections to keep beside the board."""
    say = play.say
    return sections_of(
        section(
            say("Your turn"),
            paragraph(say("To win:"), say("Leave the enemy with no figure on the table.")),
            own_goals(play),
            phase_list(play),
        ),
        play.warriors
        and section(
            say("Healing"), say("One die each. A warrior who does not get up dies."), rolls.healing_table(play)
        ),
        play.magic
        and section(
            say("Magic"),
            play.draws_magic and rolls.magic_table(play),
            sentences_of(
                say("Played cards go under the deck."), play.spells and say("Bonuses last until your next turn.")
            ),
        ),
        _moving(play),
        play.shots
        and section(
            say("Shooting"),
            sentences_of(
                say("Roll your shooting dice, less the target's armour."),
                any(profile.kind == "warrior" for profile in play.shooters)
                and say("Warriors cannot shoot with an enemy beside them."),
            ),
            rolls.shot_table(play),
        ),
        play.melee and _melee(play),
    )


def _moving(play: InPrint) -> Section:
    say = play.say
    terrains = [(say.name(kind.name), words) for kind in play.cell_kinds if (words := terrain_words(play, kind))]
    return section(
        say("Moving"),
        listing(
            say("A step is one cell ({cm} cm). A diagonal costs 1.41 steps.", cm=play.cm(1)),
            say("Pass through friends, but not through enemies or cover.")
            if play.cover
            else say("Pass through friends, but not through enemies."),
            play.groups
            and say("The most warriors that share a cell as a group: {n}.", n=play.number("groups.max_size")),
            play.falls
            and say(
                "Warriors who enter a ledge roll once. On {faces} they stop there, and one takes a light wound.",
                faces=rolls.faces(say, 1, play.number("ledge.fall")),
            ),
            *(paragraph(f"{name}.", words) for name, words in terrains if len(terrains) <= _MOST_TERRAINS),
        ),
    )


def _melee(play: InPrint) -> Section:
    say = play.say
    return section(
        say("Melee"),
        listing(
            say("Both sides roll one die and add their melee bonus. The higher total wins."),
            play.groups and rolls.group_total_words(play),
            play.warriors and say("A tie gives a warrior on each side a medium wound."),
            play.warriors and rolls.loser_words(play),
            play.tough_warriors and rolls.toughness_words(play),
            play.machines and say("A machine that loses takes 1 off its hull. A tie does nothing to it."),
        ),
    )
