"""This module builds a sentence step by step, from choices that always leave it readable."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from engine.abilities.sentences import Amount, Branch, Phrase, Sentence
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.parsing import FACES, parse
from workbench.model.sentences.words import BonusesGap, NameGap, NumberGap, Scope, Word
from workbench.model.sentences.writing import written

#: A run of phrases: the conditions, the effects before any fork, or the branch of that number from 0.
Group = Literal["conditions", "effects"] | int
Fork = Literal["", "roll", "choose"]


@dataclass(frozen=True)
class Builder:
    """A `Builder` lists the sentences that are one choice away from its own. The parser decides which of them fit."""

    sentence: Sentence
    scope: Scope
    #: The WHEN of each of the thing's other sentences.
    other_whens: tuple[str, ...] = ()

    @classmethod
    def begun(cls, scope: Scope, other_whens: tuple[str, ...] = ()) -> "Builder":
        """Start with the first sentence that the thing can have."""
        return cls(next(iter(cls(Sentence(), scope, other_whens).whens().values())), scope, other_whens)

    def phrases(self, group: Group) -> tuple[Phrase, ...]:
        """Return the phrases of one group."""
        if isinstance(group, int):
            return self.sentence.branches[group].effects
        return self.sentence.conditions if group == "conditions" else self.sentence.effects

    def whens(self) -> dict[str, Sentence]:
        """Offer each WHEN, and "" for none. Effects that cannot follow it go."""
        vocabulary, offers = self.scope.vocabulary, {}
        for when in ("", *(word.key for word in self.scope.words("when"))):
            chosen = bool(when) and vocabulary[when].chosen
            if chosen and when in self.other_whens:
                continue
            words = [word for word in self.scope.words("effect", when) if chosen or not word.price]
            effects = tuple(each for each in self.sentence.effects if vocabulary[each.word] in words)
            if not effects and not self.sentence.fork:
                effects = tuple(self._new_phrases(words))[:1]
            offers[when] = replace(self.sentence, when=when, effects=effects)
        return {when: sentence for when, sentence in offers.items() if self.fits(sentence)}

    def words(self, group: Group, position: int) -> dict[str, Sentence]:
        """Offer each word that can take a phrase's place. It keeps the old one's number or name, if that suits it."""
        old, offers = self.phrases(group)[position], {}
        for new in self._new_phrases(self.scope.words("condition" if group == "conditions" else "effect")):
            offers[new.word] = self._first_fit(
                self.with_phrase(group, position, Phrase(new.word, arguments, who))
                for arguments in (self._carried_over(old, new), new.arguments)
                for who in (old.who, "")
            )
        offers[old.word] = self.sentence
        return {key: sentence for key, sentence in offers.items() if sentence}

    def whos(self, group: Group, position: int) -> dict[str, Sentence]:
        """Offer each player on whom a phrase can fall, and "" for the one whose sentence it is."""
        old = self.phrases(group)[position]
        others = [who.key for who in self.scope.vocabulary.whos if self.scope.vocabulary[old.word].shared]
        return {who: self.with_phrase(group, position, replace(old, who=who)) for who in ("", *others)}

    def forks(self) -> dict[Fork, Sentence]:
        """Offer the ways in which the sentence can end: plainly, in a roll or in a choice."""
        old, vocabulary = self.sentence, self.scope.vocabulary
        if not vocabulary.forks:
            return {"": old}
        plain = tuple(self._new_phrases(word for word in self.scope.words("effect") if not word.price))
        runs = [branch.effects for branch in old.branches] or [plain[:1], plain[1:2]]
        unpaid = [tuple(each for each in run if not vocabulary[each.word].price) or plain[:1] for run in runs]
        faces = [tuple(face for face in FACES if (face - 1) * len(runs) // len(FACES) == n) for n in range(len(runs))]
        offers: dict[Fork, Sentence] = {
            "": replace(old, effects=old.effects or unpaid[0], fork="", branches=()),
            "roll": replace(old, fork="roll", branches=tuple(map(Branch, unpaid, faces))),
            "choose": replace(old, fork="choose", branches=tuple(map(Branch, runs))),
        }
        offers[old.fork] = old
        return {fork: sentence for fork, sentence in offers.items() if self.fits(sentence)}

    def with_phrase(self, group: Group, position: int, *new: Phrase) -> Sentence:
        """Return the sentence with these phrases, or with none, in the place of one."""
        old = self.phrases(group)
        phrases = (*old[:position], *new, *old[position + 1 :])
        if group == "conditions":
            return replace(self.sentence, conditions=phrases)
        if group == "effects":
            return replace(self.sentence, effects=phrases)
        branches = list(self.sentence.branches)
        branches[group] = replace(branches[group], effects=phrases)
        return replace(self.sentence, branches=tuple(branches))

    def with_arguments(self, group: Group, position: int, start: int, end: int, *new: Amount | str) -> Sentence:
        """Return the sentence with new arguments in the place of one phrase's, from `start` up to `end`."""
        old = self.phrases(group)[position]
        arguments = (*old.arguments[:start], *new, *old.arguments[end:])
        return self.with_phrase(group, position, replace(old, arguments=arguments))

    def added(self, group: Group) -> Sentence | None:
        """Offer the sentence with one more phrase at the end of a group, if there is room."""
        words = self.scope.words("condition" if group == "conditions" else "effect")
        used = {phrase.word for phrase in self.phrases(group)}
        fresh_first = sorted(self._new_phrases(words), key=lambda phrase: phrase.word in used)
        return self._first_fit(self.with_phrase(group, len(self.phrases(group)), new) for new in fresh_first)

    def removed(self, group: Group, position: int) -> Sentence | None:
        """Offer the sentence without one phrase, if it can do without. A branch goes with its last phrase."""
        if not isinstance(group, int) or len(self.phrases(group)) > 1:
            return self._first_fit([self.with_phrase(group, position)])
        if self.sentence.fork == "roll":
            return self.with_faces(group, ())
        branches = self.sentence.branches
        return self._first_fit([replace(self.sentence, branches=branches[:group] + branches[group + 1 :])])

    def with_branch(self) -> Sentence | None:
        """Offer the sentence with one more option, or one more outcome that takes a face from the widest."""
        old = self.sentence.branches
        at = max(reversed(range(len(old))), key=lambda number: len(old[number].faces))
        before, taken = (*old[:at], replace(old[at], faces=old[at].faces[:-1])), old[at].faces[-1:]
        if taken and not before[-1].faces:
            return None
        news = (Branch((new,), taken) for new in self._new_phrases(self.scope.words("effect")))
        return self._first_fit(replace(self.sentence, branches=(*before, new, *old[at + 1 :])) for new in news)

    def with_faces(self, number: int, faces: Iterable[int]) -> Sentence | None:
        """Give one outcome these faces. Its neighbour gets those that it gives up, and an outcome with none goes."""
        old, wanted = self.sentence.branches, set(faces)
        shares = [set(branch.faces) - wanted for branch in old]
        if len(old) > 1:
            shares[number + 1 if number + 1 < len(old) else number - 1] |= shares[number]
        shares[number] = wanted
        branches = (replace(each, faces=tuple(sorted(share))) for each, share in zip(old, shares, strict=True) if share)
        return self._first_fit([replace(self.sentence, branches=tuple(branches))])

    def fits(self, sentence: Sentence) -> bool:
        """Tell whether a sentence can be written down and read back as the same."""
        try:
            return parse(written(sentence, self.scope.vocabulary), self.scope) == sentence
        except SentenceError:
            return False

    def _first_fit(self, sentences: Iterable[Sentence]) -> Sentence | None:
        return next(filter(self.fits, sentences), None)

    def _carried_over(self, old: Phrase, new: Phrase) -> tuple[Amount | str, ...]:
        before, after = ([type(gap) for gap in self.scope.vocabulary[each.word].gaps] for each in (old, new))
        return old.arguments if before == after else new.arguments

    def _new_phrases(self, words: Iterable[Word]) -> Iterator[Phrase]:
        """Yield a phrase of each word, but for a word that has nothing to name in this design."""
        for word in words:
            arguments: list[Amount | str] = []
            for gap in word.gaps:
                match gap:
                    case NumberGap():
                        arguments.append(Amount(gap.default))
                    case NameGap():
                        arguments += self.scope.names.offered(word, gap)[:1]
                    case BonusesGap():
                        arguments += [Amount(gap.default), next(iter(gap.bonuses))]
            if len(arguments) >= len(word.gaps):
                yield Phrase(word.key, tuple(arguments))
