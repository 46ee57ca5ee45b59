"""Turns a text file, however it was saved, into clean text. Every reader of text starts here."""

import codecs
import re
from pathlib import Path

from workbench.model.errors import InputError, did_you_mean
from workbench.model.text import NOT_TEXT, clean_text, latin_twins

MAX_TEXT_BYTES = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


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
        if error.encoding == "utf-8" and not NOT_TEXT.search(before := error.object[: error.start].decode()):
            line = before.count("\n") + 1
            raise InputError(
                f"{source}, line {line}: A letter is damaged, or in another encoding than the rest of the file. "
                "Type it again, and save the file as UTF-8."
            ) from None
        text = None
    if text is None:
        raise InputError(f"{source} is not plain text, or is damaged. Save it from a text editor, as UTF-8.")
    return clean_text(text, source)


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
