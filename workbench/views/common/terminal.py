"""This module makes a designer's words safe for a terminal, where a control character could move the cursor."""

from rich.padding import Padding
from rich.text import Text


def printable(words: str) -> str:
    """Replace each character that is not printable with a space."""
    return "".join(char if char.isprintable() else " " for char in words)


def line(words: str, style: str = "") -> Text:
    """Return one line of plain text, in which Rich reads no markup."""
    return Text(printable(words), style)


def indented(words: str) -> Padding:
    """Return plain text that stays indented when it wraps."""
    return Padding(line(words), (0, 0, 0, 2), expand=False)
