"""Results as tables of real numbers, for spreadsheets. Shares are in percent, as on the screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.analysis.estimates import UNKNOWN, Estimate
from workbench.analysis.figure_changes import VERDICTS
from workbench.analysis.metrics import Chart, Histogram, KeyFigure, LineChart, Unit
from workbench.files.spreadsheets import Table
from workbench.views.units import UNIT_NAMES, as_shown, bound_note, unit_of_change

if TYPE_CHECKING:
    from workbench.analysis.comparing import Comparison
    from workbench.analysis.differences import Differences
    from workbench.analysis.findings import Findings
    from workbench.analysis.probe_results import ProbeResults
    from workbench.analysis.ranking import Row
    from workbench.analysis.results import Results
    from workbench.analysis.sweeping import Sweep
    from workbench.analysis.tuning.outcome import Tuning

#: The headings of `measured`.
MEASURED = ("Unit", "Value", "95% low", "95% high", "Games")


def numbers(estimate: Estimate, unit: Unit) -> list[object]:
    one = as_shown(estimate, unit)
    return [one.value, one.low, one.high, one.games]


def measured(estimate: Estimate, unit: Unit) -> list[object]:
    return [UNIT_NAMES[unit] + bound_note(estimate), *numbers(estimate, unit)]


def _unit_of_parts(unit: Unit, **parts: Estimate) -> str:
    return UNIT_NAMES[unit] + "".join(bound_note(one, part) for part, one in parts.items())


def headings_of(*names: str) -> list[str]:
    """The headings of `numbers`, for each name."""
    return [name + part for name in names for part in ("", ": 95% low", ": 95% high", ": games")]


def headline_table(results: "Results", baseline: "Results | None", seconds_per_turn: float | None) -> Table:
    rows = []
    for figure in results.metrics.figures:
        unit, *cells = measured(results.estimate(figure, seconds_per_turn), figure.unit)
        if baseline:
            change = results.change(figure, baseline, seconds_per_turn)
            difference = change.difference if change else UNKNOWN
            unit, cells = f"{unit}{bound_note(difference, 'change')}", cells + numbers(difference, figure.unit)
        rows.append([figure.label, unit, *cells])
    changes = headings_of("Change since opened") if baseline else []
    return Table("Headline figures", ["Figure", *MEASURED, *changes], rows)


def chart_table(chart: Chart, results: "Results") -> Table:
    bars = results.bars(chart)
    series = any(bar.series for bar, _ in bars)
    on_a_scale = isinstance(chart, Histogram | LineChart)
    rows = [
        [
            int(bar.label) if on_a_scale and bar.label.isdecimal() else bar.label.replace("\n", " "),
            *[bar.series] * series,
            *measured(one, chart.unit),
        ]
        for bar, one in bars
    ]
    first = chart.across if isinstance(chart, Histogram | LineChart) else "Name"
    return Table(chart.title, [first, *["Series"] * series, "Unit", chart.axis, *MEASURED[2:]], rows)


def games_table(results: "Results") -> Table:
    """Under the headings that `workbench simulate` writes."""
    return Table.of_frame("Games", results.games)


def sweep_numbers(sweep: "Sweep", figure: KeyFigure) -> Table:
    rows = [
        [*point.values.values(), *measured(sweep.estimate(point, figure.key), figure.unit)] for point in sweep.points
    ]
    parameters = [one.parameter.label for one in sweep.ranges]
    return Table(figure.label, [*parameters, "Unit", figure.label, *MEASURED[2:]], rows)


def ranking_numbers(figure: KeyFigure, rows: "Sequence[Row]") -> Table:
    from workbench.views import ranking_words as words

    unit = unit_of_change(figure.unit)
    lines = [
        [
            *(row.rank, row.parameter.label, words.ORIGINS[row.parameter.origin], row.parameter.clause),
            *(row.present, effect.value, *measured(effect.change, unit), words.VERDICTS[effect.verdict]),
        ]
        for row in rows
        for effect in row.effects
    ]
    headings = ["Rank", "Parameter", "Set by", "Clause", "From", "To", "Unit", f"Change in {figure.label}"]
    return Table(f"What moves {figure.label}", [*headings, *MEASURED[2:], "Verdict"], lines)


def differences_table(found: "Differences") -> Table:
    rows: list[list[object]] = [[one.parameter.label, one.before, one.after] for one in found.rules]
    rows += [[sentence, None, None] for sentence in (*found.board, *found.tables)]
    return Table("What differs", ["What differs", "Before", "After"], rows)


def comparison_numbers(comparison: "Comparison") -> Table:
    rows = [
        [
            *(one.label, _unit_of_parts(one.unit, before=one.before, after=one.after, change=one.change)),
            *(number for side in (one.before, one.after, one.change) for number in numbers(side, one.unit)),
            VERDICTS[one.verdict][0],
        ]
        for one in comparison.figures
    ]
    return Table("Comparison", ["Figure", "Unit", *headings_of("Before", "After", "Change"), "Verdict"], rows)


def targets_table(tuning: "Tuning") -> Table:
    rows = [
        [
            *(row.label, row.target.range_words, _unit_of_parts(row.target.unit, before=row.before, after=row.after)),
            *(*numbers(row.before, row.target.unit), *numbers(row.after, row.target.unit), row.verdict),
        ]
        for row in tuning.rows
    ]
    return Table("Targets", ["Target", "Wanted", "Unit", *headings_of("Before", "After"), "Result"], rows)


def findings_table(found: "Findings") -> Table:
    """A row for each line of evidence, and for each check that gave no finding."""
    lines = []
    for rank, finding in enumerate(found.findings, 1):
        lines += [(f"Finding {rank}", finding.sentence, one) for one in finding.evidence]
        if again := finding.better_play:
            lines += [(f"Finding {rank}, better play", again.sentence, one) for one in again.evidence]
    lines += [("Too few games to tell", f"{one.title}?", one.evidence) for one in found.unclear]
    lines += [("Checked and fine", one.title, one.evidence) for one in found.fine]
    rows = [[result, check, one.label, *measured(one.estimate, one.unit)] for result, check, one in lines]
    return Table("Findings", ["Result", "Check", "Figure", *MEASURED], rows)


def vitals_table(found: "Findings") -> Table:
    rows = [[one.evidence.label, *measured(one.evidence.estimate, one.evidence.unit)] for one in found.vitals]
    return Table("Vital signs", ["Figure", *MEASURED], rows)


def probes_table(results: "ProbeResults") -> Table:
    rows = [
        [
            *(one.probe.title, one.verdict),
            *(cell for part in (one.gain, one.wins, one.control_wins, one.came_off) for cell in numbers(part, "share")),
        ]
        for one in results.results
    ]
    parts = headings_of("Gain (points)", "Wins with the trick (%)", "Wins with honest play (%)", "Came off (%)")
    return Table("Exploit probes", ["Trick", "Verdict", *parts], rows)
