"""This module writes how a report opens: a verdict on the design, and the next three steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.findings.judging import WEIGHTS
from workbench.analysis.findings.results import Finding, Findings
from workbench.model.wording import counted, listed

_STEPS = 3
#: A kind of finding that weighs this much decides who wins, or whether anyone does.
_SERIOUS = 2.5
_RULES_NAMED, _CHECKS_NAMED = 2, 4


@dataclass(frozen=True)
class Step:
    """A `Step` is one thing to do next: a short title, and how to go about it."""

    title: str
    how: str
    #: The rank of the finding that it is about, from 1.
    finding: int | None = None


@dataclass(frozen=True)
class Verdict:
    """A `Verdict` says how ready a design is, why, and what to do next."""

    sentence: str
    reason: str
    steps: tuple[Step, ...]
    is_ready: bool


def verdict_on(found: Findings) -> Verdict:
    """Judge a design by its findings. Only those that are exact, or hold with trained bots, are called flaws."""
    flaws = [one for one in found.findings if one.is_flaw]
    serious = [one for one in flaws if WEIGHTS[one.kind] >= _SERIOUS]
    doubts = counted(len(found.findings) - len(flaws), "finding")
    if serious:
        sentence = f"Not ready yet: it has {counted(len(serious), 'serious flaw')}"
        sentence += f", and {counted(len(flaws) - len(serious), 'smaller one')}." if flaws != serious else "."
    elif any(WEIGHTS[one.kind] >= _SERIOUS for one in found.findings):
        sentence = "It may not be ready: a serious finding is not confirmed."
    elif flaws:
        sentence = f"Playable, with {counted(len(flaws), 'smaller flaw')} to mend."
    elif found.findings:
        sentence = f"It looks playable, with {doubts} still in doubt."
    elif any(WEIGHTS[one.kind] >= _SERIOUS for one in found.unclear):
        sentence = "Nothing wrong was found, but there were too few games to be sure."
    else:
        sentence = "Ready for people to try: nothing wrong was found."
    checks = f"{counted(len(found.fine), 'check')} found nothing wrong"
    checks += f". There were too few games to tell for {_unclear_titles(found)}." if found.unclear else "."
    reason = f"{found.basis} {checks}".strip()
    return Verdict(sentence, reason, tuple(islice(_steps(found), _STEPS)), is_ready=not found.findings)


def _steps(found: Findings) -> Iterator[Step]:
    """Yield what to do, the most pressing first. There are always at least three steps."""
    ranked = sorted(enumerate(found.findings, 1), key=lambda pair: WEIGHTS[pair[1].kind] < _SERIOUS)
    if found.awaits_training:
        how = "Trained bots tell a flaw from a mere habit of the usual bots. Make the report again with --train."
        yield Step("Confirm the findings.", how)
    for rank, finding in ranked:
        yield Step(
            f"{'Mend' if finding.is_flaw else 'Look into'} finding {rank}. {finding.sentence}",
            _how(finding, found),
            rank,
        )
    if found.unclear:
        titles = _unclear_titles(found)
        yield Step(
            "Play more games.", f"With {games_text(4 * found.games)}, the intervals of {titles} would be half as wide."
        )
    if ranked:
        yield Step("Compare the mended design with this one.", "The Compare page shows what else a change has moved.")
    yield Step(
        "Try it with people.", "Bots cannot tell whether it is fun. Print it on the Share page, or invite friends."
    )
    yield Step("Log their games.", "The Playtests page then shows where people play otherwise than the bots.")
    yield Step(
        "Keep this version.", "With a named version on the History page, every later change can be compared with it."
    )


def _unclear_titles(found: Findings) -> str:
    weightiest = sorted(found.unclear, key=lambda one: -WEIGHTS[one.kind])
    return listed(dict.fromkeys(f"“{one.title}”" for one in weightiest), _CHECKS_NAMED)


def _how(finding: Finding, found: Findings) -> str:
    labels = {one.name: one.label for one in found.design.settable}
    rules = listed((f"“{labels[name]}”" for name in finding.parameters[:_RULES_NAMED]), last="or")
    return " ".join(filter(None, (finding.remedy, rules and f"Start with {rules}.")))
