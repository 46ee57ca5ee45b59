"""This module writes the rulebook's sections on shots, robbery, arrest and the arena."""

from engine.common.grid import MAIN
from engine.quest.rules.combat import loot_from
from engine.quest.rules.payouts import payout, pot_payout
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.wording import ITEM_WORDS
from workbench.model.wording import counted
from workbench.printing.rulebook import Example, Paragraph, Section, listing, paragraph, section, sentences_of, series

_TIES = {
    "reroll": "On a tie, both roll again.",
    "defender": "The defender wins a tie.",
    "attacker": "The attacker wins a tie.",
}


def tie_words(play: InPlay) -> str:
    """Say who wins a tied contest."""
    return _TIES[str(play.quest.rules["contest.ties"])]


def loot_words(play: InPlay) -> str:
    """Say what a robber takes."""
    percent = play.number("robbery.percent")
    if not percent:
        return "the handbook, if they have it, but no gems"
    shares = {50: "half their gems (rounded down)", 100: "all their gems"}
    share = shares.get(percent, f"{percent}% of their gems (rounded down)")
    return f"{share}. If they have the handbook, take that too"


def missed_turns(play: InPlay, rule: str) -> str:
    """Say how many turns a rule makes a hero miss: "2 turns" or "no turns"."""
    return counted(play.number(rule), "turn") if play.number(rule) else "no turns"


def attacks(play: InPlay) -> Section:
    """Write the section on shooting, knockouts, robbing and arresting."""
    armed, reward = bool(play.weapons), play.number("arrest.reward")
    shelter = series(
        "in a home", "in the shop", play.number("arrest.skip") > 0 and "missing turns after an arrest", last="or"
    )
    return section(
        "Shooting, robbing and arresting" if armed else "Robbing and arresting",
        sentences_of(
            "Every attack is a contest. The attacker and the defender each roll a six-sided die, and the higher wins.",
            tie_words(play),
            f"A hero who is {shelter} can neither attack nor be attacked.",
        ),
        armed
        and paragraph(
            "Shooting.",
            "Pick a hero in your row or column, but not on your own cell, within the range of your longest weapon.",
            f"Only {series(play.mountains and 'a mountain', 'a home', 'the shop', last='or')} can block the shot.",
            "If you win, the target rolls a six-sided die and loses that many tears, and you become wanted.",
            "If you lose, nothing happens.",
        ),
        play.knockouts and _knockout(play),
        paragraph(
            "Robbing.",
            "Pick a hero one step from you along a row or column.",
            f"If you win, take {loot_words(play)}. You become wanted. If you lose, your turn ends at once.",
        ),
        Example(
            "Ann robs Ben, who has 9 gems and the handbook. She rolls 5 and he rolls 2. She takes "
            f"{counted(loot_from(9, play.number('robbery.percent')), 'gem')} and the handbook, and is now wanted."
        ),
        paragraph(
            "Wanted.",
            "Turn your token to its black-and-white side. You can now be arrested, and cannot arrest anyone.",
            "If every hero is wanted at the same time, all turn their tokens back.",
        ),
        paragraph(
            "Arresting.",
            "Pick a wanted hero one step from you along a row or column. If you lose, your turn ends at once.",
            f"If you win, the bank pays you {counted(reward, 'gem')}, and the prisoner:"
            if reward
            else "If you win, there is no reward, but the prisoner:",
        ),
        listing(
            bool(play.firearms) and f"gives {_firearm_words(play)} to the shop, and keeps all else, even the handbook;",
            not play.firearms and "keeps everything, even the handbook;",
            (
                f"goes to the jail at {play.cell_words(play.layout.cells[play.layout.jail])}"
                if play.jail
                else "stays on the same cell"
            )
            + f", and misses {missed_turns(play, 'arrest.skip')};",
            "is no longer wanted.",
        ),
    )


def _firearm_words(play: InPlay) -> str:
    if play.firearms == play.weapons:
        return "every weapon"
    return f"every firearm ({', '.join(ITEM_WORDS[item] for item in play.firearms)})"


