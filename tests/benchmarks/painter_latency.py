"""How soon a stroke shows, and its overlay: `uv run python -m tests.benchmarks.painter_latency`.

The clock runs in the page: from the press of the mouse to the frame after the painted cell, and from letting go to the
frame after the new overlay.
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.spread import spread
from tests.browser.app_driver import FIRST_COMPILE_MS, HOW_TO_GET_CHROMIUM, SCREEN, find_chromium, running_app
from tests.browser.board_driver import board, choose_overlay, drag, start_painting, wait_until_still

OVERLAYS = {"Turns to here": ("D7", "E9", "G12", "J16", "P4"), "Turns from here": ("D5", "F9", "H12", "H16", "N5")}

STOPWATCH = """(box) => {
  const once = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true, capture: true }));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (name, shown) => {
    const { timeStamp } = await once(name);
    do await frame(); while (!shown());
    return (performance.now() - timeStamp) / 1000;
  };
  const [base, overlay] = [".base img", ".overlay img"].map((name) => box.querySelector(name));
  const stroke = box.board.outbox.count + 1;
  window.lap = Promise.all([
    until("pointerdown", () => box.querySelector(".draft use") || !base.isConnected),
    until("pointerup", () => box.dataset.drawn >= stroke && !box.matches(".stale") && !overlay.isConnected),
  ]);
}"""


def large_design(folder):
    """64 by 64: a tenth mountains, with four homes, a shop and 20 caches."""
    chance = random.Random(1)
    grid = [["#" if chance.random() < 0.1 and row > 17 else "." for _ in range(64)] for row in range(64)]
    spots = [(1, 1, "1"), (62, 1, "2"), (62, 62, "3"), (1, 62, "4"), (32, 32, "$")]
    for column, row, symbol in spots + [(6 + 12 * (n % 5), 22 + 11 * (n // 5), "x") for n in range(20)]:
        for near in range(9):
            grid[row - 1 + near // 3][column - 1 + near % 3] = "."
        grid[row][column] = symbol
    text = "\n".join(map("".join, grid))
    path = folder / "large.toml"
    path.write_text(f'format = 1\ngame = "quest"\n[maps.main]\ngrid = """\n{text}\n"""\n', encoding="utf-8")
    return path


def time_stroke(page, cell):
    wait_until_still(page)
    page.wait_for_timeout(1000)
    expect(page.locator('.board-glance:not([data-state="playing"])')).to_be_visible(timeout=FIRST_COMPILE_MS)
    board(page).evaluate(STOPWATCH)
    drag(page, cell)
    return page.evaluate("window.lap")


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        chromium = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=chromium)
        print(f"Median (and range) of 5 strokes. The server and the browser share {os.cpu_count()} cores.")
        for name, design in {"ooo": "ooo", "64 x 64": large_design(Path(folder))}.items():
            with running_app(Path(folder), design) as app:
                page = browser.new_page(viewport=SCREEN)
                page.goto(app.url)
                start_painting(page)
                for overlay, cells in OVERLAYS.items():
                    choose_overlay(page, overlay)
                    page.wait_for_timeout(500)
                    laps = [time_stroke(page, cell) for cell in cells]
                    shown, followed = (spread(seconds, unit=" s") for seconds in zip(*laps, strict=True))
                    print(f"{name:8} {overlay:16} stroke {shown}   overlay {followed}", flush=True)
                page.close()


if __name__ == "__main__":
    main()
