"""This module puts designers' words into one form, so that text which looks the same is the same."""

import re
import unicodedata

from workbench.model.errors import InputError

_TO_LATIN = str.maketrans("АВЕКМНОРСТУХІЈЅавекмнорстухіјѕ", "ABEKMHOPCTYXIJSabekmhopctyxijs")
#: Soft hyphens, zero-width spaces and marks of direction, which come along with text that is copied.
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_TO_PLAIN = str.maketrans("‘’“”„«»", '\'\'"""""', INVISIBLE)
_MOST_ACCENTS = 100  # on one letter
_NOT_TEXT = re.compile("[\x00-\x08\ud800-\udfff]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def clean_text(text: str, source: str) -> str:
    """Return the text without a byte order mark, with its accents composed and every line ended by a line feed."""
    if _NOT_TEXT.search(text):
        raise InputError(f"{source} is not plain text, or is damaged. Save it from a text editor, as UTF-8.")
    _refuse_piles_of_accents(text, source)
    # Old DOS tools end a file with Ctrl-Z, and a twice-converted line ends with two carriage returns.
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", text)


def latin_twins(text: str) -> str:
    """Return the text with Latin letters in place of the Cyrillic ones that look the same."""
    return text.translate(_TO_LATIN)


def folded(name: str) -> str:
    """Return a name's form for comparing, without letter case, spacing, curled quotes or look-alike letters."""
    return " ".join(latin_twins(unicodedata.normalize("NFC", name).casefold()).translate(_TO_PLAIN).split())


def xml_safe(text: str) -> str:
    """Return the text with a space for each character that XML cannot hold. It is still to be escaped."""
    return _NOT_IN_XML.sub(" ", text)


def _refuse_piles_of_accents(text: str, source: str) -> None:
    """Refuse a letter with very many accents, since composing them takes quadratic time."""
    if text.isascii():
        return
    accents = "".join(char for char in set(text) if unicodedata.category(char).startswith("M"))
    if accents and re.search(f"(?<![{accents}])[{accents}]{{{_MOST_ACCENTS + 1}}}", text):
        raise InputError(f"{source} has a letter with more than {_MOST_ACCENTS} accents. Take them out.")
