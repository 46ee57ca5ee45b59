"""The manual's links lead somewhere, and every page can be found."""

import re
from posixpath import dirname, join, normpath

import pytest

from tests.docs.manual import FENCED, PAGES, ROOT


def prose(page):
    return FENCED.sub("", PAGES[page])


def links(page):
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if "://" not in target:
            path, _, heading = target.partition("#")
            yield normpath(join(dirname(page), path)) if path else page, heading


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_a_heading(page):
    assert [path for path, _ in links(page) if not (ROOT / path).exists()] == []
    assert [(path, heading) for path, heading in links(page) if heading and heading not in anchors(path)] == []


@pytest.mark.parametrize("page", PAGES)
def test_each_source_file_that_is_named_exists(page):
    named = re.findall(r"(?<![\w/])(?:engine|workbench|pages|tests|boards)/[\w/.-]*\.(?:py|toml|js)\b", prose(page))
    assert [path for path in named if "NAME" not in path and not (ROOT / path).exists()] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {path for path, _ in links("README.md")} == {"README.md"}
