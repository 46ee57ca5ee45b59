"""This module makes a report, and holds the finished file."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.files.writing import require_writable, write_atomically
from workbench.reporting.contents import Contents, gather
from workbench.reporting.request import ReportRequest
from workbench.reporting.verdict import verdict_on


class Report:
    """A `Report` is a finished report on a design, whose `content` is the HTML file.

    `summary()` is what `--json` prints, and `command` gives the same numbers again. `verdict` is how it opens.
    `findings`, `results`, `ways` and `comparison` are what it was made from; the last two may be None.

    >>> import workbench
    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     report = workbench.report("ooo", Path(folder, "report.html"), games=50)
    >>> report.results.played
    50
    """

    def __init__(self, contents: Contents, content: bytes) -> None:
        self._contents = contents
        self.content = content
        self.findings, self.results, self.comparison = contents.findings, contents.results, contents.comparison
        self.verdict, self.ways = verdict_on(contents.findings), contents.ways
        self.command, self.file_name = contents.request.command, contents.request.report_file

    def __repr__(self) -> str:
        return f"<Report on {self.results.design.name!r}, {len(self.content) / 1e6:.1f} MB: {self.verdict.sentence}>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the report to a file, whose name must end in ".html"."""
        require_writable(Path(path), ".html")
        write_atomically(Path(path), self.content)

    def summary(self) -> dict[str, Any]:
        """Return every number in the report as plain JSON values."""
        contents, results = self._contents, self.results
        statistics = results.summary(contents.request.seconds_per_turn)
        del statistics["seconds"]  # The one figure that differs from run to run.
        return {
            "design": results.design.name,
            "command": self.command,
            "verdict": self.verdict.sentence,
            "next_steps": [asdict(step) for step in self.verdict.steps],
            "findings": self.findings.summary(),
            "statistics": statistics,
            "ways": self.ways and self.ways.summary(),
            "charts": {
                key: [{"label": bar.label, "series": bar.series, **one.as_json()} for bar, one in results.bars(chart)]
                for key, chart in results.metrics.charts.items()
            },
            "tables": {table.title: json.loads(frame.to_json(orient="records")) for table, frame in contents.tables},
            "comparison": self.comparison and self.comparison.summary(),
            "replay": contents.replay.position().summary(),
        }


def report_with(runner: Runner, request: ReportRequest) -> Report:
    """Play the games for a request, and write its report. Cancelling raises CancelledWorkError."""
    from workbench.reporting.page import page

    try:
        contents = gather(runner, request)
        content = page(contents)
    finally:
        runner.so_far = None  # The findings and the comparison leave themselves there.
    if runner.cancelled:
        raise CancelledWorkError
    return Report(contents, content)
