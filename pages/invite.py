"""The Invite page opens a table for people in different places, and hands out a link for each seat."""

from workbench.app.invite.new_table import show_new_table
from workbench.app.invite.table_list import show_how_to_open_up, show_tables
from workbench.app.widgets.design_status import show_title, show_why_no_games
from workbench.app.widgets.membership import history_at_hand
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace
from workbench.model.errors import InputError

workspace = current_workspace()

show_title(workspace)
with history_at_hand():
    try:
        workspace.design.require_playable()
    except InputError as error:
        show_why_no_games(workspace.design, str(error))
    else:
        show_new_table(workspace)
    show_how_to_open_up()
    show_tables()
show_next_steps("playtests")
