"""This module reads a design's language, terms, author, story and house rules, which never affect play."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from engine.common.grid import MAIN
from workbench.files.designs.table_schema import Name, TableSchema
from workbench.model.errors import did_you_mean
from workbench.model.keyed_errors import KeyedError, is_own, shown
from workbench.model.language.catalogues import SOURCE_LANGUAGE, languages
from workbench.model.language.nouns import COUNTED, PLURALS, TERMS
from workbench.model.language.voice import Voice
from workbench.model.map_looks import LOOK_NAMES
from workbench.model.own_words import OwnWords
from workbench.model.spellings import keyword
from workbench.model.text import folded
from workbench.model.wording import listed

MAX_PROSE_LENGTH = 10_000  # of the story, and of the house rules
MAX_TERM_LENGTH = 30
RENAMEABLE = tuple(term for term in TERMS if term not in PLURALS)


def _language(given: str) -> str:
    code = given.strip().lower().replace("_", "-").partition("-")[0]
    if code not in languages():
        choices = listed((f'"{each}"' for each in languages()), None)
        raise ValueError(f"is {shown(given)}, which the workbench does not speak. The languages are {choices}.")
    return code


def _look_name(given: str) -> str:
    look = keyword(given)
    if look and look not in LOOK_NAMES:
        hint = did_you_mean(look, LOOK_NAMES)
        raise ValueError(f"is {shown(given)}, which is not a look.{hint} The looks are {listed(LOOK_NAMES, None)}.")
    return look


def _short_enough(prose: str) -> str:
    if len(prose) > MAX_PROSE_LENGTH:
        raise ValueError(f"has {len(prose):,} characters. Shorten it to {MAX_PROSE_LENGTH:,}.")
    return prose


def _as_one_text(given: object) -> object:
    return "\n\n".join(given) if isinstance(given, list) and all(isinstance(each, str) for each in given) else given


_Prose = Annotated[str, BeforeValidator(_as_one_text), AfterValidator(_short_enough)]
NameOrBlank = Annotated[Name | None, BeforeValidator(lambda name: None if name == "" else name)]


class OwnWordsTable(TableSchema):
    """An `OwnWordsTable` has those keys at the top of a design file that are only for players to read."""

    language: Annotated[str, AfterValidator(_language)] = SOURCE_LANGUAGE
    author: NameOrBlank = None
    story: _Prose = ""
    house_rules: _Prose = ""
    fan_work: bool | None = None
    terms: dict[str, Any] = Field(default_factory=dict)


class MapWordsTable(TableSchema):
    """A `MapWordsTable` has those keys of a map that only players see."""

    title: NameOrBlank = None
    look: Annotated[str, AfterValidator(_look_name)] = ""


def read_own_words(table: OwnWordsTable, maps: Mapping[str, MapWordsTable]) -> OwnWords:
    """Gather a file's own words, with those of each map."""
    named = {MAIN if folded(name) == MAIN else name: each for name, each in maps.items()}
    examples = Voice(table.language).forms_to_give
    terms = dict(_term(key, given, examples) for key, given in table.terms.items() if not is_own((key,)))
    return OwnWords(
        Voice(table.language, tuple(sorted(terms.items()))),
        table.author or "",
        _paragraphs(table.story),
        _paragraphs(table.house_rules),
        table.fan_work,
        tuple(sorted((name, each.title) for name, each in named.items() if each.title)),
        tuple(sorted((name, each.look) for name, each in named.items() if each.look)),
    )


def _paragraphs(prose: str) -> tuple[str, ...]:
    """Part a text at its line breaks, except where a sentence runs on into a line that starts in lower case."""
    paragraphs: list[str] = []
    before = ""
    for line in (" ".join(line.split()) for line in prose.splitlines()):
        if before and line[:1].islower() and before[-1] not in ".!?…":
            paragraphs[-1] += f" {line}"
        elif line:
            paragraphs.append(line[2:] if line[:2] in ("- ", "* ", "• ") else line)
        before = line
    return tuple(paragraphs)


def term_named(key: str) -> str:
    """Return the term that a key under [terms] stands for, such as "gems" for `Gem`."""
    return PLURALS.get(keyword(key), keyword(key))


def _term(key: str, given: object, examples: list[str]) -> tuple[str, tuple[str, ...]]:
    term, path = term_named(key), ("terms", key)
    if term not in RENAMEABLE:
        hint = did_you_mean(term, RENAMEABLE)
        raise KeyedError(f"There is no term called {shown(key)}.{hint} The terms are {listed(RENAMEABLE)}.", path)
    wanted = len(examples) if term in COUNTED else 1
    forms = [given] * wanted if isinstance(given, str) else given
    if not isinstance(forms, list) or len(forms) != wanted or not all(isinstance(form, str) for form in forms):
        if wanted == 1:
            raise KeyedError(f"terms.{key} must be a word in quotes, not {shown(given)}.", path)
        words = ", ".join(f'"{example.split()[-1]}"' for example in examples)
        raise KeyedError(
            f"terms.{key} must list {wanted} forms of its word, as in {listed(f'“{each}”' for each in examples)}. "
            f"Write it like this: {key} = [{words}]",
            path,
        )
    tidy = tuple(" ".join(form.split()) for form in forms)
    for form in tidy:
        if not 0 < len(form) <= MAX_TERM_LENGTH or not form.isprintable():
            raise KeyedError(f"terms.{key} must be 1 to {MAX_TERM_LENGTH} visible characters, not {shown(form)}.", path)
    return term, tidy
