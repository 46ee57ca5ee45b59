"""How soon a step and the chart of chances show: `uv run python -m tests.benchmarks.replay_latency`.

The clock runs in the page. A step lasts from the key press to the frame after the new board is drawn, and the chart
from the press of Open to the frame after each sweep along the game.
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.app_driver import FIRST_COMPILE_MS, HOW_TO_GET_CHROMIUM, SCREEN, find_chromium, running_app
from tests.browser.replay_driver import open_bots_game, press, shown, viewer
from workbench.analysis.win_chances import SWEEPS
from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay
from workbench.play.script_writing import record

ROUNDS = 300

_CLOCK = """
  const once = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true, capture: true }));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (name, shown) => {
    const { timeStamp } = await once(name);
    do await frame(); while (!shown());
    return (performance.now() - timeStamp) / 1000;
  };
  const { board, chances } = box.viewer;
  const act = board.outbox.count + 1;
  const drawn = () => board.box.dataset.drawn >= act;
"""
STEP_CLOCK = f"(box) => {{ {_CLOCK} window.lap = until('keydown', drawn); }}"
CHART_CLOCK = f"""(box, sweeps) => {{ {_CLOCK}
  const swept = (games) => until("pointerup", () => drawn() && chances.box.dataset.games >= games);
  window.lap = Promise.all([until("pointerup", drawn), ...sweeps.map(swept)]);
}}"""


def summary(seconds):
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s, of {len(seconds)}"


def wait_for_chart(page):
    expect(page.locator(".chances")).to_have_attribute("data-done", "true", timeout=FIRST_COMPILE_MS)


def time_steps(page, last):
    laps = []
    for share in (0.05, 0.25, 0.5, 0.75, 0.99):
        page.get_by_label("Timeline").fill(str(int(last * share)))
        shown(page)
        for key in ("ArrowRight", "ArrowLeft") * 2:
            viewer(page).evaluate(STEP_CLOCK)
            page.keyboard.press(key)
            laps.append(page.evaluate("window.lap"))
    return laps


def long_game(design):
    games = (record(design, 0, number, "random") for number in range(1000))
    return next(text for text in games if f"# Round {ROUNDS}\n" in text)


def typical_games(design):
    """The five of middling length among the first 21."""
    return sorted(range(21), key=lambda number: len(Replay(design, record(design, 0, number)).steps))[8:13]


def time_chart(page, number):
    press(page, "Bots' game")
    viewer(page).get_by_label("Game number").fill(str(number))
    viewer(page).evaluate(CHART_CLOCK, list(SWEEPS))
    viewer(page).get_by_role("button", name="Open", exact=True).click()
    return page.evaluate("window.lap")


def measure(page, design):
    typical, text = typical_games(design), long_game(design)
    open_bots_game(page, 1, 0)  # Compiling is not timed.
    wait_for_chart(page)
    board, *sweeps = zip(*(time_chart(page, number) for number in typical), strict=True)
    print(f"A typical game opens: {summary(board)}")
    for games, laps in zip(SWEEPS, sweeps, strict=True):
        print(f"  its whole chart, {games} games a point: {summary(laps)}")

    upload = {"name": "long.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator(".viewer input[type=file]").set_input_files(upload)
    expect(page.get_by_label("Script or game")).to_have_value("long", timeout=FIRST_COMPILE_MS)
    last = shown(page)["last"]
    laps = time_steps(page, last)
    busy = "throughout" if not shown(page)["chances"]["done"] else "for some of them"
    print(f"A step in {ROUNDS} rounds of random bots ({last:,} steps), with the chart at work {busy}: {summary(laps)}")
    wait_for_chart(page)
    print(f"  with the chart done: {summary(time_steps(page, last))}")


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        path = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        with playwright.chromium.launch(executable_path=path) as browser, running_app(Path(folder)) as app:
            page = browser.new_page(viewport=SCREEN)
            page.goto(f"{app.url}/replay")
            print(f"{os.cpu_count()} cores")
            measure(page, load_design("ooo"))


if __name__ == "__main__":
    main()
