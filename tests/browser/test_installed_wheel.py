"""The built wheel works far from the checkout. It needs a package index, so it is marked `thorough`.

To try a git URL:
`WORKBENCH_SOURCE=git+file://$PWD uv run pytest -m thorough tests/browser/test_installed_wheel.py`.
"""

import json
import os
import re
import shutil
import subprocess
import sys

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import REPOSITORY, go_to, running_app, wait_for_all_games, wait_until_drawn
from tests.cli.commands import COMMANDS
from tests.designs.picture_files import BLUE, GREEN, named, plain, svg
from tests.released import surface
from workbench.app.frame.navigation import SHARED_PAGES
from workbench.editing.own_words import with_language
from workbench.editing.pictures import with_picture
from workbench.editing.things import things_of
from workbench.files.designs.reading import load_design
from workbench.files.designs.saving import design_zip

pytestmark = pytest.mark.thorough

EVERY_COMMAND = """
import json, sys, workbench.cli.main, workbench.analysis.training.coaching
workbench.analysis.training.coaching.EFFORT = 0.003
assert workbench.__file__.startswith(sys.prefix), workbench.__file__
for words in json.loads(sys.argv[1]):
    assert workbench.cli.main.main(words) == (words[0] == "check"), words
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "Мои игры"
    folder.mkdir()
    if not (source := os.environ.get("WORKBENCH_SOURCE")):
        subprocess.run(["uv", "build", "--quiet", "--out-dir", folder, REPOSITORY], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder / "env"], check=True)
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", folder / "env", source], check=True)
    return folder


def program(folder, name):
    return shutil.which(name, path=folder / "env" / ("Scripts" if sys.platform == "win32" else "bin"))


def pictured_legend_in_russian():
    design = with_picture(
        with_language(load_design("legend"), "ru"), "maps", "main", "стол.jpg", plain(BLUE, form="JPEG")
    )
    drawing = svg(f'<rect width="30" height="20" fill="rgb{GREEN}"/>')
    return design_zip(with_picture(design, "magic", things_of(design, "magic")[0].id, "карта.svg", drawing), "игра")


def test_every_command_works_on_a_console_without_cyrillic(folder):
    runs = [
        *surface.runs(),
        ["simulate", "ooo-balanced", "--games", "9"],
        ["print", "Моя игра.zip", "-o", "Моя игра.pdf"],
    ]
    (folder / "Моя игра.zip").write_bytes(pictured_legend_in_russian())
    assert {words[0] for words in runs} == set(COMMANDS)
    console = {**os.environ, "PYTHONIOENCODING": "cp437", "XDG_DATA_HOME": str(folder)}
    command = [program(folder, "python"), "-c", EVERY_COMMAND, json.dumps(runs)]
    ended = subprocess.run(command, cwd=folder, env=console, capture_output=True, encoding="utf-8", check=False)
    assert ended.returncode == 0, ended.stderr
    with pdfplumber.open(folder / "Моя игра.pdf") as pdf:
        assert "Карты" in pdf.pages[0].extract_text()
        table, fronts = (each.to_image(30).original.convert("RGB") for each in pdf.pages[1:3])
    for page, colour in ((table, BLUE), (fronts, GREEN)):
        assert sum(count for count, each in page.getcolors(10**6) if named(each) == colour) > 500


def test_every_page_of_the_app_opens(folder, open_tab):
    with running_app(folder, "ooo", program=[program(folder, "workbench")]) as app:
        page = open_tab(app, "statistics")
        wait_for_all_games(page)
        for title in [*(shared.title for shared in SHARED_PAGES), "Arena"]:
            go_to(page, title)
            page.wait_for_url(re.compile(rf"/{title.lower().removesuffix('board')}\?"))
            wait_until_drawn(page)
            expect(page.get_by_test_id("stException")).to_have_count(0)
    assert "Traceback" not in app.output
