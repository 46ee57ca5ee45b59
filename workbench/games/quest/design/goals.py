"""This module reads and writes the quest's goals, such as "bring 3 page home"."""

import re
from contextlib import suppress

from engine.abilities.sentences import MAX_AMOUNT
from engine.quest.things import Goal
from workbench.model.errors import InputError, nearest
from workbench.model.keyed_errors import shown
from workbench.model.sentences.names import find_name, quoted
from workbench.model.sentences.words import Names
from workbench.model.wording import counted, listed

EXAMPLES = (
    "bring handbook home",
    "bring 3 page home",
    "have 50 gems",
    "reach K1",
    "have the most gems after 20 rounds",
)

_LONGEST = 200
_QUOTES = "\"'“”„«»‘’"
_FORMS = {
    "bring": r"brings? (?:(?P<count>[0-9]+) )?(?P<subject>.+) home",
    "have_gems": r"(?:have|has) (?:at least )?(?P<count>[0-9]+) ?gems?",
    "reach": r"reach(?:es)? (?P<subject>.+)",
    "most_gems": r"(?:have|has) (?:the )?most gems after (?P<count>[0-9]+) ?rounds?",
}


def read_goal(text: str, names: Names) -> Goal:
    """Understand one of `goals`, or raise an `InputError` that says why not."""
    tidy = " ".join(text[: _LONGEST + 1].split()).removesuffix(".").strip()
    for kind, form in _FORMS.items():
        if len(text) <= _LONGEST and (found := re.fullmatch(form, tidy, re.IGNORECASE)):
            count, subject = int(found.groupdict().get("count") or 1), found.groupdict().get("subject", "")
            if not 1 <= count <= MAX_AMOUNT:
                raise InputError(f"Its number is out of range. Give 1 to {MAX_AMOUNT}.")
            if subject:
                subject = _subject(subject, "item" if kind == "bring" else "spot", names)
            return Goal(kind, count, subject)  # type: ignore[arg-type]
    if near := nearest(tidy, EXAMPLES):
        raise InputError(f"It is not a goal that the workbench knows. The nearest form is {shown(near)}.")
    raise InputError(f"It is not a goal. Write one like {listed(map(shown, EXAMPLES), last='or')}.")


def goal_text(goal: Goal) -> str:
    """Write a goal as a design file has it."""
    match goal.kind:
        case "bring":
            return f"bring {f'{goal.count} ' * (goal.count > 1)}{quoted(goal.subject)} home"
        case "have_gems":
            return f"have {counted(goal.count, 'gem')}"
        case "reach":
            return f"reach {quoted(goal.subject)}"
    return f"have the most gems after {counted(goal.count, 'round')}"


def _subject(typed: str, kind: str, names: Names) -> str:
    bare = typed[1:-1] if typed[0] in _QUOTES and typed[-1] in _QUOTES else typed
    # "3 pages" and "2 torches" name the page and the torch.
    for spelling in (bare, re.sub("(?i)s$", "", bare), re.sub("(?i)es$", "", bare)) if kind == "item" else ():
        with suppress(InputError):
            return find_name(spelling, kind, names)
    return find_name(bare, kind, names)
