"""This module writes findings and probes as tables of numbers, for spreadsheets."""

from workbench.analysis.findings.results import Findings
from workbench.analysis.probes.probing import ProbeResults
from workbench.files.spreadsheets import DataTable
from workbench.views.common.units import UNIT_AND_NUMBERS, headings_of, numbers, unit_and_numbers


def findings_table(found: Findings) -> DataTable:
    """Return a row for each line of evidence, and for each check that gave no finding."""
    lines = []
    named = [(f"Finding {rank}", one) for rank, one in enumerate(found.findings, 1)]
    for name, finding in (*named, *(("Only a habit of the bots", one) for one in found.habits)):
        lines += [(name, finding.sentence, one) for one in finding.evidence]
        lines += [(f"{name}, trained bots", finding.standing_sentence, one) for one in finding.trained]
        if again := finding.better_play:
            lines += [(f"{name}, better play", again.sentence, one) for one in again.evidence]
    lines += [("Too few games to tell", f"{one.title}?", one.evidence) for one in found.unclear]
    lines += [("Checked and fine", one.title, one.evidence) for one in found.fine]
    rows = [[result, check, one.label, *unit_and_numbers(one.estimate, one.unit)] for result, check, one in lines]
    return DataTable("Findings", ["Result", "Check", "Figure", *UNIT_AND_NUMBERS], rows)


def vitals_table(found: Findings) -> DataTable:
    """Return a row for each vital sign."""
    rows = [[one.evidence.label, *unit_and_numbers(one.evidence.estimate, one.evidence.unit)] for one in found.vitals]
    return DataTable("Vital signs", ["Figure", *UNIT_AND_NUMBERS], rows)


def probes_table(results: ProbeResults) -> DataTable:
    """Return a row for each trick, with its verdict and what it gained."""
    rows = [
        [
            *(one.probe.title, one.verdict),
            *(cell for part in (one.gain, one.wins, one.control_wins, one.came_off) for cell in numbers(part, "share")),
        ]
        for one in results.results
    ]
    parts = headings_of("Gain (points)", "Wins with the trick (%)", "Wins with honest play (%)", "Came off (%)")
    return DataTable("Exploit probes", ["Trick", "Verdict", *parts], rows)
