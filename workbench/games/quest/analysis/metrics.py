"""This module declares the headline figures and the charts of Handbook Quest."""

from collections.abc import Iterable

import numpy as np

from engine.quest.components import CacheCard, Opponent, PortalCard, Quest
from engine.quest.layout import Layout
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import Gap, Mean, Median, Share, TallyMean, TallyShare, column, equals
from workbench.analysis.figures.metrics import Bar, BarChart, HeatMap, KeyFigure, LineChart, Metrics, Section
from workbench.analysis.figures.sample import Sample
from workbench.analysis.figures.standard_metrics import (
    AT_LEAST_ONCE,
    STANDINGS_FIGURES,
    fixed_bars,
    histogram,
    mechanic_charts,
    mechanic_figures,
    seat_figures,
    wins_by_bot,
    wins_by_seat,
)
from workbench.games.quest.design.in_play import InPlay
from workbench.model.design import Design
from workbench.model.wording import capitalised

_FINISHED = column("winner")
_WAYS_TO_WIN = ("found in a cache", "bought the secret", "robbed", "shot")
_PLACES_IN_ORDER = ("Plays first", "Plays second", "Plays third", "Plays fourth", "Plays fifth", "Plays sixth")
_MECHANICS = {
    "caches_opened": "Cache opened",
    "refills": "Caches refilled",
    "purchases": "Purchase",
    "sales": "Sale",
    "secrets_bought": "Goose's secret bought",
    "rides": "Train ride",
    "portal_trips": "Portal trip",
    "swims": "Swim",
    "shots": "Shot",
    "hits": "Hit",
    "knockouts": "Knockout",
    "robbery_attempts": "Robbery tried",
    "robberies": "Robbery",
    "arrest_attempts": "Arrest tried",
    "arrests": "Arrest",
    "war_king_fights": "War King fight",
    "duels": "Duel",
    "bets": "Bet",
}
#: The line of gems ends where fewer than this share of the games are still running.
_FEWEST_RUNNING = 0.05


def metrics(design: Design) -> Metrics:
    """Declare what is measured and charted in this design's games."""
    play, seats = InPlay(design), design.game.seats(design)
    return Metrics(
        figures=_figures(len(seats)),
        sections=(
            _fairness(seats),
            _pace(),
            _handbook(),
            _mechanics(play, len(seats)),
            _cards(play.quest),
            _board(design, play.layout),
        ),
        finished=_FINISHED,
        wins_key="wins_by_home",
        details=(*seat_figures("home", seats), *mechanic_figures(_MECHANICS), *STANDINGS_FIGURES),
        words={"winner": (None, *seats), "first": (None, *seats), "won_by": (None, *_WAYS_TO_WIN)},
    )


def _table_turns(sample: Sample) -> Numbers:
    return sample["turns"] + sample["arena_turns"]


def _turns_due(sample: Sample) -> Numbers:
    return sample["turns"] + sample["skipped_turns"]


def _idle_turns(sample: Sample) -> Numbers:
    return sample["skipped_turns"] + sample["stuck_turns"]


def _won_from(place: int, players: int) -> Share:
    """Measure how often the winner sits this many seats after the hero who started (Q1.2)."""
    return Share(lambda sample: (sample["winner"] - sample["first"]) % players == place, among=_FINISHED)


def _figures(players: int) -> tuple[KeyFigure, ...]:
    return (
        KeyFigure(
            "rounds",
            "Typical length",
            "Half of the games are over by this round (the median).",
            Median(column("rounds"), _FINISHED),
            "rounds",
        ),
        KeyFigure(
            "minutes",
            "Time at the table",
            "The turns of a typical game, arena turns included, times the seconds that you allow for a turn.",
            Median(_table_turns, _FINISHED),
            "minutes",
        ),
        KeyFigure(
            "mean_rounds",
            "Average length",
            "The mean, which long games pull up. It shows a small change sooner than the typical length does.",
            Mean(column("rounds"), ended=_FINISHED),
            "rounds",
        ),
        KeyFigure(
            "unfinished",
            "Unfinished games",
            "Games that nobody had won at the round limit.",
            Share(equals("winner", 0)),
            "share",
        ),
        KeyFigure(
            "home_gap",
            "Best home's lead",
            "The best home's share of wins minus the worst's. If the interval starts at 0, the gap may be all luck.",
            Gap(column("winner"), players),
            "gap",
        ),
        KeyFigure(
            "first_player_wins",
            "First player wins",
            f"The share of finished games won by the hero who starts. An even share is {100 / players:.3g}%.",
            _won_from(0, players),
            "share",
        ),
        KeyFigure(
            "handbook_changes",
            "Handbook thefts a game",
            "How often one hero takes the handbook from another, by robbery or a knockout.",
            Mean(column("handbook_changes")),
            "count",
        ),
        KeyFigure(
            "idle_turns",
            "Idle turns",
            "The share of turns that a player had to skip, or in which they rolled and could not move.",
            Mean(_idle_turns, per=_turns_due),
            "share",
        ),
    )


def _fairness(seats: tuple[str, ...]) -> Section:
    players = len(seats)
    by_order = BarChart(
        key="wins_by_order",
        title="Wins by turn order",
        help="Whether it pays to play early. If one home always starts, this only repeats the wins by home.",
        axis="Share of the games that were won",
        bars=fixed_bars([Bar(_PLACES_IN_ORDER[place], _won_from(place, players)) for place in range(players)]),
        even=1 / players,
        terminal_title="Wins by turn order",
    )
    by_home = wins_by_seat(
        "wins_by_home", "Wins by home", "With the same bot everywhere, a fair board gives each an even share.", seats
    )
    return Section("Who wins", "Whether every player has the same chance.", (by_home, by_order, wins_by_bot(players)))


