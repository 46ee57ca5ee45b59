"""A designer's words in a terminal, where a control character could move the cursor or recolour the screen."""

from rich.padding import Padding
from rich.text import Text


def printable(words: str) -> str:
    return "".join(char if char.isprintable() else " " for char in words)


def line(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def indented(words: str) -> Padding:
    return Padding(line(words), (0, 0, 0, 2), expand=False)
