"""The Replay page: step through a script."""

from workbench.app.replay.opening import current_shelf
from workbench.app.replay.viewer import show_viewer
from workbench.app.state import current_workspace
from workbench.play.replay import run_script

if script := current_shelf().current:
    show_viewer(run_script(current_workspace().design, script.text), "replay")
