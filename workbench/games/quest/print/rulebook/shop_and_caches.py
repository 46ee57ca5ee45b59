"""This module writes the rulebook's sections on the shop, the Goose's secret and the caches."""

from workbench.games.quest.print.in_print import InPrint
from workbench.model.wording import capitalised
from workbench.printing.rulebook import RulebookTable, Section, listing, paragraph, section, sentences_of, table


def price_list(play: InPrint) -> RulebookTable:
    """Tabulate the shop's prices in gems."""
    say = play.say

    def row(item: str) -> tuple[str, ...]:
        name = say("{Tear}") if item == "tear" else capitalised(play.item_name(item))
        reach = str(play.item(item).bonuses.range) if item in play.weapons else "–"
        return (name, "–" if item == "crown" else str(play.price(item)), str(play.resale(item)), reach)

    columns = 4 if set(play.weapons) & set(play.wares) else 3
    headings = (say("Item"), say.meaning("a price", "Buy"), say.meaning("a price", "Sell"), say("Range"))
    return table(headings[:columns], *(row(item)[:columns] for item in (*play.wares, "tear")))


def shop(play: InPrint) -> Section:
    """Write the section on trading, and on how the Goose's secret is played at a real table."""
    say, percent, secret = play.say, play.number("shop.sell_percent"), play.number("shop.secret_price")
    untraded = [play.item_name(item) for item in play.items if item not in play.wares]
    return section(
        say("The {goose}'s {shop}"),
        sentences_of(
            say("In the {shop} you may buy and sell at these prices, in {gems}."),
            say("The {goose} pays the full price for what you sell.")
            if percent == 100
            else say("The {goose} pays {n}% of the price for each thing that you sell, rounded down.", n=percent),
        ),
        price_list(play),
        listing(
            say(
                "{Tears} never run out, but you cannot hold more than {n}, or sell your last.",
                n=play.number("shop.max_tears"),
            ),
            bool(play.wares)
            and sentences_of(
                say(
                    "An item is for sale only while a card for it lies in the {shop}. Items that are sold or "
                    "lost go there, wherever they came from."
                ),
                "crown" in play.wares
                and say("But the {goose} never parts with the {item}.", item=play.item_name("crown")),
            ),
            bool(untraded) and say("Never bought or sold: {items}.", items=", ".join(untraded)),
        ),
        play.secret
        and paragraph(
            say("The {goose}'s secret"),
            say("costs {n:gems}, and tells you where the {handbook} is.", n=secret)
            if secret
            else say("is free for the asking, and tells you where the {handbook} is."),
            say("It is not on offer while a hero has the {handbook}."),
        ),
        play.secret
        and listing(
            say(
                "The first buyer takes the {handbook}'s card out of the cache deck, "
                "and leaves the other cards in order."
            ),
            say(
                "Write the cell of each full cache on a slip of paper. The buyer draws one in secret, reads it, and "
                "keeps it face down with the card. Later buyers read the same slip."
            ),
            say(
                "Whoever opens that cache, by luck or not, takes the {handbook} in place of drawing a card. "
                "Those who know the secret must speak up when it happens."
            ),
            numbered=True,
        ),
    )


def caches(play: InPrint) -> Section:
    """Write the section on opening and refilling the caches."""
    say = play.say
    return section(
        say("Caches"),
        sentences_of(
            say("When your walk ends on a full cache, you must open it. Passing over one does nothing."),
            say("Caches stay shut to you until you have been in the {shop} once, however you got there.")
            if play.needs_shop_visit
            else say("You can open caches from your very first turn."),
        ),
        listing(
            say(
                "Put an empty marker on the cache, and draw the top cache card. "
                "If the deck has run out, you get nothing."
            ),
            say("Keep the card if it says so. Otherwise do what it says, and put it under the deck."),
            say(
                "If that was the last full cache, take off all the markers and shuffle the deck. "
                "Anyone standing on a cache must leave and come back to open it."
            ),
            numbered=True,
        ),
    )
