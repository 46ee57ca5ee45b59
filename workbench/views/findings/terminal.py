"""This module writes findings and exploit probes for the terminal."""

import shutil
import textwrap
from collections.abc import Callable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from engine.common.grid import Cell, patches
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.findings.results import Evidence, Finding, Findings
from workbench.analysis.probes.probing import ProbeResult, ProbeResults
from workbench.analysis.runs.results import Example
from workbench.files.designs.looks import for_people_note
from workbench.model.wording import as_settings, listed
from workbench.views.common.run_text import bots_text
from workbench.views.common.terminal import indented, line, printable

_LINES_SHOWN = 6
_WIDEST = 110
_INDENT = "   "
HABITS = "These come from how the bots play. They show no fault of the design, and need no fix."


def findings_text(found: Findings, record_command: Callable[[Example], str]) -> str:
    """Write the findings, wrapped to the terminal. `record_command` gives the command that records a game."""
    lines = [
        _wrapped(f"{found.design.name}: {found.verdict}"),
        _wrapped(f"Seed {found.seed}. {bots_text(found.bots, found.design)} Main run: {games_text(found.games)}."),
        _wrapped(f"Ranges are 95% intervals. {found.basis}{' Add --train to confirm them.' * found.awaits_training}"),
    ]
    for rank, finding in enumerate(found.findings, 1):
        lines += ["", _wrapped(f"{rank}. {finding.sentence}")]
        lines += (_wrapped(line, _INDENT) for line in _details(finding, found))
        if finding.example:
            # Never wrapped, so that it can be pasted.
            lines.append(f"{_INDENT}For {printable(finding.example_shows)}: {record_command(finding.example)}")
    if found.findings:
        lines += ["", _wrapped('To look for a fix, run "workbench fix" with the same options and a finding\'s number.')]
    habits = [text for one in found.habits for text in (one.sentence, *(f"  {each}" for each in habit_lines(one)))]
    for title, items in (
        ("Only habits of the bots", habits and [HABITS, *habits]),
        ("Vital signs", [str(one.evidence) for one in found.vitals]),
        ("Too few games to tell", [f"{one.title}? {one.detail}" for one in found.unclear]),
        ("Checked and fine", ["; ".join(one.title for one in found.fine) + "."] if found.fine else []),
        ("Not finished", found.unchecked),
    ):
        if items:
            lines += ["", title, *(_wrapped(item, _INDENT) for item in items)]
    return "\n".join(lines)


def habit_lines(habit: Finding) -> list[str]:
    """Write each figure of a habit with the usual bots, and then with trained ones, and its reason if it has one."""
    usual = {one.key: one for one in habit.evidence}
    return [
        f"{usual[one.key]}. With trained bots: {one.value} ({one.interval}; {games_text(one.estimate.games)})."
        for one in habit.trained
    ] + [habit.advice] * bool(habit.advice)


def _details(finding: Finding, found: Findings) -> Iterator[str]:
    yield from _evidence(finding.evidence)
    yield finding.standing_sentence
    yield from (f"  {line}" for line in _evidence(finding.trained))
    if finding.better_play:
        yield finding.better_play.sentence
        yield from (f"  {line}" for line in _evidence(finding.better_play.evidence))
    if finding.cells:
        yield f"Where: {_places(finding.cells)}"
    if finding.advice:
        yield finding.advice
    if finding.parameters:
        rules = as_settings({name: found.design.rules[name] for name in finding.parameters})
        yield f"Rules that bear on it: {', '.join(rules)}"


def _evidence(evidence: Sequence[Evidence]) -> Iterator[str]:
    yield from map(str, evidence[:_LINES_SHOWN])
    if len(evidence) > _LINES_SHOWN:
        yield f"and {len(evidence) - _LINES_SHOWN} more, which --json lists"


def _places(cells: Sequence[Cell]) -> str:
    """Name each patch of cells by the corners of the rectangle round it."""
    names = []
    for patch in patches(list(cells)):
        columns, rows = [cell.column for cell in patch], [cell.row for cell in patch]
        first, last = (Cell(patch[0].map, end(columns), end(rows)) for end in (min, max))
        names.append(str(first) if first == last else f"{first} to {last}")
    return listed(names)


def _wrapped(text: str, indent: str = "") -> str:
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, 40), _WIDEST)
    hanging = f"{indent}  " if indent else _INDENT
    return textwrap.fill(
        printable(text), width, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def probe_report(results: ProbeResults, record_command: Callable[[Example], str]) -> Group:
    """Lay out each probe's verdict and evidence. `record_command` gives the command that records a game."""
    lines: list[RenderableType] = [
        line(f"{results.design.name}: exploit probes", "bold"),
        line(f"Seed {results.seed}. Ranges are 95% intervals.{for_people_note(results.design)}"),
    ]
    if results.complete and not results.results:
        lines.append(Text("No probe applies to this design."))
    for result in results.results:
        lines += [Text(), *_lines(result, record_command)]
    return Group(*lines)


def _lines(result: ProbeResult, record_command: Callable[[Example], str]) -> Iterator[RenderableType]:
    probe, example = result.probe, result.example
    yield Text(f"{probe.title}: {result.verdict}", style="bold red" if result.verdict == "exploit" else "bold")
    rules = [f"Rules that bear on it: {', '.join(probe.parameters)}."] if probe.parameters else []
    yield from map(indented, (probe.trick, result.sentence, *result.evidence, *rules))
    # In one line, so that it can be copied.
    yield Text(f"  A game: {record_command(example)}", no_wrap=True, overflow="ignore")
