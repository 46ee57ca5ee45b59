"""This module words the rules that turn on one die, for both the rulebook and the player aid."""

from itertools import groupby

from engine.common.dice import D6
from engine.skirmish.events import Outcome
from engine.skirmish.rules.magic import cards_for
from engine.skirmish.rules.shooting import outcome_of
from workbench.games.skirmish.print.in_print import InPrint
from workbench.model.language.voice import Voice
from workbench.printing.rulebook import RulebookTable, present, sentences_of, table

_FACES = range(1, D6 + 1)


def faces(say: Voice, low: int, high: int = D6) -> str:
    """Name a run of a die's faces: `6`, `1 or 2`, `4 to 6`."""
    if high > low + 1:
        return say("{low} to {high}", low=low, high=high)
    return say.listed(map(str, range(low, high + 1)), either=True)


def _by_face(say: Voice, headings: tuple[str, str], results: list[str]) -> RulebookTable:
    runs = ((result, list(run)) for result, run in groupby(_FACES, lambda face: results[face - 1]))
    return table(headings, *((faces(say, run[0], run[-1]), result) for result, run in runs))


def magic_table(play: InPrint) -> RulebookTable:
    """Tabulate how many cards each roll for magic draws."""
    say, one, two = play.say, play.number("magic.one_card"), play.number("magic.two_cards")
    draws = (cards_for(face, one, two) for face in _FACES)
    results = [say("{n:cards}", n=int(cards)) if cards else say("nothing") for cards in draws]
    return _by_face(say, (say("Magic roll"), say("You draw")), results)


def shot_table(play: InPrint) -> RulebookTable:
    """Tabulate what a shot does, by its best die."""
    say = play.say
    hit = present(play.warriors and say("a warrior dies"), play.machines and say("a machine loses 1 hull"))
    words = {
        Outcome.HIT: say("Hit: {results}", results=say.listed(hit, either=True)),
        Outcome.WOUND: say("A warrior takes a heavy wound") if play.warriors else say("Miss"),
        Outcome.MISS: say("Miss"),
    }
    outcomes = (outcome_of(face, play.number("shot.hit"), play.number("shot.wound")) for face in _FACES)
    return _by_face(say, (say("Best die"), say("Result")), [words[outcome] for outcome in outcomes])


def healing_table(play: InPrint) -> RulebookTable:
    """Tabulate the wounds that can occur, with the roll that heals each."""
    say = play.say

    def roll(wound: str) -> str:
        least = play.number(f"healing.{wound}")
        if has_healing_bonuses(play):
            return say("{n} or more", n=least)
        return faces(say, least) if least <= D6 else say("never")

    return table(
        (say("Wound"), say.meaning("the cause of a wound", "From"), say("Gets up on")),
        play.falls and (say("Light"), say("a fall"), roll("light")),
        (say("Medium"), say("a melee"), roll("medium")),
        play.shots_wound and (say("Heavy"), say("a shot"), roll("heavy")),
    )


def has_healing_bonuses(play: InPrint) -> bool:
    """Tell whether anything in play is added to a roll to heal."""
    return any(each.healing for each in play.traits) or "healing" in play.lent


def can_flee(play: InPrint) -> bool:
    """Tell whether the rules let the loser of a melee flee."""
    return play.number("melee.flee") > 0 and play.number("melee.flee_steps") > 0


def loser_words(play: InPrint) -> str:
    """Say what becomes of a warrior who loses a melee."""
    say, dies, steps = play.say, play.skirmish.rules["melee.loser"] == "dies", play.number("melee.flee_steps")
    if not can_flee(play):
        return say("A warrior who loses dies.") if dies else say("A warrior who loses takes a medium wound.")
    return sentences_of(
        say(
            "A warrior who loses rolls again, and on {faces} flees up to {n:steps} ({cm} cm).",
            faces=faces(say, 1, play.number("melee.flee")),
            n=steps,
            cm=play.cm(steps),
        ),
        say("One who does not get away dies.") if dies else say("One who does not get away takes a medium wound."),
    )


def toughness_words(play: InPrint) -> str:
    """Say what a warrior's hull does."""
    say = play.say
    return say(
        "While a warrior has more than 1 hull left, a hit or a lost melee only takes 1 off, and wounds do nothing."
    )


def group_total_words(play: InPrint) -> str:
    """Say how a group's dice count in a melee (S6.3)."""
    say = play.say
    if play.skirmish.rules["melee.group"] == "sum":
        return say("Every member of a group rolls, and their totals are added up.")
    return say("Every member of a group rolls, and the best total counts.")


def units_words(play: InPrint) -> str:
    """Say how many units may act in one manoeuvre phase."""
    say, units = play.say, play.number("manoeuvre.units")
    if not units:
        return say("Any or all of your units may act.") if play.groups else say("Any or all of your warriors may act.")
    if play.groups:
        return say.plural("{n} unit may act.", "Up to {n} units may act.", units)
    return say.plural("{n} warrior may act.", "Up to {n} warriors may act.", units)