def _knockout(play: InPlay) -> Paragraph:
    return paragraph(
        "Knockouts.",
        "If you lose your last tear, you wake at home with",
        f"{counted(play.number('knockout.tears'), 'tear')} and miss {missed_turns(play, 'knockout.skip')}.",
        bool(play.weapons) and "A hero who shot you takes all your gems, and the handbook if you had it.",
        play.harmful_cards
        and "If a card did it, your gems go to the bank, the handbook (if you had it) is shuffled into the "
        "cache deck, and your turn ends.",
        "You lose your crowns, but keep your other items." if "crown" in play.items else "You keep your other items.",
        "If you were wanted, you still are.",
    )


def winnings_words(play: InPlay) -> str:
    """Say what a winning bet gets besides its stake."""
    percent = play.number("arena.payout_percent")
    if not percent:
        return "nothing more"
    return "as much again" if percent == 100 else f"{percent}% of it on top, rounded down"


def arena(play: InPlay) -> Section:
    """Write the section on duels, opponents and bets."""
    width, height = play.number("arena.width"), play.number("arena.height")
    first, second = (cell._replace(map=MAIN) for cell in play.arena_starts())
    pot = play.duels and play.is_on("arena.duel_pot")
    return section(
        "The arena",
        play.opponents
        and paragraph("Opponents.", "Some cache cards send you to fight the top card of the opponent deck."),
        play.duels
        and paragraph(
            "Duels.",
            "On your turn you may challenge each hero who is in the same city as you, once. They are free to refuse.",
            "City cells that share a side make one city. A hero with turns to miss cannot duel.",
        ),
        listing(
            paragraph(
                "Bet.",
                "Starting with the hero whose turn it is, everyone has one chance to stake gems on either fighter.",
                "Fighters may back only themselves. Stakes go to the bank.",
            ),
            paragraph(
                "Enter.",
                f"The arena is {counted(width, 'cell')} by {height}. Note each fighter's cell and tears.",
                f"The hero whose turn it is starts on {first} and goes first.",
                f"The other fighter starts on {second}.",
                "Items and the handbook have no effect here.",
                f"Each fighter borrows a sword with a range of {play.number('arena.range')}.",
            ),
            paragraph(
                "Fight.",
                "Take turns. On yours, walk and shoot once each, in either order",
                "(at least one of the two)." if play.is_on("turn.must_act") else "(or do neither).",
                "A shot is a contest along a row or column, never on one cell. If the shooter wins, the target rolls a "
                "six-sided die and loses that many tears.",
                "Whoever runs out of tears loses. Nobody becomes wanted or is knocked out.",
            ),
            paragraph(
                "Pay.",
                f"A winning bet gets back its stake and {winnings_words(play)}. Losing stakes stay in the bank.",
                pot
                and "In a duel, winnings come only out of the losing stakes. Share those in proportion to the winning "
                "stakes, rounded down, and give nobody more than the usual winnings.",
            ),
            paragraph(
                "Leave.",
                "Both fighters get back the tears that they came with."
                if play.is_on("arena.heal_winner")
                else "The loser gets back the tears that they came with. The winner does not.",
                "Heroes return to their cells, and the turn ends.",
                play.opponents and "An opponent's card goes under its deck.",
            ),
            numbered=True,
        ),
        play.opponents
        and paragraph(
            "Playing an opponent.",
            "Another player rolls for it, with any spare token as its figure. It starts with the tears on its card.",
            "If it has a shot, it shoots and stays put. If not, it walks to a cell that gives it a shot, and shoots.",
            "Failing that, it walks to the cell fewest steps from the hero.",
        ),
        f"A fight still undecided after {counted(play.number('arena.max_rounds'), 'round')} is called off, "
        "and all stakes and tears are given back.",
        _bet_example(play, pot),
    )


def _bet_example(play: InPlay, pot: bool) -> Example:
    percent = play.number("arena.payout_percent")
    paid = pot_payout(6, percent, 6, 4) if pot else payout(6, percent)
    fight = "Ann duels Ben, and each bets on their own win: she" if play.duels else "Ann fights an opponent. She"
    return Example(
        f"{fight} stakes 6 gems{', and he 4' if play.duels else ' on herself, and Ben 4 on the opponent'}. "
        f"Ann wins, so the bank hands her {counted(paid, 'gem')}. Ben's stake is gone."
    )
