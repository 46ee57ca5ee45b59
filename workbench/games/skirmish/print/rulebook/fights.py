"""This module writes the rulebook's sections on shots and melees."""

from itertools import product

from engine.skirmish.components import Profile
from engine.skirmish.events import Outcome
from engine.skirmish.rules.shooting import outcome_of
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook.rolls import can_flee, group_total_words, loser_words, shot_table
from workbench.printing.rulebook import Example, Section, listing, paragraph, section, sentences_of


def shooting(play: InPrint) -> Section:
    """Write the section on shooting, with an example from the design's own figures."""
    say = play.say
    return section(
        say("Shooting"),
        listing(
            sentences_of(
                say("Choose a standing enemy within range and in sight.")
                if play.shooters
                else say("Choose a standing enemy."),
                play.groups and say("In a group, choose one member."),
                bool(play.shooters) and play.magic_shots and say("A magic shot needs neither range nor sight."),
            ),
            say(
                "Take your shooting dice, less one for each point of the target's armour. With none, there is no shot."
            ),
            say("Roll them. Only the best die counts."),
            numbered=True,
        ),
        shot_table(play),
        _shot_example(play),
    )


def _pairs(play: InPrint) -> list[tuple[Profile, Profile]]:
    """List the kinds of figure that can meet, each way round."""
    first, second = ([play.skirmish.profiles[row] for row in counts] for counts in play.counts)
    return [*product(first, second), *product(second, first)]


def _shot_example(play: InPrint) -> Example | None:
    say = play.say
    shots = [(shooter, target) for shooter, target in _pairs(play) if shooter.range and shooter.dice > target.armour]
    if not shots:
        return None
    # The one that teaches most has armour to take off, and several dice left.
    shooter, target = max(shots, key=lambda pair: (pair[1].armour > 0, pair[0].dice - pair[1].armour > 1))
    best, is_frail = 5, target.kind == "warrior" and target.hull == 1
    outcome = outcome_of(best, play.number("shot.hit"), play.number("shot.wound"))
    if outcome == Outcome.HIT:
        result = say("the target dies") if is_frail else say("the target loses 1 hull")
    else:
        is_wounded = is_frail and outcome == Outcome.WOUND
        result = say("the target takes a heavy wound") if is_wounded else say("the target is unharmed")
    return Example(
        say(
            "{shooter} has {n:dice}, and shoots at {target}, whose armour is {armour}. That leaves {left:dice}. "
            "The best shows {best}, so {result}.",
            shooter=say.name(shooter.name),
            n=shooter.dice,
            target=say.name(target.name),
            armour=target.armour,
            left=shooter.dice - target.armour,
            best=best,
            result=result,
        )
    )


def melee(play: InPrint) -> Section:
    """Write the section on melees, with an example from the design's own figures."""
    say = play.say
    return section(
        say("Melee"),
        sentences_of(
            play.warriors and say("Each of your units with a standing enemy on a neighbouring cell must fight once."),
            play.dinosaurs and play.warriors and say("So must each of your dinosaurs."),
            not play.warriors
            and say("Each of your dinosaurs with a standing enemy on a neighbouring cell must fight once."),
            play.planes and say("Planes do not count."),
            say("You choose the order and the foes, and may attack one enemy several times."),
            say("Both sides roll one die and add their melee bonus. The higher total wins."),
        ),
        listing(
            play.warriors and say("A tie gives a warrior on each side a medium wound."),
            play.warriors
            and paragraph(
                say("Losing."),
                loser_words(play),
                can_flee(play)
                and say("Fleeing is a move, chosen by the loser's owner, and must end on another, empty cell."),
            ),
            play.machines and say("A machine that loses takes 1 off its hull. A tie does nothing to it."),
            play.groups
            and paragraph(
                say("Groups."),
                group_total_words(play),
                say(
                    "A tie or a loss falls only on the member with the best total. Among equals it is the one worth "
                    "fewest points, and then the first in the set-up list."
                ),
            ),
        ),
        _melee_example(play),
    )


def _melee_example(play: InPrint) -> Example | None:
    say, fights = play.say, [(own, foe) for own, foe in _pairs(play) if own.kind != "gun" and not foe.is_plane]
    if not fights:
        return None
    attacker, defender = fights[0]
    attack, defence = 5 + attacker.melee, 3 + defender.melee
    loser = say("The defender loses.") if attack > defence else say("The attacker loses.")
    return Example(
        sentences_of(
            say(
                "{name} (melee {bonus:+}) attacks and rolls 5, for a total of {n}.",
                name=say.name(attacker.name),
                bonus=attacker.melee,
                n=attack,
            ),
            say(
                "{name} (melee {bonus:+}) defends and rolls 3, for a total of {n}.",
                name=say.name(defender.name),
                bonus=defender.melee,
                n=defence,
            ),
            say("It is a tie.") if attack == defence else loser,
        )
    )
