"""These panels of the Odds page set a group against a champion."""

from functools import lru_cache, partial
from html import escape

import streamlit as st

from engine.skirmish.components import PROFILE_LIMITS, Profile, Skirmish
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.live_chart import Drawing, drawing_of, live_chart
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror
from workbench.files.spreadsheets import DataTable
from workbench.games.skirmish.app.choices import OddsChoices
from workbench.games.skirmish.odds.chances import READINGS
from workbench.games.skirmish.odds.group_chart import group_chart
from workbench.games.skirmish.odds.group_claim import RARELY, Matchup, usual_fighters, verdict


def show_groups(skirmish: Skirmish, choices: OddsChoices) -> None:
    """Show a verdict on the author's claim, and a chart, for each reading of S6.3."""
    matchup = choices.matchup(skirmish)
    if matchup.largest == 1:
        st.info("These rules allow no groups. Raise **Largest group** in the sidebar to see their odds.")
        return
    _show_controls(skirmish, matchup, choices)
    for place, (reading, words) in zip(st.columns(len(READINGS)), READINGS.items(), strict=True):
        found = verdict(matchup, reading)
        in_force = " (the rule now)" if reading == skirmish.rules["melee.group"] else ""
        reasons = "".join(f"<p>{escape(reason)}</p>" for reason in found.reasons)
        with place, st.container(gap="xsmall"):
            st.html(
                f'<div class="verdict" data-reading="{reading}" data-holds="{sum(found.holds)}">'
                f"<small>{words}{in_force}</small><b>{found.headline}</b>{reasons}</div>"
            )
            with downloadable(
                f"group-odds-{reading}",
                f"Group against champion ({reading})",
                f"{words}. Members' melee {matchup.member:+}, champion's {matchup.champion:+}. Exact, for one melee.",
                table=partial(_table, matchup, reading),
                picture=partial(_drawing, matchup, reading),
                beside=False,
            ):
                live_chart(_drawing(matchup, reading), f"group-odds-{reading}")
    st.caption(
        "All exact, for one melee. An equal is a lone warrior with the members' own bonus. "
        "A tie wounds one warrior on each side, and a defeat falls on one member only."
    )


def _show_controls(skirmish: Skirmish, matchup: Matchup, choices: OddsChoices) -> None:
    claim, *places = st.columns([5, 2, 2, 2], vertical_alignment="bottom")
    claim.markdown(
        "**Is a group almost unbeatable, as the author says?**  \n"
        f"We take that to mean that it loses at most 1 melee in {1 / RARELY}."
    )
    tied = mirror("group-size", matchup.size, partial(setattr, choices, "size"))
    places[0].number_input("Group size", 2, matchup.largest, help="The author's own example has 8.", **tied)
    member, champion = usual_fighters(skirmish.profiles)
    for place, field, label, usual in (
        (places[1], "member", "Members' melee", _at_first("the cheapest warrior", member)),
        (places[2], "champion", "Champion's melee", _at_first("the best fighter", champion)),
    ):
        tied = mirror(f"{field}-bonus", getattr(matchup, field), partial(setattr, choices, field))
        place.number_input(label, *PROFILE_LIMITS["melee"], help=usual, **tied)


def _at_first(who: str, figure: Profile | None) -> str:
    return plain(f"At first, the bonus of {who}: {figure.name}, {figure.melee:+}.") if figure else "A melee bonus."


def _table(matchup: Matchup, reading: str) -> DataTable:
    by_size = enumerate(matchup.by_size(reading, matchup.champion), 1)
    rows = [[size, odds.win * 100, odds.tie * 100, odds.lose * 100] for size, odds in by_size]
    headings = ["Warriors in the group", "Wins (%, exact)", "Ties (%, exact)", "Loses (%, exact)"]
    return DataTable("Group against champion", headings, rows)


@lru_cache(maxsize=16)
def _drawing(matchup: Matchup, reading: str) -> Drawing:
    return drawing_of(group_chart(matchup, reading))
