"""This module finds the lists that are worth a place in the table: the strongest, and the best answer to each."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil

from workbench.games.skirmish.armies.answers import GAMES_A_GENERATION, Race
from workbench.games.skirmish.armies.bouts import Referee
from workbench.games.skirmish.armies.league import League, Mix
from workbench.games.skirmish.armies.legal_lists import Counts
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario
from workbench.games.skirmish.armies.worth import Worths

#: Two lists are different ideas if they spend at least this part of their points differently.
DIFFERENT = 0.25
#: A list that is in the table already stands in for a like answer, unless that wins this much more.
_CLEARLY_BETTER = 0.08
_FIELD = 8
_OPENING_LISTS = 3
_KNOWN_LISTS = 8


@dataclass(frozen=True)
class Depth:
    """A `Depth` says how long one search for contenders is."""

    #: Of each race. Less than one is a single generation of fewer lists and games.
    generations: float
    #: The races against the enemy's best mix, and those for the answer to one list, for all camps together.
    improvements: int
    answers: int
    #: The games of each pair in the search's own league, and in the table that is shown.
    league_games: int
    table_games: int

    def times(self, scale: float) -> "Depth":
        """Return a depth that takes about so many times the games."""
        league, table = (2 * ceil(games * scale / 2) for games in (self.league_games, self.table_games))
        return replace(self, generations=self.generations * scale, league_games=league, table_games=table)

    @property
    def games(self) -> int:
        """This is about how many games the search and its table take."""
        races = 2 + self.improvements + self.answers
        pairs = (races + 3) ** 2 // 3, (self.answers + 4) ** 2 // 3
        return (
            round(races * self.generations * GAMES_A_GENERATION)
            + pairs[0] * self.league_games
            + pairs[1] * self.table_games
        )


class Contenders:
    """`Contenders` searches one scenario. `find` gives the lists, and `answer_to` then says which answers which."""

    def __init__(self, referee: Referee, scenario: Scenario, worths: Worths, depth: Depth) -> None:
        self._referee, self._scenario, self._worths, self._depth = referee, scenario, worths, depth
        self._league = League(referee, scenario, depth.league_games)
        self._camps = range(len(scenario.camps))
        self._answers: dict[ArmyList, ArmyList | None] = {}

    def find(self, shown: Iterable[ArmyList], known: Iterable[ArmyList], stage: str) -> list[ArmyList]:
        """Return the lists for the table. Those in `shown` are always among them, and the `known` get a trial."""
        shown, league, runner = list(shown), self._league, self._referee.runner
        runner.stage = f"{stage}the strongest lists"
        known = [*shown, *known]
        league.admit([*shown, *(one for camp in self._camps for one in self._opening(camp, known))])
        for number in range(self._depth.improvements):
            camp = number % len(self._camps)
            league.admit(self._race(camp, league.best_mix(self._scenario.rival(camp)), known)[:1])
        runner.stage = f"{stage}the best answer to each"
        last = None
        # Following each winning answer with its own answer is what uncovers a circle.
        for number in range(self._depth.answers - len(self._camps)):
            target = last or self._strongest_unanswered(number % len(self._camps))
            answer = self._answer(target) if target else None
            wins = target and answer and league.score(answer, target).rate > 0.5
            last = answer if answer and wins and self._is_new(answer, self._answers) else None
        for camp in self._camps:
            best = league.strongest_first(camp)[0]
            if target := self._strongest_unanswered(camp) if best in self._answers else best:
                self._answer(target)
        return self._table(shown)

    def answer_to(self, one: ArmyList, table: Iterable[ArmyList]) -> ArmyList | None:
        """Return the list of the table that did best against this one during the search."""
        rivals = [other for other in table if other in self._league.rivals(one)]
        return max(rivals, key=lambda other: self._league.score(other, one).merit, default=None)

    def _opening(self, camp: int, known: list[ArmyList]) -> list[ArmyList]:
        """Find a few different lists that beat a field of ordinary ones."""
        rival = self._scenario.rival(camp)
        field = [ArmyList(rival, self._scenario.camps[rival].at_random(self._referee.luck)) for _ in range(4 * _FIELD)]
        field.sort(key=lambda one: -self._worths.strength(one.counts))
        tried, chosen = self._race(camp, dict.fromkeys(field[:_FIELD], 1.0), known), list[ArmyList]()
        for one in tried:
            if len(chosen) < _OPENING_LISTS and self._is_new(one, chosen):
                chosen.append(one)
        return chosen if len(chosen) > 1 else tried[:_OPENING_LISTS]

    def _race(self, camp: int, enemy: Mix, known: list[ArmyList], unlike: ArmyList | None = None) -> list[ArmyList]:
        def admits(counts: Counts) -> bool:
            return unlike is None or self._is_new(ArmyList(camp, counts), [unlike])

        leaders = self._league.strongest_first(camp)[:_KNOWN_LISTS] if self._league.lists else []
        start = [one.counts for one in (*leaders, *known) if one.camp == camp]
        return Race(self._referee, self._scenario, self._worths, camp, enemy, admits).run(
            start, self._depth.generations
        )

    def _answer(self, target: ArmyList) -> ArmyList | None:
        """Find the best list against this one that is not just a copy of it."""
        found = self._race(self._scenario.rival(target.camp), {target: 1.0}, [], unlike=target)[:1]
        self._league.admit(found)
        answer = self._answers[target] = next(iter(found), None)
        return answer

    def _strongest_unanswered(self, camp: int) -> ArmyList | None:
        return next((one for one in self._league.strongest_first(camp) if self._is_new(one, self._answers)), None)

    def _is_new(self, one: ArmyList, others: Iterable[ArmyList]) -> bool:
        rules = self._scenario.camps[one.camp]
        return all(
            other.camp != one.camp or rules.difference(one.counts, other.counts) >= DIFFERENT for other in others
        )

    def _table(self, shown: list[ArmyList]) -> list[ArmyList]:
        league, table = self._league, list[ArmyList]()
        for camp in self._camps:
            for one in league.strongest_first(camp):
                is_first = all(other.camp != camp for other in table)
                if is_first or (one in self._answers and self._is_new(one, table)):
                    table.append(one)
        for target in list(table):
            rivals = league.rivals(target)
            for answer in sorted(rivals, key=lambda other: -league.score(other, target).merit)[:1]:
                present = max((league.score(other, target).rate for other in table if other in rivals), default=-1.0)
                ahead = league.score(answer, target).rate - present
                if ahead > _CLEARLY_BETTER or (ahead > 0 and self._is_new(answer, table)):
                    table.append(answer)
        table = list(dict.fromkeys([*table, *shown]))
        return table if len(table) > 1 else league.strongest_first(0)[:2]
