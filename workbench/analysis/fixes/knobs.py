"""This module chooses what a search for a fix may change: first what bears on the finding, and then the rest."""

from dataclasses import replace

from workbench.analysis.findings.results import Finding
from workbench.analysis.tuning.allowed_changes import groups_of, knob_of_rule
from workbench.analysis.tuning.knobs import Knob, Setting, Tunables
from workbench.model.design import Design

#: A number that bears on a finding may grow or shrink by this factor, and a small one by this many steps.
_FURTHEST = 3
_MOST_VALUES = 100


def knob_rounds(design: Design, tunables: Tunables, finding: Finding) -> list[tuple[Knob, ...]]:
    """Return the finding's own knobs, which may be none, and then those with the tuner's usual ones, if it has more."""
    defaults = {one.name: one.default for one in design.settable}
    own: dict[str, Knob] = {}
    for name in finding.parameters:
        if knob := knob_of_rule(design, tunables, name):
            own[knob.name] = replace(knob, options=_options(knob, defaults[name], name in tunables.drastic))
    groups = (group for group in groups_of(design, tunables) if group.name in tunables.changes)
    # An exact finding names every number that it rests on.
    usual = {} if finding.exact else {knob.name: knob for group in groups for knob in group.knobs}
    rounds = [tuple(knob for knob in knobs.values() if knob.options) for knobs in (own, usual | own)]
    return rounds if len(rounds[1]) > len(rounds[0]) else rounds[:1]


def _options(knob: Knob, default: Setting, is_drastic: bool) -> tuple[Setting, ...]:
    """Widen a knob's range to take in its default. A drastic one, such as the round limit, only goes towards it."""
    present = knob.present
    if not (knob.limits and isinstance(present, int) and isinstance(default, int)):
        return tuple(value for value in knob.options if value == default or not is_drastic)
    ends = [present, default]
    if not is_drastic:
        sign = -1 if present < 0 else 1
        # A bonus may go, but never turns into its opposite.
        ends += [
            sign * (abs(present) // (_FURTHEST + 1)),
            sign * max(abs(present) * _FURTHEST, abs(present) + _FURTHEST),
        ]
        ends += [-_FURTHEST] * (present == 0)
    low, high = max(min(ends), knob.limits[0]), min(max(ends), knob.limits[1])
    values = {*range(low, high + 1, (high - low) // _MOST_VALUES + 1), high} - {present}
    return tuple(sorted(values))
