"""This module writes the player aid. It has none of the designer's names or lists, so its length is bounded."""

from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.print.rulebook.fights import loot_words, missed_turns, tie_words, winnings_words
from workbench.games.quest.print.rulebook.movement import corner_words, die_words, early_stops, fare_words
from workbench.games.quest.print.rulebook.opening import river_words
from workbench.games.quest.print.rulebook.shop_and_caches import price_list
from workbench.model.wording import counted
from workbench.printing.rulebook import Section, listing, paragraph, section, sentences_of, series


def player_aid(play: InPlay) -> tuple[Section, ...]:
    """Sum up the rules in play, in short sections to keep beside the board."""
    acts = series("Move", bool(play.weapons) and "shoot", "rob", "arrest")
    sections = (
        section(
            "Your turn",
            paragraph("To win,", "bring the handbook to your own home."),
            f"{acts}: each once, in any order, "
            + ("and at least one." if play.is_on("turn.must_act") else "or none at all."),
        ),
        _moving(play),
        section(
            "The shop",
            price_list(play),
            f"The secret of where the handbook is costs {counted(play.number('shop.secret_price'), 'gem')}. "
            f"You can hold at most {counted(play.number('shop.max_tears'), 'tear')}.",
        ),
        _attacks(play),
        play.arena and _arena(play),
    )
    return tuple(each for each in sections if each)


def _moving(play: InPlay) -> Section:
    exact, penalty = play.is_on("move.exact"), play.number("move.handbook_penalty")
    return section(
        "Moving",
        listing(
            paragraph(
                "Walk.",
                f"Roll {die_words(play)}. Go {'exactly' if exact else 'up to'} that far, {corner_words(play)}.",
                exact and f"You may stop early at {early_stops(play)}.",
            ),
            play.elephant_bonus > 0 and paragraph("Elephant.", f"You may add {counted(play.elephant_bonus, 'step')}."),
            penalty > 0 and paragraph("Handbook.", f"Take off {counted(penalty, 'step')}."),
            play.rivers and paragraph("River.", river_words(play)),
            play.railway and paragraph("Train.", fare_words(play), "Roll, and go that many stations either way."),
            play.portals and paragraph("Portal.", "Draw a portal card, go there, and shuffle it back."),
            paragraph(
                "Cache.",
                "End a walk on a full one to draw a card.",
                play.is_on("caches.need_shop_visit") and "You must have been to the shop first.",
            ),
        ),
    )


def _attacks(play: InPlay) -> Section:
    return section(
        "Attacks",
        f"Both roll a six-sided die, and the higher wins. {tie_words(play)} Homes and the shop are safe.",
        listing(
            bool(play.weapons)
            and paragraph(
                "Shoot", "along a row or column. Win: the target loses a die roll of tears, and you are wanted."
            ),
            paragraph("Rob", f"a neighbour. Win: take {loot_words(play)}. You are wanted. Lose: your turn ends."),
            paragraph(
                "Arrest",
                "a wanted neighbour, if you are not wanted.",
                f"Win: take {counted(play.number('arrest.reward'), 'gem')} from the bank. The prisoner",
                series(
                    bool(play.firearms) and "loses all firearms",
                    play.jail and "goes to jail",
                    f"misses {missed_turns(play, 'arrest.skip')}",
                    "is no longer wanted.",
                ),
                "Lose: your turn ends.",
            ),
            play.knockouts
            and paragraph(
                "Out of tears:",
                f"lose {series('your gems', 'crown' in play.items and 'your crowns', 'the handbook')}.",
                f"Go home with {counted(play.number('knockout.tears'), 'tear')},",
                f"and miss {missed_turns(play, 'knockout.skip')}.",
            ),
        ),
    )


def _arena(play: InPlay) -> Section:
    return section(
        "The arena",
        sentences_of(
            f"Bet, then take turns to walk and shoot, with range {play.number('arena.range')} and no items,",
            f"until one fighter has no tears. A winning bet gets its stake and {winnings_words(play)}.",
            play.duels and play.is_on("arena.duel_pot") and "A duel's winnings come only from losing stakes.",
            "Both get their tears back."
            if play.is_on("arena.heal_winner")
            else "Only the loser gets their tears back.",
        ),
    )
