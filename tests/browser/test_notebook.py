"""What a notebook shows, on a bare page with no network."""

import pytest
from playwright.sync_api import expect

import workbench
from workbench.files.designs.reading import design_from_data
from workbench.views.replay import html

pytestmark = pytest.mark.thorough


ODD = "<i id=odd>$Яна$</i>"


@pytest.fixture
def show(browser):
    requests, errors = [], []
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)

        def show(*things):
            page.set_content("".join(thing._repr_html_() for thing in things))
            return page

        yield show
    assert [url for url in requests if not url.startswith("data:")] == errors == []


@pytest.mark.parametrize(("design", "script"), [("ooo", "robbery-and-arrest"), ("legend", "shots-and-healing")])
def test_a_replay_steps_to_what_the_script_says(show, design, script):
    replay = workbench.replay(design, script)
    told, last = replay.frame().groupby("step")["text"].agg(list), len(replay) - 1
    stepper = show(replay).frame_locator("iframe")
    expect(stepper.locator("output")).to_have_text(f"Step 0 of {last}")
    at_first = stepper.locator("#overlay").get_attribute("src")
    stepper.get_by_text("Next ›").click()
    expect(stepper.locator(".new")).to_have_text(told.get(1, []))
    stepper.get_by_text("Next ›").press("End")
    expect(stepper.locator(".new")).to_have_text(told[last])
    assert stepper.locator("#overlay").get_attribute("src") != at_first
    stepper.get_by_label("Step").fill("3")
    stepper.get_by_text("‹ Back").click()
    expect(stepper.locator("output")).to_have_text(f"Step 2 of {last}")


def test_a_long_replay_says_that_it_is_cut_short(show, monkeypatch):
    monkeypatch.setattr(html, "MOST_STEPS", 4)
    page = show(workbench.replay("ooo", "first-trip"))
    expect(page.locator("p")).to_contain_text("The first 4 are here")
    expect(page.frame_locator("iframe").locator("output")).to_have_text("Step 0 of 3")


def test_the_designers_text_stays_text(show):
    data = workbench.load("legend").data()
    data["name"] = data["armies"][0]["name"] = ODD
    design = design_from_data(data, "odd.toml").with_script(ODD, "seed 1\n")
    replay = workbench.replay(design, ODD)
    page = show(design, workbench.simulate(design, 4), replay.at(0), replay)
    for output in page.locator(".tex2jax_ignore").all():
        expect(output).to_contain_text(ODD)
    expect(page.locator(".tex2jax_ignore")).to_have_count(4)
    stepper = page.frame_locator("iframe")
    expect(stepper.locator("#sheets")).to_contain_text(ODD)
    assert page.locator("#odd").count() == stepper.locator("#odd").count() == 0
