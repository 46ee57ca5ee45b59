"""Gathers every message that players read, and brings the catalogues up to date with them.

uv run python -m tests.language.catalogues        # after adding or changing a message
uv run python -m tests.language.catalogues de     # to start another language
"""

import ast
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from workbench.model.language.catalogues import LOCALES, languages
from workbench.model.language.nouns import COUNTED, PLURALS, TERMS

ROOT = Path(__file__).parents[2]
#: For each function that takes a message: the places of its sense, its text and its plural among the arguments.
SIGNATURES = {
    "say": (None, 0, None),
    "message": (None, 0, None),
    "say.plural": (None, 0, 1),
    "say.meaning": (0, 1, None),
    "catalogue.pgettext": (0, 1, None),
    "catalogue.npgettext": (0, 1, 2),
}


def calls() -> Iterator[tuple[str, ast.Call, tuple[int | None, ...]]]:
    # Babel's own extractor loses a message that is nested in another's arguments.
    for file in sorted([*ROOT.glob("workbench/**/*.py"), *ROOT.glob("pages/*.py")]):
        source = file.read_text(encoding="utf-8")
        if "say" not in source and "language.voice" not in source:
            continue
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and node.args:
                names = ast.unparse(node.func).split(".")
                if signature := SIGNATURES.get(".".join(names[-2:])) or SIGNATURES.get(names[-1]):
                    yield file.relative_to(ROOT).as_posix(), node, signature


def standard_names() -> Iterator[str]:
    for file in sorted(ROOT.glob("workbench/games/*/standard.toml")):
        for tables in tomllib.loads(file.read_text(encoding="utf-8")).values():
            if isinstance(tables, dict):
                yield from (table.get("name", key) for key, table in tables.items())
            elif isinstance(tables, list):
                yield from (table["name"] for table in tables if isinstance(table, dict) and "name" in table)


def template() -> Catalog:
    found = Catalog()
    for forms in COUNTED.values():
        found.add(forms, context="counted")
    for term in TERMS.values():
        found.add(term, context="term")
    for key in sorted(TERMS.keys() - COUNTED.keys() - PLURALS.keys()):
        found.add("{0}", context=f"renamed {key}")
    for name in standard_names():
        found.add(name, context="name")
    for file, call, signature in sorted(calls(), key=lambda each: (each[0], each[1].lineno, each[1].col_offset)):
        sense, text, plural = (None if at is None or at >= len(call.args) else call.args[at] for at in signature)
        if isinstance(text, ast.Constant) and isinstance(text.value, str) and not isinstance(sense, ast.JoinedStr):
            key = (text.value, plural.value) if plural else text.value
            found.add(key, context=sense and sense.value, locations=[(file, None)])
    return found


def catalogue_of(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


def update(language: str) -> None:
    if language in languages():
        catalogue = catalogue_of(language)
    else:
        catalogue = Catalog(language, project="Tabletop Workbench", header_comment="#", fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # Our placeholders are checked by our own test.
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True)
    missing = sum(not all(message.string if message.pluralizable else [message.string]) for message in catalogue)
    print(f"{LOCALES / language}.po: {len(catalogue)} messages, of which {missing} need a translation.")


if __name__ == "__main__":
    for each in sys.argv[1:] or languages()[1:]:
        update(each)
