"""Not built yet."""

from workbench.app.workspace import Workspace


def show_print_panel(workspace: Workspace) -> None:
    """Not built yet."""
