"""`workbench` with no command."""

from typing import Annotated

import typer

from workbench.cli.options import DesignArgument, SetOption
from workbench.files.builtin import DEFAULT_DESIGN

PortOption = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="Serve on this port, rather than the first free one.")
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Print the app's address without opening it.")]


def open_app(
    design: DesignArgument = DEFAULT_DESIGN,
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    settings: SetOption = None,
) -> None:
    """Open the app in your browser. "workbench --help" lists the other commands."""
    from workbench.app.launcher import launch

    raise typer.Exit(launch(design, settings or [], port, not no_browser))
