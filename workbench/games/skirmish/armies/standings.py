"""This module plays the contenders against each other on fresh luck, and says what the table shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Literal

import networkx as nx

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate, each_of
from workbench.games.skirmish.armies.league import League
from workbench.games.skirmish.armies.scenario import ArmyList
from workbench.model.wording import listed, so_many

#: One list beats another if it wins at least this share, and luck cannot explain it.
BEATS = 0.55
#: A list dominates if it beats every rival, each with at least this share.
DOMINATES = 0.6
#: A list is strong if, against the rival's best mix, it wins at most this much less than the best list does.
STRONG_WITHIN = 0.15
_LONGEST_CIRCLE = 6

Verdict = Literal["dominant", "circle", "level"]


@dataclass(frozen=True)
class RankedList:
    """A `RankedList` is one list in the table. Its results are from games that had no part in choosing it."""

    label: str
    #: The army that may field it, or None if either may.
    side: str | None
    figures: Mapping[str, int]
    points: int
    #: Its share of the battles that had a winner, against all its rivals in the table.
    wins: Estimate
    strong: bool
    #: The label of the list that did best against it in the search.
    answer: str | None
    #: Where it comes from if the search did not find it, such as "Horde in the design".
    origin: str
    army_list: ArmyList

    @property
    def words(self) -> str:
        """This is the list as in "Orc × 10, Tank"."""
        return ", ".join(so_many(name, count) for name, count in self.figures.items())


@dataclass(frozen=True)
class Habits:
    """`Habits` names the kinds that all of one camp's strong lists take, and those that none takes, by choice."""

    side: str | None
    #: Each with the least part of its points that a strong list spends on it.
    always: Mapping[str, float]
    never: tuple[str, ...]
    strong: tuple[str, ...]

    @property
    def sentences(self) -> list[str]:
        """These say the same in words."""
        among = f"strong list{f' of {self.side}' if self.side else ''} ({', '.join(self.strong)})"
        several = len(self.strong) > 1
        said = (
            [f"{'Every' if several else 'The one'} {among} takes {listed(self.always, None)}."] if self.always else []
        )
        if self.never:
            kinds = listed(self.never, None, "or")
            said.append(f"No {among} takes {kinds}." if several else f"The one {among} takes no {kinds}.")
        return said or [f"No kind is in every {among}, and none is left out of all."]


@dataclass(frozen=True)
class Standings:
    """`Standings` holds the lists, the best first, who beats whom, and what follows from that."""

    lists: tuple[RankedList, ...]
    #: The first list's share of the battles that had a winner, by two labels.
    results: Mapping[tuple[str, str], Estimate]
    #: The pairs in which the first beats the second.
    beats: frozenset[tuple[str, str]]
    dominant: RankedList | None
    #: Labels of which each beats the next, and the last the first.
    circle: tuple[str, ...]
    habits: tuple[Habits, ...]

    def __getitem__(self, label: str) -> RankedList:
        return next(each for each in self.lists if each.label == label)

    @property
    def verdict(self) -> Verdict:
        """This is whether one list dominates, several counter each other, or the best are level."""
        return "dominant" if self.dominant else "circle" if self.circle else "level"

    def worst_of(self, one: RankedList) -> tuple[str, Estimate]:
        """Return the rival against which a list wins least, and what it wins."""
        own = {other: wins for (label, other), wins in self.results.items() if label == one.label}
        return min(own.items(), key=lambda pair: _share(pair[1]))

    @property
    def headline(self) -> str:
        """This is the verdict in a sentence or two."""
        if self.circle and not self.dominant:
            pairs = zip(self.circle, (*self.circle[1:], self.circle[0]), strict=True)
            steps = listed(f"{one} beats {other}" for one, other in pairs)
            return f"No list dominates. Several counter each other: {steps}."
        best = self.dominant or self.lists[0]
        rival, wins = self.worst_of(best)
        if not wins.games:
            return f"No list dominates. Every battle between {best.label} and {rival} was drawn."
        result = f"{value_text(wins, 'share')} ({interval_text(wins, 'share')}, {games_text(wins.games)})"
        if self.dominant:
            rivals = "every list found for the other side" if best.side else "every other list found"
            return f"List {best.label} dominates: it beats {rivals}. Even against {rival} it wins {result}."
        return f"No list dominates. The strongest, {best.label}, wins only {result} against {rival}."

    def summary(self) -> dict[str, Any]:
        """Return the standings as plain JSON values."""
        return {
            "verdict": self.verdict,
            "headline": self.headline,
            "dominant": self.dominant.label if self.dominant else None,
            "circle": list(self.circle),
            "lists": [
                {
                    "label": each.label,
                    "side": each.side,
                    "figures": dict(each.figures),
                    "points": each.points,
                    "wins": each.wins.as_json(),
                    "strong": each.strong,
                    "best_answer": each.answer,
                    "origin": each.origin or None,
                    "against": {
                        other: wins.as_json() for (label, other), wins in self.results.items() if label == each.label
                    },
                }
                for each in self.lists
            ],
            "kinds": [{"side": one.side, "always": list(one.always), "never": list(one.never)} for one in self.habits],
        }


