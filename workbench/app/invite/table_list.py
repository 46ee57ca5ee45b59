"""This module shows the games that are under way, with the links to their seats."""

from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st

from workbench.app.table.routes import TABLE_PATH
from workbench.app.widgets.membership import Membership, current_membership, signature
from workbench.app.widgets.paging import one_page
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.model.versions import code_of
from workbench.team.people import person_called
from workbench.team.tables import ONLOOKERS, Seat, Seating, open_tables

_TABLES_AT_ONCE = 4


def server_address() -> tuple[str, bool]:
    """Return the address that links begin with, and whether another computer can open it."""
    page = urlsplit(st.context.url or "")
    seen = f"{page.scheme}://{page.netloc}{page.path.rpartition('/')[0]}"
    try:
        is_local = page.hostname == "localhost" or ip_address(page.hostname or "").is_loopback
    except ValueError:  # It is a name.
        is_local = not page.hostname
    address = current_membership().address.rstrip("/")
    return (address or seen, bool(address)) if is_local else (seen, True)


def show_how_to_open_up() -> None:
    """Say how to let other computers in, if the links work only on this one."""
    if not server_address()[1]:
        st.info(
            "**These links open only on this computer**, for example in several windows. To invite others, save the "
            "design, stop the workbench and start it for your team, then invite from there:  \n"
            "`workbench my-game.toml --host 0.0.0.0`  \n"
            "Phones on the same Wi-Fi can then open them. From further away, put a proxy with HTTPS before it.",
            icon=":material/lock:",
        )


def show_tables() -> None:
    """Show a card for each game that is not over, one's own first."""
    membership = current_membership()
    seatings = sorted(open_tables(membership.store), key=lambda each: each.table.person != membership.person_id)
    if seatings:
        st.markdown("**Games under way**")
    for seating in one_page("tables", seatings, _TABLES_AT_ONCE):
        with st.container(border=True, gap="xsmall", key=f"table-{seating.table.id}"):
            _show_table(membership, seating)


def _show_table(membership: Membership, seating: Seating) -> None:
    table, replay = seating.table, membership.dealer.replay_of(seating.table)
    is_own, host = table.person == membership.person_id, person_called(membership.store, table.person)
    position = replay.position()
    with st.container(horizontal=True, vertical_alignment="center"):
        about = f"version {code_of(table.version)} · round {position.round} · {signature(host.name, table.time)}"
        st.markdown(f"**{plain(replay.design.name)}** :gray[{plain(about)}]")
        with st.popover("Close the table", type="tertiary", key=f"closing-{table.id}"):
            st.caption("This gives the game up for good, and withdraws all its links.")
            st.button(
                "Close it", key=f"close-{table.id}", on_click=attempt, args=(membership.dealer.close_table, table.id)
            )
    # A seat's link shows that seat's secrets, so only whoever hands the links out sees them.
    for seat in seating.seats if is_own else seating.seats[-1:]:
        label = "Onlookers" if seat.number == ONLOOKERS else position.players[seat.number]
        _show_seat(membership, seat, label, is_own)


def _show_seat(membership: Membership, seat: Seat, label: str, is_own: bool) -> None:
    dealer, link = membership.dealer, f"{server_address()[0]}{TABLE_PATH}{seat.token}"
    player = "" if seat.number == ONLOOKERS else "a bot" if seat.by_bot else seat.name or "not here yet"
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"seat-{seat.id}"):
        st.markdown(f"**{plain(label)}** :gray[{plain(player)}]", width=190)
        st.code(link, language=None)
        st.link_button("Open", link, type="tertiary", icon=":material/open_in_new:")
        if not is_own:
            return
        with st.popover("More", type="tertiary", key=f"more-{seat.id}"):
            button = partial(st.button, type="tertiary", on_click=attempt)
            if seat.number != ONLOOKERS:
                swap = partial(dealer.change_seat, seat.token, by_bot=not seat.by_bot)
                button(
                    "Give the seat to a person" if seat.by_bot else "Let a bot take over",
                    key=f"swap-{seat.id}",
                    args=(swap,),
                )
            button(
                "Withdraw the link, and make a new one", key=f"withdraw-{seat.token}", args=(dealer.withdraw_link, seat)
            )
