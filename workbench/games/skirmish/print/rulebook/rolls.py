"""This module words the rules that turn on one die, for both the rulebook and the player aid."""

from itertools import groupby

from engine.common.dice import D6
from engine.skirmish.events import Outcome
from engine.skirmish.rules.magic import cards_for
from engine.skirmish.rules.shooting import outcome_of
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.design.wording import distance_words
from workbench.model.wording import counted
from workbench.printing.rulebook import RulebookTable, series, table

_FACES = range(1, D6 + 1)


def faces(low: int, high: int = D6) -> str:
    """Name a run of a die's faces: `6`, `1 or 2`, `4 to 6`."""
    return str(low) if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"


def _by_face(headings: tuple[str, str], results: list[str]) -> RulebookTable:
    runs = ((result, list(run)) for result, run in groupby(_FACES, lambda face: results[face - 1]))
    return table(headings, *((faces(run[0], run[-1]), result) for result, run in runs))


def magic_table(play: InPlay) -> RulebookTable:
    """Tabulate how many cards each roll for magic draws."""
    one, two = play.number("magic.one_card"), play.number("magic.two_cards")
    draws = [cards_for(face, one, two) for face in _FACES]
    return _by_face(("Magic roll", "You draw"), [counted(cards, "card") if cards else "nothing" for cards in draws])


def shot_table(play: InPlay) -> RulebookTable:
    """Tabulate what a shot does, by its best die."""
    hit = series(play.warriors and "a warrior dies", play.machines and "a machine loses 1 hull", last="or")
    words = {
        Outcome.HIT: f"Hit: {hit}",
        Outcome.WOUND: "A warrior takes a heavy wound" if play.warriors else "Miss",
        Outcome.MISS: "Miss",
    }
    outcomes = (outcome_of(face, play.number("shot.hit"), play.number("shot.wound")) for face in _FACES)
    return _by_face(("Best die", "Result"), [words[outcome] for outcome in outcomes])


def healing_table(play: InPlay) -> RulebookTable:
    """Tabulate the wounds that can occur, with the roll that heals each."""

    def row(wound: str, cause: str) -> tuple[str, ...]:
        least = play.number(f"healing.{wound}")
        return wound.capitalize(), cause, faces(least) if least <= D6 else "never"

    return table(
        ("Wound", "From", "Gets up on"),
        play.falls and row("light", "a fall"),
        row("medium", "a melee"),
        play.shots_wound and row("heavy", "a shot"),
    )


def can_flee(play: InPlay) -> bool:
    """Tell whether the rules let the loser of a melee flee."""
    return play.number("melee.flee") > 0 and play.number("melee.flee_steps") > 0


def loser_words(play: InPlay) -> str:
    """Say what becomes of a warrior who loses a melee."""
    fate = "dies" if play.skirmish.rules["melee.loser"] == "dies" else "takes a medium wound"
    if not can_flee(play):
        return f"A warrior who loses {fate}."
    return (
        f"A warrior who loses rolls again, and on {faces(1, play.number('melee.flee'))} flees up to "
        f"{distance_words(play.skirmish, play.number('melee.flee_steps'))}. One who does not get away {fate}."
    )


def group_total_words(play: InPlay) -> str:
    """Say how a group's dice count in a melee (S6.3)."""
    total = "their totals are added up" if play.skirmish.rules["melee.group"] == "sum" else "the best total counts"
    return f"Every member of a group rolls, and {total}."


def units_words(play: InPlay) -> str:
    """Say how many units may act in one manoeuvre phase."""
    units = play.number("manoeuvre.units")
    noun = "unit" if play.groups else "warrior"
    return f"up to {counted(units, noun)}" if units > 1 else f"1 {noun}" if units else f"any or all of your {noun}s"
