import random

import pytest

from tests.designs import SMALL, design_of
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.model.design import MAX_NOTES_LENGTH
from workbench.model.errors import InputError


@pytest.mark.parametrize("source", [SMALL, "legend"])
def test_notes_are_saved_and_change_nothing_else(source):
    design, chance = load_design(source), random.Random(2)
    for _ in range(8):
        notes = "".join(chance.choices(['"""', "\\", "\n", "\r\n", "# ", "[rules]", "ё", "e\u0301", "\t", "\x1b"], k=9))
        noted = design.with_notes(f"a{notes}")
        again = parse_design(design_text(noted), design.source)
        assert again.notes == noted.notes and again == noted != design
        assert again.fingerprint == design.fingerprint and not again.ignored
        assert design_text(again.with_notes(" \n")) == design.text


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"top": "notes = 3"}, "text in quotes"),
        ({"top": f'notes = "{"a" * (MAX_NOTES_LENGTH + 1)}"'}, "Shorten it"),
        ({"rules": 'notes = "hello"'}, "Move it above"),
    ],
)
def test_faulty_notes_in_a_file_are_explained(sections, message):
    with pytest.raises(InputError, match=message):
        design_of(**sections)


@pytest.mark.parametrize("notes", ["a" * (MAX_NOTES_LENGTH + 1), "a\0b"], ids=["long", "binary"])
def test_notes_that_could_not_be_opened_again_are_refused(notes):
    with pytest.raises(InputError, match="notes"):
        design_of().with_notes(notes)
