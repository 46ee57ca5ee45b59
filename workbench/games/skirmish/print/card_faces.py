"""This module writes what is printed on the skirmish's cards, from the data of its things."""

from dataclasses import replace
from functools import lru_cache

from engine.skirmish.components import Card, Profile
from workbench.files.designs.looks import Look
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.thing_words import artifact_rules, knack_words, terrain_words
from workbench.model.design import Design
from workbench.model.pictures import BACKS
from workbench.model.thing_numbers import thing_ids
from workbench.printing.card_faces import CardFace, Deck, Faces, Figures, face, filled, of_kind, with_pictures
from workbench.printing.fitting_icons import icon_for_bonuses, icon_for_name, icon_for_sentences
from workbench.views.board.overlay_picture import COLOURS

#: The colour of each kind of thing, by its key in a design file. An army's own cards have its colour instead.
DECK_COLOURS = {"magic": "#8c3b2e", "artifacts": "#4b3f8f", "figures": "#1f5f8b", "cells": "#5b6b2f"}
_BONUS_ICONS = {
    "armour": "shield",
    "melee": "swords",
    "dice": "target",
    "range": "eye",
    "steps": "boot",
    "healing": "cross",
}
_ARTIFACT_ICONS = _BONUS_ICONS | {"hull": "helmet", "flies": "wing", "blast": "bomb", "lobs": "catapult"}
_EFFECT_ICONS = {
    "enemy_shot": "lightning",
    "enemy_gets": "skull",
    "enemies_near": "skull",
    "friends_near": "flag",
    "friend_regains": "potion",
    "regain_hull": "potion",
    "explode": "bomb",
}


@lru_cache(maxsize=8)
def faces(design: Design) -> Faces:
    """Return the face of every thing, also of one that is not in play or has no card. Do not change the result."""
    play, looks = InPrint(design), design.parts.looks
    say, skirmish, found = play.say, play.skirmish, Faces()
    for row, key in enumerate(thing_ids([profile.name for profile in skirmish.profiles])):
        found["figures", key] = _figure(play, skirmish.profiles[row], looks.of("figures", row))
    for kind, cards, in_play in (
        ("magic", skirmish.magic, play.magic),
        ("artifacts", skirmish.artifacts, play.artifacts),
    ):
        for row, (key, card) in enumerate(zip(thing_ids([card.name for card in cards]), cards, strict=True)):
            rules = [*(artifact_rules(play, card.bonuses) if kind == "artifacts" else ()), *play.printed(card.does)]
            found[kind, key] = face(say, card.name, card.copies * in_play, rules, _card_icon(card), looks.of(kind, row))
    for each in skirmish.cell_kinds:
        icon, look = icon_for_name(each.name) or ("tree" if each.hides else "island"), looks.of("cells", each.id)
        found["cells", each.id] = face(say, each.name, 0, [terrain_words(play, each)], icon, look)
    return with_pictures(design, found)


def decks(design: Design) -> tuple[Deck, ...]:
    """Make the magic and artifact decks, if they are in play, and a deck of figure cards for each army."""
    play, found = InPrint(design), faces(design)
    say, figures, armies = play.say, of_kind(found, "figures"), []
    for side, army in enumerate(play.skirmish.armies):
        cards = []
        for row, count in sorted(play.counts[side].items()):
            cards.append(
                replace(figures[row], copies=1, effect=figures[row].effect + "\n" + say("You have {n}.", n=count))
            )
        name = say("Army cards: {army}", army=say.name(army.name))
        armies.append(
            Deck(name, ("axe", "helmet")[side], COLOURS[side], tuple(cards), design.picture(BACKS, "figures"))
        )
    return filled(
        Deck(
            say("Magic cards"), "star", DECK_COLOURS["magic"], of_kind(found, "magic"), design.picture(BACKS, "magic")
        ),
        Deck(
            say("Artifact cards"),
            "ring",
            DECK_COLOURS["artifacts"],
            of_kind(found, "artifacts"),
            design.picture(BACKS, "artifacts"),
        ),
        *armies,
    )


def _card_icon(card: Card) -> str:
    lent = (str(each) for sentence in card.does for phrase in sentence.effects for each in phrase.arguments)
    return (
        icon_for_bonuses(card.bonuses, _ARTIFACT_ICONS)
        or icon_for_sentences(card.does, _EFFECT_ICONS)
        or next((_BONUS_ICONS[each] for each in lent if each in _BONUS_ICONS), "")
        or icon_for_name(card.name)
        or "star"
    )


def _figure(play: InPrint, profile: Profile, look: Look) -> CardFace:
    say = play.say
    if profile.is_plane:
        role, icon = say("Plane. Flies over everything, and is never in a melee."), "plane"
    elif profile.kind == "gun":
        role, icon = say("Gun. Moves without a roll. Fights a melee only if attacked."), "cannon"
    elif profile.kind == "dinosaur":
        role, icon = say("Dinosaur. Rolls its own die to move, and never flees."), "dinosaur"
    else:
        role = (
            say("Warrior. Moves by the die, alone or in a group.") if play.groups else say("Warrior. Moves by the die.")
        )
        icon = icon_for_sentences(profile.does, _EFFECT_ICONS) or ("bow" if profile.dice and profile.range else "sword")
    rules = (role, knack_words(play, profile), *play.printed(profile.does))
    copies = int(profile in play.fielded)
    return face(say, profile.name, copies, rules, icon_for_name(profile.name) or icon, look, _numbers(play, profile))


def _numbers(play: InPrint, profile: Profile) -> Figures:
    say, is_gun = play.say, profile.kind == "gun"
    shoots = bool(profile.dice or profile.range)
    rows = (
        shoots and (say("Shot dice"), str(profile.dice)),
        shoots and (say("Range"), say("{n:steps}", n=profile.range)),
        (say("Armour"), str(profile.armour)),
        not profile.is_plane and (say("Melee"), f"{profile.melee:+}"),
        (profile.kind != "warrior" or profile.hull > 1) and (say("Hull"), str(profile.hull)),
        is_gun and (say("Speed"), say("{n:steps}", n=max(0, profile.speed + profile.steps))),
        not is_gun and profile.steps != 0 and (say("Steps"), f"{profile.steps:+}"),
        profile.kind == "warrior" and profile.healing != 0 and (say("Healing"), f"{profile.healing:+}"),
        (say("Points"), str(profile.cost)),
    )
    return tuple(row for row in rows if row)
