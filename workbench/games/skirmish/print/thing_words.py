"""This module says what the skirmish's figures, artifacts, terrain and goals do, for both cards and the rulebook."""

from engine.skirmish.components import Army, Bonuses, CellKind, Profile
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.vocabulary import BONUSES
from workbench.model.language.voice import message
from workbench.printing.rulebook import present, sentences_of


def knack_words(play: InPrint, traits: Profile | Bonuses) -> str:
    """Say whether a figure flies, lobs or has a blast."""
    say, is_plane = play.say, isinstance(traits, Profile) and traits.is_plane
    return sentences_of(
        traits.flies and not is_plane and say("Flies over everything."),
        traits.lobs and say("Shoots without sight."),
        traits.blast > 0
        and say("Blast: after a hit, each other unit next to the target takes a shot of {n:dice}.", n=traits.blast),
    )


def artifact_rules(play: InPrint, bonuses: Bonuses) -> list[str]:
    """Say what an artifact adds to its bearer."""
    say, wordings = play.say, {**BONUSES.bonuses, "hull": message("{count:+hull}")}
    gains = [say(text, count=getattr(bonuses, name)) for name, text in wordings.items() if getattr(bonuses, name)]
    return present(
        sentences_of(
            say("Give this to one of your standing figures at once."),
            bool(gains) and say("It has {bonuses} for as long as it lasts.", bonuses=say.listed(gains)),
        ),
        knack_words(play, bonuses),
    )


def terrain_words(play: InPrint, kind: CellKind) -> str:
    """Say what a kind of terrain does."""
    say, fielded = play.say, {profile.kind for profile in play.fielded}
    kinds = {
        "warrior": say.meaning("closed to", "warriors"),
        "gun": say.meaning("closed to", "guns"),
        "dinosaur": say.meaning("closed to", "dinosaurs"),
    }
    barred = [kinds[each] for each in kind.closed_to if each in fielded]
    return sentences_of(
        kind.cost > 1 and say("The cost of a step into it is multiplied by {n}.", n=kind.cost),
        kind.armour != 0 and say("A figure on it has {n:+} armour.", n=kind.armour),
        kind.hides and say("It stops sight through it, but not into it or out of it."),
        bool(barred) and say("It cannot be entered by {kinds}.", kinds=say.listed(barred, either=True)),
    )


def goal_words(play: InPrint, army: Army) -> list[str]:
    """List an army's own ways to win."""
    say = play.say
    return [
        say("Leave the enemy with no {figure}, not even a wounded one.", figure=say.name(goal.subject))
        if goal.kind == "destroy"
        else say.plural(
            "Have a figure standing on {cell} at the end of {n} turn of yours.",
            "Have a figure standing on {cell} at the end of {n} of your turns in a row.",
            goal.turns,
            cell=goal.subject,
        )
        for goal in army.goals
    ]
