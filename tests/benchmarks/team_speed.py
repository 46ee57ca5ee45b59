"""How soon a move shows in another browser, the memory of ten busy tables, and how soon a long history opens.

Run with `uv run python -m tests.benchmarks.team_speed`.
"""

import json
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
from playwright.sync_api import expect, sync_playwright

import workbench
from tests.benchmarks.spread import spread
from tests.browser.app_driver import SCREEN, find_chromium, go_to, link_in_bar, running_app, wait_until_drawn
from tests.browser.table_driver import view_of
from tests.team.tables import open_table
from workbench.team.comments import Pin, add_comment
from workbench.team.dealer import Dealer
from workbench.team.people import Person
from workbench.team.store import Store
from workbench.team.versions import keep_version

OOO = workbench.load("ooo")
NOTE_ARRIVALS = """
    window.shownAt = {};
    new MutationObserver(([{ target }]) => requestAnimationFrame(() => (shownAt[target.dataset.move] ??= Date.now())))
        .observe(document.querySelector('.viewer'), { attributeFilter: ['data-move'] });
"""


def make_a_move(url, token, luck, news=None):
    """Wait for a seat's next view, and make a move if it has one. Return the view, and when the move was sent."""
    with urlopen(f"{url}/table/{token}/view?news={news}") as answer:
        view = json.load(answer) if answer.status == 200 else {"news": news, "play": {"choices": []}}
    for choice in luck.sample(view["play"]["choices"], bool(view["play"]["choices"])):
        asked, sent = {"kind": "choose", "move": view["move"], "line": choice["line"], "amount": 1}, time.time()
        try:
            urlopen(f"{url}/table/{token}/act", json.dumps(asked).encode()).close()
        except HTTPError:  # The server has made a forced move meanwhile.
            continue
        return view, sent
    return view, None


def delays(url, tokens, onlooker, goes_on=lambda: True):
    luck, found = random.Random(0), []
    while len(found) < 40 and goes_on():
        actor = [token for token in tokens if json.load(urlopen(f"{url}/table/{token}/view"))["play"]["choices"]]
        view, sent = make_a_move(url, actor[0], luck) if actor else (None, None)
        if sent:
            shown = f"Object.entries(shownAt).find(([move]) => move > {view['move']})?.[1]"
            found.append(onlooker.wait_for_function(shown).json_value() / 1000 - sent)
            time.sleep(0.2)
    return f"median {median(found):.2f} s, slowest {max(found):.2f} s of {len(found)} moves"


def keep_playing(url, token, until):
    luck, news, moves = random.Random(token), None, 0
    while time.time() < until:
        view, sent = make_a_move(url, token, luck, news)
        news, moves = view["news"], moves + bool(sent)
        time.sleep(1 if sent else 0)
    return moves


def fill_history(store):
    base, luck = OOO, random.Random(0)
    for number in range(500):
        design = OOO.with_rules({"start.gems": number % 100, "arrest.reward": number // 100})
        keep_version(store, Person(f"v{number}", "A"), design, f"Version {number}", base)
        base = design
    for number in range(5000):
        thread, pin = f"c{number - number % 5}" * bool(number % 5), Pin("cell", f"C{luck.randint(1, 25)}", "a cell")
        add_comment(store, Person(f"c{number}", "B"), f"c{number}", base, pin, "A remark. " * 20, thread)


def opening(page, text):
    """Return the time from the click on History to the frame that shows this text."""
    go_to(page, "Invite")
    expect(page.get_by_text(text)).to_have_count(0)
    wait_until_drawn(page)
    link = link_in_bar(page, "History")
    page.evaluate("addEventListener('click', ({ timeStamp }) => (window.began = timeStamp), true)")
    link.click()
    shown = "(text) => document.body.textContent.includes(text) && performance.now() - began"
    return page.wait_for_function(shown, arg=text).json_value() / 1000


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        dealer = Dealer(Store(Path(folder) / "tabletop-workbench" / "team.sqlite", shared=True))
        tables = [open_table(dealer, OOO, range(4), seed)[1] for seed in range(11)]
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        with running_app(Path(folder), "ooo", "--host", "127.0.0.1") as app:
            # The table allows no script but its own, and the stopwatch is one.
            onlooker, designer = browser.new_page(bypass_csp=True), browser.new_page(viewport=SCREEN)
            onlooker.goto(f"{app.url}/table/{tables[0][-1]}")
            onlooker.wait_for_selector(".viewer")
            assert view_of(onlooker)["you"] is None
            onlooker.evaluate(NOTE_ARRIVALS)
            print("A move shows in another browser:", delays(app.url, tables[0][:4], onlooker))

            designer.goto(app.entrance.replace("/?", "/tune?"))
            designer.get_by_role("button", name="Search", exact=True).click()
            expect(stop := designer.get_by_role("button", name="Stop")).to_be_visible()
            print("While someone tunes:", delays(app.url, tables[0][:4], onlooker, stop.is_visible))
            if stop.is_visible():
                stop.click()

            server, peak, until = psutil.Process(app.process.pid).children()[-1], 0, time.time() + 60
            with ThreadPoolExecutor(40) as pool:
                playing = [pool.submit(keep_playing, app.url, one, until) for seats in tables[1:] for one in seats[:4]]
                while time.time() < until:
                    peak = max(peak, server.memory_info().rss)
                    threading.Event().wait(0.5)
            print(f"Ten tables of four: {sum(each.result() for each in playing)} moves in 60 s, {peak / 1e6:.0f} MB")

            fill_history(dealer.store)
            for tab, text in (("Versions", "Version 499"), ("Comments", "A remark.")):
                go_to(designer, "History")
                designer.get_by_role("tab", name=tab).click()
                wait_until_drawn(designer)
                print(f"History opens on its {tab}:", spread([opening(designer, text) for _ in range(5)], unit=" s"))


if __name__ == "__main__":
    main()
