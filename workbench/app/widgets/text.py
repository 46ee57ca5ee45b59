"""Keeps a designer's words from being read as Streamlit Markdown."""

import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds links, :emoji:, icons and arrows in text that is already unescaped, so a backslash cannot stop them.
_FOUND_AFTER_UNESCAPING = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[<>-])(?=[-=>])|(?<=~)(?==)", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def plain(text: object) -> str:
    """Markdown that shows exactly this text. Use it for every label, caption and message that quotes a user."""
    broken_up = _FOUND_AFTER_UNESCAPING.sub(_WORD_JOINER, str(text))
    escaped = _PUNCTUATION.sub(r"\\\g<0>", broken_up)
    return "  \n".join(line.strip() for line in escaped.splitlines())
