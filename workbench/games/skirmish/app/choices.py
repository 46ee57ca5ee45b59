"""This module keeps what a tab has chosen on the Odds page."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine.skirmish.components import PROFILE_LIMITS, Skirmish
from workbench.games.skirmish.odds.group_claim import AUTHORS_GROUP, Matchup, usual_fighters

_Bonus = Annotated[int, Field(ge=PROFILE_LIMITS["melee"][0], le=PROFILE_LIMITS["melee"][1])]


@dataclass
class OddsChoices:
    """`OddsChoices` holds the group's size and the two melee bonuses. One not chosen follows the open design."""

    size: Annotated[int, Field(ge=2)] = AUTHORS_GROUP
    member: _Bonus | None = None
    champion: _Bonus | None = None

    def matchup(self, skirmish: Skirmish) -> Matchup:
        """Return the group and champion to show, within the largest group that the rules allow."""
        member, champion = (one.melee if one else 0 for one in usual_fighters(skirmish.profiles))
        largest = int(skirmish.rules["groups.max_size"])
        return Matchup(
            size=min(self.size, largest),
            member=member if self.member is None else self.member,
            champion=champion if self.champion is None else self.champion,
            largest=largest,
        )
