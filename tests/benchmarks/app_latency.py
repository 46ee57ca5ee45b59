"""How soon the Statistics page answers a slider, in a real browser: `uv run python -m tests.benchmarks.app_latency`.

The clock runs in the page, from letting go of the slider to the frame that shows the figures.
"""

import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.spread import spread
from tests.browser.app_driver import (
    HOW_TO_GET_CHROMIUM,
    SCREEN,
    find_chromium,
    hold_slider,
    running_app,
    wait_for_all_games,
)

# Every place is a value that this server has not played yet, so no move finds its work already done.
MOVES = {
    "ooo": {"shop.secret_price": (0.2, 0.4, 0.25, 0.5, 0.15), "move.die": (0.6, 0.3, 0.8, 0.2, 0.5)},
    "legend": {"manoeuvre.units": (0.3, 0.1, 0.4, 0.15, 0.5)},
}

STOPWATCH = """() => {
  const figures = () => document.querySelector(".headlines:not(.dimmed)")?.textContent;
  const before = figures();
  window.lap = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp: began }) => {
    let first;
    const look = () => {
      const seconds = (performance.now() - began) / 1000;
      if (figures() && figures() !== before) first ??= seconds;
      if (first && document.querySelector(".run-status").dataset.played === "10000") resolve([first, seconds]);
      else requestAnimationFrame(look);
    };
    look();
  }, { once: true, capture: true }));
}"""


def time_move(page, rule, share):
    hold_slider(page, f"rule-{rule}", share)
    page.evaluate(STOPWATCH)
    page.mouse.up()
    lap = page.evaluate("window.lap")
    wait_for_all_games(page)
    page.wait_for_timeout(1000)
    return lap


def time_rule(browser, app, rule, shares):
    page = browser.new_page(viewport=SCREEN)
    page.goto(f"{app.url}/statistics")
    wait_for_all_games(page)
    page.locator(".live-chart .main-svg").first.wait_for()
    page.wait_for_timeout(1000)
    first, whole = zip(*(time_move(page, rule, share) for share in shares), strict=True)
    page.close()
    return f"{rule:18} first estimate {spread(first, unit=' s')}   10,000 games {spread(whole, unit=' s')}"


def main():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=chromium)
        print(f"Median (and range) of 5 moves. The server and the browser share {os.cpu_count()} cores.")
        for design, moves in MOVES.items():
            with tempfile.TemporaryDirectory() as folder, running_app(Path(folder), design) as app:
                for rule, shares in moves.items():
                    print(f"{design:7}{time_rule(browser, app, rule, shares)}")


if __name__ == "__main__":
    main()