def _pace() -> Section:
    length = histogram(
        "length",
        "Length of games",
        "A long tail on the right means that some evenings drag.",
        "Rounds",
        column("rounds"),
        _FINISHED,
    )
    reasons = {"Had to skip": "skipped_turns", "Could not move": "stuck_turns"}
    idle = BarChart(
        key="idle_turns",
        title="Turns with nothing to do",
        help="Turns skipped after a knockout, an arrest or a card, and turns in which the roll allowed no move.",
        axis="Share of all turns",
        bars=fixed_bars([Bar(label, Mean(column(name), per=_turns_due)) for label, name in reasons.items()]),
    )
    return Section("Pace", "How long a game takes, and how much of it is waiting.", (length, idle))


def _handbook() -> Section:
    ways = [Bar(way.capitalize(), Share(equals("won_by", code), _FINISHED)) for code, way in enumerate(_WAYS_TO_WIN, 1)]
    won_by = BarChart(
        key="won_by",
        title="How games are won",
        help="How the winner last got the handbook.",
        axis="Share of the games that were won",
        bars=fixed_bars(ways),
        terminal_title="How the winner got the handbook",
    )
    changes = histogram(
        "handbook_changes",
        "How often the handbook changes hands",
        "At 0, nobody took it from another hero.",
        "Times taken from another hero",
        column("handbook_changes"),
    )
    return Section("The handbook", "Whether the race home is a contest or a formality.", (won_by, changes))


def _mechanics(play: InPlay, players: int) -> Section:
    def gems(sample: Sample) -> list[Bar]:
        rounds = np.flatnonzero(sample.tallies["gems"][:, 2] >= _FEWEST_RUNNING * len(sample)).tolist()
        return [
            Bar(str(number), TallyMean("gems", number, players, touched_only=True, certain=number == 0))
            for number in rounds
        ]

    possible = {
        "rides": play.railway,
        "portal_trips": play.portals,
        "swims": play.swimming,
        "war_king_fights": play.opponents,
        "duels": play.duels,
        "bets": play.arena,
    }
    in_play = {name: label for name, label in _MECHANICS.items() if possible.get(name, True)}
    charts = (
        *mechanic_charts(in_play, "game", "all heroes together.", "Games with at least one"),
        BarChart(
            key="items",
            title="Items",
            help="Used means that a weapon was fired, a walk needed the elephant or canoe, or a ticket was spent.",
            axis=AT_LEAST_ONCE,
            bars=fixed_bars(_item_bars(play.quest)),
        ),
        LineChart(
            key="gems",
            title="Gems over time",
            help="A hero's gems after each round in the games still running, until 95% of the games are over.",
            axis="Gems of a hero in a game still running",
            across="Round",
            bars=gems,
            unit="count",
        ),
    )
    return Section("Mechanics and items", "Which parts of the rules the bots meet or find worth using.", charts)


def _item_bars(quest: Quest) -> list[Bar]:
    bars = []
    for slot, item in enumerate(quest.items):
        bonuses = item.bonuses
        applies = {
            "bought": item.price is not None and item.id != "crown",
            "found": item.id != "handbook",
            "used": bonuses.range or bonuses.may_add or bonuses.crosses or item.does or item.id == "ticket",
        }
        bars += [
            Bar(capitalised(item.name), TallyShare(key, slot), key.capitalize()) for key in applies if applies[key]
        ]
    return [*bars, Bar("Cyclops tear", TallyShare("bought", len(quest.items)), "Bought")]


def _cards(quest: Quest) -> Section:
    def deck(key: str, title: str, help: str, cards: Iterable[CacheCard | PortalCard | Opponent]) -> BarChart:
        bars = [Bar(card.name, TallyShare(key, slot)) for slot, card in enumerate(cards)]
        empty = f"This design has no {title.lower()}."
        return BarChart(key=key, title=title, help=help, axis=AT_LEAST_ONCE, bars=fixed_bars(bars), if_empty=empty)

    charts = (
        deck("cards", "Cache cards", "Cards drawn from the deck when a cache is opened.", quest.cards),
        deck("portal_cards", "Portal cards", "Cards drawn on stepping into a portal.", quest.portal_cards),
        deck("opponents", "Opponents", "Whom the War King sends into the arena.", quest.opponents),
    )
    return Section("Cards", "How much of each deck a group of players sees in one game.", charts)


def _board(design: Design, layout: Layout) -> Section:
    quest = layout.quest
    spots = {spot: index for index, spot in enumerate(dict.fromkeys(layout.spots[: layout.arena_start]))}
    cells = tuple(tuple(spots[layout.spots[layout.numbers[cell]]] for cell in grid.cells()) for grid in quest.maps)
    names = [layout.name(spot) for spot in spots]

    def heat(tally: str, title: str, help: str, axis: str) -> HeatMap:
        return HeatMap(
            key=tally,
            title=title,
            help=help,
            axis=axis,
            bars=lambda _: [Bar(name, TallyMean(tally, spot)) for name, spot in zip(names, spots, strict=True)],
            unit="count",
            wide=True,
            maps=quest.maps,
            legend=design.legend,
            cells=cells,
        )

    charts = (
        heat(
            "stand",
            "Where heroes stand",
            "Darker cells see more turns end; clear ones are hardly used.",
            "Turns ended there in an average game",
        ),
        heat(
            "fight",
            "Where heroes fight",
            "Where shots, robberies, arrests and arena fights begin.",
            "Attacks and fights begun there in an average game",
        ),
    )
    return Section("The board", "Which parts of the board are in play.", charts)
