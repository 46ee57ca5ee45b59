import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import SCREEN
from tests.designs import SMALL
from tests.reporting.reading import HOSTILE
from workbench import report
from workbench.editing.rebuild import with_key
from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay
from workbench.play.script_writing import record

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("source", [SMALL, SMALL.with_name("small_battle.toml")], ids=["quest", "skirmish"])
def test_a_report_opens_from_disk_with_no_network_and_its_replay_steps(browser, tmp_path, source):
    design, path = with_key(load_design(source), "name", HOSTILE).with_notes(HOSTILE), tmp_path / "report.html"
    made = report(design, path, games=30)
    played = Replay(design, record(design, 0, made.results.notable_games()["typical"]))
    with browser.new_context(viewport=SCREEN, offline=True) as context:
        page, requests, complaints = context.new_page(), [], []
        page.set_default_timeout(120_000)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", complaints.append)
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(path.as_uri())
        page.locator("body[data-ready]").wait_for()
        assert page.locator("h1").inner_text() == page.locator("#notes p").inner_text() == HOSTILE
        assert page.locator(".js-plotly-plot").count() == page.locator(".chart").count() > 5
        buttons = page.locator(".modebar-btn").evaluate_all("all => all.map((one) => one.dataset.title)")
        assert len(set(buttons)) == 1 and "Download" in buttons[0]

        def expect_step(step):
            expect(page.locator(".viewer")).to_have_attribute("data-step", str(step))
            assert page.locator(".heading").text_content() == played.position(step).scene().heading
            said = " ".join(sentence.text for sentence in played.steps[step].happened.sentences)
            assert "".join(page.locator(".events .now").all_text_contents()) == said

        start = page.locator(".viewer .board").inner_html()
        page.get_by_role("button", name="Next step").click()
        expect_step(1)
        page.keyboard.press("ArrowRight")
        expect_step(2)
        page.keyboard.press("Shift+ArrowRight")
        expect_step(next(index for index, step in enumerate(played.steps) if index > 2 and step.happened.begins_turn))
        page.keyboard.press("End")
        expect_step(len(played.steps) - 1)
        assert page.locator(".viewer .board").inner_html() != start

        with page.expect_download() as download:
            page.locator(".files a").click()
        assert load_design(download.value.path()) == design

        with pdfplumber.open(io.BytesIO(page.pdf(page_ranges="1"))) as pdf:
            assert made.findings.verdict[:20] in pdf.pages[0].extract_text()
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [path.as_uri()]
    assert complaints == []
