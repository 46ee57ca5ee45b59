"""What a tab has chosen on the Odds page. Whatever it has not chosen follows the open design."""

from dataclasses import dataclass

from engine.skirmish.components import Skirmish
from workbench.games.skirmish.odds.claim import AUTHORS_GROUP, Matchup, usual_fighters


@dataclass
class OddsChoices:
    size: int = AUTHORS_GROUP
    member: int | None = None
    champion: int | None = None

    def matchup(self, skirmish: Skirmish) -> Matchup:
        member, champion = (one.melee if one else 0 for one in usual_fighters(skirmish.profiles))
        largest = int(skirmish.rules["groups.max_size"])
        return Matchup(
            size=min(self.size, largest),
            member=member if self.member is None else self.member,
            champion=champion if self.champion is None else self.champion,
            largest=largest,
        )
