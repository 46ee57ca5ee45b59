"""This module shows a sentence as drop-downs, a line for each of its phrases. Every choice leaves it readable."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import streamlit as st

from engine.abilities.sentences import Amount, Sentence
from workbench.app.widgets.tab_state import attempt, mirror, mirror_buttons, mirror_list
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.sentences.building import Builder, Fork, Group
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.grammar import ONCE
from workbench.model.sentences.parsing import FACES, parse
from workbench.model.sentences.tokens import AMOUNT, amount_parts, next_token
from workbench.model.sentences.words import GAP, BonusesGap, NameGap, NumberGap, Word
from workbench.model.sentences.writing import amount_text, bonus_pairs, written
from workbench.model.wording import capitalised

K = TypeVar("K", bound=str)

_FORKS: dict[Fork, str] = {"": "No roll or choice", "roll": "Then roll a die", "choose": "Then choose one"}
_USUAL_NUMBERS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_USUAL_DICE = ("d3", "d6", "2d6", "3d6")
_NUMBER_WIDTH, _WHO_WIDTH, _NAME_WIDTH, _WORD_WIDTH = 84, 120, 170, 210


def show_builder(builder: Builder, on_change: Callable[[Sentence], object], key: str) -> None:
    """Show the drop-downs of a sentence, and hand each changed sentence to `on_change`."""
    with st.container(key=f"{key}-builder", border=True, gap="xsmall"):
        _Controls(builder, on_change, key).show()


def word_label(word: Word) -> str:
    """Name a word in a drop-down, as in "gain … gems" or "get (item)"."""
    gaps = iter(word.gaps)
    pieces = [next(gaps) if each == GAP else each.rpartition("/")[2] for each in word.form.split()]
    return " ".join(f"({p.kind})" if isinstance(p, NameGap) else p if isinstance(p, str) else "…" for p in pieces)


@dataclass
class _Controls:
    builder: Builder
    on_change: Callable[[Sentence], object]
    key: str

    def show(self) -> None:
        builder, sentence, vocabulary = self.builder, self.builder.sentence, self.builder.scope.vocabulary
        fires = vocabulary.kind(builder.scope.kind).fires
        with self._line("head"):
            whens = {**builder.whens(), sentence.when: sentence}
            label = {when: capitalised(vocabulary[when].form if when else fires) for when in whens}
            self._choice("when", "When", whens, sentence.when, label.__getitem__, 290)
            if vocabulary.forks:
                once = mirror(f"{self.key}-once", sentence.once_a_game, self._count_once)
                st.checkbox(capitalised(ONCE), **once)
                self._button("add-conditions", "Condition", builder.added("conditions"))
        self._phrases("conditions")
        self._phrases("effects")
        with self._line("fork"):
            self._button("add-effects", "Effect", builder.added("effects"))
            if vocabulary.forks:
                self._choice("fork", "Roll or choice", builder.forks(), sentence.fork, _FORKS.__getitem__, 190)
        for number in range(len(sentence.branches)):
            self._branch(number)
        if sentence.fork:
            self._button("add-branch", "Outcome" if sentence.fork == "roll" else "Option", builder.with_branch())

    def _branch(self, number: int) -> None:
        with st.container(key=f"{self.key}-branch-{number}", gap="xsmall"):
            with self._line(f"title-{number}"):
                if faces := self.builder.sentence.branches[number].faces:
                    tied = mirror_buttons(f"{self.key}-faces-{number}", list(faces), partial(self._give_faces, number))
                    st.pills("Faces", FACES, selection_mode="multi", label_visibility="collapsed", **tied)
                else:
                    st.caption(f"Option {number + 1}", width="content")
                self._button(f"add-{number}", "Effect", self.builder.added(number))
            self._phrases(number)

    def _phrases(self, group: Group) -> None:
        builder, vocabulary = self.builder, self.builder.scope.vocabulary
        for position, phrase in enumerate(builder.phrases(group)):
            word, key = vocabulary[phrase.word], f"{group}-{position}"
            with self._line(key):
                if group == "conditions":
                    st.caption("and" if position else "if", width="content")
                if len(whos := builder.whos(group, position)) > 1:
                    label = {who: vocabulary.who(who).form if who else "you" for who in whos}
                    self._choice(f"{key}-who", "Who", whos, phrase.who, label.__getitem__, _WHO_WIDTH)
                words = builder.words(group, position)
                label = {each: word_label(vocabulary[each]) for each in words}
                width = max(_WORD_WIDTH, 8 * len(label[word.key]) + 50)
                self._choice(f"{key}-word", capitalised(word.role), words, word.key, label.__getitem__, width)
                for index, gap in enumerate(word.gaps):
                    put = partial(builder.with_arguments, group, position)
                    if isinstance(gap, BonusesGap):
                        self._bonuses(f"{key}-{index}", gap, bonus_pairs(phrase.arguments[index:]), put, index)
                    else:
                        self._gap(f"{key}-{index}", word, gap, phrase.arguments[index], partial(put, index, index + 1))
                self._button(f"{key}-remove", "Take out", builder.removed(group, position), icon="close")

    def _gap(
        self, key: str, word: Word, gap: NumberGap | NameGap, now: Amount | str, put: Callable[..., Sentence]
    ) -> None:
        names = self.builder.scope.names
        if isinstance(gap, NameGap):
            options = dict.fromkeys([*names.offered(word, gap), str(now)])
            st.selectbox(
                capitalised(gap.kind),
                format_func=partial(names.shown, gap.kind),
                accept_new_options=gap.kind in names.finders,
                label_visibility="collapsed",
                width=_NAME_WIDTH,
                **mirror_list(f"{self.key}-{key}-{word.key}", options, str(now), lambda name: self._checked(put(name))),
            )
        elif isinstance(now, Amount):
            usual = [str(number) for number in _USUAL_NUMBERS if gap.low <= number <= gap.high]
            self._amount(key, gap.label, [*usual, *(_USUAL_DICE if gap.dice else ())], amount_text(now), put)

    def _bonuses(
        self, key: str, gap: BonusesGap, pairs: list[tuple[int, str]], put: Callable[..., Sentence], first: int
    ) -> None:
        unused = [bonus for bonus in gap.bonuses if bonus not in {name for _, name in pairs}]
        for number, (count, bonus) in enumerate(pairs):
            at = first + 2 * number
            usual = [f"{each:+}" for each in (3, 2, 1, -1, -2, -3)]
            self._amount(f"{key}-{number}", f"{bonus} bonus", usual, f"{count:+}", partial(put, at, at + 1))
            offers = {each: put(at + 1, at + 2, each) for each in gap.bonuses if each == bonus or each in unused}
            offers |= {"(none)": put(at, at + 2)} if len(pairs) > 1 else {}
            self._choice(f"{key}-{number}-bonus", "Bonus", offers, bonus, str, _WHO_WIDTH)
        end = first + 2 * len(pairs)
        self._button(f"{key}-add", "Bonus", put(end, end, Amount(gap.default), unused[0]) if unused else None)

    def _amount(self, key: str, label: str, usual: list[str], now: str, put: Callable[[Amount], Sentence]) -> None:
        tied = mirror_list(
            f"{self.key}-{key}-amount", dict.fromkeys([*usual, now]), now, lambda new: self._checked(put(_amount(new)))
        )
        st.selectbox(
            capitalised(label), accept_new_options=True, label_visibility="collapsed", width=_NUMBER_WIDTH, **tied
        )

    def _choice(
        self, key: str, label: str, offers: Mapping[K, Sentence], now: K, name: Callable[[K], str], width: int
    ) -> None:
        tied = mirror_list(f"{self.key}-{key}", offers, now, lambda chosen: self.on_change(offers[chosen]))
        st.selectbox(label, format_func=name, label_visibility="collapsed", width=width, **tied)

    def _button(self, key: str, label: str, sentence: Sentence | None, icon: str = "add") -> None:
        if sentence:
            change = partial(attempt, self.on_change, sentence)
            st.button(label, f"{self.key}-{key}", on_click=change, icon=f":material/{icon}:", type="tertiary")

    def _line(self, key: str) -> "st.delta_generator.DeltaGenerator":
        return st.container(key=f"{self.key}-line-{key}", horizontal=True, vertical_alignment="center", gap="xsmall")

    def _count_once(self, once: bool) -> None:
        self.on_change(replace(self.builder.sentence, once_a_game=once))

    def _give_faces(self, number: int, faces: list[int]) -> None:
        if sentence := self.builder.with_faces(number, faces):
            self.on_change(sentence)

    def _checked(self, sentence: Sentence) -> None:
        """Take a sentence with a number or a name that was typed into a drop-down, or refuse it."""
        scope = self.builder.scope
        try:
            self.on_change(parse(written(sentence, scope.vocabulary), scope))
        except SentenceError as error:
            raise InputError(error.cause) from None


def _amount(typed: str) -> Amount:
    token = next_token(typed.strip()[:20], 0, (AMOUNT,))
    if not token or token.type != AMOUNT or token.text != typed.strip():
        raise InputError(f"{shown(typed)} is not a number. Type one such as 3, or dice such as 2d6.")
    count, sides = amount_parts(token)
    return Amount(count, sides or 0)
