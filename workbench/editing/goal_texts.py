"""This module takes a goal's text apart into the gaps of its form, and puts it together again."""

import re
from collections.abc import Iterable
from typing import Any

from workbench.editing.kinds import Field, GoalForm, Values
from workbench.model.sentences.names import quoted

_QUOTES = "\"'“”„‟«»‘’"


def match_goal(text: str, forms: Iterable[GoalForm]) -> tuple[GoalForm, re.Match[str]] | None:
    """Return the form that a goal's text has, and the match of its gaps, or None if it has none of them."""
    for form in forms:
        gaps = {f"{{{gap.key}}}": gap for gap in form.gaps}
        pattern = "".join(_pattern(word, gaps.get(word)) for word in form.form.split())
        if match := re.fullmatch(rf"\s*{pattern}", f"{text.rstrip()} ", re.IGNORECASE):
            return form, match
    return None


def read_goal(text: str, forms: Iterable[GoalForm]) -> tuple[GoalForm, dict[str, Any]] | None:
    """Return the form that a goal's text has, and the value of each gap, or None if it has none of them."""
    if (found := match_goal(text, forms)) is None:
        return None
    form, match = found
    return form, {
        gap.key: int(match[gap.key] or 1) if gap.kind == "number" else unquoted(match[gap.key]) for gap in form.gaps
    }


def goal_text(form: GoalForm, values: Values) -> str:
    """Write a goal of this form. A count of 1 before a name is left out, as in "bring handbook home"."""
    words = {key: quoted(value) if isinstance(value, str) else value for key, value in values.items()}
    text = re.sub(r"\{(\w+)\} (?=\{)", lambda gap: "" if words[gap[1]] == 1 else gap[0], form.form)
    return re.sub(r"\{(\w+)\} (\w+)s\b", lambda gap: gap[0][:-1] if words[gap[1]] == 1 else gap[0], text).format(
        **words
    )


def unquoted(name: str) -> str:
    """Return a name without the quotes round it, if it has any."""
    return name[1:-1] if len(name) > 2 and name[0] in _QUOTES and name[-1] in _QUOTES else name


def _pattern(word: str, gap: Field | None) -> str:
    if gap and gap.kind == "number":
        return rf"(?:(?P<{gap.key}>[0-9]{{1,9}})\s+)?"
    if gap:
        return rf"(?P<{gap.key}>\S.{{0,200}}?)\.?\s+"
    return rf"(?:{word}\s+)?" if word == "the" else rf"{word.removesuffix('s')}(?:e?s)?\.?\s+"
