"""This module writes the rulebook's sections on shots and melees."""

from itertools import product

from engine.skirmish.components import Profile
from engine.skirmish.events import Outcome
from engine.skirmish.rules.shooting import outcome_of
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.print.rulebook.rolls import can_flee, group_total_words, loser_words, shot_table
from workbench.model.wording import dice_words
from workbench.printing.rulebook import Example, Section, listing, paragraph, section, sentences_of, series


def shooting(play: InPlay) -> Section:
    """Write the section on shooting, with an example from the design's own figures."""
    return section(
        "Shooting",
        listing(
            sentences_of(
                "Choose a standing enemy within range and in sight." if play.shooters else "Choose a standing enemy.",
                play.groups and "In a group, choose one member.",
                bool(play.shooters) and play.magic_shots and "A magic shot needs neither range nor sight.",
            ),
            "Take your shooting dice, less one for each point of the target's armour. With none, there is no shot.",
            "Roll them. Only the best die counts.",
            numbered=True,
        ),
        shot_table(play),
        _shot_example(play),
    )


def _pairs(play: InPlay) -> list[tuple[Profile, Profile]]:
    """List the kinds of figure that can meet, each way round."""
    first, second = ([play.skirmish.profiles[row] for row in counts] for counts in play.counts)
    return [*product(first, second), *product(second, first)]


def _shot_example(play: InPlay) -> Example | None:
    shots = [(shooter, target) for shooter, target in _pairs(play) if shooter.range and shooter.dice > target.armour]
    if not shots:
        return None
    # The one that teaches most has armour to take off, and several dice left.
    shooter, target = max(shots, key=lambda pair: (pair[1].armour > 0, pair[0].dice - pair[1].armour > 1))
    dice, best = shooter.dice - target.armour, 5
    outcome = outcome_of(best, play.number("shot.hit"), play.number("shot.wound"))
    if target.kind == "warrior":
        result = {Outcome.HIT: "dies", Outcome.WOUND: "takes a heavy wound", Outcome.MISS: "is unharmed"}[outcome]
    else:
        result = "loses 1 hull" if outcome == Outcome.HIT else "is unharmed"
    return Example(
        f"{shooter.name} has {dice_words(shooter.dice)}, and shoots at {target.name}, whose armour is {target.armour}. "
        f"That leaves {dice_words(dice)}. {'The best' if dice > 1 else 'It'} shows {best}, so the target {result}."
    )


def melee(play: InPlay) -> Section:
    """Write the section on melees, with an example from the design's own figures."""
    fighters = series(play.warriors and ("units" if play.groups else "warriors"), play.dinosaurs and "dinosaurs")
    return section(
        "Melee",
        sentences_of(
            f"Each of your {fighters} with a standing enemy on a neighbouring cell must fight once.",
            play.planes and "Planes do not count.",
            "You choose the order and the foes, and may attack one enemy several times.",
            "Both sides roll one die and add their melee bonus. The higher total wins.",
        ),
        listing(
            paragraph(
                "A tie",
                "gives a medium wound to each warrior in it." if play.warriors and not play.groups else None,
                play.groups and "gives one warrior on each side a medium wound.",
                play.machines and ("It does nothing to a machine." if play.warriors else "does nothing."),
            ),
            play.warriors
            and paragraph(
                "Losing.",
                loser_words(play),
                can_flee(play)
                and "Fleeing is a move, chosen by the loser's owner, and must end on another, empty cell.",
            ),
            play.machines and paragraph("A machine", "that loses takes 1 off its hull, and stays where it is."),
            play.groups
            and paragraph(
                "Groups.",
                group_total_words(play),
                "A tie or a loss falls only on the member with the best total.",
                "Among equals it is the one worth fewest points, and then the first in the set-up list.",
            ),
        ),
        _melee_example(play),
    )


def _melee_example(play: InPlay) -> Example | None:
    fights = [(own, foe) for own, foe in _pairs(play) if own.kind != "gun" and not foe.is_plane]
    if not fights:
        return None
    attacker, defender = fights[0]
    attack, defence = 5 + attacker.melee, 3 + defender.melee
    result = "It is a tie." if attack == defence else f"The {'defender' if attack > defence else 'attacker'} loses."
    return Example(
        f"{attacker.name} (melee {attacker.melee:+}) attacks and rolls 5, for a total of {attack}. "
        f"{defender.name} (melee {defender.melee:+}) defends and rolls 3, for a total of {defence}. {result}"
    )
