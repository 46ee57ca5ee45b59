"""The Odds page of Fantasy Skirmish: exact chances of shots and melees under the open design's rules."""

import streamlit as st

from workbench.app.odds import tables
from workbench.app.odds.choices import OddsChoices
from workbench.app.odds.groups import show_groups
from workbench.app.state import current_workspace, for_this_tab
from workbench.games.skirmish.parts import skirmish_of

skirmish = skirmish_of(current_workspace().design)

groups_tab, shots_tab, figures_tab, dying_tab = st.tabs(
    ["Group against champion", "Dice against armour", "Figure against figure", "Melee and healing"],
    key="odds-tab",
    on_change="rerun",
)
if groups_tab.open:
    with groups_tab:
        show_groups(skirmish, for_this_tab("odds-choices", OddsChoices))
if shots_tab.open:
    with shots_tab:
        tables.show_shots(skirmish)
if figures_tab.open:
    with figures_tab:
        tables.show_figure_shots(skirmish)
        tables.show_figure_melees(skirmish)
if dying_tab.open:
    with dying_tab:
        tables.show_dying(skirmish)
