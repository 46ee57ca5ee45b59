"""A small, sound skirmish design for tests to spoil."""

from pathlib import Path

from workbench.files.designs.reading import parse_design

FORD = Path(__file__).with_name("ford.toml").read_text(encoding="utf-8")


def changed(old, new):
    assert old in FORD
    return FORD.replace(old, new, 1)


def opened(text):
    return parse_design(text, "ford.toml")
