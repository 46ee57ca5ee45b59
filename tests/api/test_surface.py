"""The API is what its page says, in one form throughout, and costs nothing until it is used."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import workbench

PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "python.md").read_text(encoding="utf-8")
FUNCTIONS = [name for name in workbench.__all__ if name.islower()]
SHARED_OPTIONS = ["seconds_per_turn", "workers", "scheduler", "progress"]


def modules_after(code):
    script = f"import sys, workbench\n{code}\nprint(*sys.modules)"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_page_gives_each_functions_arguments_in_order(name):
    written = re.search(rf"`{name}\((\w+(?:, [\w*…]+)*)\)`", PAGE)[1]
    shared = SHARED_OPTIONS[name in ("probe", "worth", "armies") :]
    parameters = inspect.signature(getattr(workbench, name)).parameters.values()
    by_place = [one.name for one in parameters if one.kind != one.KEYWORD_ONLY]
    by_name = [one.name for one in parameters if one.kind == one.KEYWORD_ONLY]
    assert written.replace("…", ", ".join(shared)) == ", ".join(by_place + ["*"] * bool(by_name) + by_name)


def test_the_page_names_every_class():
    classes = [name for name in workbench.__all__ if name not in FUNCTIONS]
    assert [name for name in classes if f"`{getattr(workbench, name).__name__}`" not in PAGE] == []


def test_type_checkers_see_the_same_names():
    assert (
        sorted(
            re.findall(r"import (\w+) as \1", Path(workbench.__file__).with_suffix(".pyi").read_text(encoding="utf-8"))
        )
        == workbench.__all__
    )


def test_the_pages_example_runs():
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names := {})
    assert names["results"].played == 1000


def test_importing_loads_no_library_and_no_rules():
    assert [
        name
        for name in modules_after("")
        if name.startswith(("numpy", "pandas", "pydantic")) or name.endswith(".state")
    ] == []


@pytest.mark.parametrize(("design", "other"), [("ooo", "skirmish"), ("legend", "quest")])
def test_using_one_game_does_not_load_the_others_rules(design, other):
    code = f"[getattr(workbench, name) for name in workbench.__all__]\nworkbench.load({design!r})._repr_html_()"
    assert [name for name in modules_after(code) if name.endswith((f"{other}.state", f"{other}.design.parts"))] == []
