"""This module asks which encoding a file is in, for the dialogs that read one."""

import streamlit as st

from workbench.files.text import ENCODINGS

_LABELS = {"Windows-1251": "Windows-1251 (Cyrillic)", "Windows-1252": "Windows-1252 (Western)"}


def pick_encoding(key: str) -> str | None:
    """Show the list of encodings, and return the chosen one, or None to have it guessed."""
    chosen = st.selectbox(
        "Encoding",
        ("Automatic", *ENCODINGS),
        format_func=lambda name: _LABELS.get(name, name),
        key=key,
        help="Choose one if the letters of a file that is not Unicode come out wrong.",
    )
    return chosen if chosen in ENCODINGS else None
