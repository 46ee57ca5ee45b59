"""This module writes what is printed on the skirmish's cards."""

from collections.abc import Iterator

from engine.skirmish.components import Card, Profile
from workbench.games.skirmish.design.in_play import InPlay
from workbench.model.design import Design
from workbench.model.wording import counted, dice_words
from workbench.printing.card_faces import CardFace, Deck, Figures, face, filled_decks

_EFFECT_ICONS = {"armour": "shield", "melee": "swords", "dice": "target", "steps": "boot", "shot": "lightning"}


def decks(design: Design) -> tuple[Deck, ...]:
    """Make the magic and artifact decks, if they are in play, and a deck of figure cards for each army."""
    play, looks = InPlay(design), design.parts.looks
    magic = (
        face(card.name, card.copies, _spell(card), _EFFECT_ICONS[card.effect], looks.of("magic", row))
        for row, card in enumerate(play.skirmish.magic if play.magic else ())
    )
    artifacts = (
        face(
            card.name,
            card.copies,
            f"Give this to one of your standing figures at once. It has {_bonus(card)} for as long as it lasts.",
            _EFFECT_ICONS[card.effect],
            looks.of("artifacts", row),
        )
        for row, card in enumerate(play.skirmish.artifacts if play.artifacts else ())
    )
    armies = (
        (f"Army cards: {army.name}", ("axe", "helmet")[side], _army_cards(play, side))
        for side, army in enumerate(play.skirmish.armies)
    )
    return filled_decks(("Magic cards", "star", magic), ("Artifact cards", "ring", artifacts), *armies)


def _bonus(card: Card) -> str:
    if card.effect == "dice":
        return f"+{card.amount} shooting {'die' if card.amount == 1 else 'dice'}"
    return "+" + (counted(card.amount, "step") if card.effect == "steps" else f"{card.amount} {card.effect}")


def _spell(card: Card) -> str:
    if card.effect == "shot":
        return f"Shoot {dice_words(card.amount)} at any standing enemy, in sight or not. Its armour still counts."
    return f"Pick a cell with your standing figures. Each of them has {_bonus(card)} until your next turn begins."


def _army_cards(play: InPlay, side: int) -> Iterator[CardFace]:
    for row, count in sorted(play.counts[side].items()):
        profile = play.skirmish.profiles[row]
        role, icon = _role(play, profile)
        effect = f"{role} You have {count}, worth {counted(profile.cost, 'point')}{' each' if count > 1 else ''}."
        yield face(profile.name, 1, effect, icon, play.design.parts.looks.of("figures", row), _figures(play, profile))


def _role(play: InPlay, profile: Profile) -> tuple[str, str]:
    """Say what a figure's kind means, and choose the icon that suits it."""
    if profile.is_plane:
        return "Plane. Flies over everything, and is never in a melee.", "plane"
    if profile.kind == "gun":
        return "Gun. Moves without a roll. Fights a melee only if attacked.", "cannon"
    if profile.kind == "dinosaur":
        return "Dinosaur. Rolls its own die to move, and never flees.", "dinosaur"
    effect = "Warrior. Moves by the die, alone or in a group." if play.groups else "Warrior. Moves by the die."
    return effect, "bow" if profile.dice and profile.range else "sword"


def _figures(play: InPlay, profile: Profile) -> Figures:
    rows = (
        profile in play.shooters and ("Shot dice", str(profile.dice)),
        profile in play.shooters and ("Range", counted(profile.range, "step")),
        ("Armour", str(profile.armour)),
        not profile.is_plane and ("Melee", f"{profile.melee:+}"),
        profile.kind != "warrior" and ("Hull", str(profile.hull)),
        profile.kind == "gun" and ("Speed", counted(profile.speed, "step")),
    )
    return tuple(row for row in rows if row)
