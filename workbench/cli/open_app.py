"""`workbench` with no command."""

from typing import Annotated

import typer

from workbench.cli.options import DesignArgument, SetOption
from workbench.errors import InputError
from workbench.files.builtin import DEFAULT_DESIGN

PortOption = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="Serve on this port, rather than the first free one.")
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Print the app's address without opening it.")]
HostOption = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Serve a team on this address of this computer, or 0.0.0.0 for all of them. There is no login.",
    ),
]
PublicUrlOption = Annotated[
    str | None, typer.Option(metavar="URL", help="With --host: what teammates type, if it is a proxy or another name.")
]
VersionOption = Annotated[bool, typer.Option("--version", help="Tell which release this is, and open nothing.")]


def open_app(
    design: DesignArgument = DEFAULT_DESIGN,
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    settings: SetOption = None,
    host: HostOption = None,
    public_url: PublicUrlOption = None,
    version: VersionOption = False,
) -> None:
    """Open the app in your browser. "workbench --help" lists the other commands."""
    if version:
        from importlib import metadata

        print(f"Tabletop Workbench {metadata.version('tabletop-workbench')}")
        return

    from workbench.app.addresses import read_team
    from workbench.app.launcher import launch

    if host is None and public_url is not None:
        raise InputError("--public-url needs --host. For a proxy on this computer, add --host 127.0.0.1.")
    team = None if host is None else read_team(host, public_url)
    raise typer.Exit(launch(design, settings or [], port, not no_browser, team))
