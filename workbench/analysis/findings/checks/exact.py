"""This module asks what the design alone can tell: whether a thing is a bad buy, and whether gems come from nothing."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.findings.criteria import GEMS, Criteria, Exchange, Ware
from workbench.analysis.findings.judging import Question, Topic
from workbench.model.wording import capitalised, counted, listed

#: A round that gains less than this is not told from one that breaks even.
_LEAST_GAIN = 0.01
#: A round may repeat a step this often, which is as many gems as a sentence can name.
_MOST_REPEATS = 999
_MOST_ROUNDS_NAMED = 4
#: A round that gains so many gems is as bad as it gets for ranking.
_SEVERE_GAIN = 5.0


def exact_topics(criteria: Criteria) -> list[Topic]:
    """Return the topics that need no games. A design with nothing to buy or to use has none."""
    topics = [_bad_buys(criteria.wares)] if len(criteria.wares) > 1 else []
    if any(one.is_use for one in criteria.exchanges):
        topics.append(_free_gems(criteria.exchanges))
    return topics


def outdone(wares: Sequence[Ware]) -> Iterator[tuple[Ware, Ware]]:
    """Yield each ware that is no better and no cheaper than another, with that one.

    Two that differ only in their names are not a fault.
    """
    for ware, other in permutations(wares, 2):
        is_offered_beside = bool(ware.buyers & other.buyers)
        is_worse = other.price < ware.price or not _is_no_better(other, ware)
        if is_offered_beside and other.price <= ware.price and _is_no_better(ware, other) and is_worse:
            yield ware, other


def _is_no_better(ware: Ware, other: Ware) -> bool:
    return ware.nature == other.nature and all(
        name in other.merits and other.merits[name] >= merit for name, merit in ware.merits.items()
    )


def _exactly(key: str, name: str, label: str, value: float, limit: float, severe: float, *parameters: str) -> Question:
    return Question(
        key=key,
        name=name,
        label=label,
        unit="count",
        estimate=lambda _: Estimate(value, value, value, 0),
        limit=limit,
        severe=severe,
        parameters=parameters,
        exact=True,
    )


def _bad_buys(wares: Sequence[Ware]) -> Topic:
    # The cheapest rival of each ware says the most, so it comes last and stays.
    rivals = {ware.key: (ware, other) for ware, other in sorted(outdone(wares), key=lambda pair: -pair[1].price)}
    questions = [
        _exactly(
            f"dominated: {ware.key}",
            f"{ware.name} is no better than {other.name} in any way, and "
            + ("dearer" if ware.price > other.price else "no cheaper"),
            f"Price of {ware.name}, against {other.price} for {other.name}",
            *(ware.price, other.price, 2 * other.price + 1),
            *(ware.price_rule, other.price_rule, *ware.parameters, *other.parameters),
        )
        for ware, other in rivals.values()
    ]

    def sentence(faults: Sequence[Question]) -> str:
        more = f" The same goes for {counted(len(faults) - 1, 'other thing')}." if len(faults) > 1 else ""
        return f"{capitalised(faults[0].name)}.{more}"

    return Topic(
        kind="dominated",
        title="Nothing is both worse and dearer",
        questions=questions or [_exactly("dominated", "", "Things that another outdoes at their price", 0, 1, 2)],
        sentence=sentence,
    )


def gainful_round(exchanges: Sequence[Exchange]) -> list[tuple[Exchange, int]]:
    """Find the fewest steps that leave one player more gems and no less of anything else, with how often each is taken.

    The list is empty if there are none.
    """
    from scipy.optimize import Bounds, LinearConstraint, milp  # It is slow to import, and few designs need it.

    goods = list(dict.fromkeys((GEMS, *(name for one in exchanges for name in one.change))))
    changes = np.array([[one.change.get(name, 0.0) for one in exchanges] for name in goods])
    enough = LinearConstraint(changes, lb=[_LEAST_GAIN, *[0.0] * (len(goods) - 1)])
    each = np.ones(len(exchanges))
    found = milp(each, constraints=enough, integrality=each, bounds=Bounds(0, _MOST_REPEATS))
    return (
        [(one, round(times)) for one, times in zip(exchanges, found.x, strict=True) if round(times)]
        if found.success
        else []
    )


def _gainful_rounds(exchanges: Sequence[Exchange]) -> Iterator[list[tuple[Exchange, int]]]:
    """Yield rounds that share no use. A player is one hero, so a round has the powers of one at most."""
    left, found = list(exchanges), 0
    for hero in dict.fromkeys(("", *(one.hero for one in exchanges))):
        while found < _MOST_ROUNDS_NAMED:
            offered = [one for one in left if one.hero in ("", hero)]
            if not any(one.is_use for one in offered) or not (steps := gainful_round(offered)):
                break
            yield steps
            found += 1
            left = [one for one in left if not any(one is step and one.is_use for step, _ in steps)]


def _free_gems(exchanges: Sequence[Exchange]) -> Topic:
    questions = []
    for steps in _gainful_rounds(exchanges):
        gain = round(sum(one.change.get(GEMS, 0.0) * times for one, times in steps), 2)
        words = listed((one.name + {1: "", 2: " twice"}.get(times, f" {times} times") for one, times in steps), None)
        on_average = " on average" if any(one.is_random for one, _ in steps) else ""
        questions.append(
            _exactly(
                f"loop: {min(one.key for one, _ in steps if one.is_use)}",
                f"{words}, and be {gain:g} {'gem' if gain == 1 else 'gems'} richer{on_average}",
                f"Gems gained{on_average} each time that a player goes round ({words})",
                *(gain, _LEAST_GAIN, _SEVERE_GAIN),
                *(name for one, _ in steps for name in one.parameters),
            )
        )

    def sentence(faults: Sequence[Question]) -> str:
        more = f" So can {counted(len(faults) - 1, 'other round')}." if len(faults) > 1 else ""
        return f"Gems come from nothing: a player can {faults[0].name}. That can be repeated without end.{more}"

    return Topic(
        kind="loop",
        title="No gems from nothing",
        questions=questions or [_exactly("loop", "", "Rounds of trades and uses that gain gems", 0, 1, 2)],
        sentence=sentence,
    )
