"""This module reads a designer's text as a `Sentence`, or refuses it with the place marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NoReturn

from engine.abilities.sentences import (
    MAX_CONDITIONS,
    MAX_DICE,
    MAX_EFFECTS,
    MAX_SENTENCES,
    MAX_SIDES,
    Amount,
    Branch,
    Phrase,
    Sentence,
)
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.sentences.errors import SentenceError, Span
from workbench.model.sentences.grammar import MAX_LENGTH, ONCE, Part, Stuck, parts_of
from workbench.model.sentences.hints import unreadable
from workbench.model.sentences.names import find_name
from workbench.model.sentences.tokens import AMOUNT, NAME, Token, amount_parts, terminal
from workbench.model.sentences.words import BonusesGap, NameGap, NumberGap, Scope, Word
from workbench.model.wording import listed

FACES = range(1, 7)
FEWEST_OPTIONS, MOST_OPTIONS = 2, 4


def parse(text: str, scope: Scope) -> Sentence:
    """Read one sentence, or raise a `SentenceError`."""
    if len(text) > MAX_LENGTH:
        cause = f"The sentence has {len(text):,} letters, and the most is {MAX_LENGTH:,}. Shorten it."
        raise SentenceError(text, Span(MAX_LENGTH, len(text)), cause)
    whole = parts_of(text, scope.vocabulary)
    if isinstance(whole, Stuck):
        raise unreadable(text, whole, scope)
    return _Reader(text, scope).sentence(whole)


def parse_all(texts: Sequence[str], scope: Scope) -> tuple[Sentence, ...]:
    """Read all the sentences of one thing, or raise the `SentenceError` of the first that is wrong."""
    results = parse_each(texts[: MAX_SENTENCES + 1], scope)
    for result in results:
        if isinstance(result, SentenceError):
            raise result
    return tuple(result for result in results if isinstance(result, Sentence))


def parse_each(texts: Sequence[str], scope: Scope) -> list[Sentence | SentenceError]:
    """Read all the sentences of one thing, and give for each what it says or why it cannot be read."""
    results: list[Sentence | SentenceError] = []
    chosen = {word.key for word in scope.vocabulary.words if word.chosen}
    for index, text in enumerate(texts):
        try:
            if index >= MAX_SENTENCES:
                cause = f"A thing has at most {MAX_SENTENCES} sentences. Remove this one, or join it to another."
                raise SentenceError(text, Span(0, len(text)), cause)
            sentence = parse(text, scope)
            if sentence.when in chosen & {each.when for each in results if isinstance(each, Sentence)}:
                cause = f'A thing has at most one "{scope.vocabulary[sentence.when].form}". Join the two sentences.'
                raise SentenceError(text, Span(0, text.index(":")), cause)
            results.append(sentence)
        except SentenceError as error:
            error.index = index
            results.append(error)
    return results


@dataclass
class _Reader:
    """A `_Reader` turns the parts of one text into a `Sentence`, and checks what the grammar cannot."""

    text: str
    scope: Scope
    when: Word | None = None
    effects_read: int = 0

    def sentence(self, whole: Part) -> Sentence:
        by_role: dict[str, list[Part]] = {"when": [], "condition": [], "effect": [], "once": [], "fork": []}
        for part in whole.parts:
            role = {"once": "once", "shared": "effect", "roll": "fork", "choose": "fork"}.get(part.key)
            by_role[role or self.scope.vocabulary[part.key].role].append(part)
        self._read_when(by_role["when"], whole)
        for part in by_role["once"][1:]:
            self._refuse(part.span, f'"{ONCE}" stands twice. Take one out.')
        for part in by_role["condition"][MAX_CONDITIONS:]:
            self._refuse(part.span, f"A sentence has at most {MAX_CONDITIONS} conditions. Take this one out.")
        conditions = tuple(self._phrase(part) for part in by_role["condition"])
        effects = self._effects(by_role["effect"], may_pay=bool(self.when and self.when.chosen))
        fork: Literal["", "roll", "choose"] = ""
        branches: tuple[Branch, ...] = ()
        for part in by_role["fork"]:
            fork, branches = ("roll", self._outcomes(part)) if part.key == "roll" else ("choose", self._options(part))
        return Sentence(effects, self.when.key if self.when else "", conditions, bool(by_role["once"]), fork, branches)

    def _read_when(self, parts: list[Part], whole: Part) -> None:
        kind = self.scope.vocabulary.kind(self.scope.kind)
        allowed = listed((f'"{word.form}"' for word in self.scope.words("when")), last="or")
        for part in parts[1:]:
            self._refuse(part.span, "A sentence has one WHEN. Write a sentence for each.")
        if parts:
            self.when = self.scope.vocabulary[parts[0].key]
            if not self.when.fits(kind.key):
                remedy = f"Begin with {allowed}." if allowed else f"Leave it out: the sentence applies {kind.fires}."
                self._refuse(parts[0].span, f"{self._only_on(self.when)} {remedy}")
        elif not kind.fires:
            cause = f'Say when it applies: begin with {allowed}. For example: "{kind.example}".'
            self._refuse(Span(0, whole.parts[0].span.end), cause)

    def _only_on(self, word: Word) -> str:
        kinds = [self.scope.vocabulary.kind(key).title for key in word.on]
        here = self.scope.vocabulary.kind(self.scope.kind).title
        return f'"{word.example}" can stand on {listed(kinds, last="or")}, but not on {here}.'

    def _outcomes(self, roll: Part) -> tuple[Branch, ...]:
        branches, taken = [], set[int]()
        for outcome in roll.parts:
            faces: list[int] = []
            for part in outcome.parts:
                for face in self._faces(part) if part.key == "faces" else ():
                    if face in taken:
                        self._refuse(part.span, f"A roll of {face} has two branches. Give each face exactly one.")
                    taken.add(face)
                    faces.append(face)
            effects = self._effects([part for part in outcome.parts if part.key != "faces"], may_pay=False)
            branches.append(Branch(effects, tuple(sorted(faces))))
        if missed := [face for face in FACES if face not in taken]:
            remedy = f'Add a branch such as "; {", ".join(map(str, missed))}: nothing".'
            self._refuse(roll.tokens[0].span, f"The roll has no branch for {listed(missed)}. {remedy}")
        return tuple(branches)

    def _faces(self, part: Part) -> range:
        ends = [amount_parts(token) for token in part.tokens]
        if any(count not in FACES or sides is not None for count, sides in ends) or ends[0] > ends[-1]:
            self._refuse(part.span, 'A roll is one d6. Give faces from 1 to 6, the lower first, as in "1-2".')
        return range(ends[0][0], ends[-1][0] + 1)

    def _options(self, choice: Part) -> tuple[Branch, ...]:
        if not FEWEST_OPTIONS <= len(choice.parts) <= MOST_OPTIONS:
            cause = f"A choice has two to four options, parted by semicolons, and this has {len(choice.parts)}."
            self._refuse(choice.parts[-1].span, cause)
        branches = tuple(Branch(self._effects(option.parts, may_pay=True)) for option in choice.parts)
        if all(self.scope.vocabulary[branch.effects[0].word].price for branch in branches):
            cause = 'One option must need no payment, for a player who cannot pay. Add one, such as "; nothing".'
            self._refuse(choice.tokens[0].span, cause)
        return branches

    def _effects(self, parts: Sequence[Part], *, may_pay: bool) -> tuple[Phrase, ...]:
        effects = []
        for position, part in enumerate(parts):
            self.effects_read += 1
            if self.effects_read > MAX_EFFECTS:
                self._refuse(part.span, f"A sentence has at most {MAX_EFFECTS} effects. Write a second sentence.")
            effects.append(self._phrase(part))
            if self.scope.vocabulary[effects[-1].word].price and (position or not may_pay):
                cause = 'A payment comes first after "when used", or in an option of "choose". Here, write "lose".'
                self._refuse(part.span, cause)
        return tuple(effects)

    def _phrase(self, part: Part) -> Phrase:
        vocabulary, who = self.scope.vocabulary, ""
        if part.key == "shared":
            subject, part = part.parts
            types = [token.type for token in subject.tokens]
            who = next(each.key for each in vocabulary.whos if list(map(terminal, each.form.split())) == types)
            if not vocabulary[part.key].shared:
                verbs = dict.fromkeys(f'"{each.form.split(" _")[0]}"' for each in vocabulary.words if each.shared)
                self._refuse(subject.span, f'"{vocabulary.who(who).form}" goes only before {listed(verbs, last="or")}.')
        word = vocabulary[part.key]
        if not word.fits(self.scope.kind):
            example = vocabulary.kind(self.scope.kind).example
            self._refuse(part.span, f'{self._only_on(word)} For example: "{example}".')
        if word.after not in (None, self.when.key if self.when else ""):
            remedy = f'Begin with "{vocabulary[word.after].form}:".' if word.after else "Leave the WHEN out."
            self._refuse(part.span, f"This {'needs its own WHEN' if word.after else 'always applies'}. {remedy}")
        return Phrase(word.key, self._arguments(word, part), who)

    def _arguments(self, word: Word, part: Part) -> tuple[Amount | str, ...]:
        arguments: list[Amount | str] = []
        for position, token in enumerate(part.tokens):
            if token.type not in (AMOUNT, NAME):
                continue
            match gap := word.gaps[min(len(arguments), len(word.gaps) - 1)]:
                case NumberGap():
                    arguments.append(self._amount(token, gap))
                case NameGap():
                    arguments.append(self._name(token, word, gap))
                case BonusesGap():
                    bonus = next(each for each in gap.bonuses if terminal(each) == part.tokens[position + 1].type)
                    if bonus in arguments:
                        self._refuse(part.tokens[position + 1].span, f'"{bonus}" stands twice. Add the two up.')
                    arguments += [self._amount(token, NumberGap(bonus, 1, -gap.most, gap.most)), bonus]
        return tuple(arguments)

    def _amount(self, token: Token, gap: NumberGap) -> Amount:
        count, sides = amount_parts(token)
        if sides is None:
            if not gap.low <= count <= gap.high:
                self._refuse(token.span, f"{shown(token.text)} is out of range. Give {gap.low} to {gap.high}.")
            return Amount(count)
        if not gap.dice:
            self._refuse(token.span, f"Dice cannot stand here. Give a number, such as {gap.default}.")
        if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
            self._refuse(token.span, f"Give 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides, such as d6 or 2d6.")
        return Amount(count, sides)

    def _name(self, token: Token, word: Word, gap: NameGap) -> str:
        try:
            value = find_name(token.text, gap.kind, self.scope.names)
        except InputError as error:
            self._refuse(token.span, str(error))
        if reason := self.scope.names.barred.get((word.key, value)):
            self._refuse(token.span, reason)
        return value

    def _refuse(self, span: Span, cause: str) -> NoReturn:
        raise SentenceError(self.text, span, cause) from None
