"""This module writes the rulebook's sections on the shop, the Goose's secret and the caches."""

from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.wording import ITEM_WORDS
from workbench.model.wording import capitalised, counted
from workbench.printing.rulebook import RulebookTable, Section, listing, paragraph, section, sentences_of, table


def price_list(play: InPlay) -> RulebookTable:
    """Tabulate the shop's prices in gems, in at most ten rows."""

    def row(item: str) -> tuple[str, ...]:
        name = "Tear" if item == "tear" else capitalised(ITEM_WORDS[item])
        reach = str(play.number(f"items.{item}.range")) if item in play.weapons else "–"
        prices = ("–" if item == "crown" else str(play.price(item)), str(play.resale(item)))
        return (name, *prices, reach) if play.weapons else (name, *prices)

    headings = ("Item", "Buy", "Sell", "Range") if play.weapons else ("Item", "Buy", "Sell")
    return table(headings, *(row(item) for item in (*play.items, "tear") if item != "handbook"))


def shop(play: InPlay) -> Section:
    """Write the section on trading, and on how the Goose's secret is played at a real table."""
    percent, secret = play.number("shop.sell_percent"), play.number("shop.secret_price")
    return section(
        "The Goose's shop",
        sentences_of(
            "In the shop you may buy and sell at these prices, in gems.",
            "The Goose pays the full price for what you sell."
            if percent == 100
            else f"The Goose pays {percent}% of the price for each thing that you sell, rounded down.",
        ),
        price_list(play),
        listing(
            f"Tears never run out, but you cannot hold more than {play.number('shop.max_tears')}, or sell your last.",
            len(play.items) > 1
            and "An item is for sale only while a card for it lies in the shop. Items that are sold or lost go "
            "there, even those from the caches."
            + (" But the Goose never parts with a crown." if "crown" in play.items else ""),
            "The handbook cannot be bought or sold.",
        ),
        paragraph(
            "The Goose's secret",
            f"costs {counted(secret, 'gem')}, and tells you where the handbook is."
            if secret
            else "is free for the asking, and tells you where the handbook is.",
            "It is not on offer while a hero has the handbook.",
        ),
        listing(
            "The first buyer takes the handbook's card out of the cache deck, and leaves the other cards in order.",
            "Write the cell of each full cache on a slip of paper. The buyer draws one in secret, reads it, and keeps "
            "it face down with the card. Later buyers read the same slip.",
            "Whoever opens that cache, by luck or not, takes the handbook in place of drawing a card. "
            "Those who know the secret must speak up when it happens.",
            numbered=True,
        ),
    )


def caches(play: InPlay) -> Section:
    """Write the section on opening and refilling the caches."""
    return section(
        "Caches",
        sentences_of(
            "When your walk ends on a full cache, you must open it. Passing over one does nothing.",
            "Caches stay shut to you until you have been in the shop once, however you got there."
            if play.is_on("caches.need_shop_visit")
            else "You can open caches from your very first turn.",
        ),
        listing(
            "Put an empty marker on the cache, and draw the top cache card. If the deck has run out, you get nothing.",
            "Keep the card if it says so. Otherwise do what it says, and put it under the deck.",
            "If that was the last full cache, take off all the markers and shuffle the deck. "
            "Anyone standing on a cache must leave and come back to open it.",
            numbered=True,
        ),
    )
