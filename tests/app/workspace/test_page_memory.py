from dataclasses import dataclass, field

import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.workspace.page_memory import PageMemory, Stored


@dataclass
class KeptScripts:
    scripts: dict[str, str] = field(default_factory=dict)
    people: set[int] = field(default_factory=set)
    step: int = 0


def scripts_of(pages):
    return pages.get("kept", KeptScripts, KeptScripts, lambda kept: kept.scripts)


def test_a_copy_has_the_same_things_and_goes_its_own_way():
    pages = PageMemory()
    scripts_of(pages).people.add(2)
    twin = pages.copy()
    scripts_of(pages).step = 5
    assert scripts_of(twin) == KeptScripts(people={2})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"scripts": {"A": "roll 3"}, "step": "far", "gone": 1}', KeptScripts({"A": "roll 3"})),
        ('{"scripts": {"A": "ro', KeptScripts()),
        ("[1]", KeptScripts()),
    ],
)
def test_only_what_is_damaged_starts_anew(text, expected):
    assert scripts_of(PageMemory({"kept": Stored(text)})) == expected


def test_any_text_that_a_browser_can_send_comes_back():
    pages = PageMemory()
    scripts_of(pages).scripts["Ход"] = "half \ud83d of an emoji, \0 and 🎲"
    assert scripts_of(pages.copy()) == scripts_of(pages)


def test_work_is_named_before_its_page_has_asked_for_it():
    pages = PageMemory()
    scripts_of(pages).scripts["Opening"] = "roll 3"
    assert pages.copy().copy().stored()["kept"].work == ("Opening",)


def test_a_remembered_choice_that_no_longer_fits_is_the_first_again(workspace):
    def page():
        import streamlit as st

        from workbench.app.widgets.tab_state import remembered

        choices = [("paper", "A4", ["A4", "A3"]), ("bot", "steady", ["steady"]), ("size", 20), ("grey", False)]
        st.session_state["seen"] = [remembered(*each)[0] for each in choices]

    workspace.pages = PageMemory({"choices": Stored('{"paper": "A3", "bot": "gone", "size": "big", "grey": true}')})
    app = AppTest.from_function(page)
    app.session_state["workspace"] = workspace
    assert app.run().session_state["seen"] == ["A3", "steady", 20, True]
