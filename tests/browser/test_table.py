"""Three people in different places play one game."""

import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

import workbench
from tests.browser.app_driver import App, free_port, go_to
from tests.browser.table_driver import PHONE, invite, make, sit_down, view_of, wait_for_move
from workbench.team.playtests import playtests_of
from workbench.team.store import Store

#: Every walk leads into the one city, and each cache holds the handbook, so a game is short whatever the dice.
DESIGN = '''
format = 1
game = "quest"
name = "Town <b>square"

[rules]
game.players = 3
game.max_rounds = 6
move.exact = false
caches.need_shop_visit = false
start.tears = 1
arena.width = 3
arena.height = 1
contest.ties = "attacker"
move.handbook_penalty = 0

[maps.main]
grid = """
#1#$
2CCx
#3##
"""

[[cards]]
name = "The handbook"
item = "handbook"
'''


def picture(page, name):
    if folder := os.environ.get("TABLE_PICTURES"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def decide(view, duelled):
    """Gather in the city, duel once with bets, and then fetch the handbook."""
    choices, has_handbook = view["play"]["choices"], "handbook" in str(view["sheets"][-3:][view["you"]["seat"]])
    going = ("home",) if has_handbook else ("D2", "C2") if duelled else ("B2", "C2")
    wishes = [
        "accept",
        "bet",
        *(["challenge"] * (not duelled)),
        "shoot",
        "roll",
        *(f"move {to}" for to in going),
        "move",
        "end",
    ]
    return next((one for wish in wishes for one in choices if f" {wish}" in one["line"]), choices[0])


@pytest.mark.thorough
def test_a_whole_game_from_three_browsers_through_a_duel_a_dropped_connection_and_a_killed_server(browser, tmp_path):
    (path := tmp_path / "town.toml").write_text(DESIGN)
    arguments, errors, received = [path, "--host", "127.0.0.1", "--port", free_port()], [], []

    def start():
        (app := App(arguments, tmp_path, {}, None)).wait_until_open()
        return app

    def open_page(url, **options):
        page = browser.new_context(**options).new_page()
        page.set_default_timeout(90_000)
        page.on("pageerror", errors.append)
        page.on("request", lambda request: request.url.startswith((app.url, "blob:")) or errors.append(request.url))
        page.goto(url)
        return page

    app, pages = start(), []
    try:
        pages.append(host := open_page(app.entrance.replace("/?", "/invite?")))
        host.get_by_role("radio", name="Person").last.click()
        *links, onlookers_link = invite(host)
        picture(host, "invite")
        pages += (seats := [open_page(link, **(PHONE if seat == 1 else {})) for seat, link in enumerate(links)])
        seats[0].on("requestfinished", lambda request: received.append(request.response()))
        assert seats[0].request.get(f"{app.url}/").status == 403
        for page, name in zip(seats, ("Sveta", "Вова", "<i>Misha"), strict=True):
            sit_down(page, name)

        duelled, troubles, seen = False, ["dropped", "killed"], []
        while not (view := view_of(seats[0]))["over"]:
            for page in seats:
                wait_for_move(page, view["move"])
            page, own = next(((page, own) for page in seats if (own := view_of(page))["play"]["choices"]), (None, None))
            if own is None or (len(own["play"]["choices"]) == 1 and not own["play"]["choices"][0]["dice"]):
                seats[0].wait_for_timeout(20)  # The server is making a forced move.
                continue
            choice = decide(own, duelled)
            verb = choice["line"].split()[-1] if choice["line"].endswith("accept") else choice["label"].split()[0]
            duelled |= verb == "accept"
            if verb == "Bet" and troubles:
                if troubles.pop(0) == "dropped":
                    page.context.set_offline(True)
                    page.evaluate("dispatchEvent(new Event('online'))")  # Going offline ends no open request.
                    expect(page.get_by_role("alert")).to_contain_text("No connection")
                    page.context.set_offline(False)
                else:
                    seen += [each.text() for each in received if each.status == 200 and "/view" in each.url]
                    os.killpg(app.process.pid, signal.SIGKILL)
                    expect(page.get_by_role("alert")).to_contain_text("No connection")
                    app = start()
                expect(page.get_by_role("alert")).to_be_hidden()
            if page is seats[1]:
                picture(page, f"phone-{verb}")
            make(page, choice, 2 if choice["amounts"] else None)
        picture(seats[0], "over")

        seats[1].get_by_role("textbox", name="What would you change?").fill("<script>Ещё дуэлей")
        seats[1].get_by_role("button", name="4", exact=True).click()
        expect(seats[1].locator(".thanks")).to_contain_text("Thank you")
        picture(seats[1], "phone-over")
        pages.append(onlooker := open_page(onlookers_link))
        heading = view_of(seats[0])["heading"]
        expect(onlooker.locator(".heading")).to_have_text(heading)
        host.reload()
        go_to(host, "Playtests")
        expect(host.get_by_text("Вова (4): <script>Ещё дуэлей")).to_be_visible()
        expect(host.get_by_text("What people use")).to_be_visible()
        picture(host, "playtests")
    finally:
        for page in pages:
            page.context.close()
        app.press_ctrl_c()

    design = workbench.load(path)
    (logged,) = playtests_of(Store(tmp_path / "tabletop-workbench" / "team.sqlite"), design)
    script = logged.facts.script
    (tmp_path / "game.txt").write_text(script)
    winner = workbench.replay(design, tmp_path / "game.txt").summary()["winner"]
    assert (troubles, errors, "Traceback" in app.output) == ([], [], False)
    assert (" duel " in script, script.count(" bet ") >= 2) == (True, True)
    assert heading == (f"{winner} wins in round {logged.facts.rounds}" if winner else "Unfinished")
    assert seen
    assert not any(script.split()[1] in text or "From the top" in text for text in seen)
