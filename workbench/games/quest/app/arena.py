"""This script is the Arena page: one fight's odds, what bets on it are worth, and the fight shot by shot."""

import streamlit as st

from workbench.app.widgets.tab_state import current_workspace, kept, remembered_tabs
from workbench.games.quest.app import bet_panels, odds_panels
from workbench.games.quest.app.choices import ArenaChoices

workspace = current_workspace()
choices = kept("arena-choices", ArenaChoices)
duel = choices.duel(workspace.design)

fighters_place, odds_place = st.columns([2, 4], gap="medium", vertical_alignment="center")
with fighters_place:
    odds_panels.show_fighters(duel, choices)
with odds_place:
    fights = odds_panels.play_fights(duel, workspace.trial)
    odds_panels.show_odds(duel, fights)

bets_tab, charts_tab, fight_tab = remembered_tabs("arena-tab", ["Bets", "Length, and odds by tears", "Shot by shot"])
if bets_tab.open:
    with bets_tab:
        bet_panels.show_bets(duel, fights, choices)
if charts_tab.open:
    length_place, map_place = charts_tab.columns(2)
    with length_place:
        odds_panels.show_length(duel, fights)
    with map_place:
        odds_panels.show_tears_chart(duel, choices)
if fight_tab.open:
    with fight_tab:
        bet_panels.show_one_fight(duel, choices, workspace.trial.seed)
