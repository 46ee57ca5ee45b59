"""This module is `workbench` with no command, which opens the app."""

from typing import Annotated

import typer

from workbench.cli.options import DesignArgument, SetOption
from workbench.files.designs.builtin import DEFAULT_DESIGN
from workbench.model.errors import InputError

PortOption = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="Serve on this port, rather than the first free one.")
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Print the app's address without opening it.")]
HostOption = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Serve a team on this address of this computer, or 0.0.0.0 for all of them. It opens only with its key.",
    ),
]
PublicUrlOption = Annotated[
    str | None, typer.Option(metavar="URL", help="With --host: what teammates type, if it is a proxy or another name.")
]
NewKeyOption = Annotated[
    bool, typer.Option("--new-key", help="With --host: replace the key, which shuts out all who have the old one.")
]
NoKeyOption = Annotated[
    bool, typer.Option("--no-key", help="With --host 127.0.0.1: ask for no key, as a proxy has a login of its own.")
]
VersionOption = Annotated[bool, typer.Option("--version", help="Tell which release this is, and open nothing.")]


def open_app(
    design: DesignArgument = DEFAULT_DESIGN,
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    settings: SetOption = None,
    host: HostOption = None,
    public_url: PublicUrlOption = None,
    new_key: NewKeyOption = False,
    no_key: NoKeyOption = False,
    version: VersionOption = False,
) -> None:
    """Open the app in your browser. "workbench --help" lists the other commands."""
    if version:
        from importlib import metadata

        print(f"Tabletop Workbench {metadata.version('tabletop-workbench')}")
        return

    from workbench.app.server.addresses import KeyChoice, read_team
    from workbench.app.server.launcher import launch

    if host is None and public_url is not None:
        raise InputError("--public-url needs --host. For a proxy on this computer, add --host 127.0.0.1.")
    if new_key and no_key:
        raise InputError("--new-key and --no-key contradict each other. Leave one out.")
    key: KeyChoice = "new" if new_key else "none" if no_key else "kept"
    if host is None and key != "kept":
        raise InputError(f"{'--new-key' if new_key else '--no-key'} needs --host, since only a team server has a key.")
    team = None if host is None else read_team(host, public_url, key)
    raise typer.Exit(launch(design, settings or [], port, not no_browser, team))
