"""This module has the words that the skirmish's pages, scripts and overlays share."""

from collections.abc import Sequence
from itertools import chain, count

from engine.skirmish.components import Card, Profile, Skirmish
from workbench.model.wording import dice_words

PHASE_NAMES = ("set-up", "healing", "magic", "manoeuvre", "melee", "guns", "dinosaurs", "artifact")
HEALTH_NAMES = ("standing", "light", "medium", "heavy", "gone")
_TRAIT_NAMES = {"armour": "armour", "melee": "melee", "dice": "shooting dice", "steps": "steps"}


def distance_words(skirmish: Skirmish, steps: float) -> str:
    """Give a distance in both units, as in `3 steps (9 cm)` (S1.2)."""
    cm = steps * int(skirmish.rules["table.step_cm"])
    return f"{round(steps, 1):g} step{'' if steps == 1 else 's'} ({round(cm, 1):g} cm)"


def card_words(card: Card) -> str:
    """Say what a card does: `+1 armour`, or `a shot of 3 dice`."""
    if card.effect == "shot":
        return f"a shot of {dice_words(card.amount)}"
    return f"+{card.amount} {_TRAIT_NAMES[card.effect]}"


def _initials(profile: Profile) -> str:
    """Choose two letters for a token: `Or` for Orc, `DG` for Dwarf gunner."""
    words = profile.name.replace("-", " ").split() or [profile.name]
    return (words[0][0] + words[1][0]).upper() if len(words) > 1 else words[0][:2]


def token_labels(profiles: Sequence[Profile]) -> list[str]:
    """Give each kind of figure letters of its own: `Ca` for Catapult, and then `Cn` for Cannon."""
    labels: list[str] = []
    for profile in profiles:
        first, *others = filter(str.isalnum, profile.name + "2")
        wishes = chain([_initials(profile)], (first + other for other in others[1:]), map(str, count(1)))
        labels.append(next(label for label in wishes if label not in labels))
    return labels
