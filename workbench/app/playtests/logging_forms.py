"""This module logs games that were played on paper: one from a short form, or many from a sheet."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import streamlit as st

from workbench.app.file_menu.encoding_picker import pick_encoding
from workbench.app.history.open_design import keep_present
from workbench.app.widgets.membership import SignedForm, current_membership
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_workspace
from workbench.app.widgets.uploads import SHEET_MEGABYTES
from workbench.files.dates import DateOrder
from workbench.files.playtest_sheet import HEADINGS, read_playtest, read_playtests
from workbench.files.row_sheets import ROW_SHEET_SUFFIXES
from workbench.files.text import reading_as
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.playtests import BEST_FUN, MAX_REMARK_LENGTH, Playtest
from workbench.model.run_settings import player_counts, seat_count, with_players
from workbench.model.versions import version_code, version_id
from workbench.model.wording import counted
from workbench.team.people import Person
from workbench.team.playtests import log_playtests
from workbench.team.store import Store
from workbench.team.versions import Version, design_of

_DATE_ORDERS = {"Tell from the sheet": None, "Day first": "day-first", "Month first": "month-first"}


def show_paper_form(versions: Sequence[Version]) -> None:
    """Ask for the few facts of one game. Any of them may be left empty."""
    form, present = SignedForm("paper"), current_workspace().design
    version, design = _pick_version(form, versions)
    counts = player_counts(design)
    with st.container(horizontal=True):
        day = st.date_input("Date", "today", key=form.key("date"), format="DD.MM.YYYY", width=130)
        players = st.selectbox("Players", counts, counts.index(seat_count(design)), key=form.key("players"), width=90)
        seats = present.game.seats(with_players(design, players))
        st.selectbox("Winner", seats, None, key=form.key("winner"), placeholder="Nobody, or unknown")
    with st.container(horizontal=True):
        st.text_input("Rounds", key=form.key("rounds"), max_chars=20, width=100)
        st.text_input("Minutes", key=form.key("minutes"), max_chars=20, width=100)
        st.segmented_control("Fun", range(1, BEST_FUN + 1), key=form.key("fun"))
    st.text_area("Remark", key=form.key("remark"), max_chars=MAX_REMARK_LENGTH, height=80)
    form.ask_name()

    def log(store: Store, person: Person) -> None:
        cells = {key: form.typed(key) for key in HEADINGS if form.typed(key)}
        if not cells.keys() - {"date", "players"}:
            raise InputError("Note at least one thing of the game, such as its rounds or its winner.")
        game = replace(read_playtest(cells, design), date=cast(datetime.date | None, day))
        _log(store, person, version, [game], form.id)

    st.button("Log the game", key=form.key("log"), type="primary", on_click=form.submit, args=(log,))


def show_sheet_form(versions: Sequence[Version]) -> None:
    """Take a sheet with a row for each game, and say what it holds before anything is logged."""
    form = SignedForm("sheet")
    version, design = _pick_version(form, versions)
    hint = f"A row for each game, under the headings: {', '.join(HEADINGS)}"
    file = st.file_uploader(hint, ROW_SHEET_SUFFIXES, key=form.key("file"), max_upload_size=SHEET_MEGABYTES)
    order = st.radio("Dates such as 3/4/2026", _DATE_ORDERS, key=form.key("dates"), horizontal=True)
    encoding, notes = pick_encoding(form.key("encoding")), list[str]()
    if file is None:
        return
    try:
        with reading_as(encoding, notes.append):
            sheet = read_playtests(file.getvalue(), file.name, design, cast(DateOrder | None, _DATE_ORDERS[order]))
    except InputError as error:
        st.error(plain(str(error).replace(" with --dates", " above").replace("Choose one with --sheet", "Keep one")))
        return
    st.caption(plain(" ".join([*notes, *sheet.notes, "Games that an earlier sheet has brought are passed over."])))
    form.ask_name()
    label = f"Log {counted(len(sheet.games), 'game')}"
    logging = (lambda store, person: _log(store, person, version, sheet.games),)
    st.button(label, key=form.key("log"), type="primary", on_click=form.submit, args=logging)


def _pick_version(form: SignedForm, versions: Sequence[Version]) -> tuple[Version | None, Design]:
    """Ask which version was played, and return it with its design. The present design is None."""
    present = current_workspace().design
    others = {each.title: each for each in versions if each.id != version_id(present)}
    titles = [f"{version_code(present)}: the present design", *others]
    hint = "Every printed sheet names its version. The present design is kept in the history, if it is not there yet."
    version = others.get(st.selectbox("Version played", titles, key=form.key("version"), help=hint))
    return version, design_of(current_membership().store, version.id) if version else present


def _log(store: Store, person: Person, version: Version | None, games: Sequence[Playtest], batch: str = "") -> None:
    added = log_playtests(store, person, version or keep_present(store, person, "Played on paper"), games, batch)
    st.toast(f"Logged {counted(added, 'new game')}.")
