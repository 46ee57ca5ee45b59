"""This module writes the rulebook's sections on walking, the railway and the portals."""

from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook.race import is_plain_race, kinds_to_explain
from workbench.games.quest.print.thing_words import cell_rules, link_rule, step_words
from workbench.model.wording import capitalised
from workbench.printing.rulebook import Example, Paragraph, Section, listing, paragraph, present, section, sentences_of


def dice_words(play: InPrint, count: int) -> str:
    """Name so many of the dice that heroes move with, giving their sides unless they have six."""
    say, sides = play.say, play.number("move.die")
    if count == 1:
        return say("the die") if sides == 6 else say("the {sides}-sided die", sides=sides)
    return say("{n:dice}", n=count) if sides == 6 else say("{n:dice} with {sides} sides", n=count, sides=sides)


def walk_words(play: InPrint) -> str:
    """Say what is rolled for a walk, how far it goes, and how many corners it may turn."""
    say, turns, count = play.say, play.number("move.turns"), play.number("move.dice")
    if is_plain_race(play):
        return sentences_of(
            say("Roll {dice} and move that many squares along the track.", dice=dice_words(play, count)),
            count > 1 and say("The dice are added up."),
            say("If that would take you past the last square, stay where you are."),
        )
    corners = say.plural("turning at most {n} corner", "turning at most {n} corners", turns)
    how = {"dice": dice_words(play, count), "corners": corners if turns else say("in a straight line")}
    return sentences_of(
        say("Roll {dice} and walk exactly that many steps, {corners}.", **how)
        if play.is_on("move.exact")
        else say("Roll {dice} and walk from one step up to that many steps, {corners}.", **how),
        count > 1 and say("The dice are added up."),
    )


def early_stop_words(play: InPrint) -> str:
    """Say where a walk may end without an exact roll."""
    say = play.say
    places = present(
        say.meaning("where to", "your home"),
        play.shop and say.meaning("where to", "the {shop}"),
        play.stations and say.meaning("where to", "a station"),
        play.portals and say.meaning("where to", "a portal"),
    )
    return say("You need no exact roll for {places}.", places=say.listed(places, either=True))


def items_that_change_steps(play: InPrint) -> list[Paragraph]:
    """Give a line to each item in play that makes walks longer or shorter."""
    changes = ((item, step_words(play, play.item(item).bonuses)) for item in play.items)
    return [paragraph(f"{capitalised(play.item_name(item))}.", words) for item, words in changes if words]


def cell_paragraphs(play: InPrint) -> list[Paragraph]:
    """Give a line to each kind of cell on the maps."""
    return [
        paragraph(
            f"{capitalised(play.say.name(kind.name))}.", *cell_rules(play, kind), play.look("cells", kind.id).for_people
        )
        for kind in kinds_to_explain(play)
    ]


def walking(play: InPrint) -> Section:
    """Write the section on walking, with the kinds of cell, the links and whatever changes a walk's length."""
    say, bonuses = play.say, play.bonuses
    roams = not is_plain_race(play)
    return section(
        say("Walking"),
        sentences_of(
            walk_words(play),
            roams and say("Steps go along rows and columns, never diagonally and never straight back."),
            roams and say("If there is anywhere to go, you must go. If not, stay where you are."),
        ),
        listing(
            play.rivals
            and paragraph(say("Other heroes"), say("are never in the way. You may pass them, or share their cell.")),
            roams
            and play.is_on("move.exact")
            and paragraph(say("Stopping early."), early_stop_words(play), say("Spare steps are lost.")),
            roams
            and paragraph(
                say("Your home and the {shop}") if play.shop else say("Your home"),
                say("each count as one cell.") if play.shop else say("counts as one cell."),
                say(
                    "Step in from any side, and your walk ends. To leave, take your first step out from any side. "
                    "You cannot come back in on the same walk."
                ),
                len(play.layout.places) - play.shop > 1 and say("Every other home is closed to you."),
            ),
            _special_cells(play),
            bool(play.links)
            and paragraph(
                say("Links."),
                link_rule(play),
                say("Passing over it, or being put on it, does nothing."),
                say("The links are: {links}.", links="; ".join(map(_unbroken, map(play.link_words, play.links)))),
            ),
            *items_that_change_steps(play),
        ),
        sentences_of(
            sum(each.steps != 0 for each in bonuses) > 1 and say("Different things that change your walks add up."),
            any(each.may_add for each in bonuses)
            and say("Steps that you may add are all or nothing, and only your largest such bonus counts."),
            any(each.steps < 0 for each in bonuses)
            and say("If you are left with no steps, you stay where you are, and nothing there is set off."),
        ),
        roams and _walk_example(play),
    )


