"""This module searches for better weights: against the default bot first, and then against its own best.

It plays nothing itself. It yields the tables that it wants played and is sent their results, so it is a function of
the design alone, and can rest between any two rounds of tables.
"""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from cmaes import SepCMA
from numpy.typing import NDArray

from workbench.analysis.figures.estimates import each_of, normal_quantile, share
from workbench.analysis.training.result import SeatResult, Training
from workbench.analysis.training.sparring import Played, Sparring
from workbench.analysis.training.syllabus import Role, Syllabus
from workbench.model.made_bots import Lessons
from workbench.model.run_settings import MAX_GAMES

T = TypeVar("T")
Playing = Generator[list[Sparring], list[Played], T]
Steps = NDArray[np.float64]


@dataclass(frozen=True)
class Stage:
    """A `Stage` is a stretch of the search. It ends with a member of the league."""

    #: Its share of the budget, and of the generations.
    part: float
    #: The share of the tables at which learners meet only one another. At the others, default bots have half the seats.
    among_themselves: float


STAGES = (Stage(0.3, 0.0), Stage(0.28, 0.5), Stage(0.28, 0.75))
#: The share of the budget for each member's fresh games, and for the default bot's.
_TRIAL_PART = 0.035
_GENERATIONS, _LEARNERS = 30, 48
_FEWEST_LEARNERS = 8
_PILOT_GAMES = 16
#: A table's games take about this share of a whole budget at most, so that stopping is quick.
_CALL_PART = 1 / 1000
#: What a further step from the usual weight costs, beside the spread of a generation's scores. Without it, luck would
#: carry off the weights that do not matter, and their habits would pass for lessons.
_HOMESICKNESS = 0.04
#: The search ends if no weight has made any difference in so many first generations, as in a game of pure luck.
_IDLE_GENERATIONS = 2
_FARTHEST_STEPS = 6.0
_SEED = 1


