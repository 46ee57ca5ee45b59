"""This module writes the rulebook's sections on walking, the railway and the portals."""

from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.print.rulebook.opening import river_words
from workbench.model.wording import counted
from workbench.printing.rulebook import Example, Section, listing, paragraph, section, sentences_of, series


def die_words(play: InPlay) -> str:
    """Name the die that heroes move with, giving its sides unless it has six."""
    sides = play.number("move.die")
    return "the die" if sides == 6 else f"the {sides}-sided die"


def corner_words(play: InPlay) -> str:
    """Say how many corners a walk may turn."""
    corners = play.number("move.turns")
    return f"turning at most {counted(corners, 'corner')}" if corners else "in a straight line"


def early_stops(play: InPlay) -> str:
    """List the places where a walk may end without an exact roll."""
    return series("your home", "the shop", play.stations and "a station", play.portals and "a portal", last="or")


def walking(play: InPlay) -> Section:
    """Write the section on walking, with rivers, the elephant and the handbook's weight."""
    exact, penalty, bonus = play.is_on("move.exact"), play.number("move.handbook_penalty"), play.elephant_bonus
    swim_damage = play.number("river.swim_damage") if play.is_on("river.swim") else 0
    return section(
        "Walking",
        sentences_of(
            f"Roll {die_words(play)} and walk {'exactly' if exact else 'from one step up to'} that many steps,",
            f"{corner_words(play)}. Steps go along rows and columns, never diagonally and never straight back.",
            "If there is anywhere to go, you must go. If not, stay where you are.",
        ),
        listing(
            paragraph("Other heroes", "are never in the way. You may pass them, or share their cell."),
            paragraph("Closed to you:", series(play.mountains and "mountains", "every home but your own") + "."),
            exact
            and paragraph("Stopping early.", f"You need no exact roll for {early_stops(play)}. Spare steps are lost."),
            paragraph(
                "Your home and the shop",
                "each count as one cell. Step in from any side, and your walk ends.",
                "To leave, take your first step out from any side. You cannot come back in on the same walk.",
            ),
            play.rivers
            and paragraph(
                "Rivers.",
                river_words(play),
                swim_damage > 0
                and "You pay only if no dry way leads to the cell that you chose, and may swim only if you would "
                "have a tear left. If no dry walk is possible and you can swim, you must.",
                (swim_damage > 0 or not play.is_on("river.swim"))
                and (swim_damage > 0 or "canoe" in play.items)
                and "If your walk starts on a river, you cross water freely on that walk.",
                play.bridges and "Bridges are open to all.",
            ),
            bonus > 0
            and paragraph(
                "A war elephant",
                f"lets you add {counted(bonus, 'step')} after seeing your roll: the whole bonus or none of it.",
                "A second elephant adds nothing.",
            ),
            penalty > 0
            and paragraph(
                "The handbook",
                f"is heavy: take {counted(penalty, 'step')} off your roll.",
                "If that leaves none, you stay where you are, and nothing there is set off.",
            ),
        ),
        _walk_example(play),
    )


def _walk_example(play: InPlay) -> Example:
    roll, penalty, bonus = min(4, play.number("move.die")), play.number("move.handbook_penalty"), play.elephant_bonus
    shorter = max(roll - penalty, 0)
    return Example(
        sentences_of(
            f"Ann rolls {roll}. She may walk {roll} cells straight ahead"
            + (f", or {roll - 1} ahead and 1 to the side." if play.number("move.turns") else "."),
            not play.is_on("move.exact") and "She may also stop sooner.",
            bonus > 0 and f"With an elephant she could choose between {roll} steps and {roll + bonus}.",
            penalty > 0 and f"On foot with the handbook she would have {counted(shorter, 'step')}.",
        )
    )


def railway(play: InPlay) -> Section:
    """Write the section on riding the train, with this board's ring of stations."""
    stops = [play.cell_words(play.layout.cells[spot]) for spot in play.layout.stations]
    # Two stops either way would be the same station on a ring of two or four.
    roll = 1 if len(stops) in (2, 4) else 2
    ends = dict.fromkeys((stops[roll % len(stops)], stops[-roll]))
    return section(
        "The railway",
        "If you are on a station and have not moved this turn, you may ride instead of walking.",
        listing(
            fare_words(play),
            f"Roll {die_words(play)}. Nothing that you carry changes this roll.",
            "Choose a direction, and go exactly that many stations round the ring, past your start if need be.",
            numbered=True,
        ),
        paragraph("The ring", f"runs {', '.join(stops)}, and back to the first, as numbered on the board."),
        Example(f"Ben boards at {stops[0]} and rolls {roll}. He gets off at {series(*ends, last='or')}."),
    )


def fare_words(play: InPlay) -> str:
    """Say how a ride is paid for."""
    fare = play.number("rail.fare")
    if "ticket" not in play.items:
        return f"Pay the bank {counted(fare, 'gem')}." if fare else "The ride is free."
    otherwise = f"pay the bank {counted(fare, 'gem')}" if fare else "ride free"
    return f"Give a ticket to the shop. If you have none, {otherwise}."


def portals(play: InPlay) -> Section:
    """Write the section on portals and other worlds."""
    return section(
        "Portals",
        play.portals
        and "Stepping onto a portal ends your walk. On the main board, draw a portal card and go where it says. "
        "Then shuffle the card back into its deck.",
        play.worlds
        and paragraph(
            "Other worlds",
            "are walked like the main board. To leave one, step onto a portal there: you come out on the main board's "
            "portal with the same letter, and draw no card. Nobody robs or arrests in another world.",
            bool(play.weapons) and "You may shoot there, but only at a hero in the same world.",
        ),
    )
