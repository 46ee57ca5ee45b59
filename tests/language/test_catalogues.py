"""Each catalogue translates every message, with the same placeholders and the right plurals."""

import ast
from functools import cache
from string import Formatter

import pytest

from tests.language.catalogues import calls, catalogue_of, template
from workbench.model.language.catalogues import languages
from workbench.model.language.nouns import COUNTED, PLURALS, TERMS
from workbench.model.language.voice import Voice

MEND = "Run `uv run python -m tests.language.catalogues`, and translate what it adds."
#: With 1 and 21, with 2, and with 5 and 11.
RUSSIAN = {
    "gems": ("драгоценность", "драгоценности", "драгоценностей"),
    "tears": ("слеза", "слезы", "слёз"),
    "turns": ("ход", "хода", "ходов"),
    "rounds": ("круг", "круга", "кругов"),
    "steps": ("шаг", "шага", "шагов"),
    "cells": ("клетка", "клетки", "клеток"),
    "cards": ("карта", "карты", "карт"),
    "dice": ("кубик", "кубика", "кубиков"),
    "points": ("очко", "очка", "очков"),
    "players": ("игрок", "игрока", "игроков"),
    "figures": ("фигурка", "фигурки", "фигурок"),
    "units": ("отряд", "отряда", "отрядов"),
    "hits": ("попадание", "попадания", "попаданий"),
    "wounds": ("ранение", "ранения", "ранений"),
    "hull": ("очко прочности", "очка прочности", "очков прочности"),
}
FORM_OF = {1: 0, 2: 1, 5: 2, 11: 2, 21: 0}

template, catalogue_of = cache(template), cache(catalogue_of)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """Each value with what it counts. A translation may put a term in the plural, or leave out a repeated one."""
    fields = ((field, spec.partition(".")[0]) for _, field, spec, _ in Formatter().parse(text) if field)
    return {(PLURALS.get(field.lower(), field.lower()), form) for field, form in fields if not field.isdigit()}


@pytest.mark.parametrize("language", languages()[1:])
def test_every_message_is_translated_and_no_other(language):
    wanted = {(message.context, message.id) for message in template() if message.id}
    done = {
        (each.context, each.id)
        for each in catalogue_of(language)
        if each.id and all(forms(each.string)) and not each.fuzzy
    }
    assert done == wanted, MEND


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_has_the_placeholders_of_its_message(language):
    for message in filter(lambda each: each.id, catalogue_of(language)):
        for translation in filter(None, forms(message.string)):
            assert placeholders(translation) == placeholders(forms(message.id)[-1]), translation


def test_a_message_is_a_literal_or_comes_from_a_table_and_is_given_its_values():
    for file, call, (_, place, _) in calls():
        text = call.args[min(place, len(call.args) - 1)]
        assert not isinstance(text, ast.JoinedStr | ast.IfExp | ast.BinOp), f"{file}:{call.lineno}"
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(text, ast.Constant) and "say" in ast.unparse(call.func) and None not in given:
            given |= {"n"} if ast.unparse(call.func).endswith("plural") else set()
            assert {name for name, _ in placeholders(text.value)} <= given | set(TERMS), f"{file}:{call.lineno}"


@pytest.mark.parametrize("noun", COUNTED)
def test_each_counted_thing_has_its_russian_forms(noun):
    say = Voice("ru")
    for count, form in FORM_OF.items():
        assert say(f"{{count:{noun}}}!", count=count) == f"{count} {RUSSIAN[noun][form]}!"


def test_a_russian_message_that_depends_on_a_number_takes_the_form_for_it():
    for message in catalogue_of("ru"):
        if message.pluralizable and not message.context:
            values = {name: 3 for name, _ in placeholders(message.id[1]) if name not in (*TERMS, "n")}
            for count, form in FORM_OF.items():
                say = Voice("ru")
                assert say.plural(*message.id, count, **values) == say(message.string[form], n=count, **values)
