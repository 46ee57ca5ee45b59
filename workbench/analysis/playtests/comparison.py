"""This module compares people's games with bots' games of the same version and number of players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from workbench.analysis.figures import estimates
from workbench.analysis.figures.estimates import Estimate, Numbers
from workbench.analysis.figures.measures import Median
from workbench.analysis.figures.metrics import KeyFigure, Unit, turn_seconds
from workbench.analysis.figures.sample import Sample
from workbench.analysis.playtests.beyond_luck import Evidence, Values, beyond_luck
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Bots, Order, Runner
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.playtests import BREAK_SECONDS, Playtest
from workbench.model.run_settings import checked_games, other_seed, reseated, seat_count, with_players

Verdict = Literal["agree", "differ", "too few games"]

#: With fewer games than this, nothing is said to differ.
FEWEST_GAMES = 5
#: A length is said to agree only with games enough to have shown a doubling, and a seat's wins a third more or less.
GAMES_TO_AGREE: dict[Unit, int] = {"rounds": 10, "minutes": 10, "share": 30}
MOST_RUNS = 24

_FEWEST_BOT_GAMES = 500
_WEIGHT_OF_ROUNDS, _WEIGHT_OF_MINUTES, _WEIGHT_OF_SEATS = 0.7, 0.2, 0.1


@dataclass(frozen=True)
class FigureBesideBots:
    """A `FigureBesideBots` is one figure in people's games and in the bots', and whether they differ beyond luck."""

    key: str
    label: str
    unit: Unit
    people: Estimate
    bots: Estimate
    verdict: Verdict

    @property
    def games_wanted(self) -> int:
        """This many more games must note the figure before it can be said to agree."""
        return max(0, GAMES_TO_AGREE[self.unit] - self.people.games)


@dataclass(frozen=True)
class PeopleAndBots:
    """`PeopleAndBots` sets playtests beside the bots' games. Games with bots in them count only towards the pace.

    `summary()` is what `workbench playtests --json` prints.
    """

    playtests: tuple[Playtest, ...]
    figures: tuple[FigureBesideBots, ...]
    #: The bots' `rounds`, `minutes` and `winner`, mixed from the runs as the playtests are.
    bots: Results
    seats: tuple[str, ...]
    fun: Estimate
    #: The seconds that people took over a turn. Its `games` is 0 if no game tells.
    pace: Estimate

    def summary(self) -> dict[str, Any]:
        """Return the comparison as plain JSON values."""
        return {
            "design": self.bots.design.name,
            "games": len(self.playtests),
            "games_with_bots": sum(game.bots > 0 for game in self.playtests),
            "seed": self.bots.seed,
            "bots": list(self.bots.bots),
            **blank_to_bots(self.bots.design),
            "figures": {
                one.key: {"people": one.people.as_json(), "bots": one.bots.as_json(), "verdict": one.verdict}
                for one in self.figures
            },
            "fun": self.fun.as_json(),
            "seconds_per_turn": self.bots.seconds_per_turn,
            "measured_seconds_per_turn": self.pace.as_json(),
        }


def people_and_bots(
    runner: Runner,
    played: Sequence[tuple[Design, Playtest]],
    games: int,
    seed: int = 0,
    bots: Bots = None,
    seconds_per_turn: float | None = None,
) -> PeopleAndBots:
    """Have bots play each version and number of players that people played, and compare. There must be a playtest."""
    design, playtests = played[0][0], [game for _, game in played]
    seated, seconds = runner.ready(design, bots), turn_seconds(design, seconds_per_turn)
    unaided = [(version, game) for version, game in played if not game.bots]
    designs, runs = _runs_for(unaided or played)
    orders = [
        Order(
            one,
            max(checked_games(games), _FEWEST_BOT_GAMES),
            other_seed(seed, run),
            reseated(one, seated, seat_count(one)),
        )
        for run, one in enumerate(designs)
    ]
    runner.plan(sum(order.games for order in orders))
    results = list(runner.play_each(orders))
    columns = [_columns(each, seconds) for each in results]
    pooled = _mixed(columns, runs)
    sample = Sample({name: np.rint(values).astype(np.int32) for name, values in pooled.items()}, {}, seated)
    together = Results(design, seed, results[0].metrics, sample, sum(each.seconds for each in results))
    together.seconds_per_turn = seconds
    widest = max(results, key=lambda each: len(each.bots))
    seats = [figure for figure in widest.metrics.every_figure.values() if figure.seat]
    people = [game for _, game in unaided]
    figures = _figures(people, runs[: len(people)], columns, pooled, widest, seats)
    turns_a_round = [float(each["minutes"].sum() / each["rounds"].sum()) * 60 / seconds for each in columns]
    pace = _pace(playtests, [(game, turns_a_round[run]) for game, run in zip(people, runs, strict=False)])
    fun = _mean(_noted([game.fun for game in playtests]))
    return PeopleAndBots(tuple(playtests), figures, together, tuple(seat.seat for seat in seats), fun, pace)


def _runs_for(played: Sequence[tuple[Design, Playtest]]) -> tuple[list[Design], list[int]]:
    """Return the designs that bots must play, and the number of each playtest's among them."""
    as_played = {key: with_players(*key) for key in {(version, game.players) for version, game in played}}
    each_game = [as_played[version, game.players] for version, game in played]
    distinct = {one.fingerprint: one for one in each_game}
    if len(distinct) > MOST_RUNS:
        raise InputError(f"These games are of more than {MOST_RUNS} versions and numbers of players. Choose fewer.")
    return list(distinct.values()), [list(distinct).index(one.fingerprint) for one in each_game]


