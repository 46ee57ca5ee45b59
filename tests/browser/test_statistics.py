import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import (
    REPOSITORY,
    control,
    headline_values,
    move_slider,
    wait_for_all_games,
    wait_until_drawn,
)
from tests.browser.file_menu import upload

SMALL = (REPOSITORY / "tests" / "designs" / "small.toml").read_text(encoding="utf-8")
BARS = "document.querySelector('.live-chart')?.data?.[0].x"
NOTE_EACH_SEND = """() => {
    const send = WebSocket.prototype.send;
    window.lastSent = performance.now();
    WebSocket.prototype.send = function (data) { window.lastSent = performance.now(); send.call(this, data); };
}"""


@pytest.fixture
def page(app, open_tab):
    return open_tab(app, "statistics")


def test_moving_a_slider_changes_the_figures_and_resetting_it_brings_them_back(page):
    wait_for_all_games(page)
    figures, bars = headline_values(page), page.wait_for_function(BARS).json_value()
    chart = page.locator(".live-chart").first.element_handle()
    assert page.get_by_role("button", name="Deploy").count() == 0

    move_slider(page, "rule-move.die", 0.1)
    expect(control(page, "rule-move.die")).to_contain_text("was 6")
    expect(page.locator('[data-figure="mean_rounds"] .change')).to_contain_text(re.compile(r"^\+.*more than noise$"))
    wait_for_all_games(page)
    assert headline_values(page) != figures
    page.wait_for_function(f"before => String({BARS}) !== String(before)", arg=bars)
    assert chart.evaluate("chart => chart.isConnected"), "a chart that is made anew blinks"

    control(page, "reset-move.die").locator("button:visible").click()
    expect(page.locator(".headline .value")).to_have_text(figures)
    expect(control(page, "rule-move.die").get_by_test_id("stSliderThumbValue")).to_have_text("6")


@pytest.mark.thorough
def test_every_section_draws_its_charts_and_then_the_page_falls_silent(page):
    wait_for_all_games(page)
    tabs = page.get_by_role("tab").all()
    assert len(tabs) > 1
    for tab in tabs:
        tab.click()
        panel = page.get_by_role("tabpanel", name=tab.inner_text())
        expect(panel.locator(".live-chart .main-svg").first).to_be_visible()
        expect(page.locator(".live-chart:not(:has(.main-svg))")).to_have_count(0)

    wait_until_drawn(page)
    page.evaluate(NOTE_EACH_SEND)
    # A page that went on polling, at least once a second, would never get there.
    page.wait_for_function("performance.now() - window.lastSent > 1500")


@pytest.mark.thorough
def test_a_broken_upload_is_explained_and_the_open_design_stays(page):
    move_slider(page, "rule-start.gems", 0.5)
    expect(control(page, "rule-start.gems")).to_contain_text("was 10")
    upload(page, "mine.toml", 'format = 1\ngame = "quest"\n[maps.main]\ngrid = """\n1.2\n.?.\n"""\n')
    expect(control(page, "refusal-box")).to_contain_text(re.compile(r"mine\.toml.*B2"))
    expect(page.get_by_role("heading", name="Land of Ooo")).to_be_visible()
    expect(control(page, "rule-start.gems")).to_contain_text("was 10")


@pytest.mark.thorough
def test_an_unplayable_upload_shows_its_board_its_problems_and_its_name_as_text(page):
    name = "*a* <b>b</b> :red[c] :smile: $x$ www.example.com a@example.com -> `d`"
    upload(page, "half.toml", f'format = 1\ngame = "quest"\nname = "{name}"\n[maps.main]\ngrid = "1.2.3.4.x"\n')
    expect(page.get_by_text("This design cannot be played yet.")).to_be_visible(timeout=120_000)
    expect(page.get_by_test_id("stAlert").filter(has_text="shop").first).to_be_visible()
    expect(control(page, "board").locator("img")).to_be_visible()
    expect(page.locator(".headline")).to_have_count(0)
    title = page.get_by_test_id("stMain").locator("h3")
    assert title.inner_text().replace("\u2060", "") == name
    assert title.locator("a, b, em, code, .katex").count() == 0


@pytest.mark.thorough
def test_a_playable_upload_is_played_in_its_own_tab_only(app, open_tab):
    page, other = open_tab(app, "statistics"), open_tab(app, "statistics")
    wait_for_all_games(other)
    upload(page, "small.toml", SMALL)
    expect(page.get_by_role("heading", name="Small example")).to_be_visible()
    expect(page.locator(".headline .value")).not_to_have_text(headline_values(other))
    wait_for_all_games(page)
    assert headline_values(page) != headline_values(other)
    other.get_by_text("Players and bots").click()
    expect(control(other, "bot-0")).to_be_visible()
    expect(other.get_by_role("heading", name="Land of Ooo")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="The cache folder is moved with a Linux setting.")
@pytest.mark.thorough
def test_the_board_shows_during_the_first_compilation_and_ctrl_c_stops_it(start_app, open_tab, tmp_path):
    app = start_app(environment={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    page = open_tab(app, "statistics")
    expect(control(page, "board").locator("img")).to_be_visible()
    expect(page.get_by_text("Compiling the rules")).to_be_visible()
    assert app.press_ctrl_c() == 0
    assert app.output.split() == f"Tabletop Workbench is open at {app.url} (press Ctrl-C to stop it) Stopped.".split()
