"""How soon the figures answer an edit, in a real browser: `uv run python -m tests.benchmarks.app_latency`.

The clock runs in the page, from letting go of a slider, or from Enter in a sentence, to the frame that shows the
figures. It exits with 1 if a median misses its aim.
"""

import math
import os
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.spread import spread
from tests.browser.app_driver import (
    FIRST_COMPILE_MS,
    HOW_TO_GET_CHROMIUM,
    SCREEN,
    find_chromium,
    hold_slider,
    running_app,
    wait_for_all_games,
    wait_until_drawn,
)
from tests.browser.pieces_driver import open_card, open_deck
from workbench.files.designs.builtin import builtin_path

#: So many games give a share of 25% to within one point.
ENOUGH_GAMES = 7_500
# Every place is a value that this server has not played yet, so no move finds its work already done.
# The aims are in seconds, for the first estimate and for enough games.
SLIDERS = {
    "ooo": {
        "shop.secret_price": ((0.2, 0.4, 0.25, 0.5, 0.15), (0.5, 1)),
        "move.die": ((0.6, 0.3, 0.8, 0.2, 0.5), (0.5, 1)),
    },
    "legend": {"manoeuvre.units": ((0.3, 0.1, 0.4, 0.15, 0.5), (1, math.inf))},
}
SENTENCES = {
    ("cards", "Pouch of gems"): ([f"gain {gems} gems, gain 1 tear" for gems in range(4, 9)], 0.5),
    ("cells", "Swamp"): ([f"skip {turns} turns" for turns in range(2, 7)], 1.5),
}

STOPWATCH = """([signal, enough]) => {
  const figures = () => document.querySelector(".headlines:not(.dimmed)")?.textContent;
  const played = () => Number(document.querySelector(".run-status")?.dataset.played ?? Infinity);
  const before = figures();
  window.lap = new Promise((resolve) => addEventListener(signal, ({ timeStamp: began }) => {
    let first;
    const look = () => {
      const seconds = (performance.now() - began) / 1000;
      if (figures() && figures() !== before) first ??= seconds;
      if (first && played() >= enough) resolve([first, seconds]);
      else requestAnimationFrame(look);
    };
    look();
  }, { once: true, capture: true }));
}"""


def time_move(page, rule, share):
    hold_slider(page, f"rule-{rule}", share)
    page.evaluate(STOPWATCH, ["pointerup", ENOUGH_GAMES])
    page.mouse.up()
    lap = page.evaluate("window.lap")
    wait_for_all_games(page)
    page.wait_for_timeout(1000)
    return lap


def time_slider(page, app, rule, shares):
    page.goto(f"{app.url}/statistics")
    wait_for_all_games(page)
    page.locator(".live-chart .main-svg").first.wait_for()
    page.wait_for_timeout(1000)
    return zip(*(time_move(page, rule, share) for share in shares), strict=True)


def time_sentences(page, app, kind, name, texts):
    def wait_for_the_games():
        expect(page.locator('.piece-status[data-state="done"]')).to_be_visible()
        wait_until_drawn(page)
        page.wait_for_timeout(1000)

    page.goto(f"{app.url}/pieces")
    open_deck(page, kind)
    open_card(page, name)
    for text in texts:
        wait_for_the_games()
        page.get_by_role("combobox", name="Sentence").first.fill(text)
        page.evaluate(STOPWATCH, ["keydown", 0])
        page.keyboard.press("Enter")
        yield page.evaluate("window.lap")[0]


def ooo_with_a_swamp(folder):
    text = builtin_path("ooo").read_text(encoding="utf-8").replace("format = 1", "format = 2")
    swamp = '\n[cells.swamp]\nname = "Swamp"\nsymbol = "%"\ncolour = "#6b7f4e"\ndoes = "skip 1 turn"\n'
    path = Path(folder, "swamp.toml")
    path.write_text(text.replace("........~~....x", "..%%%...~~....x") + swamp, encoding="utf-8")
    return path


def told(what, seconds, aim):
    is_met = statistics.median(seconds) <= aim
    verdict = "" if math.isinf(aim) else f"  aim {aim:g} s{'' if is_met else ': MISSED'}"
    print(f"{what:54}{spread(seconds, unit=' s')}{verdict}", flush=True)
    return is_met


def measure(browser, folder):
    for design, rules in SLIDERS.items():
        with running_app(folder, design) as app:
            for rule, (shares, aims) in rules.items():
                with browser.new_page(viewport=SCREEN) as page:
                    first, enough = time_slider(page, app, rule, shares)
                yield told(f"{design}, {rule}: first estimate", first, aims[0])
                yield told(f"{design}, {rule}: {ENOUGH_GAMES:,} games", enough, aims[1])
    with running_app(folder, ooo_with_a_swamp(folder)) as app:
        for (kind, name), (texts, aim) in SENTENCES.items():
            with browser.new_page(viewport=SCREEN) as page:
                seconds = list(time_sentences(page, app, kind, name, texts))
            yield told(f"ooo, the sentence of {name}: first estimate", seconds, aim)


def main():
    expect.set_options(timeout=FIRST_COMPILE_MS)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        chromium = find_chromium(playwright) or sys.exit(HOW_TO_GET_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=chromium)
        print(f"Median (and range) of 5 edits. The server and the browser share {os.cpu_count()} cores.")
        met = list(measure(browser, Path(folder)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