def _columns(results: Results, seconds: float) -> dict[str, Values]:
    sample, time = results.sample, results.metrics.figure("minutes").measure
    assert isinstance(time, Median)
    columns: dict[str, Numbers] = {
        "rounds": sample["rounds"],
        "minutes": time.count(sample) * seconds / 60,
        "winner": sample["winner"],
        "finished": results.metrics.finished(sample),
    }
    return {name: values.astype(np.float64) for name, values in columns.items()}


def _mixed(columns: Sequence[dict[str, Values]], runs: Sequence[int]) -> dict[str, Values]:
    """Join the runs, each in proportion to the playtests that it stands for."""
    shares = Counter(runs)
    sizes = [len(each["rounds"]) * shares[run] // max(shares.values()) for run, each in enumerate(columns)]
    return {
        name: np.concatenate([each[name][:size] for each, size in zip(columns, sizes, strict=True)])
        for name in columns[0]
    }


def _noted(values: Sequence[float | None]) -> Values:
    return np.array([np.nan if value is None else value for value in values], np.float64)


def _known(values: Values) -> Values:
    return values[~np.isnan(values)]


def _mean(values: Values) -> Estimate:
    return estimates.mean_of_few(_known(values))


def _figures(
    people: Sequence[Playtest],
    runs: Sequence[int],
    columns: Sequence[dict[str, Values]],
    pooled: dict[str, Values],
    results: Results,
    seats: Sequence[KeyFigure],
) -> tuple[FigureBesideBots, ...]:
    rounds, minutes = _noted([game.rounds for game in people]), _noted([game.minutes for game in people])
    winners = _noted([None if game.winning_seat is None else game.winning_seat + 1 for game in people])

    def won(winner: Values, seat: int) -> Values:
        return np.where(winner > 0, winner == seat, np.nan)

    def length(name: str, noted: Values, weight: float) -> Evidence:
        # Lengths are skewed, and a mean of their logarithms shows a change soonest.
        return Evidence(np.log(noted + 0.5), [np.log(each[name] + 0.5) for each in columns], weight)

    evidence = [length("rounds", rounds, _WEIGHT_OF_ROUNDS), length("minutes", minutes, _WEIGHT_OF_MINUTES)]
    evidence += [
        Evidence(won(winners, seat), [won(each["winner"], seat) for each in columns], _WEIGHT_OF_SEATS / len(seats))
        for seat in range(1, len(seats) + 1)
    ]
    longer, slower, *luckier = beyond_luck(evidence, runs)
    # Bots all keep one pace and people do not, so the people's own spread must rule the bots' time out too.
    own = estimates.mean_of_few(_known(evidence[1].people))
    slower &= not own.low <= np.log(pooled["minutes"] + 0.5).mean() <= own.high

    def beside(figure: KeyFigure, theirs: Estimate, bots: Estimate, differs: bool) -> FigureBesideBots:
        verdict: Verdict = "agree" if theirs.games >= GAMES_TO_AGREE[figure.unit] else "too few games"
        verdict = "differ" if differs and theirs.games >= FEWEST_GAMES else verdict
        return FigureBesideBots(figure.key, figure.label, figure.unit, theirs, bots, verdict)

    def share(values: Values) -> Estimate:
        return estimates.share(int(np.nansum(values)), len(_known(values)))

    figure, ended = results.metrics.figure, pooled["finished"] > 0
    bots_mean = estimates.ratio(pooled["rounds"], np.ones(len(ended)))
    return (
        beside(
            figure("rounds"), estimates.median(_known(rounds)), estimates.median_length(pooled["rounds"], ended), longer
        ),
        beside(figure("mean_rounds"), _mean(rounds), bots_mean if ended.all() else bots_mean.cut_off(), longer),
        beside(
            figure("minutes"),
            estimates.median(_known(minutes)),
            estimates.median_length(pooled["minutes"], ended),
            slower,
        ),
        *(
            beside(seat, share(won(winners, number)), share(won(pooled["winner"], number)), differs)
            for number, (seat, differs) in enumerate(zip(seats, luckier, strict=True), 1)
        ),
    )


def _pace(playtests: Sequence[Playtest], with_turns_a_round: Sequence[tuple[Playtest, float]]) -> Estimate:
    """Estimate the seconds a turn, from each game's own mean.

    Where bots played too, only the people's timed turns count. Any other game is taken to have had as many turns a
    round as the bots' games, which count a fight's turns too.
    """
    timed = (
        [turn.seconds for turn in game.turns if not turn.by_bot and turn.seconds <= BREAK_SECONDS] for game in playtests
    )
    paces = [float(np.mean(seconds)) for game, seconds in zip(playtests, timed, strict=True) if seconds and game.bots]
    paces += [
        game.minutes * 60 / (game.rounds * turns) for game, turns in with_turns_a_round if game.minutes and game.rounds
    ]
    return _mean(np.array(paces))
