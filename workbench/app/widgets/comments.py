"""This module shows threads of comments, and the button with which any page pins one to a part of the design."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from textwrap import shorten

import streamlit as st

from engine.common.grid import parse_cell
from workbench.app.widgets.membership import SignedForm, current_membership, signature
from workbench.app.widgets.paging import one_page
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, current_refusal, current_workspace
from workbench.model.errors import Problem
from workbench.model.versions import code_of
from workbench.team.comments import (
    MAX_COMMENT_LENGTH,
    Comment,
    Pin,
    PinKind,
    Thread,
    add_comment,
    close_thread,
    delete_comment,
    threads_on,
)
from workbench.team.store import StoreError
from workbench.views.common.markup import tag

_THREADS_AT_ONCE, _ANSWERS_AT_ONCE = 5, 20


def open_threads(kind: PinKind) -> list[Thread]:
    """List the open design's open threads on one kind of part. A history that cannot be read has none."""
    design = current_workspace().design
    with suppress(StoreError):
        return [
            each for each in threads_on(current_membership().store, design.game_name, design.name, kind) if each.is_open
        ]
    return []


def cell_comment_marks() -> list[Problem]:
    """Return a note for each open thread on a cell, for the board to mark and to show under the pointer."""
    openings = ((thread.opening, parse_cell(thread.opening.pin.key)) for thread in open_threads("cell"))
    return [
        Problem("note", f"{one.author or 'Comment'}: {shorten(one.text, 160, placeholder='…')}", (cell,))
        for one, cell in openings
        if cell and current_workspace().design.symbol_at(cell)
    ]


def show_comment_button(pin: Pin, script: str = "") -> None:
    """Show a button that counts the open threads on a pin, and opens them with a field for a new one."""
    design, key = current_workspace().design, f"comments-{pin.kind}-{pin.key}"
    try:
        threads, trouble = threads_on(current_membership().store, design.game_name, design.name, pin.kind, pin.key), ""
    except StoreError as error:
        threads, trouble = [], str(error)
    count = sum(each.is_open for each in threads)
    label = f"Comments ({count})" if count else "Comment"
    with st.popover(label, icon=":material/chat_bubble:", type="tertiary", key=key, on_change="rerun") as box:
        if box.open and trouble:
            st.error(plain(trouble))
        elif box.open:
            with st.container(width=420, gap="xsmall"):
                if refusal := current_refusal():  # The page's own message is behind this box.
                    st.error(plain(refusal))
                for thread in one_page(key, threads, _THREADS_AT_ONCE):
                    show_thread(thread)
                show_comment_form(key, f"A comment on {pin.label}", pin, script=script)


def show_comment_form(key: str, label: str, pin: Pin, thread: str = "", script: str = "") -> None:
    """Show the field for a comment that opens a thread on `pin`, or for an answer to `thread`."""
    form, design = SignedForm(key), current_workspace().design

    def send() -> None:
        text = form.typed("text")
        form.submit(lambda store, person: add_comment(store, person, form.id, design, pin, text, thread, script))

    with st.form(form.key("form"), border=False):
        form.ask_name()
        st.text_area(plain(label), key=form.key("text"), max_chars=MAX_COMMENT_LENGTH, height=80)
        st.form_submit_button("Send", key=form.key("send"), on_click=send)


def show_thread(thread: Thread, show_pin: Callable[[Thread], object] | None = None) -> None:
    """Show a comment with its answers, and the buttons that answer and close it."""
    membership, opening = current_membership(), thread.opening
    last, answering = (opening, *thread.answers)[-1], f"answering-{opening.id}"
    button = partial(st.button, type="tertiary", on_click=attempt)
    with st.container(border=True, gap="xxsmall", key=f"thread-{opening.id}"):
        if show_pin:
            show_pin(thread)
        answers = one_page(opening.id, thread.answers, _ANSWERS_AT_ONCE)
        st.html(_comment_html(opening, "comment") + "".join(_comment_html(each, "comment answer") for each in answers))
        if not thread.is_open:
            st.caption(plain(f"Closed by {opening.closed_by}."))
        with st.container(horizontal=True, gap="small"):
            button("Answer", key=f"answer-{opening.id}", args=(st.session_state.__setitem__, answering, last.id))
            closing = (close_thread, membership.store, membership.person, opening.id, thread.is_open)
            button("Close" if thread.is_open else "Open again", key=f"close-{opening.id}", args=closing)
            if last.person == membership.person_id:
                deleting = (delete_comment, membership.store, membership.person, last.id)
                button("Delete my answer" if thread.answers else "Delete", key=f"delete-{last.id}", args=deleting)
        # The field stays until its own answer is the last, so that another person's takes away nothing typed.
        if (since := st.session_state.get(answering)) and (since == last.id or last.person != membership.person_id):
            show_comment_form(f"answer-{opening.id}", "Your answer", opening.pin, opening.id)


def _comment_html(comment: Comment, kind: str) -> str:
    about = f"{signature(comment.author, comment.time)}, on version {code_of(comment.version)}"
    return f'<div class="{kind}">{tag("small", about)}{tag("p", comment.text)}</div>'
