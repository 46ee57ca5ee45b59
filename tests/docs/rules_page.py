"""Reads a game's rules page."""

import json
import re
from pathlib import Path


class RulesPage:
    def __init__(self, name):
        self.text = (Path(__file__).parents[2] / "docs" / "reference" / name).read_text(encoding="utf-8")
        pieces = re.split(r"^\*\*([A-Z]\d+\.\d+)\*\* ", self.text.split("## Parameters")[0], flags=re.MULTILINE)
        self.clauses = {number: " ".join(text.split()) for number, text in zip(pieces[1::2], pieces[2::2], strict=True)}

    def table(self, first_heading):
        block = next(block for block in self.text.split("\n\n") if block.startswith(f"| {first_heading} |"))
        return block.splitlines()[2:]

    def unmarked_clauses(self):
        return [number for number, text in self.clauses.items() if not text.startswith(("**Text:**", "**Ruling:**"))]

    def missing_from_their_clauses(self, parameters):
        return [each.name for each in parameters if f"`{each.name}`" not in self.clauses[each.clause]]


def clause_numbers(letter, counts):
    return [f"{letter}{section}.{n + 1}" for section, count in enumerate(counts, 1) for n in range(count)]


def parameter_row(parameter):
    if isinstance(parameter.default, bool):
        allowed = "true, false"
    else:
        allowed = ", ".join(parameter.choices) or f"{parameter.low} to {parameter.high}"
    default = json.dumps(parameter.default).strip('"')
    return (
        f"| `{parameter.name}` | {default} | {allowed} | {parameter.clause} | {parameter.origin} | {parameter.help} |"
    )
