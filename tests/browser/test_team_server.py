from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import file_menu as menu
from tests.browser.app_driver import control, go_to, move_slider, wait_for_all_games, wait_until_drawn
from tests.designs import SMALL
from workbench.files.designs.reading import load_design
from workbench.play.processor_share import MOST_GAMES_A_RUN


def gems(page):
    return control(page, "rule-start.gems").get_by_test_id("stSliderThumbValue")


@pytest.mark.thorough
def test_two_visitors_are_kept_apart_and_away_from_the_hosts_files(start_app, open_tab, tmp_path):
    path = tmp_path / "private-folder" / "small.toml"
    path.parent.mkdir()
    path.write_bytes(SMALL.read_bytes())
    app = start_app(path, "--host", "127.0.0.1")
    ann = open_tab(app, "share")
    menu.upload(ann, "secret.toml", SMALL.read_text(encoding="utf-8"))
    menu.expect_design(ann, "secret.toml (uploaded)")
    move_slider(ann, "rule-start.gems", 0.5)
    expect(control(ann, "rule-start.gems")).to_contain_text("was")
    anns_gems, anns_address = gems(ann).inner_text(), urlsplit(ann.url).query
    assert "tab=" in anns_address
    with ann.expect_download() as download:
        menu.choose(ann, "Download")
    assert load_design(download.value.path()).rules["start.gems"] == int(anns_gems) != 10
    anns_browser = ann.context
    ann.close()

    bob = open_tab(app, f"?{anns_address}")
    menu.expect_design(bob, "small.toml")
    expect(gems(bob)).to_have_text("10")
    wait_until_drawn(bob)
    assert anns_address not in bob.url
    control(bob, "file-menu").locator("button:visible").first.click()
    entries = bob.get_by_test_id("stPopoverBody")
    expect(entries).to_contain_text("Upload…")
    assert not [entry for entry in ("Open…", "Save") if entry in entries.inner_text()]
    bob.keyboard.press("Escape")
    assert not [word for word in ("secret.toml", "Unsaved work", "private-folder") if word in bob.content()]
    go_to(bob, "Statistics")
    wait_for_all_games(bob)
    bob.get_by_text("Games, seed and pace").click()
    move_slider(bob, "games", 1.0)
    expect(control(bob, "games").get_by_test_id("stSliderThumbValue")).to_have_text(f"{MOST_GAMES_A_RUN:,}")

    ann = anns_browser.new_page()
    ann.goto(f"{app.url}/?{anns_address}")
    menu.expect_design(ann, "secret.toml (uploaded)")
    expect(gems(ann)).to_have_text(anns_gems)

    assert [(each.name, each.read_bytes()) for each in path.parent.iterdir()] == [("small.toml", SMALL.read_bytes())]
    assert "to your team only" in app.output
    assert "Traceback" not in app.output, app.output
