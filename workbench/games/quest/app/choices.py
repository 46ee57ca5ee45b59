"""This module keeps what a tab has chosen on the Arena page."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from workbench.games.quest.odds.duel import Bet, Duel, hero_cards_of, heroes_of, most_tears, opponents_of
from workbench.model.design import Design
from workbench.model.run_settings import checked_whole

MOST_STAKE = 100_000
_Stake = Annotated[int, Field(ge=0, le=MOST_STAKE)]


@dataclass
class ArenaChoices:
    """`ArenaChoices` holds the fighters and bets as wishes, which bend to whichever design is open.

    It starts as the author's worked example (Q11.6).
    """

    fighters: Annotated[list[str], Field(min_length=2, max_length=2)] = field(default_factory=lambda: ["Sveta", "Vova"])
    tears: dict[str, Annotated[int, Field(ge=1)]] = field(default_factory=dict)
    #: The design's hero that each of the players is, where they are not a plain one.
    cards: dict[str, str] = field(default_factory=dict)
    stakes: dict[str, _Stake] = field(default_factory=lambda: {"Sveta": 8, "Vova": 15, "Misha": 11, "Kolya": 5})
    #: Whom each hero backs as an onlooker.
    backs: dict[str, str] = field(default_factory=lambda: {"Misha": "Sveta", "Kolya": "Vova"})
    #: Who was chosen in place of each fighter who has left, and takes over the bets on them until they are back.
    substitutes: dict[str, str] = field(default_factory=dict)
    exact_bets: bool = False
    fight_number: Annotated[int, Field(ge=0)] = 0

    def duel(self, design: Design) -> Duel:
        """Return the fight nearest to the wishes that this design allows."""
        heroes = heroes_of(design)
        first = self.fighters[0] if self.fighters[0] in heroes else heroes[0]
        rivals = rivals_of(design, first)
        second = self.fighters[1] if self.fighters[1] in rivals else rivals[0]
        tears = self._tears(design, first), self._tears(design, second)
        return Duel(design, (first, second), tears, (self._card(design, first), self._card(design, second)))

    def choose_fighter(self, duel: Duel, side: int, name: str) -> None:
        """Put a fighter on one side. Choosing the one on the other side only changes who acts first."""
        leaving, self.fighters = duel.fighters[side], list(duel.fighters)
        if name in duel.fighters:
            self.fighters[duel.fighters.index(name)] = leaving
        else:
            self.substitutes = {gone: name if now == leaving else now for gone, now in self.substitutes.items()}
            self.substitutes[leaving] = name
        self.fighters[side] = name

    def choose_card(self, fighter: str, card: str) -> None:
        """Let a fighter play one of the design's heroes, with that hero's tears."""
        self.cards[fighter] = card
        self.tears.pop(fighter, None)

    def _card(self, design: Design, name: str) -> str:
        card = self.cards.get(name, "")
        return card if name in heroes_of(design) and card in hero_cards_of(design) else ""

    def choose_tears(self, design: Design, fighter: str, tears: int) -> None:
        """Set a fighter's tears, or refuse a number that they cannot have."""
        self.tears[fighter] = checked_whole(f"{fighter}'s tears", tears, 1, most_tears(design, fighter))

    def choose_stake(self, bettor: str, gems: int) -> None:
        """Set a hero's stake, or refuse one out of range."""
        self.stakes[bettor] = checked_whole("A stake", gems, 0, MOST_STAKE)

    def _tears(self, design: Design, name: str) -> int:
        own = hero_cards_of(design)[card].tears if (card := self._card(design, name)) else None
        usual = opponents_of(design).get(name, own or int(design.rules["start.tears"]))
        return min(self.tears.get(name, usual), most_tears(design, name))

    def backed_by(self, duel: Duel, bettor: str) -> str:
        """Return the fighter that a hero bets on. It never depends on who acts first."""
        wish = self.backs.get(bettor, bettor)
        in_order = (bettor, wish, self.substitutes.get(wish, ""), min(duel.fighters))
        return next(name for name in in_order if name in duel.fighters)

    def bets(self, duel: Duel) -> tuple[Bet, ...]:
        """Return the bets of the heroes who stake something, in the order of betting."""
        staked = (name for name in duel.bettors if self.stakes.get(name))
        return tuple(Bet(name, self.backed_by(duel, name), self.stakes[name]) for name in staked)


def rivals_of(design: Design, hero: str) -> list[str]:
    """List everyone whom a hero can fight: the other heroes, and the War King's opponents."""
    return [name for name in (*heroes_of(design), *opponents_of(design)) if name != hero]