def standings_of(
    league: League, answer_to: Callable[[ArmyList], ArmyList | None], origins: Mapping[ArmyList, str]
) -> Standings:
    """Read the standings from a league that was played after its lists and their answers were chosen."""
    scenario = league.scenario
    order = sorted(league.lists, key=lambda one: (-_share(league.total(one).estimate()), -league.total(one).merit))
    labels = dict(zip(order, ascii_uppercase, strict=False))
    rates = [league.against_best(camp) for camp in range(len(scenario.camps))]
    lists = tuple(
        RankedList(
            label=labels[one],
            side=scenario.camp_name(one.camp),
            figures=scenario.figures(one.counts),
            points=scenario.camps[one.camp].points(one.counts),
            wins=league.total(one).estimate(),
            strong=rates[one.camp][one] >= max(rates[one.camp].values()) - STRONG_WITHIN,
            answer=labels[answer] if (answer := answer_to(one)) else None,
            origin=origins.get(one, ""),
            army_list=one,
        )
        for one in order
    )
    scores = {(labels[a], labels[b]): league.scores[a, b] for a in order for b in order if (a, b) in league.scores}
    results = {pair: score.estimate() for pair, score in scores.items()}
    # With so many pairs, some would look decided by luck alone if each had only its own 95%.
    confidence = each_of(len(scores) // 2)
    beats = frozenset(
        pair for pair, score in scores.items() if results[pair].value >= BEATS and score.estimate(confidence).low > 0.5
    )
    unbeaten = (
        one
        for one in lists
        if all(pair in beats and wins.value >= DOMINATES for pair, wins in results.items() if pair[0] == one.label)
    )
    habits = tuple(_habits(league, camp, lists) for camp in range(len(scenario.camps)))
    return Standings(lists, results, beats, next(unbeaten, None), _circle(lists, results, beats), habits)


def _share(wins: Estimate) -> float:
    return wins.value if wins.games else 0.5


def _circle(
    lists: Sequence[RankedList], results: Mapping[tuple[str, str], Estimate], beats: frozenset[tuple[str, str]]
) -> tuple[str, ...]:
    """Find the shortest and then clearest circle that has a strong list in it."""

    def closest(circle: list[str]) -> float:
        return min(results[pair].value for pair in zip(circle, [*circle[1:], circle[0]], strict=True))

    strong = {one.label for one in lists if one.strong}
    circles = (each for each in nx.simple_cycles(nx.DiGraph(sorted(beats)), _LONGEST_CIRCLE) if strong & set(each))
    best: list[str] = min(circles, key=lambda each: (len(each), -closest(each), sorted(each)), default=[])
    start = best.index(min(best)) if best else 0
    return (*best[start:], *best[:start])


def _habits(league: League, camp: int, lists: Sequence[RankedList]) -> Habits:
    scenario, rules = league.scenario, league.scenario.camps[camp]
    strong = [one for one in lists if one.strong and one.army_list.camp == camp]
    always, never = {}, []
    for kind in rules.on_offer if len(rules.on_offer) > 1 else ():
        chosen = [one.army_list.counts[kind] - rules.least[kind] for one in strong]
        if all(chosen):
            always[scenario.names[kind]] = min(chosen) * rules.costs[kind] / rules.budget
        elif not any(chosen) and not rules.least[kind]:
            never.append(scenario.names[kind])
    return Habits(scenario.camp_name(camp), always, tuple(never), tuple(one.label for one in strong))
