"""This module writes what is printed on the quest's cards, from the data of its things."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from engine.abilities.sentences import Phrase, Sentence
from engine.quest.components import CacheCard, Opponent
from engine.quest.layout import NOWHERE
from engine.quest.things import ItemKind
from workbench.files.designs.looks import Look
from workbench.games.quest.design.effect_icons import EFFECT_ICONS, icon_for_cell
from workbench.games.quest.design.parts import things_of
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.thing_words import cell_rules, goal_words, hero_rules, item_rules, link_rule
from workbench.model.design import Design
from workbench.model.pictures import BACKS
from workbench.printing.card_faces import CardFace, Deck, Faces, Figures, face, filled, of_kind, with_pictures
from workbench.printing.fitting_icons import icon_for_bonuses, icon_for_name, icon_for_sentences

#: The colour of each kind of thing, by its key in a design file.
DECK_COLOURS = {
    "cards": "#8c3b2e",
    "portal_cards": "#4b3f8f",
    "opponents": "#2f6b4f",
    "items": "#1f5f8b",
    "heroes": "#8a6414",
    "cells": "#5b6b2f",
    "links": "#7a3568",
    "goals": "#4a4a4a",
}
_BONUS_ICONS = {
    "range": "bow",
    "armour": "shield",
    "defence": "helmet",
    "attack": "axe",
    "damage": "axe",
    "may_add": "horseshoe",
    "steps": "boot",
    "crosses": "wing",
}
_SPARE_OPPONENT_ICONS = ("monster", "goblin", "ogre", "troll", "golem", "dragon", "skull", "claws")
#: For heroes whom nothing else tells apart. There are as many as a design may have heroes.
_SPARE_HERO_ICONS = "sword paw axe potion lightning snowflake star flame crown eye bow helmet key ring tree wing"


@lru_cache(maxsize=8)
def faces(design: Design) -> Faces:
    """Return the face of every thing, also of one that is not in play or has no card. Do not change the result."""
    play = InPrint(design)
    say, quest, found = play.say, play.quest, Faces()
    for item in quest.items:
        found["items", item.id] = _item(play, item)
    for row, (key, card) in enumerate(things_of(design, "cards").items()):
        found["cards", key] = _cache_card(play, card, play.look("cards", row), found)
    for row, (key, portal) in enumerate(things_of(design, "portal_cards").items()):
        rules = _effects(play, (Sentence((Phrase("go_to", (portal.to,)),)),))
        card_face = face(
            say, portal.name, portal.copies * play.portals, rules, "portal", play.look("portal_cards", row)
        )
        found["portal_cards", key] = card_face
    opponents = things_of(design, "opponents")
    looks = [play.look("opponents", row) for row in range(len(opponents))]
    taken = {look.icon or icon_for_name(each.name) for look, each in zip(looks, opponents.values(), strict=True)}
    spare = cycle([icon for icon in _SPARE_OPPONENT_ICONS if icon not in taken] or _SPARE_OPPONENT_ICONS)
    for (key, opponent), look in zip(opponents.items(), looks, strict=True):
        icon = look.icon or icon_for_name(opponent.name) or next(spare)
        found["opponents", key] = _opponent(play, opponent, icon, look)
    for hero, card_face in zip(quest.heroes, _heroes(play), strict=True):
        found["heroes", hero.id] = card_face
    for kind in quest.cell_kinds:
        icon = icon_for_cell(kind) or "island"
        found["cells", kind.id] = face(say, kind.name, 0, cell_rules(play, kind), icon, play.look("cells", kind.id))
    for key, link in things_of(design, "links").items():
        found["links", key] = CardFace(play.link_words(link), 0, link_rule(play), "ladder")
    for key, goal in things_of(design, "goals").items():
        found["goals", key] = CardFace(say("Goal {n}", n=key), 0, goal_words(play, goal), "flag")
    found = with_pictures(design, found)
    for key, card in things_of(design, "cards").items():
        if not found["cards", key].picture and (kept := found.get(("items", card.item))):
            found["cards", key] = replace(found["cards", key], picture=kept.picture)
    return found


def decks(design: Design) -> tuple[Deck, ...]:
    """Make the decks, leaving out those that are not in play."""
    play, found = InPrint(design), faces(design)
    say = play.say

    def deck(name: str, icon: str, kind: str) -> Deck:
        return Deck(name, icon, DECK_COLOURS[kind], of_kind(found, kind), design.picture(BACKS, kind))

    owned = Counter(item for hero in play.quest.heroes for item in hero.items)
    starting = tuple(replace(found["items", item], copies=copies) for item, copies in owned.items())
    return filled(
        deck(say("Cache cards"), "chest", "cards"),
        deck(say("Portal cards"), "portal", "portal_cards"),
        deck(say("Opponent cards"), "swords", "opponents"),
        deck(say("{Shop} cards"), "shop", "items") if play.shop else deck(say("Item cards"), "pouch", "items"),
        deck(say("Hero cards"), "star", "heroes"),
        Deck(say("Starting items"), "pouch", DECK_COLOURS["heroes"], starting, design.picture(BACKS, "items")),
    )


def _effects(play: InPrint, sentences: tuple[Sentence, ...]) -> list[str]:
    """Word a card's sentences, but for one that only sends a hero to a place that is out of play."""

    def is_idle(phrase: Phrase) -> bool:
        return phrase.word == "go_to" and play.layout.destination_in_play(str(phrase.arguments[0])) == NOWHERE

    return play.printed(each for each in sentences if not all(map(is_idle, each.phrases())))


