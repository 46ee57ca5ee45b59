"""Applies an editor's change as one step of the undo history, or says beside the editor why not yet."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.workspace.workspace import Workspace
from workbench.editing.edits import losses
from workbench.model.design import Design
from workbench.model.errors import InputError


@dataclass(frozen=True)
class _Message:
    """A refusal, or with `proposal` a question. It lapses once the design is no longer `about`."""

    about: Design
    text: str
    proposal: Design | None = None
    action: str = ""


def edit(workspace: Workspace, change: Callable[..., Design], *arguments: object, ask_to: str = "") -> None:
    """Apply `change(design, *arguments)`.

    With `ask_to`, such as "Delete", a change that loses something waits for the designer's consent.
    """
    _dismiss()
    before = workspace.design
    try:
        after = change(before, *arguments)
    except InputError as error:
        st.session_state["edit-message"] = _Message(before, plain_message(error))
        return
    if ask_to and (lost := losses(before, after)):
        text = "\n".join(f"- {plain(sentence)}" for sentence in lost)
        st.session_state["edit-message"] = _Message(before, text, after, ask_to)
        return
    workspace.change(after)


def show_edit_messages(workspace: Workspace) -> None:
    # The container is always there, so that a message does not redraw the widgets after it.
    with st.container(key="edit-messages"):
        message: _Message | None = st.session_state.get("edit-message")
        if message is None or message.about is not workspace.design:
            _dismiss()
        elif message.proposal is None:
            st.error(message.text, icon=":material/error:")
        else:
            st.warning(f"Nothing has changed yet. If you go on:\n\n{message.text}", icon=":material/warning:")
            with st.container(horizontal=True):
                st.button(f"{message.action} anyway", key="edit-confirm", on_click=_confirm, args=(workspace, message))
                st.button("Keep it as it is", key="edit-cancel", type="primary", on_click=_dismiss)


def _confirm(workspace: Workspace, message: _Message) -> None:
    _dismiss()
    if message.proposal and message.about is workspace.design:
        workspace.change(message.proposal)


def _dismiss() -> None:
    st.session_state.pop("edit-message", None)
