"""This module has the figures and charts that suit any game, for a game to put in its `Metrics`."""

from collections.abc import Callable, Collection, Mapping, Sequence

import numpy as np

from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import Mean, PerGame, Share, column, equals
from workbench.analysis.figures.metrics import Bar, BarChart, Histogram, KeyFigure
from workbench.analysis.figures.sample import Sample

AT_LEAST_ONCE = "Share of games with at least one"
_MOST_BINS = 24
_BIN_WIDTHS = [base * 10**power for power in range(10) for base in (1, 2, 5)]
_WINS = "Share of the games that were won"


def seat_figures(word: str, seats: Sequence[str]) -> list[KeyFigure]:
    """Declare each seat's share of the wins.

    Their keys run `home1_wins`, `home2_wins` and so on, if the game's word for a seat is "home".
    """
    return [
        KeyFigure(
            f"{word}{seat}_wins",
            f"Wins for {name}",
            "Its share of the games that had a winner.",
            Share(equals("winner", seat), among=column("winner")),
            "share",
            seat=name,
        )
        for seat, name in enumerate(seats, 1)
    ]


def mechanic_figures(mechanics: Mapping[str, str], in_play: Collection[str] | None = None) -> list[KeyFigure]:
    """Declare the share of games with each mechanic, such as `with_rides`, from its column and its label."""
    return [
        KeyFigure(
            f"with_{name}",
            f"Games with: {label}",
            "The share with at least one.",
            Share(column(name)),
            "share",
            in_play=in_play is None or name in in_play,
        )
        for name, label in mechanics.items()
    ]


def _goes_on_to_win(seat_column: str) -> Share:
    return Share(
        lambda sample: sample["winner"] == sample[seat_column],
        among=lambda sample: (sample[seat_column] > 0) & (sample["winner"] > 0),
    )


#: These figures come from the columns of `engine.common.standings`.
STANDINGS_FIGURES = (
    KeyFigure(
        "lead_changes",
        "Lead changes a game",
        "How often a clear lead passes to another player.",
        Mean(column("lead_changes")),
        "count",
    ),
    KeyFigure(
        "comebacks",
        "Comebacks",
        "How often a player who is clearly last at half-time wins after all.",
        _goes_on_to_win("half_trailer"),
        "share",
    ),
    KeyFigure(
        "early_leader_wins",
        "Early leader wins",
        "How often a player who clearly leads a third of the way through goes on to win.",
        _goes_on_to_win("early_leader"),
        "share",
    ),
    KeyFigure(
        "late_leader_wins",
        "Late leader wins",
        "How often the player who is ahead four fifths of the way through, however narrowly, goes on to win.",
        _goes_on_to_win("late_leader"),
        "share",
    ),
    KeyFigure(
        "longest_wait",
        "Longest wait",
        "The longest that anyone waits for their next turn, in an average game.",
        Mean(column("longest_wait")),
        "minutes",
    ),
    KeyFigure(
        "real_choices",
        "Real choices a turn",
        "Decisions whose options differ in a way that a player would care about.",
        Mean(column("real_choices"), per=column("turns")),
        "count",
    ),
)


def fixed_bars(bars: Sequence[Bar]) -> Callable[[Sample], Sequence[Bar]]:
    """Return a chart's `bars` function for bars that are the same whatever the games bring."""
    return lambda _: bars


def wins_by_seat(key: str, title: str, help: str, seats: Sequence[str]) -> BarChart:
    """Declare the chart of each seat's share of the games that had a winner."""
    bars = [Bar(name, Share(equals("winner", seat), among=column("winner"))) for seat, name in enumerate(seats, 1)]
    return BarChart(
        key=key, title=title, help=help, axis=_WINS, bars=fixed_bars(bars), even=1 / len(seats), terminal_title=title
    )


