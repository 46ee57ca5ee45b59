"""This module asks which encoding a file is in, for the dialogs that read one."""

import streamlit as st

from workbench.files.text import ENCODINGS

_LABELS = {"Windows-1251": "Windows-1251 (Cyrillic)", "Windows-1252": "Windows-1252 (Western)"}


def pick_encoding(key: str) -> str | None:
    """Offer the encodings, and return the chosen one, or None to have it guessed."""
    with st.expander("Encoding"):
        label = "Choose one if the file is not Unicode, and its letters come out wrong."
        chosen = st.radio(label, ("Automatic", *ENCODINGS), format_func=lambda name: _LABELS.get(name, name), key=key)
    return chosen if chosen in ENCODINGS else None
