"""The exploit probes' results, for the terminal."""

from collections.abc import Callable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from workbench.analysis.probes.results import ProbeResult, ProbeResults
from workbench.analysis.runs.example_game import Example
from workbench.views.common.terminal import indented, line


def probe_report(results: ProbeResults, record_command: Callable[[Example], str]) -> Group:
    lines: list[RenderableType] = [
        line(f"{results.design.name}: exploit probes", "bold"),
        Text(f"Seed {results.seed}. Ranges are 95% intervals."),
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
