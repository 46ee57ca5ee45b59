"""This module writes what is printed on the quest's cards."""

from engine.quest.components import HERO_NAMES, CacheCard
from workbench.files.designs.looks import Look
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.wording import ITEM_WORDS
from workbench.model.design import Design
from workbench.model.wording import capitalised, counted
from workbench.printing.card_faces import CardFace, Deck, Figures, face, filled_decks
from workbench.printing.rulebook import sentences_of

_ITEM_ICONS = {
    "finn_sword": "sword",
    "king_sword": "swords",
    "fire_sword": "flame",
    "billy_gauntlet": "gauntlet",
    "space_gauntlet": "gauntlet",
    "handbook": "book",
}
_HERO_ICONS = ("sword", "paw", "axe", "potion", "lightning", "snowflake", "star", "flame")


def decks(design: Design) -> tuple[Deck, ...]:
    """Make the cache, portal, opponent, shop and hero decks, leaving out those that are not in play."""
    play, looks = InPlay(design), design.parts.looks
    caches = (_cache_card(play, card, looks.of("cards", row)) for row, card in enumerate(play.quest.cards))
    portals = (
        face(card.name, card.copies, _journey(play, card.to), "portal", looks.of("portal_cards", row))
        for row, card in enumerate(play.quest.portal_cards if play.portals else ())
    )
    opponents = (
        face(
            opponent.name,
            1,
            "Fights you in the arena. It shoots whenever it can, and otherwise walks to get a shot.",
            "monster",
            looks.of("opponents", row),
            (("Tears", str(opponent.tears)), ("Range", str(play.number("arena.range")))),
        )
        for row, opponent in enumerate(play.quest.opponents if play.opponents else ())
    )
    goods = (
        face(
            capitalised(ITEM_WORDS[item]),
            play.stock(item),
            item_effect(play, item),
            _ITEM_ICONS.get(item, item),
            looks.of("items", item),
            _item_figures(play, item),
        )
        for item in play.items
    )
    purse = (("Starting gems", str(play.number("start.gems"))), ("Starting tears", str(play.number("start.tears"))))
    heroes = (
        CardFace(name, 1, "Find the hero's handbook, and bring it to your home.", icon, purse)
        for name, icon in zip(HERO_NAMES, _HERO_ICONS, strict=True)
    )
    return filled_decks(
        ("Cache cards", "chest", caches),
        ("Portal cards", "portal", portals),
        ("Opponent cards", "swords", opponents),
        ("Shop cards", "shop", goods),
        ("Hero cards", "star", heroes),
    )


def item_effect(play: InPlay, item: str) -> str:
    """Say what an item does under this design's rules."""
    if item in play.weapons:
        reach = counted(play.number(f"items.{item}.range"), "cell")
        kept = "A firearm: you lose it if arrested." if item in play.firearms else "You keep it if arrested."
        return f"Shoots up to {reach} along a row or column. {kept}"
    if item == "elephant" and play.elephant_bonus:
        return f"After you roll to walk, you may add exactly {counted(play.elephant_bonus, 'step')}."
    if item == "canoe" and play.rivers:
        return "You walk on rivers as on ground."
    if item == "ticket" and play.railway:
        return "Pays for one ride, and then goes to the shop."
    if item == "crown":
        return sentences_of("A treasure to sell at the shop.", play.knockouts and "You lose it if knocked out.")
    if item == "handbook":
        penalty = play.number("move.handbook_penalty")
        return sentences_of(
            "Bring it to your home to win.", penalty > 0 and f"Your walks are {counted(penalty, 'step')} shorter."
        )
    return "Of no use in this game, except to sell."


def _item_figures(play: InPlay, item: str) -> Figures:
    if item == "handbook":
        return ()
    reach = (("Range", str(play.number(f"items.{item}.range"))),) if item in play.weapons else ()
    price, resale = ("Price", counted(play.price(item), "gem")), ("Sells for", counted(play.resale(item), "gem"))
    if item == "crown":
        return (resale,)
    return (*reach, price) if price[1] == resale[1] else (*reach, price, resale)


def _journey(play: InPlay, to: str) -> str:
    place = play.destination_words(to)
    return f"Go straight to {place}." if place else "Nothing happens."


def _cache_card(play: InPlay, card: CacheCard, look: Look) -> CardFace:
    if card.effect != "item" or not card.copies:
        effect, icon = _event(play, card)
        return face(card.name, card.copies, effect, icon, look)
    item = str(card.value)
    shared = play.design.parts.looks.of("items", item)
    effect = f"Keep this {ITEM_WORDS[item]}. {item_effect(play, item)}"
    look = Look(look.flavour or shared.flavour, look.icon or shared.icon)
    return face(card.name, card.copies, effect, _ITEM_ICONS.get(item, item), look, _item_figures(play, item))


def _event(play: InPlay, card: CacheCard) -> tuple[str, str]:
    """Return the words of a card that gives no item, and the icon that suits it."""
    match card.effect, card.value:
        case "gems", int(gems) if gems > 0:
            return f"Take {counted(gems, 'gem')}.", "gem"
        case "gems", int(gems) if gems < 0:
            return f"Lose {counted(-gems, 'gem')}, or all that you have if that is fewer.", "pouch"
        case "tears", int(tears) if tears > 0:
            return f"Take {counted(tears, 'tear')}, up to the limit of {play.number('shop.max_tears')}.", "tear"
        case "tears", int(tears) if tears < 0:
            return f"Lose {counted(-tears, 'tear')}. If you have none left, you are knocked out.", "claws"
        case "skip", int(turns) if turns > 0:
            return f"Finish this turn, and then miss {counted(turns, 'turn')}.", "hourglass"
        case "go", str(to):
            return _journey(play, to), {"shop": "shop", "home": "house"}.get(to, "signpost")
        case "lose", "handbook":
            return "If you have the handbook, shuffle it back into the cache deck.", "wind"
        case "lose", str(item):
            return f"Give one {ITEM_WORDS[item]} to the shop, if you have one. You are not paid.", "wind"
        case "arena", _ if play.opponents:
            return "Draw an opponent card, and fight it in the arena. Everyone may bet first.", "swords"
    return "Nothing happens.", "wind"
