"""This module writes the heroes' powers, and those general rules of sentences that the design's own sentences need."""

from engine.abilities.sentences import Amount
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.thing_words import hero_rules
from workbench.printing.rulebook import Section, listing, paragraph, present, section, sentences_of

_REACTIONS = {"hit", "robbed", "robbing", "opened_cache"}


def heroes(play: InPrint) -> Section:
    """Write what sets each hero apart, if anything does."""
    say, lines = play.say, []
    for row, hero in enumerate(play.quest.heroes):
        purse = present(
            play.gems and hero.gems is not None and say("{n:gems}", n=hero.gems),
            play.tears and hero.tears is not None and say("{n:tears}", n=hero.tears),
        )
        own = bool(purse) and say("Takes {purse} at the start.", purse=say.listed(purse))
        if rules := sentences_of(own, *hero_rules(play, hero), play.look("heroes", row).for_people):
            lines.append(paragraph(f"{say.name(hero.name)}.", rules))
    return section(say("The heroes"), listing(*lines))


def effects(play: InPrint) -> Section:
    """Write the section on when cards and powers work, and on the fine points of their effects."""
    say, words, whens = play.say, play.words, play.whens
    is_long = any(len(list(each.phrases())) - len(each.conditions) > 1 for each in play.sentences)
    owned = [play.item(item) for item in play.items]
    firing = [say.name(item.name) for item in owned if any(each.when != "used" for each in item.does)]
    return section(
        say("Cards and powers"),
        sentences_of(
            is_long and say("Do what a rule says in the order in which it is written."),
            len(firing) == 1 and say("If several of your rules fire together, your hero's goes first."),
            len(firing) > 1
            and say(
                "If several of your rules fire together, your hero's goes first, and then your items' in this order: "
                "{items}.",
                items=", ".join(firing),
            ),
            any(item.does or play.has_bonuses(item) for item in owned)
            and say("A second copy of an item adds nothing."),
        ),
        listing(
            "turn_start" in whens
            and paragraph(
                say("At the start of your turn"), say("includes your first turn, but not a turn that you miss.")
            ),
            "used" in whens
            and paragraph(
                say("Using something"),
                say("is up to you, once in each of your turns for each thing, but not between a roll and its move."),
                play.is_on("turn.must_act") and say("It is not enough for a turn by itself."),
            ),
            bool(whens & _REACTIONS)
            and paragraph(
                say("A rule that follows an event"),
                say("waits until that event is over."),
                "hit" in whens and say("A hit that knocks you out sets nothing off."),
                bool(words & {"fight", "fight_opponent", "play_again", "draw_card"})
                and say("In another player's turn it cannot make you fight, play again or draw a card."),
            ),
            any(each.once_a_game for each in play.sentences)
            and paragraph(say("Once a game"), say("means once for each hero. Make a note when you have had it.")),
            bool(play.amount_dice)
            and say("A number such as {dice} is rolled: two dice with six sides, added up.", dice=Amount(2, 6)),
            "choose" in play.forks and paragraph(say("A choice"), say("is yours: pick exactly one of the options.")),
            bool(words & {"pay_gems", "pay_tears"})
            and paragraph(
                say("Paying."),
                say("If you cannot pay in full, that use or option is not open to you."),
                "pay_tears" in words and say("You cannot pay your last {tear}."),
            ),
            _others(play),
            "lose_gems" in words and say("If you must lose more {gems} than you have, lose them all."),
            "gain_tears" in words and say("Nobody holds more than {n:tears}.", n=play.number("shop.max_tears")),
            "skip" in words and say("If you are told to miss turns, you still finish the present one."),
            "go_to" in words and say("Being sent somewhere is not a walk, so it sets nothing off there."),
            "get" in words
            and say(
                "An item that you get is free, and comes from the face-up item cards. If none is left, you get nothing."
            ),
            bool(words & {"lose_item", "discard"})
            and sentences_of(
                say("An item that you lose or discard goes to the face-up item cards, and you are not paid."),
                "handbook" in play.named_items and say("The {handbook} is shuffled into the cache deck instead."),
            ),
            "play_again" in words and say("An extra turn comes after the present one, and cannot earn another."),
            "draw_card" in words
            and say("A card that you are told to draw comes from the cache deck, and cannot draw another."),
        ),
    )


def _others(play: InPrint) -> str:
    say = play.say
    return sentences_of(
        bool(play.whos - {"rival"})
        and say(
            "What falls on several heroes goes round in turn order, wherever they are. Roll its dice once for all."
        ),
        "rival" in play.whos and say("When something falls on a rival, you pick any one."),
        bool(play.words & {"take_gems", "swap"})
        and say(
            "To take from a rival or swap places, pick one who is not {shelters}. With none, nothing happens.",
            shelters=play.shelters,
        ),
        "take_gems" in play.words and play.wanted and say("Taking like this does not make you wanted."),
        "swap" in play.words and say("You cannot swap while you are in a home."),
        "swap" in play.words and play.arrests and say("Nor can you while you are under arrest."),
    )
