"""This module writes the rulebook's section on duels, opponents and bets."""

from engine.common.grid import MAIN
from engine.quest.rules.payouts import payout, pot_payout
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook.attacks import contest_words
from workbench.printing.rulebook import Example, Paragraph, Section, listing, paragraph, section, sentences_of


def winnings_words(play: InPrint) -> str:
    """Say what a winning bet gets."""
    say, percent = play.say, play.number("arena.payout_percent")
    if not percent:
        return say("A winning bet gets back its stake and nothing more.")
    if percent == 100:
        return say("A winning bet gets back its stake and as much again.")
    return say("A winning bet gets back its stake and {n}% of it on top, rounded down.", n=percent)


def healing_words(play: InPrint) -> str:
    """Say who gets their tears back after a fight."""
    say = play.say
    if play.is_on("arena.heal_winner"):
        return say("Both fighters get back the {tears} that they came with.")
    return say("The loser gets back the {tears} that they came with. The winner does not.")


def arena(play: InPrint) -> Section:
    """Write the section on duels, opponents and bets."""
    say, pot = play.say, play.duels and play.is_on("arena.duel_pot")
    return section(
        say("The arena"),
        play.opponents
        and paragraph(
            say("Opponents."),
            say("When you are told to fight, take the top card of the opponent deck, unless an opponent is named."),
            say("Finish whatever else you were told to do first. A turn has at most one such fight."),
        ),
        play.duels
        and paragraph(
            say("Duels."),
            say(
                "On your turn you may challenge each hero who is in the same city as you, once. They are free to "
                "refuse. City cells that share a side make one city. A hero with turns to miss cannot duel."
            ),
        ),
        listing(*_steps(play, pot), numbered=True),
        play.opponents
        and paragraph(
            say("Playing an opponent."),
            say(
                "Someone rolls for it, with any spare token as its figure. It starts with the {tears} on its card. "
                "If it has a shot, it shoots and stays put. If not, it walks to a cell that gives it a shot, and "
                "shoots. Failing that, it walks to the cell fewest steps from the hero."
            ),
        ),
        say(
            "A fight still undecided after {n:rounds} is called off, and all stakes and {tears} are given back.",
            n=play.number("arena.max_rounds"),
        ),
        play.rivals and _bet_example(play, pot),
    )


def _steps(play: InPrint, pot: bool) -> list[Paragraph]:
    say = play.say
    first, second = (str(cell._replace(map=MAIN)) for cell in play.arena_starts())
    return [
        paragraph(
            say("Bet."),
            say(
                "Starting with the hero whose turn it is, everyone has one chance to stake {gems} on either fighter. "
                "Fighters may back only themselves. Stakes go to the bank."
            ),
        ),
        paragraph(
            say("Enter."),
            say(
                "The arena is {width:cells} by {height}. Note each fighter's cell and {tears}. The hero whose turn it "
                "is starts on {first} and goes first. The other fighter starts on {second}.",
                width=play.number("arena.width"),
                height=play.number("arena.height"),
                first=first,
                second=second,
            ),
            bool(play.items) and say("Items have no effect here."),
            any(hero.does or play.has_bonuses(hero) for hero in play.quest.heroes)
            and say("A hero's own bonuses count, but no power works."),
            say("Each fighter borrows a sword with a range of {n}.", n=play.number("arena.range")),
        ),
        paragraph(
            say("Fight."),
            say("Take turns. On yours, walk and shoot once each, in either order (at least one of the two).")
            if play.is_on("turn.must_act")
            else say("Take turns. On yours, walk and shoot once each, in either order (or do neither)."),
            say("A shot is a contest along a row or column, never on one cell."),
            not (play.shots or play.robbery) and contest_words(play),
            say("If the shooter wins, the target rolls a six-sided die and loses that many {tears}."),
            say("Whoever runs out of {tears} loses."),
            play.knockouts and say("That is not a knockout."),
            play.wanted and say("Nobody becomes wanted."),
        ),
        paragraph(
            say("Pay."),
            winnings_words(play),
            say("Losing stakes stay in the bank."),
            pot
            and say(
                "In a duel, winnings come only out of the losing stakes. Share those in proportion to the winning "
                "stakes, rounded down, and give nobody more than the usual winnings."
            ),
        ),
        paragraph(
            say("Leave."),
            sentences_of(healing_words(play), say("Heroes return to their cells, and the turn ends.")),
            play.opponents
            and any(each.does for each in play.quest.opponents)
            and say("A hero who beat an opponent first gets what its card promises."),
            play.opponents and say("An opponent's card goes under its deck."),
        ),
    ]


def _bet_example(play: InPrint, pot: bool) -> Example:
    say, percent = play.say, play.number("arena.payout_percent")
    paid = pot_payout(6, percent, 6, 4) if pot else payout(6, percent)
    return Example(
        sentences_of(
            say("Ann duels Ben, and each bets on their own win: she stakes {n:gems}, and he 4.", n=6)
            if play.duels
            else say("Ann fights an opponent. She stakes {n:gems} on herself, and Ben 4 on the opponent.", n=6),
            say("Ann wins, so the bank hands her {n:gems}. Ben's stake is gone.", n=paid),
        )
    )
