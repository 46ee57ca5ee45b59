"""This module tests the author's claim that a group is almost unbeatable (S6.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.skirmish.components import Profile
from engine.skirmish.rules.odds import MeleeOdds
from workbench.analysis.figures.estimate_text import exact_text
from workbench.games.skirmish.odds.chances import can_fight, melee

#: Our measure of "almost unbeatable": it loses no more than this share of its melees.
RARELY = Fraction(1, 20)
#: The group of the author's example (S5.1).
AUTHORS_GROUP = 8


@dataclass(frozen=True)
class Matchup:
    """A `Matchup` sets a group of like warriors against one figure. `member` and `champion` are melee bonuses."""

    size: int
    member: int
    champion: int
    #: The largest group that the rules allow.
    largest: int

    def by_size(self, reading: str, foe: int) -> list[MeleeOdds]:
        """List the odds against a foe with this bonus, from a lone warrior up to the largest group."""
        return [melee(reading, [self.member] * size, [foe]) for size in range(1, self.largest + 1)]


@dataclass(frozen=True)
class Verdict:
    """A `Verdict` says whether the claim holds under one reading of the rule, and why."""

    #: Whether it holds against a figure like its own members, and against the champion.
    holds: tuple[bool, bool]
    reasons: tuple[str, ...]

    @property
    def headline(self) -> str:
        """The headline gives the verdict in a few words."""
        if all(self.holds):
            return "The claim holds"
        if any(self.holds):
            return f"The claim holds only against {'an equal' if self.holds[0] else 'the champion'}"
        return "The claim fails"


def usual_fighters(profiles: Sequence[Profile]) -> tuple[Profile | None, Profile | None]:
    """Return the cheapest warrior and the figure that is best in melee, or None where there is none."""
    member = min((one for one in profiles if one.kind == "warrior"), key=lambda one: one.cost, default=None)
    return member, max(filter(can_fight, profiles), key=lambda one: one.melee, default=None)


def verdict(matchup: Matchup, reading: str) -> Verdict:
    """Judge the claim for this group, against an equal and against the champion."""
    equal, champion = (matchup.by_size(reading, foe) for foe in (matchup.member, matchup.champion))
    reasons = [_reason("an equal", equal, matchup.size)]
    if matchup.champion != matchup.member:
        reasons.append(_reason("the champion", champion, matchup.size))
    return Verdict((equal[matchup.size - 1].lose <= RARELY, champion[matchup.size - 1].lose <= RARELY), tuple(reasons))


def _reason(foe: str, by_size: Sequence[MeleeOdds], size: int) -> str:
    win, tie, lose = map(exact_text, by_size[size - 1])
    enough = [number for number, odds in enumerate(by_size, 1) if odds.lose <= RARELY]
    if not enough:
        needed = f"No group of up to {len(by_size)} is almost unbeatable."
    elif enough[0] == 1:
        needed = "Even a lone warrior is almost unbeatable."
    else:
        needed = f"It takes {enough[0]} to be almost unbeatable."
    return f"Against {foe}, a group of {size} loses {lose}, ties {tie} and wins {win}. {needed}"
