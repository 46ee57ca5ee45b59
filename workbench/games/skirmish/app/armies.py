"""This script is the Armies page: it builds a list by hand, and searches for the lists that break the points."""

from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.tab_state import current_workspace, remembered_tabs
from workbench.games.skirmish.app.army_builder import show_builder
from workbench.games.skirmish.app.army_search import show_search

workspace = current_workspace()
show_title(workspace)
search_tab, build_tab = remembered_tabs("armies-tab", ["Find the strongest", "Build a list"])
if search_tab.open:
    with search_tab:
        show_search(workspace)
if build_tab.open:
    with build_tab:
        show_builder(workspace)
