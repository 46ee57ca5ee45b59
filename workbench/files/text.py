"""Turns a text file, however it was saved, into clean text. Every reader of text starts here."""

import codecs
import re
import unicodedata
from pathlib import Path

from workbench.errors import InputError, did_you_mean

MAX_TEXT_BYTES = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_TO_LATIN = str.maketrans("АВЕКМНОРСТУХІЈЅавекмнорстухіјѕ", "ABEKMHOPCTYXIJSabekmhopctyxijs")
#: Soft hyphens, zero-width spaces and marks of direction, which come along with text that is copied.
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_TO_PLAIN = str.maketrans("‘’“”„«»", '\'\'"""""', INVISIBLE)
_MOST_ACCENTS = 100  # on one letter
_NOT_TEXT = re.compile("[\x00-\x08\ud800-\udfff]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path, MAX_TEXT_BYTES), str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, up to one byte past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.{_nearest_file(path)}") from None
    except OSError as error:
        # Windows reports a folder as a refused permission.
        cause = "it is a folder. Name a file in it" if path.name and _is_folder(path) else error.strerror
        raise InputError(f"{path} cannot be read: {cause}.") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file.") from None


def decode_text(content: bytes | str, source: str) -> str:
    """The text without a byte order mark, with accents composed and every line ended by a line feed."""
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"{source} is too large: a text file may have up to {MAX_TEXT_BYTES // 10**6} MB.")
    try:
        text = content if isinstance(content, str) else content.decode(encoding_of(content))
    except UnicodeDecodeError as error:
        if error.encoding == "utf-8" and not _NOT_TEXT.search(before := error.object[: error.start].decode()):
            line = before.count("\n") + 1
            raise InputError(
                f"{source}, line {line}: A letter is damaged, or in another encoding than the rest of the file. "
                "Type it again, and save the file as UTF-8."
            ) from None
        text = None
    if text is None or _NOT_TEXT.search(text):
        raise InputError(f"{source} is not plain text, or is damaged. Save it from a text editor, as UTF-8.")
    _refuse_piles_of_accents(text, source)
    # Old DOS tools end a file with Ctrl-Z, and a twice-converted line ends with two carriage returns.
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", text)


def latin_twins(text: str) -> str:
    """The text with Latin letters in place of the Cyrillic ones that look the same."""
    return text.translate(_TO_LATIN)


def folded(name: str) -> str:
    """Names that differ only in letter case, spacing, the curl of a quote or look-alike letters are the same."""
    return " ".join(latin_twins(unicodedata.normalize("NFC", name).casefold()).translate(_TO_PLAIN).split())


def xml_safe(text: str) -> str:
    """With a space for each character that XML cannot hold. It is still to be escaped."""
    return _NOT_IN_XML.sub(" ", text)


def _refuse_piles_of_accents(text: str, source: str) -> None:
    """Composing them takes quadratic time."""
    if text.isascii():
        return
    accents = "".join(char for char in set(text) if unicodedata.category(char).startswith("M"))
    if accents and re.search(f"(?<![{accents}])[{accents}]{{{_MOST_ACCENTS + 1}}}", text):
        raise InputError(f"{source} has a letter with more than {_MOST_ACCENTS} accents. Take them out.")


def encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Even Cyrillic text in UTF-16 has a zero byte in each space and line end. A stray one or two are damage.
    if content.count(0) > max(2, len(content) // 100):
        return "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if _is_mostly_utf8(content) else _code_page_of(content)
    return "utf-8"


def _is_mostly_utf8(content: bytes) -> bool:
    """Read in a code page for the sake of one stray byte, all its other letters would be garbled."""
    text = content.decode("utf-8", "replace")
    strays = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - strays > max(strays, 3)


def _code_page_of(content: bytes) -> str:
    """Windows-1251, unless that puts Cyrillic letters inside Latin words, as it does to "Café"."""
    words = re.findall(r"[^\W\d_]{2,}", content.decode("cp1251", "replace"))
    foreign = [word for word in words if not word.isascii()]
    mixed = [word for word in foreign if re.search("[a-zA-Z]", word) and not _could_be_symbols(word)]
    return "cp1252" if 2 * len(mixed) > len(foreign) else "cp1251"


def _could_be_symbols(word: str) -> bool:
    """Whether a word may be a run of map symbols typed on two keyboard layouts, rather than a name."""
    return latin_twins(word).isascii() and not re.search("[a-wyz]{2}", word)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _nearest_file(path: Path) -> str:
    try:
        return did_you_mean(path.name, (each.name for each in path.parent.iterdir() if each.is_file()))
    except OSError:
        return ""
