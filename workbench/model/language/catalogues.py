"""This module reads the translations: a gettext catalogue in `locales/` for each language but English."""

import gettext
import io
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"


def languages() -> list[str]:
    """List the codes of the languages that a design may be in, English first."""
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in LOCALES.glob("*.po"))]


@cache
def translations(language: str) -> gettext.NullTranslations:
    """Return a language's translations. A message that has none stays in English."""
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Imported here, so that a command on an English design starts without it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (LOCALES / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file), use_fuzzy=False)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
