"""This module lets a team comment on the step of a replay that is on show."""

from workbench.app.replay.controller import ReplayController
from workbench.app.replay.open_scripts import checksum
from workbench.app.replay.step_data import step_on_show
from workbench.app.widgets.comments import show_comment_button
from workbench.model.errors import InputError
from workbench.play.script_writing import missing_settings
from workbench.team.comments import Pin


def show_step_comments(controller: ReplayController) -> None:
    """Show the button for the comments on this step. A comment takes the script along, so that others can watch it."""
    try:
        script = controller.open_scripts.current
        replay = controller.replay(script) if script else None
    except InputError:  # The page itself says why.
        return
    if script is None or replay is None or not replay.steps:
        return
    step = step_on_show(replay, script.step)
    # By the steps up to here, so that the comment stays in place when the game goes on.
    played = checksum("\n".join(each.happened.text for each in replay.steps[1 : step + 1]))
    told = next((sentence.text for sentence in replay.steps[step].happened.sentences), "")
    pin = Pin("step", f"{played}:{step}", f"step {step} of “{script.title}”: {told}".rstrip(": ."))
    show_comment_button(pin, missing_settings(replay, controller.filed_design) + replay.text)
