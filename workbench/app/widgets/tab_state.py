"""This module keeps a browser tab's objects between redraws, and ties Streamlit's widgets to them.

`for_this_tab` keeps an object until a refresh. `kept` and `remembered` keep one in the tab's draft. `mirror` makes a
widget show a value that lives elsewhere, and `attempt` catches the refusal of what a widget asked for.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import streamlit as st
from streamlit.elements.lib.mutable_tab_container import TabContainer

from workbench.app.widgets.out_of_date import Origin, Perishable
from workbench.app.widgets.plain_text import plain_message
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.workspace import Workspace
from workbench.model.errors import InputError

T = TypeVar("T")
_Plain = str | int | float | bool | None
#: The session state has this browser tab's `Tab` under this key.
THIS_TAB = "this-tab"


def for_this_tab(key: str, make: Callable[[], T]) -> T:
    """Return an object that outlives a page switch but not a refresh: a cache or a thread, never a choice or work."""
    if key not in st.session_state:
        st.session_state[key] = make()
    found: T = st.session_state[key]
    return found


def kept(
    key: str, shape: type[T], first: Callable[[], T] | None = None, work: Callable[[T], Iterable[str]] = lambda _: ()
) -> T:
    """Return a page's object from the tab's draft, where it outlives a refresh, a closed tab and a restart.

    `shape` is a dataclass of plain values. Change the object in place, and ask for it anew in each redraw, since
    restoring another tab's work replaces it. `work` names what would be lost with it, for the offer to restore it.
    """
    return current_workspace().pages.get(key, shape, first or shape, work)


def current_workspace() -> Workspace:
    """Return the workspace of the tab that is being drawn."""
    workspace: Workspace = st.session_state["workspace"]
    return workspace


def current_host() -> HostFiles | None:
    """Return the way to this computer's files, or None for a visitor, who may not reach them."""
    host: HostFiles | None = st.session_state.get("host")
    return host


@dataclass
class _Mirrored:
    """A `_Mirrored` is one edition of a widget, and the value that the browser is known to have for it."""

    value: object
    edition: int = 0


def mirror(key: str, value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """Return keyword arguments that make a slider, toggle or field show `value` and hand edits to `change`.

    The widget holds no state of its own, so it follows undo, a reset or a new design, and springs back when
    `change` refuses.
    """
    return {"value": value, **_tie(key, value, change)}


def mirror_list(key: str, options: Iterable[T], value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """Do what `mirror` does, for a select box or radio buttons."""
    listed = list(options)
    return {"options": listed, "index": listed.index(value), **_tie(key, value, change)}


def mirror_buttons(key: str, value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """Do what `mirror` does, for pills, a segmented control or a list of several choices."""
    return {"default": value, **_tie(key, value, change)}


def remembered(key: str, first: T, among: Container[T] | None = None) -> tuple[T, Callable[[T], None]]:
    """Return a page's own choice, which is `kept`, and how to change it: the last two arguments of `mirror`.

    It is a text, a number, a truth value or a tuple of them: `first` until another is chosen, and again while that
    one is not `among` those on offer or, without `among`, is of another type than `first`.
    """
    choices: dict[str, Any] = kept("choices", dict[str, _Plain | tuple[_Plain, ...]])
    chosen: T = choices.get(key, first)
    fits = type(chosen) is type(first) if among is None else chosen in among
    return chosen if fits else first, partial(choices.__setitem__, key)


def remembered_list(key: str, options: Sequence[T]) -> dict[str, Any]:
    """Do what `mirror_list` does, for a `remembered` choice that starts as the first option."""
    return mirror_list(key, options, *remembered(key, options[0], options))


def remembered_tabs(
    key: str, labels: Sequence[str], on_change: Callable[[], object] = lambda: None
) -> Sequence[TabContainer]:
    """Show tabs whose open one is `remembered`. Each says whether it is `open`, so that only that one need be drawn."""
    shown, choose = remembered(key, labels[0], labels)
    # Another default would make the browser draw the tabs anew, so it changes only when they are out of step.
    defaults: dict[str, str] = for_this_tab("default-tabs", dict)
    if st.session_state.get(key) != shown or defaults.get(key) not in labels:
        defaults[key] = shown

    def switch() -> None:
        choose(st.session_state[key])
        on_change()

    return st.tabs(labels, default=defaults[key], key=key, on_change=switch)


def _tie(key: str, value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """Return the key and the callback that tie a widget to `value`.

    The browser sends every widget's value with every request, and Streamlit takes any difference for an edit.
    So a value is never assigned through the session state. That is sent only once, and a widget that is drawn late
    would send back its default; and a request already on its way would bring back the value from before an undo.
    Instead the value is the widget's default, and a change from elsewhere makes a new edition with a key of its own.
    """
    widgets: dict[str, _Mirrored] = for_this_tab("mirrored-widgets", dict)
    widget = widgets.setdefault(key, _Mirrored(value))
    if widget.value != value or st.session_state.get(f"{key}--{widget.edition}", value) != value:
        widget = widgets[key] = _Mirrored(value, widget.edition + 1)
    edition_key = f"{key}--{widget.edition}"

    def on_change() -> None:
        if widgets[key] is widget and (edited := st.session_state[edition_key]) != widget.value:
            widget.value = edited
            attempt(change, edited)

    return {"key": edition_key, "on_change": on_change}


def attempt(action: Callable[..., object], *arguments: object) -> None:
    """Run a widget's callback, and keep a refusal for `show_refusal`."""
    st.session_state.pop("refusal", None)
    try:
        action(*arguments)
    except InputError as error:
        st.session_state["refusal"] = Perishable(str(error), Origin(current_workspace().design))


def current_refusal() -> str | None:
    """Return why the last action was refused, for as long as the design is as it was then."""
    refusal: Perishable[str] | None = st.session_state.get("refusal")
    return refusal.at(Origin(current_workspace().design)) if refusal else None


def show_refusal() -> None:
    """Show why the last action was refused, if it was, with a button that dismisses the message."""
    # The container is always there, so that a message does not shift and redraw everything after it.
    with st.container(key="refusal-box"):
        if refusal := current_refusal():
            with st.container(horizontal=True, vertical_alignment="center"):
                st.error(f"{plain_message(refusal)}\n\nYour open design is unchanged.", icon=":material/error:")
                st.button("Dismiss", on_click=st.session_state.pop, args=("refusal", None))
