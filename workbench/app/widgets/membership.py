"""This module says whose page is being drawn, and which history they share. A visitor types a name once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import streamlit as st

from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, for_this_tab
from workbench.model.errors import InputError
from workbench.team.dealer import Dealer
from workbench.team.people import MAX_PERSON_NAME_LENGTH, OWNER, Person, person_called, rename
from workbench.team.store import Store, new_id


@dataclass(frozen=True)
class Membership:
    """A `Membership` is one person's way to a history and its tables."""

    dealer: Dealer
    person_id: str = OWNER
    #: Where other computers reach this server. It is empty if none can.
    address: str = ""

    @property
    def store(self) -> Store:
        """This is the history: the team's, or on one's own computer one's own."""
        return self.dealer.store

    @property
    def person(self) -> Person:
        """This is the person, with the name that they have now."""
        return person_called(self.store, self.person_id)


_find: Callable[[], Membership]


def find_membership_with(find: Callable[[], Membership]) -> None:
    """Have `find` say from now on whose page is being drawn."""
    global _find
    _find = find


def current_membership() -> Membership:
    """Return the membership of the person whose page is being drawn."""
    return _find()


@contextmanager
def history_at_hand() -> Iterator[None]:
    """End the page with a message if the block cannot read the history, or a version in it."""
    try:
        yield
    except InputError as error:
        st.error(plain(error), icon=":material/error:")
        st.stop()


class SignedForm:
    """A `SignedForm` adds something to the history, in the name of whoever fills it in. Make one in each redraw.

    Its fields take their keys from `key`. They stay as typed after a refusal, and start anew after a success.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        #: For what the form adds, so that sending it twice adds one.
        self.id: str = for_this_tab(f"{name}-form-id", new_id)
        self._membership = current_membership()

    def key(self, field: str) -> str:
        """Return the key for one of the form's fields."""
        return f"{self._name}-{field}--{self.id}"

    def typed(self, field: str) -> str:
        """Return what stands in a field of text."""
        return str(st.session_state.get(self.key(field)) or "").strip()

    def ask_name(self) -> None:
        """Show a field for a visitor's name, unless they have given one."""
        if self._membership.store.shared and not self._membership.person.name:
            hint = "Your teammates see it beside what you write. This browser remembers it."
            st.text_input("Your name", key=self.key("name"), max_chars=MAX_PERSON_NAME_LENGTH, help=hint)

    def submit(self, action: Callable[[Store, Person], object]) -> None:
        """Carry the form out, as a button's callback. A refusal is shown at the top of the page."""

        def signed() -> None:
            membership = self._membership
            if name := self.typed("name"):
                rename(membership.store, membership.person_id, name)
            action(membership.store, membership.person)
            st.session_state.pop(f"{self._name}-form-id", None)

        attempt(signed)


def signature(author: str, time: float) -> str:
    """Write who did something and when, as in "Sveta, 14 Mar 2026, 18:05". Someone who works alone has no name."""
    return ", ".join(filter(None, (author, f"{datetime.fromtimestamp(time):%d %b %Y, %H:%M}".lstrip("0"))))
