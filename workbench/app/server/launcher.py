"""This module starts the app from the command line, and stops it."""

import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from workbench.analysis.runs.batches import Run
from workbench.app.server.addresses import Team
from workbench.app.server.team_key import PARAMETER, kept_key, with_key
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import builtin_source, file_source
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Document, Source
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import load_design
from workbench.files.text import chosen_encoding, reading_as
from workbench.model.errors import InputError
from workbench.model.setting_options import parse_settings
from workbench.play.processor_share import find_shares_with

if TYPE_CHECKING:
    from workbench.team.dealer import Dealer


def launch(design: str, settings: list[str], port: int | None, open_browser: bool, team: Team | None = None) -> int:
    """Serve the app until Ctrl-C. A bad design, setting or port raises `InputError` before anything starts."""
    first, encoding = starting_document(design, settings), chosen_encoding()

    def start() -> Document:
        """Read anew for each tab, as the file may have been saved since. A tab's thread must be told the encoding."""
        try:
            with reading_as(encoding):
                return starting_document(design, settings)
        except InputError:
            return first

    if sys.platform == "win32":  # Ctrl-Break, which is also how one program stops another there.
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    try:
        return _serve(start, port, open_browser, team)
    except KeyboardInterrupt:
        try:
            print("\nStopped.", flush=True)
        finally:
            # A compilation cannot be interrupted and a page may be waiting for it, so leave without joining threads.
            os._exit(0)


def starting_document(design: str, settings: list[str]) -> Document:
    """Return what each new tab opens with. Settings count as changes, so their effect shows against the file."""
    load_design(design)  # Explains a name that is neither a file nor a built-in design.
    source = builtin_source(design) if builtin_path(design) else file_source(Path(design), chosen_encoding())
    return Document(source, source.design.with_rules(parse_settings(settings, source.design)))


def for_a_visitor(document: Document) -> Document:
    """Return the document with no trace of where its file is on this computer, and no way to other pictures there."""
    source = document.source
    opened = replace(source.design, source=source.label, picture_folder=None)
    saved = replace(source.saved, design=opened, path=None) if source.saved else None
    present = replace(document.design, source=source.label, picture_folder=None)
    return Document(Source(source.label, opened, saved), present)


def team_greeting(team: Team, port: int, key: str | None) -> str:
    """Return what a team server prints at its start: the addresses to send round, and who can get in."""
    urls = [with_key(url, key) for url in team.urls(port)]
    reach = (
        f"Teammates open {' or '.join(urls)}"
        if urls
        else "Only this computer reaches that address. Put a proxy before it, or use --host 0.0.0.0."
    )
    if key is None:
        door = "It asks for no key: whoever the proxy lets through can use it, and so can any account on this computer."
    elif team.key == "new":
        door = "The key in that address is new, and the old one opens nothing here. Send the address to your team only."
    else:
        door = "The key in that address lets anyone in, so send it to your team only. --new-key replaces it."
    return f"{reach}\n{door}\nEveryone is a visitor, you too: designs come and go by Upload and Download."


def _data_folder() -> Path:
    return user_data_path("tabletop-workbench", appauthor=False)


def _entry(
    start: Callable[[], Document], team: Team | None, key: str | None, dealer: "Dealer", port: int
) -> Callable[[], None]:
    from workbench.app.frame.entry import show_app
    from workbench.app.server.visitors import Visitors
    from workbench.app.widgets.membership import Membership, find_membership_with

    data_folder = _data_folder()
    if team:
        visitors = Visitors(lambda: for_a_visitor(start()), data_folder / "visitors")
        find_shares_with(visitors.current_share)
        address = next(iter(team.urls(port)), "")
        find_membership_with(lambda: Membership(dealer, visitors.current_visitor().id, address))

        def visitor_entry() -> None:
            show_app(visitors.current_visitor().tabs, None, f"&{PARAMETER}={key}" if key else "")

        return visitor_entry

    find_membership_with(lambda: Membership(dealer))
    host = HostFiles(Path.cwd(), data_folder / "recent.json")
    tabs = Tabs(start, Drafts(data_folder / "drafts"))

    def entry() -> None:
        show_app(tabs, host)

    return entry


def _serve(start: Callable[[], Document], port: int | None, open_browser: bool, team: Team | None) -> int:
    from workbench.app.server.key_check import TeamLock
    from workbench.app.server.web_server import ADDRESS, listen, make_server
    from workbench.team.dealer import Dealer
    from workbench.team.store import default_store

    with listen(port, team) as listener:
        port = listener.getsockname()[1]
        # Only now, so that a start that is refused replaces no key.
        key = kept_key(_data_folder() / "team-key", team.key == "new") if team and team.key != "none" else None
        lock = TeamLock(key) if key else None
        dealer = Dealer(default_store(team is not None))
        server = make_server(_entry(start, team, key, dealer, port), port, team, lock, dealer)
        # The main thread only waits, so that Ctrl-C reaches it at once.
        serving = threading.Thread(target=server.run, args=([listener],), name="server", daemon=True)
        serving.start()
        while serving.is_alive() and not server.started:
            serving.join(0.02)
        if server.started:
            # A busy compiler holds Python's lock for this long each time that a page needs it; 5 ms is the default.
            sys.setswitchinterval(0.0005)
            Run(start().design, games=1).start()  # Compiles the game while the browser opens.
            url = team.own_url(port) if team else f"http://{ADDRESS}:{port}"
            print(f"Tabletop Workbench is open at {with_key(url, key)}  (press Ctrl-C to stop it)", flush=True)
            if team:
                print(team_greeting(team, port, key), flush=True)
            if open_browser:
                entrance = with_key(url, lock.ticket if lock else None)
                threading.Thread(target=webbrowser.open, args=(entrance,), daemon=True).start()
        while serving.is_alive():
            serving.join(0.1)
    print("The app's server stopped unexpectedly. The lines above say why.", file=sys.stderr)
    return 1
