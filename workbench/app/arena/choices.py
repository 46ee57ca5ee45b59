"""What a tab has chosen on the Arena page. It is kept as wishes, which bend to whichever design is open."""

from dataclasses import dataclass, field

from workbench.design import Design
from workbench.games.quest.duels.duel import Bet, Duel, heroes_of, most_tears, opponents_of


@dataclass
class ArenaChoices:
    """At first, the author's worked example (Q11.6)."""

    fighters: list[str] = field(default_factory=lambda: ["Sveta", "Vova"])
    tears: dict[str, int] = field(default_factory=dict)
    stakes: dict[str, int] = field(default_factory=lambda: {"Sveta": 8, "Vova": 15, "Misha": 11, "Kolya": 5})
    #: For an onlooker: 0 for the first fighter, 1 for the second.
    sides: dict[str, int] = field(default_factory=lambda: {"Kolya": 1})
    exact_bets: bool = False
    fight_number: int = 0

    def duel(self, design: Design) -> Duel:
        heroes = heroes_of(design)
        first = self.fighters[0] if self.fighters[0] in heroes else heroes[0]
        rivals = rivals_of(design, first)
        second = self.fighters[1] if self.fighters[1] in rivals else rivals[0]
        return Duel(design, (first, second), (self._tears(design, first), self._tears(design, second)))

    def _tears(self, design: Design, name: str) -> int:
        usual = opponents_of(design).get(name, int(design.rules["start.tears"]))
        return min(self.tears.get(name, usual), most_tears(design, name))

    def backed_by(self, duel: Duel, bettor: str) -> str:
        return bettor if bettor in duel.fighters else duel.fighters[self.sides.get(bettor, 0)]

    def bets(self, duel: Duel) -> tuple[Bet, ...]:
        staked = (name for name in duel.bettors if self.stakes[name])
        return tuple(Bet(name, self.backed_by(duel, name), self.stakes[name]) for name in staked)


def rivals_of(design: Design, hero: str) -> list[str]:
    return [name for name in (*heroes_of(design), *opponents_of(design)) if name != hero]
