"""This module finds which changed rule makes games stall, by putting each back and playing some games again."""

from collections.abc import Mapping
from dataclasses import replace

from engine.common.parameters import Parameter, Value
from workbench.analysis.figures.estimates import each_of
from workbench.analysis.findings.checks.pace import STALLED, stalled
from workbench.analysis.findings.results import Evidence, Finding
from workbench.analysis.findings.seat_rotations import Pool
from workbench.analysis.runs.runner import Order, Runner
from workbench.analysis.sweep.study import split_playable
from workbench.model.run_settings import other_seed, reseated, seat_count
from workbench.model.wording import listed, value_words

#: The games for each trial, which are enough to show the cure of a stall that is just past its limit.
_GAMES = 1_000
#: The trials have luck of their own, from this stream of `other_seed`.
_STREAM = 60


def with_its_cause(stall: Finding, whole: Pool, runner: Runner) -> Finding:
    """Lay a stall to the changed rules without which most of it goes. `whole` is the run that made the finding."""
    design = whole.runs[0].design
    changed = [one for one in design.parameters if one.name in design.changes]
    cures = _cures([{one.name: one.default} for one in changed], whole, runner)
    if not cures and len(changed) > 1:
        cures = _cures([{one.name: one.default for one in changed}], whole, runner)
    if not cures:
        return stall
    blamed = [one for one in changed if any(one.name in rules for rules, _ in cures)]
    values = listed(f"“{one.label}” is {value_words(design.rules[one.name])}" for one in blamed)
    nearest = cures[0][1].estimate
    rest = "" if nearest.value < STALLED else f" Some would still stall. {stall.advice}"
    return replace(
        stall,
        sentence=f"{stall.sentence} Most of that is because {values}.",
        evidence=(*stall.evidence, *(evidence for _, evidence in cures)),
        parameters=tuple(one.name for one in blamed),
        advice=f"Try {_standard(blamed, 'or' if len(cures) > 1 else 'and')}.{rest}",
    )


def _standard(rules: list[Parameter], last: str) -> str:
    return listed((f"“{one.label}” back at {value_words(one.default)}" for one in rules), last=last)


def _cures(trials: list[dict[str, Value]], whole: Pool, runner: Runner) -> list[tuple[Mapping[str, Value], Evidence]]:
    """Return the trials that at least halve the stalls, by more than luck, the best first."""
    main = whole.runs[0]
    playable, _ = split_playable(main.design, trials)
    games, seed = min(_GAMES, len(whole.sample)), other_seed(main.seed, _STREAM)
    runner.plan(games * len(playable))
    designs = map(main.design.with_rules, playable)
    played = runner.play_each(Order(one, games, seed, reseated(one, main.bots, seat_count(one))) for one in designs)
    confidence, cures = each_of(len(playable) + 1), []
    before = stalled(main.metrics).estimate(whole.sample, confidence)
    for rules, results in zip(playable, played, strict=True):
        stalls = stalled(results.metrics)
        after = stalls.estimate(results.sample, confidence)
        if after.high < before.low and after.value <= before.value / 2:
            back = [one for one in main.design.parameters if one.name in rules]
            key, label = f"stalled without: {', '.join(rules)}", f"The same, with {_standard(back, 'and')}"
            cures.append((rules, Evidence(key, label, stalls.estimate(results.sample), "share")))
    return sorted(cures, key=lambda cure: cure[1].estimate.value)
