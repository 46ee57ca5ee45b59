"""Starts the app as the README says, and works its pages as a designer would. Benchmarks use this too."""

import os
import queue
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

from workbench.app.frame.navigation import pages_by_task
from workbench.app.workspace.sources import builtin_source
from workbench.files.link import Link, encode
from workbench.model.design import GAMES

REPOSITORY = Path(__file__).parents[2]
SCREEN = {"width": 1366, "height": 768}
#: Long enough for the first compilation on a slow and busy machine.
FIRST_COMPILE_MS = 360_000
#: Streamlit retains a mirrored widget's edition before until the redraw ends.
_RETAINED = '[data-retained="true"]'
HOW_TO_GET_CHROMIUM = (
    "No Chromium was found. Run `uv run playwright install chromium`, put one on PATH, "
    "or set WORKBENCH_CHROMIUM to its path."
)


def find_chromium(playwright):
    if chosen := os.environ.get("WORKBENCH_CHROMIUM"):
        return shutil.which(chosen)
    # The headless shell draws the same pages, and spends no time on a browser's own windows.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class App:
    """One `uv run workbench`, in a process group of its own."""

    def __init__(self, arguments, data_folder, environment, program):
        windows = sys.platform == "win32"
        self.process = subprocess.Popen(
            [*(program or ["uv", "run", "workbench"]), *map(str, arguments), "--no-browser"],
            cwd=data_folder if program else REPOSITORY,
            env={**os.environ, "UV_NO_SYNC": "1", "XDG_DATA_HOME": str(data_folder), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=not windows,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if windows else 0,
        )
        self.url = None
        #: The address as printed. A team server's has the key.
        self.entrance = None
        self.output = ""
        self._urls = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line
                if url := re.search(r"is open at ((http://[\d.]+:\d+)\S*)", line):
                    self._urls.put(url.groups())
        self._urls.put((None, None))

    def wait_until_open(self):
        self.entrance, self.url = self._urls.get(timeout=120)
        assert self.url, f"The app did not start:\n{self.output}"

    def press_ctrl_c(self):
        """Returns the exit status."""
        if self.process.poll() is None:
            if sys.platform == "win32":
                self.process.send_signal(signal.CTRL_BREAK_EVENT)
            else:
                os.killpg(self.process.pid, signal.SIGINT)
        try:
            status = self.process.wait(60)
        except subprocess.TimeoutExpired:
            self.process.terminate()
            raise
        self._reader.join(5)
        return status


@contextmanager
def running_app(data_folder, *arguments, environment=None, program=None):
    """An installed `program` is started in the data folder."""
    app = App([*arguments, "--port", free_port()], data_folder, environment or {}, program)
    try:
        app.wait_until_open()
        yield app
    finally:
        app.press_ctrl_c()


def link_to(name, page="", rules=None, games=100, seconds_per_turn=45):
    opened = builtin_source(name).design
    text, _ = encode(
        Link(opened, opened.with_rules(rules or {}), games, 5, seconds_per_turn, (opened.game.bots[0].name,))
    )
    return f"{page}?link#{text}"


def open_menu(page, task):
    """Open a menu of the top bar, and return its links."""
    page.get_by_test_id("stTopNavSection").filter(has_text=task, visible=True).first.click()
    links = page.get_by_test_id("stTopNavDropdownLink")
    expect(links.first).to_be_visible()
    return links


def link_in_bar(page, title):
    """The top bar's link to a page. A menu that holds it is opened."""
    menus = (menu for game in GAMES.values() for menu in pages_by_task(game).items())
    task = next(task for task, pages in menus if title in (each.title for each in pages))
    links = open_menu(page, task) if task else page.get_by_test_id("stTopNavLink")
    return links.filter(has_text=title, visible=True).first


def go_to(page, title):
    """Switch to another page of the app."""
    link_in_bar(page, title).click()


def wait_for_all_games(page, games=10_000):
    finished = page.locator(f'.run-status[data-state="done"][data-played="{games}"]')
    failed = page.locator('[data-testid="stException"], .run-status[data-state="stopped"]')
    expect(finished.or_(failed).first).to_be_visible(timeout=FIRST_COMPILE_MS)
    assert failed.count() == 0, page.get_by_test_id("stMain").inner_text()


def headline_values(page):
    return page.locator(".headline .value").all_inner_texts()


def control(page, key):
    """The element that was given this key in Python, or the present edition of a mirrored widget."""
    name = f"st-key-{re.sub(r'[^A-Za-z0-9_-]', '-', key)}"
    return page.locator(f'.{name}, [class*="{name}--"]:not({_RETAINED})')


def field(page, label):
    """The present edition of the input with this label."""
    return page.get_by_label(label, exact=True).and_(page.locator(f":not({_RETAINED} *)"))


def wait_until_drawn(page):
    """Until the page has run to its end, so that nothing shifts under the mouse."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def pick_option(box, name, exact=False, typing=False):
    """Pick from the list in `box`. Any scrolling closes a list, even a pixel's as a new page settles."""
    option = box.page.get_by_role("option", name=name, exact=exact)
    open_list = partial(box.fill, name) if typing else box.click
    box.scroll_into_view_if_needed()
    box.page.evaluate("window.scrolled = false; addEventListener('scroll', () => { window.scrolled = true }, true)")
    open_list()
    try:
        option.click(timeout=10_000)
    except BrowserTimeout:
        if not (option.is_visible() or box.page.evaluate("window.scrolled")):
            raise
        box.page.keyboard.press("Escape")
        open_list()
        option.click()


def hold_slider(page, key, share):
    """Drag a slider to a share of its length, from 0 to 1. `page.mouse.up()` lets go."""
    slider = control(page, key)
    # Hovering waits until the thumb is there, uncovered and still.
    slider.get_by_test_id("stSliderThumbValue").locator("..").hover()
    track = slider.locator('[data-orientation="horizontal"]').last.bounding_box()
    thumb = slider.get_by_test_id("stSliderThumbValue").locator("..").bounding_box()
    height = thumb["y"] + thumb["height"] / 2
    page.mouse.move(thumb["x"] + thumb["width"] / 2, height)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] * share, height)


def move_slider(page, key, share):
    hold_slider(page, key, share)
    page.mouse.up()
