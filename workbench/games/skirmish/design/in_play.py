"""This module finds which rules and things a skirmish design really uses."""

from collections import Counter

from engine.common.dice import D6
from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, SIDES, muster
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design


class InPlay:
    """`InPlay` says what can come up in a design's battles, such as guns, falls or magic.

    Its charts, findings, rulebook and cards speak of nothing else.
    """

    def __init__(self, design: Design) -> None:
        self.design = design
        self.skirmish = skirmish = skirmish_of(design)
        self.recruits = muster(skirmish)
        #: For each side, how many figures it has of each profile, by the profile's place in the list.
        self.counts = [Counter(each.profile for each in self.recruits if each.side == side) for side in range(SIDES)]
        self.fielded = [
            profile for row, profile in enumerate(skirmish.profiles) if any(row in own for own in self.counts)
        ]
        kinds = {profile.kind for profile in self.fielded}
        self.warriors, self.guns, self.dinosaurs = "warrior" in kinds, "gun" in kinds, "dinosaur" in kinds
        self.machines = self.guns or self.dinosaurs
        self.planes = any(profile.is_plane for profile in self.fielded)
        self.melee = self.warriors or self.dinosaurs
        self.groups = self.warriors and self.number("groups.max_size") > 1
        self.cover, self.ledges = (bool(skirmish.table.cells(symbol)) for symbol in (BLOCKED_SYMBOL, LEDGE_SYMBOL))
        self.falls = self.warriors and self.ledges and self.number("ledge.fall") > 0
        self.draws_magic = min(self.number("magic.one_card"), self.number("magic.two_cards")) <= D6
        self.magic = any(card.copies for card in skirmish.magic) and (
            self.draws_magic or self.number("magic.start_cards") > 0
        )
        self.artifacts = any(card.copies for card in skirmish.artifacts) and self.number("artifacts.find") <= D6
        magic = {card.effect for card in skirmish.magic if card.copies and self.magic}
        lent = magic | {card.effect for card in skirmish.artifacts if card.copies and self.artifacts}
        self.spells, self.magic_shots = bool(magic - {"shot"}), "shot" in magic
        self.shooters = [profile for profile in self.fielded if profile.range and (profile.dice or "dice" in lent)]
        self.shots = bool(self.shooters) or self.magic_shots
        self.shots_wound = self.warriors and self.shots and self.number("shot.wound") < self.number("shot.hit")

    def number(self, rule: str) -> int:
        """Return the value of a rule that is a number."""
        return int(self.skirmish.rules[rule])
