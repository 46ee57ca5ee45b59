"""The Board page."""

from workbench.app import panels
from workbench.app.state import current_workspace

workspace = current_workspace()
panels.show_title(workspace)
panels.show_board(workspace.design)
