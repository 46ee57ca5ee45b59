"""This module adds to `InPlay` what only the printed skirmish needs: the design's voice, and its abilities."""

from collections.abc import Iterable

from engine.abilities.sentences import Sentence
from engine.skirmish.components import Bonuses, Profile
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.model.sentences.printing import printed
from workbench.model.sentences.words import Names


class InPrint(InPlay):
    """`InPrint` knows what is in play in a design, and what to call it in the design's language."""

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.say = voice_of(design)
        #: The figures, and what artifacts add to them.
        self.traits: list[Profile | Bonuses] = [*self.fielded, *(card.bonuses for card in self.artifact_cards)]
        #: The names of the bonuses that sentences give, among their other arguments.
        self.lent = {each for effect in self.effects for each in effect.arguments}
        self.tough_warriors = self.warriors and (
            any(profile.kind == "warrior" and profile.hull > 1 for profile in self.fielded)
            or any(card.bonuses.hull for card in self.artifact_cards)
        )
        self.hiding = any(kind.hides for kind in self.cell_kinds)

    def printed(self, sentences: Iterable[Sentence]) -> list[str]:
        """Word a thing's sentences, with a line for each."""
        return [printed(each, VOCABULARY, Names(), self.say) for each in sentences]

    def cm(self, steps: int) -> int:
        """Return how many centimetres so many steps are on a full-sized table."""
        return steps * self.number("table.step_cm")
