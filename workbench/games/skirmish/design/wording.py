"""This module has the words that the skirmish's pages, scripts and overlays share."""

from collections.abc import Sequence
from itertools import chain, count

from engine.skirmish.components import Card, CellKind, Profile, Skirmish
from workbench.games.skirmish.vocabulary import VOCABULARY
from workbench.model.sentences.writing import written
from workbench.model.wording import counted, dice_words, listed

PHASE_NAMES = ("set-up", "healing", "magic", "manoeuvre", "melee", "guns", "dinosaurs", "artifact")


def distance_words(skirmish: Skirmish, steps: float) -> str:
    """Give a distance in both units, as in `3 steps (9 cm)` (S1.2)."""
    cm = steps * int(skirmish.rules["table.step_cm"])
    return f"{round(steps, 1):g} step{'' if steps == 1 else 's'} ({round(cm, 1):g} cm)"


def rule_words(thing: Card | Profile) -> list[str]:
    """List what a card does, or a figure's sentences, as a designer writes them."""
    bonuses = vars(thing.bonuses) if isinstance(thing, Card) else {}
    added = [key if amount is True else f"{amount:+} {key}" for key, amount in bonuses.items() if amount]
    return added + [written(sentence, VOCABULARY) for sentence in thing.does]


def profile_words(profile: Profile) -> str:
    """Sum a figure up for the designer, as in `gun, 3 dice at 16 steps, hull 2, lobs`."""
    shot = f"{dice_words(profile.dice)} at {counted(profile.range, 'step')}" * bool(profile.dice)
    signed = (f"{key} {getattr(profile, key):+}" for key in ("melee", "steps", "healing") if getattr(profile, key))
    plain = (f"{key} {getattr(profile, key)}" for key in ("armour", "speed", "blast") if getattr(profile, key))
    others = (f"hull {profile.hull}" * (profile.hull > 1), "flies" * profile.flies, "lobs" * profile.lobs)
    return ", ".join(filter(None, (profile.kind, shot, *signed, *plain, *others, *rule_words(profile))))


def cell_words(kind: CellKind) -> str:
    """Say for the designer what a kind of cell does."""
    facts = (
        f"A step into it counts as {kind.cost}." * (kind.cost > 1),
        f"A figure on it has {kind.armour:+} armour." * bool(kind.armour),
        "It stops sight through it." * kind.hides,
        f"Closed to {listed(f'{each}s' for each in kind.closed_to)}." * bool(kind.closed_to),
    )
    return " ".join(filter(None, facts)) or "It plays as open ground."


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
