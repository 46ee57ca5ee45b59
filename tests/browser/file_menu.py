"""Works the File menu as a designer would."""

from playwright.sync_api import expect

from tests.browser.app_driver import control


def dialog(page):
    return page.get_by_test_id("stDialog")


def choose(page, entry):
    page.wait_for_function("window.fileMenuShuts")
    control(page, "file-menu").locator("button:visible").first.click()
    entries = page.get_by_test_id("stPopoverBody")
    entries.get_by_text(entry, exact=True).filter(visible=True).click()
    expect(entries).to_be_hidden()


def answer(page, button):
    dialog(page).get_by_role("button", name=button, exact=True).click()


def expect_design(page, label):
    expect(dialog(page)).to_have_count(0)
    expect(control(page, "design").locator("input")).to_have_value(label)


def expect_status(page, words):
    expect(control(page, "save-status")).to_contain_text(words)


def new_blank(page, width, height, name="My board"):
    choose(page, "New…")
    for key, value in {"new-name": name, "new-width": width, "new-height": height}.items():
        control(page, key).locator("input").fill(str(value))
    answer(page, "Create")
    expect_design(page, f"{name} (new)")


def try_save_as(page, path):
    choose(page, "Save as…")
    control(page, "save-path").locator("input").fill(str(path))
    answer(page, "Save")


def save_as(page, path):
    try_save_as(page, path)
    expect_design(page, path.name)
    expect_status(page, "✓ Saved")


def open_file(page, path):
    choose(page, "Open…")
    control(page, "open-path").locator("input").fill(str(path))
    answer(page, "Open")
    expect_design(page, path.name)


def upload(page, name, text):
    choose(page, "Upload…")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    dialog(page).locator("input[type=file]").set_input_files(file)
    expect(dialog(page)).to_have_count(0)
