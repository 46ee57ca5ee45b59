"""The exploit probes' results, for the terminal."""

import shlex
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from workbench.analysis.probes import ProbeResult, ProbeResults
from workbench.views.terminal import indented, line


def probe_report(results: ProbeResults, design_arguments: Sequence[str]) -> Group:
    """`design_arguments` open the design on the command line, for the commands that print a game."""
    lines: list[RenderableType] = [
        line(f"{results.design.name}: exploit probes", "bold"),
        Text(f"Seed {results.seed}. Ranges are 95% intervals."),
    ]
    if results.complete and not results.results:
        lines.append(Text("No probe applies to this design."))
    for result in results.results:
        lines += [Text(), *_lines(result, design_arguments)]
    return Group(*lines)


def _lines(result: ProbeResult, design_arguments: Sequence[str]) -> Iterator[RenderableType]:
    probe, example = result.probe, result.example
    yield Text(f"{probe.title}: {result.verdict}", style="bold red" if result.verdict == "exploit" else "bold")
    rules = [f"Rules that bear on it: {', '.join(probe.parameters)}."] if probe.parameters else []
    yield from map(indented, (probe.trick, result.sentence, *result.evidence, *rules))
    game = ["--seed", str(example.seed), "--game", str(example.number), "--bots", ",".join(example.bots)]
    # In one line, so that it can be copied.
    command = shlex.join(["workbench", "record", *design_arguments, *game])
    yield Text(f"  A game: {command}", no_wrap=True, overflow="ignore")