def wins_by_bot(seats: int) -> BarChart:
    """Declare the chart of each bot's wins for a seat that it plays. It is empty if all seats have one bot."""

    def won_by(bot: str) -> PerGame:
        return lambda sample: np.array([False, *(name == bot for name in sample.bots)])[sample["winner"]]

    def bars(sample: Sample) -> list[Bar]:
        counts = {bot: sample.bots.count(bot) for bot in sample.bots}
        return [
            Bar(bot if count == 1 else f"{bot} (each of {count})", Share(won_by(bot), column("winner"), seats=count))
            for bot, count in counts.items()
            if count < seats
        ]

    return BarChart(
        key="wins_by_bot",
        title="Wins by bot, in these seats",
        help="Wins for each seat that a bot plays. To judge a bot apart from its seat, see the strategies in Findings.",
        axis=_WINS,
        bars=bars,
        even=1 / seats,
        terminal_title="Wins by bot, for each seat",
        if_empty="Every seat has the same bot. Choose different bots to compare them.",
    )


def mechanic_charts(
    mechanics: Mapping[str, str], game: str, counted_for: str, terminal_title: str = ""
) -> tuple[BarChart, ...]:
    """Declare two charts: in how many games each mechanic comes up, and how often in a game.

    `mechanics` has a label for each column. `game` is what one game is called, such as "battle".
    """

    def each(measure: type[Share] | type[Mean]) -> Callable[[Sample], Sequence[Bar]]:
        return fixed_bars([Bar(label, measure(column(name))) for name, label in mechanics.items()])

    return (
        BarChart(
            key="mechanics",
            title="Mechanics that come into play",
            help="A rule that hardly ever comes up still has to be learnt. One that is out of play is not listed.",
            axis=AT_LEAST_ONCE,
            bars=each(Share),
            terminal_title=terminal_title,
        ),
        BarChart(
            key="mechanic_counts",
            title=f"How often in a {game}",
            help=f"The same mechanics, counted for {counted_for}",
            axis="Times in an average game",
            bars=each(Mean),
            unit="count",
        ),
    )


def histogram(
    key: str,
    title: str,
    help: str,
    across: str,
    count: PerGame,
    finished: PerGame | None = None,
    at_limit: str = "unfinished",
    covering: Sequence[int] = (),
) -> Histogram:
    """Declare a chart of how a count is spread over the games.

    With `finished`, the other games get a bar called `at_limit`. The scale also reaches the counts in `covering`.
    """

    def between(low: int, high: int) -> Share:
        def happened(sample: Sample) -> Numbers:
            counts = count(sample)
            inside: Numbers = (counts >= low) & (counts <= high)
            return inside & finished(sample).astype(np.bool_) if finished else inside

        return Share(happened)

    def bars(sample: Sample) -> list[Bar]:
        counts = count(sample)[finished(sample).astype(np.bool_)] if finished else count(sample)
        found = [Bar(label, between(low, high)) for label, low, high in _bins(counts, covering)]
        if finished:
            found.append(Bar(at_limit, Share(lambda sample: finished(sample) == 0), series="at the round limit"))
        return found

    return Histogram(key=key, title=title, help=help, axis="Share of games", across=across, bars=bars)


def _bins(counts: Numbers, covering: Sequence[int]) -> list[tuple[str, int, int]]:
    """Choose bins of a round width.

    The last half percent of the games share one, so that a freak does not squash the rest.
    """
    if not len(counts):
        return []
    least, usual, most = int(counts.min()), int(np.quantile(counts, 0.995, method="higher")), int(counts.max())
    least, usual = min([least, *covering]), max([usual, *covering])
    width = next(width for width in _BIN_WIDTHS if usual // width - least // width < _MOST_BINS)
    bins = [
        (f"{low}–{low + width - 1}" if width > 1 else str(low), low, low + width - 1)
        for low in range(least // width * width, usual + 1, width)
    ]
    rest = bins[-1][2] + 1
    return [*bins, (f"{rest}+", rest, most)] if most >= rest else bins