class League:
    """A `League` is one search. `effort` scales its budget."""

    def __init__(self, syllabus: Syllabus, effort: float) -> None:
        self._syllabus = syllabus
        self._budget = syllabus.budget * effort
        scale = min(effort, 1.0) ** 0.35
        self._generations = _GENERATIONS * scale
        self._learners = max(round(_LEARNERS * scale), _FEWEST_LEARNERS)
        self._luck = np.random.default_rng(_SEED)
        #: No run reaches these numbers, so no figure is ever measured on a game that the bots have learnt from.
        self._next_game = MAX_GAMES
        self._work_a_game = math.inf
        self._spent = self.games = 0

    @property
    def games_left(self) -> int:
        """This is about how many more games the search will ask for."""
        return round(max(self._budget - self._spent, 0) / self._work_a_game)

    def train(self) -> Playing[Training]:
        """Search, and keep the latest member of the league that beats the default bot on fresh games."""
        return (yield from self._judge((yield from self.search(STAGES))))

    def search(self, stages: Sequence[Stage]) -> Playing[list[list[Lessons]]]:
        """Evolve each role's weights from the default bot's. Return their lessons after each stage, by role."""
        roles, members, telling = self._syllabus.roles, [], []
        yield from self._play([Sparring(self._table({}), _SEED, self._deal(_PILOT_GAMES), _PILOT_GAMES)])
        starts = [np.zeros(len(role.levers)) for role in roles]
        for number, stage in enumerate(stages):
            # Each stage looks widely again, since a weight that made no difference before may do so among better bots.
            searches = [SepCMA(start, 1.0, seed=_SEED + number, population_size=self._learners) for start in starts]
            generations, means = max(round(stage.part * self._generations), 1), []
            for _ in range(generations):
                telling.append((yield from self._breed(searches, stage, stage.part * self._budget / generations)))
                if telling == [False] * _IDLE_GENERATIONS:
                    self._budget = self._spent
                    return []
                means.append([search.mean.copy() for search in searches])
            # The search wanders round its best, so the average of its latest places is nearer than the last.
            starts = [np.mean(own, axis=0) for own in zip(*means[generations // 2 :], strict=True)]
            members.append([_lessons(role, start) for role, start in zip(roles, starts, strict=True)])
        return members

    def _breed(self, searches: Sequence[SepCMA], stage: Stage, work: float) -> Playing[bool]:
        """Play one generation, and say whether any learner fared otherwise than another.

        Tables with learners in the same seats share their luck, and are compared.
        """
        roles = self._syllabus.roles
        learners = [[search.ask() for _ in range(self._learners)] for search in searches]
        tables = self._seatings(stage)
        seated: list[dict[int, tuple[int, int]]] = [{} for _ in tables]
        for number, role in enumerate(roles):
            places = [(table, seat) for table, seats in enumerate(tables) for seat in seats if seat in role.seats]
            order = np.concatenate([self._luck.permutation(self._learners) for _ in places[:: self._learners]])
            for (table, seat), learner in zip(places, order, strict=False):
                seated[table][seat] = number, int(learner)
        lessons = [[_lessons(role, steps) for steps in own] for role, own in zip(roles, learners, strict=True)]
        games = max(round(work / self._work_a_game / len(tables)), 1)
        firsts = {seats: self._deal(games) for seats in dict.fromkeys(tables)}
        taught = [self._table({seat: lessons[role][one] for seat, (role, one) in own.items()}) for own in seated]
        results = yield from self._play(
            [Sparring(own, _SEED, firsts[key], games) for key, own in zip(tables, taught, strict=True)]
        )
        guides = np.array([each.guides.mean(axis=1) for each in results])
        usual = {key: guides[[each == key for each in tables]].mean(axis=0) for key in firsts}
        totals, counts = np.zeros((2, len(roles), self._learners))
        for key, own, guide in zip(tables, seated, guides, strict=True):
            for seat, learner_at in own.items():
                totals[learner_at] += guide[seat] - usual[key][seat]
                counts[learner_at] += 1
        for search, own_learners, scores in zip(searches, learners, totals / np.maximum(counts, 1), strict=True):
            astray = np.array(own_learners) @ np.clip(search.mean, -1, 1)
            costs = _HOMESICKNESS * max(scores.std(), 1e-9) * astray - scores
            search.tell(list(zip(own_learners, map(float, costs), strict=True)))
        return not np.allclose(totals, 0)

    def _seatings(self, stage: Stage) -> list[tuple[int, ...]]:
        """Return the seats that learners take at each table of a generation, so that all seats have equal turns."""
        count = self._syllabus.seats
        rounds = math.ceil(self._learners * len(self._syllabus.roles) / count)
        closed = round(rounds * stage.among_themselves)
        halves = [tuple((first + seat) % count for seat in range(max(count // 2, 1))) for first in range(count)]
        return [tuple(range(count))] * closed * count + halves * (rounds - closed)

    def _judge(self, members: Sequence[Sequence[Lessons]]) -> Playing[Training]:
        count, roles = self._syllabus.seats, self._syllabus.roles
        games = max(round(_TRIAL_PART * self._budget / self._work_a_game / count), 2)
        firsts = [self._deal(games) for _ in range(count)]
        usual_wins, usual_merits = yield from self._try({}, firsts, games)
        passed: list[list[tuple[Lessons, NDArray[np.bool_]]]] = [[] for _ in roles]
        for member in reversed(members):
            wins, merits = yield from self._try(_together(member), firsts, games)
            for role, lessons, own in zip(roles, member, passed, strict=True):
                gains = (merits - usual_merits)[list(role.seats)]
                if gains.mean() > normal_quantile(each_of(len(members))) * gains.std(ddof=1) / math.sqrt(gains.size):
                    own.append((lessons, wins))
        wins = usual_wins.copy()
        for role, own in zip(roles, passed, strict=True):
            if own:
                wins[list(role.seats)] = own[0][1][list(role.seats)]
        ways = tuple(
            _together([own[min(place, len(own) - 1)][0] for own in passed if own])
            for place in range(max(1, *map(len, passed)))
        )
        seats = tuple(map(_seat_result, wins, usual_wins))
        return Training(self.games, ways, _seat_result(wins, usual_wins), seats)

    def _try(
        self, lessons: Lessons, firsts: Sequence[int], games: int
    ) -> Playing[tuple[NDArray[np.bool_], NDArray[np.float64]]]:
        """Seat one bot among default bots, in each seat in turn. Return its wins and its merits, with a row a seat."""
        size = max(round(_CALL_PART * self._syllabus.budget / self._work_a_game), 1)
        calls = [(seat, start) for seat in range(len(firsts)) for start in range(0, games, size)]
        results = yield from self._play(
            [
                Sparring(self._table({seat: lessons}), _SEED, firsts[seat] + start, min(size, games - start))
                for seat, start in calls
            ]
        )
        own = [(each.wins[seat], each.merits[seat]) for (seat, _), each in zip(calls, results, strict=True)]
        wins, merits = (np.concatenate(parts).reshape(len(firsts), games) for parts in zip(*own, strict=True))
        return wins, merits

    def _table(self, learners: dict[int, Lessons]) -> tuple[Lessons, ...]:
        return tuple(learners.get(seat, {}) for seat in range(self._syllabus.seats))

    def _deal(self, games: int) -> int:
        """Return the first of so many games that nobody has played."""
        self._next_game += games
        return self._next_game - games

    def _play(self, tables: list[Sparring]) -> Playing[list[Played]]:
        results = yield tables
        games, work = sum(table.games for table in tables), sum(each.work for each in results)
        self.games, self._spent, self._work_a_game = self.games + games, self._spent + work, work / games
        return results


def _lessons(role: Role, steps: Steps) -> Lessons:
    return role.lessons(np.clip(steps, -_FARTHEST_STEPS, _FARTHEST_STEPS).tolist())


def _together(lessons: Sequence[Lessons]) -> dict[str, float]:
    return {name: weight for each in lessons for name, weight in each.items()}


def _seat_result(wins: NDArray[np.bool_], usual_wins: NDArray[np.bool_]) -> SeatResult:
    return SeatResult(share(int(wins.sum()), wins.size), share(int(usual_wins.sum()), usual_wins.size))