def _special_cells(play: InPrint) -> Paragraph | None:
    say, kinds = play.say, kinds_to_explain(play)
    if not kinds:
        return None
    return paragraph(
        say("Special cells"),
        say("are explained under “The map”."),
        any(kind.does for kind in kinds) and say("Staying on one, or being put there, sets nothing off."),
        any(kind.blocked for kind in kinds)
        and say("If your walk starts on a cell that is closed to you, that kind of cell is plain ground on that walk."),
        play.swimming
        and play.number("river.swim_damage") > 0
        and say(
            "You pay for swimming only if no dry way leads to the cell that you chose, and may swim only if you would "
            "still have {tears} left. If no dry walk is possible and you can swim, you must."
        ),
    )


def _walk_example(play: InPrint) -> Example:
    say, count = play.say, play.number("move.dice")
    roll = min(3 + count, play.number("move.die") * count)
    return Example(
        sentences_of(
            say(
                "Ann rolls {n}. She may walk {n:cells} straight ahead, or {fewer} ahead and 1 to the side.",
                n=roll,
                fewer=roll - 1,
            )
            if play.number("move.turns")
            else say("Ann rolls {n}. She may walk {n:cells} straight ahead.", n=roll),
            not play.is_on("move.exact") and say("She may also stop sooner."),
        )
    )


def railway(play: InPrint) -> Section:
    """Write the section on riding the train, with this board's ring of stations."""
    say, stops = play.say, [play.cell_words(play.layout.cells[spot]) for spot in play.layout.stations]
    # Two stops either way would be the same station on a ring of two or four.
    roll = 1 if len(stops) in (2, 4) else 2
    ends = say.listed(dict.fromkeys((stops[roll % len(stops)], stops[-roll])), either=True)
    return section(
        say("The railway"),
        say("If you are on a station and have not moved this turn, you may ride instead of walking."),
        listing(
            fare_words(play),
            say("Roll {dice}. Nothing that you carry changes this roll.", dice=dice_words(play, 1)),
            say("Choose a direction, and go exactly that many stations round the ring, past your start if need be."),
            numbered=True,
        ),
        paragraph(
            say("The ring"),
            say("runs {stops}, and back to the first, as numbered on the board.", stops=", ".join(stops)),
        ),
        Example(say("Ben boards at {start} and rolls {n}. He gets off at {ends}.", start=stops[0], n=roll, ends=ends)),
    )


def fare_words(play: InPrint) -> str:
    """Say how a ride is paid for."""
    say, fare = play.say, play.number("rail.fare")
    if "ticket" not in play.items:
        return say("Pay the bank {n:gems}.", n=fare) if fare else say("The ride is free.")
    return sentences_of(
        say("Give back one {item}.", item=play.item_name("ticket")),
        say("If you have none, pay the bank {n:gems}.", n=fare) if fare else say("If you have none, ride free."),
    )


def portals(play: InPrint) -> Section:
    """Write the section on portals and other worlds."""
    say = play.say
    return section(
        say("Portals"),
        play.portals
        and say(
            "Stepping onto a portal ends your walk. On the main board, draw a portal card and go where it says. "
            "Then shuffle the card back into its deck."
        ),
        play.worlds
        and paragraph(
            say("Other worlds"),
            say(
                "are walked like the main board. To leave one, step onto a portal there: you come out on the main "
                "board's portal with the same letter, and draw no card."
            ),
            play.robbery and say("Nobody robs in another world."),
            play.arrests and say("Nobody is arrested there."),
            play.shots and say("You may shoot there, but only at a hero in the same world."),
        ),
    )


def _unbroken(link: str) -> str:
    return link.replace(" → ", "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}")
