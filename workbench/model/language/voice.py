"""This module has `Voice`, through which all that players read is written. A voice is always called `say`."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter
from typing import Protocol

from engine.abilities.sentences import Amount
from workbench.model.language.catalogues import SOURCE_LANGUAGE, translations
from workbench.model.language.nouns import COUNTED, PLURALS, TERMS
from workbench.model.wording import capitalised

_PARSER = Formatter()


def message(text: str) -> str:
    """Mark a message that is kept in a table, so that it is translated. Pass it to `say` where it is used."""
    return text


#: The standard things that are named after a term, with what each is called once the designer has renamed that.
_NAMES_WITH_TERMS = {
    "hero's handbook": ("handbook", message("{Handbook}")),
    "The handbook": ("handbook", message("The {handbook}")),
    "Pouch of gems": ("gems", message("Pouch of {gems}")),
    "Chest of gems": ("gems", message("Chest of {gems}")),
    "Goose calls": ("goose", message("{Goose} calls")),
}


@dataclass(frozen=True)
class Voice:
    """A `Voice` turns an English message into one design's language and terms, and fills in its placeholders.

    >>> say = Voice()
    >>> say("{who} pays the {goose} {price:gems}.", who="Finn", price=3)
    'Finn pays the Goose 3 gems.'

    `{price:gems}` counts a number or an `Amount` with a noun of `COUNTED`, and `{bonus:+}` or `{bonus:+steps}` shows
    its sign too. `{shop}` is one of `TERMS`, and `{Shop}` the same with a capital. A translation asks for a grammatical
    case after a full stop, as in `{price:gems.acc}` and `{shop:.gen}`.
    """

    language: str = SOURCE_LANGUAGE
    #: The designer's words for terms. Gems and tears have one for each of `forms_to_give`, the others one.
    renamed: tuple[tuple[str, tuple[str, ...]], ...] = ()

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate a message, which must be a literal or marked with `message`. The values are never translated."""
        return self._filled(translations(self.language).gettext(text), values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """Translate a message whose wording depends on a number, which fills `{n}`."""
        return self._filled(translations(self.language).ngettext(one, many, n), {"n": n, **values})

    def meaning(self, sense: str, text: str, /, **values: object) -> str:
        """Translate a short message that has several senses in English, such as "Ride" on a button or as a heading."""
        return self._filled(translations(self.language).pgettext(sense, text), values)

    def name(self, name: str) -> str:
        """Translate the name of a standard thing, such as "canoe". A designer's own name stays as it is."""
        say, (term, template) = self, _NAMES_WITH_TERMS.get(name, ("", ""))
        return say(template) if self.own_word(term) else translations(self.language).pgettext("name", name)

    def own_word(self, term: str) -> tuple[str, ...]:
        """Return the forms of the designer's word for a term, or nothing if it has the standard one."""
        return dict(self.renamed).get(term, ())

    @property
    def forms_to_give(self) -> list[str]:
        """These examples show the forms that the language needs of a word for gems or tears. Each ends in the word."""
        say = self
        return say.meaning("the forms that a designer gives of a counted word", "1 coin|2 coins").split("|")

    def listed(self, things: Iterable[str], either: bool = False) -> str:
        """Join things as in "a, b and c", or with `either` as in "a, b or c"."""
        say, (*others, last) = self, list(things) or [""]
        if not others:
            return last
        if either:
            return say("{others} or {last}", others=", ".join(others), last=last)
        return say("{others} and {last}", others=", ".join(others), last=last)

    def names(self, names: Iterable[str], either: bool = False) -> str:
        """Join the names of things for the middle of a sentence, each in quotes if the language would decline it."""
        say = self
        return say.listed(
            (say.meaning("a name in a sentence", "{name}", name=say.name(each)) for each in names), either
        )

    def _filled(self, template: str, values: dict[str, object]) -> str:
        parts = []
        for literal, field, spec, _ in _PARSER.parse(template):
            parts.append(literal)
            if field is None:
                continue
            form, _, case = (spec or "").partition(".")
            if field in values:
                parts.append(self._value(values[field], form, case))
            else:
                parts.append(self._term(field, case))
        return "".join(parts)

    def _value(self, value: object, form: str, case: str) -> str:
        say, noun = self, form.removeprefix("+")
        if isinstance(value, int):
            value = Amount(value)
        if isinstance(value, float):
            return f"{round(value, 2):g}".replace(".", say.meaning("before decimals", "."))
        if not isinstance(value, Amount):
            return str(value)
        number = str(value.count)
        if value.sides:
            number = say("{count}d{sides}", count="" if value.count == 1 else value.count, sides=value.sides)
        elif noun and abs(value.count) >= 1000:
            number = f"{value.count:,}".replace(",", say.meaning("between thousands", ","))
        if noun != form and value.count >= 0:
            number = f"+{number}"
        # Dice are counted as "many" are, whatever their number.
        return f"{number} {self._noun(noun, 10 if value.sides else abs(value.count), case)}" if noun else number

    def _noun(self, key: str, count: int, case: str) -> str:
        catalogue = translations(self.language)
        if own := self.own_word(key):
            return _in_case(catalogue.npgettext("renamed, counted", "{0}", "{1}", count), case).format(*own)
        return _in_case(catalogue.npgettext("counted", *COUNTED[key], count), case)

    def _term(self, field: str, case: str) -> str:
        catalogue, key = translations(self.language), field.lower()
        written = str if field == key else capitalised
        own = self.own_word(PLURALS.get(key, key))
        if not own:
            return written(_in_case(catalogue.pgettext("term", TERMS[key]), case))
        if key in PLURALS:
            forms = catalogue.pgettext("renamed, singular", "{0}")
        elif key in COUNTED:
            forms = catalogue.pgettext("renamed, plural", "{1}")
        else:
            forms = catalogue.pgettext(f"renamed {key}", "{0}")
        return _in_case(forms, case).format(*map(written, own))


def _in_case(forms: str, case: str) -> str:
    """Pick from a translation such as "слеза|gen=слезы|acc=слезу". A case that is not listed is like the first form."""
    plain, *others = forms.split("|")
    return dict(other.split("=") for other in others).get(case, plain)


ENGLISH = Voice()


class _Spoken(Protocol):
    @property
    def voice(self) -> Voice: ...


class _Design(Protocol):
    @property
    def own_words(self) -> _Spoken: ...


def voice_of(design: _Design) -> Voice:
    """Return the voice in which a design speaks to its players."""
    return design.own_words.voice
