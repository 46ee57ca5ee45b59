"""This module writes the sections of a report that are words, figures and charts, and HTML that all share."""

import base64
from collections.abc import Iterable
from html import escape
from importlib.metadata import PackageNotFoundError, version

from workbench.analysis.compare.comparison import Comparison
from workbench.analysis.figures.estimate_text import estimate_cells, seconds_text
from workbench.analysis.figures.metrics import Chart, HeatMap
from workbench.analysis.findings.results import Evidence, Findings, Vital
from workbench.analysis.probes.probing import ProbeResult
from workbench.analysis.runs.results import Results
from workbench.model.wording import value_words
from workbench.reporting.contents import Contents
from workbench.reporting.request import Attachment, ReportRequest
from workbench.reporting.verdict import Step, verdict_on
from workbench.views.common.chart_style import Spec
from workbench.views.common.markup import bullets, gzipped, styled_table, tag
from workbench.views.compare.html import differences_html, figures_html
from workbench.views.findings.html import checked_html, finding_html, habits_html, vitals_html
from workbench.views.statistics.charts import figure
from workbench.views.statistics.ways_of_play import ways_html


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """Write a table of plain text, which scrolls sideways if it is too wide."""
    return f'<div class="scrolls">{styled_table(headings, rows, "plain")}</div>'


def packed(name: str, content: str) -> str:
    """Store compressed content in the page, for its script to unpack."""
    return f'<script type="application/gzip" id="packed-{name}">{gzipped(content)}</script>'


_MOST_ROWS = 150
_MOST_LETTERS_SHOWN = 40_000
_MOST_FOR_BOARDS_COMPARED = 1_500_000


def verdict(found: Findings) -> str:
    """Write the opening section: how ready the design is, and the next three steps."""
    judged = verdict_on(found)

    def step(one: Step) -> str:
        link = f' <a href="#finding-{one.finding}">See the evidence.</a>' if one.finding else ""
        return f"<li>{tag('b', one.title)} {escape(one.how)}{link}</li>"

    fixes = (
        "“Find a fix” on the Findings page, or “workbench fix”, searches for the smallest change that mends a finding."
    )
    return (
        f'<div class="verdict{" ready" * judged.is_ready}">{tag("p", judged.sentence, "sentence")}'
        f"{tag('p', judged.reason, 'faint')}</div>"
        f'<h3>The next three steps</h3><ol class="steps">{"".join(map(step, judged.steps))}</ol>'
        f"{tag('p', fixes, 'faint') if found.findings else ''}"
    )


def findings(found: Findings) -> str:
    """Write the section of findings, the most serious first, and after them what is only a habit of the bots."""
    turns = "Here the bots take turns in each seat, so that no seat gains by its bot." * (len(set(found.bots)) > 1)
    items = (
        f'<div id="finding-{rank}">{finding_html(one, rank, found.design)}</div>'
        for rank, one in enumerate(found.findings, 1)
    )
    habits = f"<h3>Only habits of the bots</h3>{habits_html(found.habits)}" if found.habits else ""
    rest = '<p class="faint">See also <a href="#checks">What else was checked</a>.</p>'
    return tag("p", f"{found.verdict} {turns}".strip(), "lead") + "".join(items) + habits + rest


def figures(contents: Contents) -> str:
    """Write a card for each headline figure, and for each vital sign that is not among them."""
    results, seconds = contents.results, contents.request.seconds_per_turn
    headlines = [
        Vital(Evidence(one.key, one.label, results.estimate(one, seconds), one.unit), one.help)
        for one in results.metrics.figures
    ]
    shown = {one.key for one in results.metrics.figures}
    vitals = [one for one in contents.findings.vitals if one.evidence.key not in shown]
    pace = tag("p", f"Playing times allow {seconds_text(seconds)} for a turn.", "faint")
    ways = f"<h3>How much rests on the bots</h3>{ways_html(contents.ways)}" if contents.ways else ""
    return f'<div class="cards">{vitals_html(headlines)}{vitals_html(vitals)}</div>{pace}{ways}'


