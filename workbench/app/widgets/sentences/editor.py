"""This module shows the editor of one thing's sentences: a box for each, and the builder under it when asked for."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import streamlit as st

from engine.abilities.sentences import MAX_SENTENCES, Sentence
from workbench.app.widgets.sentences.builder import show_builder
from workbench.app.widgets.sentences.rows import Row, Rows
from workbench.app.widgets.tab_state import attempt, for_this_tab
from workbench.model.sentences.building import Builder
from workbench.model.sentences.completing import completions
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.grammar import MAX_LENGTH
from workbench.model.sentences.parsing import parse_each
from workbench.model.sentences.words import Scope
from workbench.model.sentences.writing import written

_SCRIPT = Path(__file__).with_name("box.js").read_text(encoding="utf-8")
_STYLE = Path(__file__).with_name("box.css").read_text(encoding="utf-8")
_PAGE_STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


def sentence_editor(scope: Scope, texts: Sequence[str], on_change: Callable[[list[str]], object], *, key: str) -> None:
    """Show a thing's sentences, and hand each change to `on_change`, also one that cannot be read.

    The editor follows `texts`, so undo works. `key` must tell one thing from another.
    """
    rows = for_this_tab(f"sentence-rows-{key}", lambda: Rows(on_change))
    rows.on_change, rows.page_is_behind = on_change, False
    rows.follow(texts)
    st.html(f"<style>{_PAGE_STYLE}</style>")
    with st.container(key=f"sentences-{key}", gap="xsmall"):
        for row in rows.rows:
            _show_row(rows, row, scope)
        if rows.rows[-1].text and len(rows.rows) < MAX_SENTENCES:
            st.button(
                "Add a sentence", f"add-sentence-{key}", icon=":material/add:", type="tertiary", on_click=rows.add
            )


def _show_row(rows: Rows, row: Row, scope: Scope) -> None:
    reading, key = _reading(rows, row, row.text, scope), f"sentence-{row.number}"
    with st.container(key=f"{key}-row", horizontal=True, gap="xsmall", wrap=False):
        with st.container(key=f"{key}-box"):
            _show_box(rows, row, scope)
        with st.container(key=f"{key}-buttons", horizontal=True, gap="xxsmall", width="content", wrap=False):
            st.button(
                "Build",
                f"{key}-build",
                "Make the sentence from drop-downs",
                partial(attempt, _switch_builder, rows, row, scope),
                icon=":material/expand_less:" if row.is_building else ":material/tune:",
            )
            if len(rows.rows) > 1:
                up, first = partial(attempt, rows.move_up, row), row is rows.rows[0]
                st.button("Move up", f"{key}-up", "Move up", up, icon=":material/arrow_upward:", disabled=first)
            remove, only = partial(attempt, rows.remove, row), len(rows.rows) == 1 and not row.text
            st.button("Remove", f"{key}-remove", "Remove the sentence", remove, icon=":material/delete:", disabled=only)
    if row.is_building and isinstance(reading, Sentence):
        builder = Builder(reading, scope, _other_whens(rows, row, scope))
        show_builder(builder, lambda sentence: rows.rewrite(row, written(sentence, scope.vocabulary)), key)
    elif row.is_building and row.text:
        st.caption("The drop-downs come back once the sentence can be read. Empty the box to build it anew.")


@st.fragment
def _show_box(rows: Rows, row: Row, scope: Scope) -> None:
    """Show one box. It is redrawn alone as the designer types, until the design changes."""
    if rows.page_is_behind:
        st.rerun()
    key, edition = f"sentence-{row.number}-text-{row.edition}", row.edition

    def on_typing() -> None:
        typing = st.session_state[key]["typing"]
        if row.edition == edition:
            row.typed, row.cursor = typing["text"], typing["cursor"]
            readable = isinstance(_reading(rows, row, row.typed, scope), Sentence)
            if typing["pause"] == "left" or (typing["pause"] == "long" and readable):
                attempt(rows.keep_typed, row)

    reading = _reading(rows, row, row.typed, scope)
    data = {
        "text": row.typed,
        "kept": row.text,
        "cursor": row.cursor,
        "error": {"span": reading.span, "cause": reading.cause} if isinstance(reading, SentenceError) else None,
        "completions": asdict(completions(row.typed, row.cursor, scope)),
        "example": scope.vocabulary.kind(scope.kind).example,
        "longest": MAX_LENGTH,
        "isNew": not row.text and row is not rows.rows[0],
    }
    mount = st.components.v2.component("sentence_box", js=_SCRIPT, css=_STYLE)
    mount(key=key, data=data, on_typing_change=on_typing)


def _reading(rows: Rows, row: Row, text: str, scope: Scope) -> Sentence | SentenceError | None:
    """Read a text in a row's place, after the sentences above it. An empty one gives None."""
    above = [each.text for each in rows.rows[: rows.rows.index(row)] if each.text] if row in rows.rows else []
    return parse_each([*above, text], scope)[-1] if text.strip() else None


def _other_whens(rows: Rows, row: Row, scope: Scope) -> tuple[str, ...]:
    others = parse_each([each.text for each in rows.rows if each.text and each is not row], scope)
    return tuple(each.when for each in others if isinstance(each, Sentence))


def _switch_builder(rows: Rows, row: Row, scope: Scope) -> None:
    is_empty = not row.typed.strip()
    row.is_building = is_empty or not row.is_building
    if is_empty:
        rows.rewrite(row, written(Builder.begun(scope, _other_whens(rows, row, scope)).sentence, scope.vocabulary))
