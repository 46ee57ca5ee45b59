"""This script is the Odds page: the exact chances of shots and melees under the open design's rules."""

from workbench.app.widgets.tab_state import current_workspace, kept, remembered_tabs
from workbench.games.skirmish.app import grid_panels
from workbench.games.skirmish.app.choices import OddsChoices
from workbench.games.skirmish.app.group_panels import show_groups
from workbench.games.skirmish.design.parts import skirmish_of

skirmish = skirmish_of(current_workspace().design)

groups_tab, shots_tab, figures_tab, dying_tab = remembered_tabs(
    "odds-tab",
    ["Group against champion", "Dice against armour", "Figure against figure", "Melee and healing"],
)
if groups_tab.open:
    with groups_tab:
        show_groups(skirmish, kept("odds-choices", OddsChoices))
if shots_tab.open:
    with shots_tab:
        grid_panels.show_shots(skirmish)
if figures_tab.open:
    with figures_tab:
        grid_panels.show_figures(skirmish)
if dying_tab.open:
    with dying_tab:
        grid_panels.show_dying(skirmish)
