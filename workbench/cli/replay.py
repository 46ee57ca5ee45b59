"""This module is `workbench replay`, which plays a script, and `workbench record`, which writes one."""

from typing import Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json
from workbench.model.errors import InputError
from workbench.model.made_bots import is_untrained
from workbench.model.run_settings import seat_bots


def replay(
    design: DesignArgument,
    script: Annotated[
        str, typer.Argument(metavar="SCRIPT", help="A text file, or the name of a script in the design.")
    ],
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play a script or a saved game, and tell what happens."""
    from workbench.play.replay import find_script, run_to_the_end

    opened = open_design(design, settings)
    text, source = find_script(opened, script)
    played = run_to_the_end(opened, text)
    for step in () if as_json else played.steps:
        for sentence in step.happened.sentences:
            print(f"{step.line.number:5}  {sentence.clause:6} {sentence.text}")
    if played.error:
        raise InputError(played.error_message(source))
    if as_json:
        print_json(played.position().summary())
        return
    for sheet in played.position().scene().sheets:
        if sheet.side is not None:
            print(f"{sheet.title}: {'; '.join(f'{label.lower()} {value}'.strip() for label, value in sheet.rows)}")


def record(
    design: DesignArgument,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of the run.")] = 0,
    game: Annotated[int, typer.Option(metavar="K", help="The game's number in that run, from 0.")] = 0,
    bots: Annotated[str | None, typer.Option(metavar="NAMES", help="One bot for all, or one a seat.")] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print one game of a simulation as a script."""
    from workbench.play import script_writing

    base = open_design(design, None, warn=False)
    opened = open_design(design, settings)
    seated = seat_bots(opened, bots)
    if any(map(is_untrained, seated)):
        with long_work(lambda runner: runner.ready(opened, bots), None) as job:
            seated = job.value or seated
    text = script_writing.record(opened, seed, game, seated, base)
    if as_json:
        print_json({"script": text})
    else:
        print(text, end="")