def charts(results: Results) -> tuple[str, dict[str, Spec]]:
    """Return the section of charts, and the Plotly figures that the page's script draws into it."""
    parts, specs = list[str](), dict[str, Spec]()
    for section in results.metrics.sections:
        drawn = [chart for chart in section.charts if any(one.games for _, one in results.bars(chart))]
        specs |= {chart.key: figure(chart, results).to_plotly_json() for chart in drawn}
        if drawn:
            boxes = "".join(_chart(chart, results, specs[chart.key]["layout"]["height"]) for chart in drawn)
            parts.append(f"{tag('h3', section.title)}{tag('p', section.help, 'faint intro')}")
            parts.append(f'<div class="charts">{boxes}</div>')
    return "".join(parts), specs


def _chart(chart: Chart, results: Results, height: int) -> str:
    bars, numbers = results.bars(chart), ""
    if len(bars) <= _MOST_ROWS and not isinstance(chart, HeatMap):
        rows = ((bar.full_label, *estimate_cells(one, chart.unit)) for bar, one in bars)
        listed = table(("", chart.axis, "95% interval", "Games"), rows)
        numbers = f'<details class="on-screen"><summary>The numbers</summary>{listed}</details>'
    return (
        f'<figure class="chart{" wide" * chart.wide}"><figcaption>{tag("h4", chart.title)}'
        f"{tag('p', chart.help, 'faint')}</figcaption>"
        f'<div class="chart-place" data-chart="{escape(chart.key)}" style="--height:{height}px"></div>'
        f"{numbers}</figure>"
    )


def comparison(compared: Comparison | None) -> str:
    """Write the section that compares this design with another, or nothing if there is no other."""
    if compared is None:
        return ""
    before, after = compared.before, compared.after
    other = "another version of it" if before.name == after.name else before.name
    differs = differences_html(before, after, compared.differences)
    if len(differs) > _MOST_FOR_BOARDS_COMPARED:
        differs = tag("p", "The two differ in too much to show here. Both files are at the end.", "notice")
    return tag("p", f"“After” is this design, and “before” is {other}.", "lead") + differs + figures_html(compared)


def checks(found: Findings) -> str:
    """Write the section on the checks that gave no finding, and on the exploit probes."""
    parts = []
    if found.unclear:
        parts += ["<h3>Too few games to tell</h3>", checked_html(found.unclear, "?")]
    if found.fine:
        parts += ["<h3>Checked and fine</h3>", checked_html(found.fine)]
    if found.probes and found.probes.results:
        how = "Bots try each trick, and honest bots play the same dice."
        parts += ["<h3>Can the rules be broken?</h3>", tag("p", how, "faint intro"), *map(_probe, found.probes.results)]
    return "".join(parts)


def _probe(result: ProbeResult) -> str:
    return (
        f'<div class="probe" data-verdict="{result.verdict}"><p>{tag("b", result.probe.title)} '
        f"{tag('span', result.verdict, 'badge')}</p>{tag('p', f'{result.probe.trick} {result.sentence}')}"
        f"{bullets(result.evidence, 'evidence')}</div>"
    )


def source(request: ReportRequest) -> str:
    """Write the section that lets a reader make the report again: the rules, the files and the command."""
    design, own = request.design, request.files[""]
    try:
        workbench = f"Tabletop Workbench {version('tabletop-workbench')}"
    except PackageNotFoundError:
        workbench = "Tabletop Workbench"
    text = own.text[:_MOST_LETTERS_SHOWN]
    cut = tag("p", "The file goes on. Download it for the rest.", "notice") if text != own.text else ""
    labels = {one.name: one for one in design.parameters}
    changes = [
        (labels[name].label, value_words(value), value_words(labels[name].default))
        for name, value in design.changes.items()
    ]
    rules = table(("Rule", "In this design", "Standard"), changes) if changes else "<p>All rules are standard.</p>"
    words = " ".join(tag("span", word) for word in request.command.split())  # A line must not break at a hyphen.
    these = "these files into one folder" if len(request.files) > 1 else "this file"
    return (
        f'<div class="survey"><h3>Rules that were changed</h3>{rules}</div>'
        f"<h3>The design file</h3>{tag('pre', text, 'design')}{cut}"
        f'<div class="command"><h3>The command</h3><p>Save {these}:</p>'
        f'<ul class="files">{"".join(map(_download, request.files.values()))}</ul>'
        f"<p>With {workbench}, this command then gives every number in this report again:</p>"
        f'<pre id="command">{words}</pre></div>'
    )


def _download(file: Attachment) -> str:
    address = "data:application/octet-stream;base64," + base64.b64encode(file.text.encode()).decode()
    return f'<li><a download="{file.name}" href="{address}">{file.name}</a>, {file.what}</li>'