def _item(play: InPrint, item: ItemKind) -> CardFace:
    icon = icon_for_name(item.name) or icon_for_bonuses(item.bonuses, _BONUS_ICONS)
    icon = icon or icon_for_sentences(item.does, EFFECT_ICONS) or "key"
    copies = item.stock * (item.id in play.items)
    return face(
        play.say, item.name, copies, item_rules(play, item), icon, play.look("items", item.id), _prices(play, item)
    )


def _prices(play: InPrint, item: ItemKind) -> Figures:
    say = play.say
    reach = ((say("Range"), str(item.bonuses.range)),) if item.bonuses.range else ()
    if item.price is None or not play.shop:
        return reach
    price, resale = say("{n:gems}", n=play.price(item.id)), say("{n:gems}", n=play.resale(item.id))
    if item.id == "crown":
        return (*reach, (say("Sells for"), resale))
    return (*reach, (say("Price"), price), *(() if price == resale else ((say("Sells for"), resale),)))


def _cache_card(play: InPrint, card: CacheCard, look: Look, items: Faces) -> CardFace:
    say, copies = play.say, card.copies * play.caches
    if kept := items.get(("items", card.item)):
        keep = say("Keep this {item}.", item=play.item_name(card.item))
        look = replace(look, flavour=look.flavour or kept.flavour)
        return face(
            say, card.name, copies, (keep, kept.effect, *_effects(play, card.does)), kept.icon, look, kept.figures
        )
    icon = icon_for_sentences(card.does, EFFECT_ICONS) or icon_for_name(card.name) or "wind"
    places = (phrase.arguments[0] for each in card.does for phrase in each.effects if phrase.word == "go_to")
    if icon == "signpost":
        icon = {"shop": "shop", "home": "house"}.get(str(next(places, "")), icon)
    return face(say, card.name, copies, _effects(play, card.does), icon, look)


def _opponent(play: InPrint, opponent: Opponent, icon: str, look: Look) -> CardFace:
    say, bonuses = play.say, opponent.bonuses
    extras = {
        say("Damage"): bonuses.damage,
        say("Attack"): bonuses.attack,
        say("Defence"): bonuses.defence,
        say("Armour"): bonuses.armour,
    }
    figures = (
        (say("{Tears}"), str(opponent.tears)),
        (say("Range"), str(bonuses.range or play.number("arena.range"))),
        *((label, f"{value:+}") for label, value in extras.items() if value),
    )
    rules = [say("Fights you in the arena. It shoots whenever it can, and otherwise walks to get a shot.")]
    if opponent.does:
        rules += [say("If you beat it:"), *play.printed(opponent.does)]
    return face(say, opponent.name, int(opponent in play.opponent_cards), rules, icon, look, figures)


def _heroes(play: InPrint) -> Iterator[CardFace]:
    """Make the heroes' cards, each with an icon of its own, since that also tells their tokens apart."""
    say, heroes = play.say, play.quest.heroes
    looks = [play.look("heroes", row) for row in range(len(heroes))]
    taken = {look.icon for look in looks}
    # One goal among several would read as that hero's own.
    plain = goal_words(play, play.quest.goals[0]) if len(play.quest.goals) == 1 else say("No special power.")
    for hero, look in zip(heroes, looks, strict=True):
        fitting = (
            icon_for_name(hero.name),
            icon_for_bonuses(hero.bonuses, _BONUS_ICONS),
            icon_for_sentences(hero.does, EFFECT_ICONS),
        )
        icon = look.icon or next(
            (each for each in (*fitting, *_SPARE_HERO_ICONS.split()) if each and each not in taken), "star"
        )
        taken.add(icon)
        purse = (
            (play.gems, say("Starting {gems}"), play.number("start.gems") if hero.gems is None else hero.gems),
            (play.tears, say("Starting {tears}"), play.number("start.tears") if hero.tears is None else hero.tears),
        )
        rules = hero_rules(play, hero) or [plain]
        yield face(say, hero.name, 1, rules, icon, look, tuple((label, str(n)) for used, label, n in purse if used))
