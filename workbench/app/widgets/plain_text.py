"""This module words text for the screen: a designer's words stay plain text, and rules go by their labels."""

import re

from workbench.model.design import GAMES

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds links, :emoji:, icons and arrows in text that is already unescaped, so a backslash cannot stop them.
_FOUND_AFTER_UNESCAPING = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[<>-])(?=[-=>])|(?<=~)(?==)", re.IGNORECASE)
_WORD_JOINER = "\u2060"
# Words in quotes are the designer's, and a key before an equals sign is something to type.
_QUOTE_OR_KEY = re.compile(r'"[^"\n]*"|“[^”\n]*”|(?<![\w./\\-])[a-z_]+(?:\.[a-z_]+)+(?![\w=])')
_LINE_OF_A_FILE = re.compile(r", line \d+: ")


def plain(text: object) -> str:
    """Return Markdown that shows exactly this text. Use it for every label, caption and message that quotes a user."""
    broken_up = _FOUND_AFTER_UNESCAPING.sub(_WORD_JOINER, str(text))
    escaped = _PUNCTUATION.sub(r"\\\g<0>", broken_up)
    return "  \n".join(line.strip() for line in escaped.splitlines())


def on_screen(message: object) -> str:
    """Return the message with the labels of rules' controls in place of their keys.

    A message about a line of a file or a script keeps the key, since that is what the line says.
    """
    labels = {rule.name: f"“{rule.label}”" for name in GAMES for rule in GAMES[name].standard_parameters}
    return "\n".join(
        line if _LINE_OF_A_FILE.search(line) else _QUOTE_OR_KEY.sub(lambda found: labels.get(found[0], found[0]), line)
        for line in str(message).split("\n")
    )


def plain_message(message: object) -> str:
    """Return Markdown for an error or a warning, in which rules go by their labels and users' words stay plain."""
    return plain(on_screen(message))
