"""This module writes the player aid. It leaves out any long list of the designer's things, to stay on one page."""

from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook import arena, attacks, movement
from workbench.games.quest.print.rulebook.race import is_plain_race
from workbench.games.quest.print.rulebook.shop_and_caches import price_list
from workbench.games.quest.print.thing_words import goal_words, link_rule
from workbench.printing.rulebook import Section, listing, paragraph, present, section, sections_of, sentences_of

_MOST_WARES, _MOST_LINES = 16, 6


def player_aid(play: InPrint) -> tuple[Section, ...]:
    """Sum up the rules in play, in short sections to keep beside the board."""
    return sections_of(
        _turn(play), _moving(play), play.shop and _shop(play), _attacks(play), play.arena and _arena(play)
    )


def _turn(play: InPrint) -> Section:
    say, goals = play.say, [goal_words(play, goal) for goal in play.quest.goals]
    acts = present(
        say.meaning("in a list", "Move"),
        play.shots and say.meaning("in a list", "shoot"),
        play.robbery and say.meaning("in a list", "rob"),
        play.arrests and say.meaning("in a list", "arrest"),
    )
    return section(
        say("Your turn"),
        paragraph(say("To win, do any of these:") if goals[1:] else say("To win:"), *goals),
        len(acts) > 1
        and (
            say("{actions}: each once, in any order, and at least one.", actions=say.listed(acts))
            if play.is_on("turn.must_act")
            else say("{actions}: each once, in any order, or none at all.", actions=say.listed(acts))
        ),
        "used" in play.whens and say("You may also use each of your items and powers once."),
    )


def _moving(play: InPrint) -> Section:
    say, items, cells = play.say, movement.items_that_change_steps(play), movement.cell_paragraphs(play)
    return section(
        say("Moving"),
        listing(
            paragraph(
                say("Walk."),
                movement.walk_words(play),
                play.is_on("move.exact") and not is_plain_race(play) and movement.early_stop_words(play),
            ),
            *(items if len(items) <= _MOST_LINES else ()),
            *(cells if len(cells) <= 2 * _MOST_LINES else ()),
            bool(play.links) and paragraph(say("Links."), link_rule(play)),
            play.railway
            and paragraph(say("Train."), movement.fare_words(play), say("Roll, and go that many stations either way.")),
            play.portals and paragraph(say("Portal."), say("Draw a portal card, go there, and shuffle it back.")),
            play.caches
            and paragraph(
                say("Cache."),
                say("End a walk on a full one to draw a card."),
                play.needs_shop_visit and say("You must have been to the {shop} first."),
            ),
        ),
    )


def _shop(play: InPrint) -> Section:
    say = play.say
    return section(
        say("The {shop}"),
        price_list(play) if len(play.wares) <= _MOST_WARES else say("The prices are on the cards and in the rulebook."),
        sentences_of(
            play.secret
            and say("The secret of where the {handbook} is costs {n:gems}.", n=play.number("shop.secret_price")),
            say("Nobody holds more than {n:tears}.", n=play.number("shop.max_tears")),
        ),
    )


def _attacks(play: InPrint) -> Section:
    say, has_attacks = play.say, play.shots or play.robbery
    wanted, turn_ends = play.wanted and say("You become wanted."), say("If you lose, your turn ends at once.")
    return section(
        say("Attacks") if has_attacks else say("Running out of {tears}"),
        has_attacks
        and sentences_of(attacks.contest_words(play), say("A hero is safe {shelters}.", shelters=play.shelters)),
        listing(
            play.shots
            and paragraph(
                say.meaning("before “along a row”", "Shoot"),
                say("along a row or column."),
                say("If you win, the target rolls a six-sided die and loses that many {tears}."),
                wanted,
            ),
            play.robbery
            and paragraph(say("Rob"), say("a hero next to you."), attacks.loot_words(play), wanted, turn_ends),
            play.arrests
            and paragraph(
                say("Arrest"), say("a wanted neighbour, if you are not wanted."), attacks.arrest_words(play), turn_ends
            ),
            play.knockouts
            and paragraph(
                say("Knockouts."),
                attacks.waking_words(play),
                play.gems and say("You lose all your {gems}."),
                play.handbook and say("You lose the {handbook}."),
                "crown" in play.items and say("You lose every {item} that you have.", item=play.item_name("crown")),
            ),
        ),
    )


def _arena(play: InPrint) -> Section:
    say = play.say
    return section(
        say("The arena"),
        sentences_of(
            say(
                "Bet, then take turns to walk and shoot, with range {n} and no items, "
                "until one fighter has no {tears}.",
                n=play.number("arena.range"),
            ),
            arena.winnings_words(play),
            play.duels and play.is_on("arena.duel_pot") and say("A duel's winnings come only from losing stakes."),
            arena.healing_words(play),
        ),
    )
