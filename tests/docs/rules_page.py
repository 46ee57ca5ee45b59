"""Reads a game's rules page."""

import re

from tests.docs.manual import PAGES

MARKS = {"**Text:**": "text", "**Ruling:**": "ruling", "**House rule:**": "ruling"}


class RulesPage:
    def __init__(self, name):
        self.text = PAGES[f"docs/reference/{name}"]
        pieces = re.split(r"^\*\*([A-Z]\d+\.\d+)\*\* ", self.text, flags=re.MULTILINE)
        self.clauses = {number: " ".join(text.split()) for number, text in zip(pieces[1::2], pieces[2::2], strict=True)}

    def table(self, first_heading):
        block = next(block for block in self.text.split("\n\n") if block.startswith(f"| {first_heading} |"))
        return block.splitlines()[2:]

    def unmarked_clauses(self):
        return [number for number, text in self.clauses.items() if not text.startswith(("**Text:**", "**Ruling:**"))]

    def parameters(self):
        """Return what the clauses say of each parameter, in the form of `declared`."""
        stated = []
        for number, text in self.clauses.items():
            for found in re.finditer(r"\(`(\w+\.[\w.]+)`[,:] ([^)]+)\)", text):
                (name, values), before = found.groups(), text[: found.start()]
                origin = MARKS[max(MARKS, key=before.rfind)]
                # A number's default is the last one that the clause gives before its name.
                default = (
                    int(re.findall(r"\b\d+\b", before)[-1]) if "\N{EN DASH}" in values and "ID" not in name else None
                )
                stated.append((name, number, origin, values, default))
        return stated


def clause_numbers(letter, counts):
    return [f"{letter}{section}.{n + 1}" for section, count in enumerate(counts, 1) for n in range(count)]


def declared(parameter):
    """Return a parameter's name, clause, source, values as the pages write them, and any numeric default."""
    default = None
    if isinstance(parameter.default, bool):
        values = "on" if parameter.default else "off"
    elif parameter.choices:
        values = ", ".join(
            f"`{word}`" for word in sorted(parameter.choices, key=lambda word: word != parameter.default)
        )
    else:
        values, default = f"{parameter.low}\N{EN DASH}{parameter.high}", parameter.default
    # What the author's text does not say is marked as a ruling, also where it is only an option for designers.
    return parameter.name, parameter.clause, "text" if parameter.origin == "text" else "ruling", values, default
