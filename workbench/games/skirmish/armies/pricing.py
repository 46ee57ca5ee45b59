"""This module measures how unbalanced the standings are, and suggests costs that should mend that."""

from collections.abc import Mapping

from engine.skirmish.components import PROFILE_LIMITS
from workbench.games.skirmish.armies.scenario import Scenario
from workbench.games.skirmish.armies.standings import DOMINATES, Standings
from workbench.games.skirmish.armies.worth import Worths
from workbench.games.skirmish.design.armies import with_costs, with_count
from workbench.model.design import Design

#: A kind is a staple if every strong list spends this part of its points on it. Less may be only small change.
_STAPLE = 0.25
#: A cost follows the figure's worth if the two differ by this factor, and by so many standard errors.
_MISPRICED, _SURE = 1.2, 3.0
_MOST_FACTOR = 4.0
#: The step for a kind whose worth looks fair, but which the strong lists still lean on or leave out.
_NUDGE = 1.15
#: What each fault adds to the imbalance.
_FOR_DOMINANCE, _FOR_A_STAPLES_POINTS, _FOR_A_KIND_LEFT_OUT = 2.0, 4.0, 0.5


def imbalance(standings: Standings) -> float:
    """Add up the faults that costs can mend: a list that dominates, staples, and kinds that nobody takes."""
    total = 0.0
    if standings.dominant:
        total += _FOR_DOMINANCE * (1 + (standings.worst_of(standings.dominant)[1].value - DOMINATES) / (1 - DOMINATES))
    for habits in standings.habits:
        total += _FOR_A_STAPLES_POINTS * sum(part for part in habits.always.values() if part >= _STAPLE)
        total += _FOR_A_KIND_LEFT_OUT * len(habits.never)
    return total


def fairer_costs(scenario: Scenario, standings: Standings, worths: Worths) -> dict[str, int]:
    """Suggest new costs, by figure: their worth for those that are clearly mispriced, or else a nudge."""
    bargains = {name: worths.bargain(scenario, kind) for kind, name in enumerate(scenario.names)}
    factors = {
        name: min(max(ratio, 1 / _MOST_FACTOR), _MOST_FACTOR)
        for name, (ratio, errors) in bargains.items()
        if errors >= _SURE and max(ratio, 1 / ratio) >= _MISPRICED
    }
    if not factors:
        leaned_on = [name for habits in standings.habits for name, part in habits.always.items() if part >= _STAPLE]
        if standings.dominant:
            leaned_on.append(next(iter(standings.dominant.figures)))
        left_out = (name for habits in standings.habits for name in habits.never if bargains[name][0] < 1)
        factors = dict.fromkeys(left_out, 1 / _NUDGE) | dict.fromkeys(leaned_on, _NUDGE)
    costs = {}
    for kind, profile in enumerate(scenario.skirmish.profiles):
        if factor := factors.get(profile.name):
            step = round(profile.cost * factor) - profile.cost or (1 if factor > 1 else -1)
            dearest = min(_dearest(scenario, kind), PROFILE_LIMITS["cost"][1])
            if (cost := max(1, min(profile.cost + step, max(dearest, profile.cost)))) != profile.cost:
                costs[profile.name] = cost
    return costs


def _dearest(scenario: Scenario, kind: int) -> int:
    """Return the highest cost at which each side that may take this profile can still afford one more."""
    return min(
        rules.costs[kind] + (rules.budget - rules.points(rules.least) - rules.costs[kind]) // (rules.least[kind] + 1)
        for rules in scenario.sides
        if rules.most[kind]
    )


def repriced(scenario: Scenario, costs: Mapping[str, int]) -> Design:
    """Return the design with these costs. An army that they take over its points gives up figures to stay within."""
    design = with_costs(scenario.design, costs)
    after = Scenario(design, scenario.budgets)
    for side, rules in enumerate(after.sides):
        counts, before = list(after.own_list(side).counts), scenario.sides[side]
        spent = [count * cost for count, cost in zip(counts, before.costs, strict=True)]
        while rules.points(counts) > max(rules.budget, sum(spent)):
            spare = [kind for kind, count in enumerate(counts) if count > rules.least[kind]]
            if not spare or sum(counts) == 1:
                break
            counts[max(spare, key=lambda kind: counts[kind] * rules.costs[kind] - spent[kind])] -= 1
        for profile, had, count in zip(after.skirmish.profiles, after.own_list(side).counts, counts, strict=True):
            if count < had:
                design = with_count(design, side, profile, count)
    return design
