"""This module edits what a designer has written for the players: the language, terms, titles and other texts."""

from collections.abc import Mapping
from typing import Any

from workbench.editing.rebuild import rebuilt, with_key
from workbench.files.designs.own_words import term_named
from workbench.model.design import Design
from workbench.model.language.catalogues import SOURCE_LANGUAGE
from workbench.model.language.nouns import COUNTED
from workbench.model.language.voice import Voice


def with_text(design: Design, key: str, text: str) -> Design:
    """Return the design with another `author`, `story` or `house_rules`. An empty one is left out of the file."""
    return with_key(design, key, text.strip()) if text.strip() else rebuilt(design, _without(design.data(), key))


def with_language(design: Design, language: str) -> Design:
    """Return the design in another language. A renamed term keeps as many of its forms as that language has."""
    data = _without(design.data(), "language")
    if language != SOURCE_LANGUAGE:
        data["language"] = language
    wanted = len(Voice(language).forms_to_give)
    for key, forms in data.get("terms", {}).items():
        if isinstance(forms, list) and term_named(key) in COUNTED:
            data["terms"][key] = [*forms, *forms[-1:] * wanted][:wanted]
    return rebuilt(design, data)


def with_term(design: Design, term: str, place: int, word: str) -> Design:
    """Return the design with one form of a term changed. Emptying the first form brings the standard word back."""
    say, data, word = design.own_words.voice, design.data(), word.strip()
    forms = list(say.own_word(term)) or [word] * (len(say.forms_to_give) if term in COUNTED else 1)
    # A form that only repeated the first one follows it.
    forms = [word if not place and form == forms[0] else form for form in forms]
    forms[place] = word or forms[0]
    terms = {key: given for key, given in data.get("terms", {}).items() if term_named(key) != term}
    if forms[0]:
        terms[term] = forms if len(set(forms)) > 1 else forms[0]
    return rebuilt(design, data | {"terms": terms} if terms else _without(data, "terms"))


def with_title(design: Design, map_name: str, title: str) -> Design:
    """Return the design with another title for one of its maps, or with none."""
    return _with_map_key(design, map_name, "title", title.strip())


def with_look(design: Design, map_name: str, look: str) -> Design:
    """Return the design with another look for one of its maps. With "", the look follows the map's name."""
    return _with_map_key(design, map_name, "look", look)


def _with_map_key(design: Design, map_name: str, key: str, value: str) -> Design:
    data = design.data()
    table = data["maps"][map_name]
    data["maps"][map_name] = table | {key: value} if value else _without(table, key)
    return rebuilt(design, data)


def _without(table: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in table.items() if name != key}
