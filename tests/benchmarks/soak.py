"""Whether the app's memory and threads level off: `uv run python -m tests.benchmarks.soak [MINUTES]`, 30 by default.

For each game one tab stays open throughout. Others open, move sliders, look at the pages and close.
The exit status is 1 if the server is still growing in the last third of the time, or if it printed a traceback.
"""

import itertools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect, sync_playwright

from tests.browser.app_driver import (
    HOW_TO_GET_CHROMIUM,
    SCREEN,
    control,
    find_chromium,
    go_to,
    move_slider,
    pick_option,
    running_app,
    wait_for_all_games,
    wait_until_drawn,
)

GAMES = 100
SLIDERS = {
    "ooo": ("start.gems", "start.tears", "move.die", "shop.secret_price"),
    "legend": ("manoeuvre.units", "groups.max_size", "shot.hit", "shot.wound"),
}
PAGES = {"ooo": ("Board", "Replay", "Compare", "Arena"), "legend": ("Board", "Replay", "Compare", "Odds")}
REST_SECONDS = 2
#: From the fifth sixth of the time to the last, in each one's median.
MOST_GROWTH = {"megabytes": 0.03, "threads": 0.15, "handles": 0.15}


class Sample(NamedTuple):
    minute: float
    megabytes: float
    threads: int
    #: Open files and sockets.
    handles: int


class Soak:
    def __init__(self, browser, app):
        self.app, self.profile = app, browser.new_context(viewport=SCREEN)
        self.profile.set_default_timeout(60_000)
        self.luck = random.Random(0)
        self.tabs = self.moves = self.mishaps = 0
        launcher = psutil.Process(app.process.pid)
        self.server = max([launcher, *launcher.children(recursive=True)], key=lambda one: one.memory_info().rss)

    def open_tab(self, design):
        page = self.profile.new_page()
        page.goto(f"{self.app.url}/replay")  # which plays no games
        page.get_by_text("Games, seed and pace").click()
        move_slider(page, "games", 0)
        expect(control(page, "games").get_by_test_id("stSliderThumbValue")).to_have_text(str(GAMES))
        page.get_by_text("Games, seed and pace").click()
        wait_until_drawn(page)
        if design != "ooo":
            pick_option(control(page, "design").get_by_role("combobox"), design)
            expect(control(page, f"rule-{SLIDERS[design][0]}")).to_be_visible()
        go_to(page, "Statistics")
        wait_for_all_games(page, GAMES)
        self.tabs += 1
        return page

    def move_sliders(self, page, design, count):
        page.bring_to_front()
        for rule in self.luck.sample(SLIDERS[design], count):
            move_slider(page, f"rule-{rule}", self.luck.uniform(0.15, 0.8))
            page.wait_for_timeout(400)
            wait_until_drawn(page)
            self.moves += 1
        wait_for_all_games(page, GAMES)

    def visit(self, design):
        page = self.open_tab(design)
        self.move_sliders(page, design, 3)
        go_to(page, self.luck.choice(PAGES[design]))
        page.wait_for_timeout(1000)
        wait_until_drawn(page)
        page.close()

    def sample(self, minute):
        handles = self.server.num_handles() if sys.platform == "win32" else self.server.num_fds()
        return Sample(minute, self.server.memory_info().rss / 1e6, self.server.num_threads(), handles)

    def run(self, minutes):
        lasting = {design: self.open_tab(design) for design in SLIDERS}
        samples, began = [], time.monotonic()
        designs = itertools.cycle(SLIDERS)
        while (minute := (time.monotonic() - began) / 60) < minutes:
            design = next(designs)
            try:
                self.visit(design)
                self.move_sliders(lasting[design], design, 2)
            except (BrowserError, AssertionError) as mishap:
                self.mishaps += 1
                print(f"A step failed: {str(mishap)[:300]}")
                for page in set(self.profile.pages) - set(lasting.values()):
                    page.close()
            lasting[design].wait_for_timeout(REST_SECONDS * 1000)
            samples.append(last := self.sample(minute))
            print(f"{minute:5.1f} min {last.megabytes:5.0f} MB {last.threads:3} threads {last.handles:3} handles")
        return samples


def levels_off(samples, minutes):
    sixths = [[one for one in samples if int(one.minute / minutes * 6) == sixth] for sixth in range(6)]
    if not all(sixths):
        sys.exit("That was too short to tell.")
    print("The median in each sixth of the time:")
    verdicts = []
    for measure, most in MOST_GROWTH.items():
        medians = [statistics.median(getattr(one, measure) for one in sixth) for sixth in sixths]
        verdicts.append(medians[-1] <= medians[-2] * (1 + most))
        print(f"{measure:10}{''.join(f'{one:7.0f}' for one in medians)}   {'level' if verdicts[-1] else 'GROWING'}")
    return all(verdicts)


def main(minutes=30):
    sys.stdout.reconfigure(line_buffering=True)
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, running_app(Path(folder)) as app:
        chromium = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        with playwright.chromium.launch(executable_path=chromium) as browser:
            soak = Soak(browser, app)
            samples = soak.run(minutes)
    print(f"{soak.tabs} tabs and {soak.moves} moves of a slider in {minutes:g} minutes; {soak.mishaps} steps failed.")
    level = levels_off(samples, minutes)
    if "Traceback" in app.output:
        sys.exit(app.output)
    sys.exit(0 if level and soak.mishaps <= soak.tabs / 10 else 1)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
