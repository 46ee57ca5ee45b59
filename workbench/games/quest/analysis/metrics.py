"""This module declares the headline figures and the charts of Handbook Quest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from engine.quest.components import CacheCard, Opponent, PortalCard
from engine.quest.measuring.observer import COLUMNS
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
from workbench.games.quest.analysis.things import (
    goal_figures,
    hero_figures,
    item_tallies,
    met_things,
    thing_figures,
    wins_by_hero,
)
from workbench.games.quest.design.goals import goal_text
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
    "links_followed": "Link followed",
}
#: The line of gems ends where fewer than this share of the games are still running.
_FEWEST_RUNNING = 0.05


def metrics(design: Design) -> Metrics:
    """Declare what is measured and charted in this design's games."""
    play, seats = InPlay(design), design.game.seats(design)
    heroes, goals = hero_figures(play), goal_figures(play)
    sections = (
        _winners(play, seats, heroes, goals),
        _pace(play),
        _handbook(),
        _mechanics(play, len(seats)),
        _cards(play),
        _board(play),
    )
    lacking = _lacking(play) | {key for key, bars in (("wins_by_hero", heroes), ("wins_by_goal", goals)) if not bars}
    shown = (replace(one, charts=tuple(chart for chart in one.charts if chart.key not in lacking)) for one in sections)
    names = (None, *(hero.name for hero in play.quest.heroes))
    return Metrics(
        figures=tuple(figure for figure in _figures(len(seats), play.arena) if figure.key not in lacking),
        sections=tuple(section for section in shown if section.charts),
        unlisted=tuple(chart for section in sections for chart in section.charts if chart.key in lacking),
        finished=_FINISHED,
        wins_key="wins_by_home",
        details=(
            *(replace(one, in_play=len(seats) > 1) for one in seat_figures("home", seats)),
            *heroes.values(),
            *goals.values(),
            *[_secret_buyer_wins(len(seats))] * play.secret,
            *mechanic_figures(_MECHANICS, _mechanics_in(play)),
            *(replace(one, in_play=len(seats) > 1 or one.key == "real_choices") for one in STANDINGS_FIGURES),
        ),
        words={
            "winner": (None, *seats),
            "first": (None, *seats),
            "won_by": (None, *_WAYS_TO_WIN),
            "goal": (None, *map(goal_text, play.quest.goals)),
            **{name: names for name in COLUMNS if name.partition("_")[0] == "hero"},
        },
        things=thing_figures(play),
        summary=lambda sample: {"wins_by_hero": wins_by_hero(play, sample)},
    )


def _lacking(play: InPlay) -> set[str]:
    """Name the headline figures and the charts of the parts that a design does without."""
    has_rivals, can_steal = play.number("game.players") > 1, play.robbery or play.shots
    needs = {
        ("home_gap", "first_player_wins", "wins_by_home", "wins_by_order", "wins_by_bot"): has_rivals,
        ("won_by",): play.handbook,
        ("handbook_changes",): play.handbook and can_steal,
        ("mechanics", "mechanic_counts"): bool(_mechanics_in(play)),
        ("items",): bool(_item_bars(play)),
        ("gems",): play.gems,
        ("cards",): bool(play.cards),
        ("portal_cards",): play.portals,
        ("opponents",): play.opponents,
        ("cells",): bool(_cell_bars(play)),
        ("links",): bool(play.layout.links),
        ("fight",): can_steal or play.arena,
    }
    return {key for keys, is_there in needs.items() if not is_there for key in keys}


def _table_turns(sample: Sample) -> Numbers:
    return sample["turns"] + sample["arena_turns"]


def _turns_due(sample: Sample) -> Numbers:
    return sample["turns"] + sample["skipped_turns"]


def _idle_turns(sample: Sample) -> Numbers:
    return sample["skipped_turns"] + sample["stuck_turns"]


def _won_from(place: int, players: int) -> Share:
    """Measure how often the winner sits this many seats after the hero who started (Q1.2)."""
    return Share(lambda sample: (sample["winner"] - sample["first"]) % players == place, among=_FINISHED)


def _secret_buyer_wins(players: int) -> KeyFigure:
    def buyers(sample: Sample) -> Numbers:
        """Mark by home and game who bought the secret, in the finished games."""
        bought = np.array([sample[f"secrets_bought_{home}"] for home in range(1, players + 1)])
        in_finished: Numbers = np.logical_and(bought, sample["winner"])
        return in_finished

    return KeyFigure(
        "secret_buyer_wins",
        "Wins for a buyer of the secret",
        f"How often a hero who buys the Goose's secret wins. An even share is {100 / players:.3g}%.",
        Mean(
            lambda sample: buyers(sample)[sample["winner"] - 1, np.arange(len(sample))],
            per=lambda sample: buyers(sample).sum(axis=0),
        ),
        "share",
    )


def _figures(players: int, has_arena: bool) -> tuple[KeyFigure, ...]:
    arena = ", arena turns included," if has_arena else ""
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
            f"The turns of a typical game{arena} times the seconds that you allow for a turn.",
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


def _winners(
    play: InPlay, seats: tuple[str, ...], heroes: Mapping[str, KeyFigure], goals: Mapping[str, KeyFigure]
) -> Section:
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
    by_hero = BarChart(
        key="wins_by_hero",
        title="Wins by hero",
        help="Heroes are dealt at random, so each bar counts only the finished games that its hero was in.",
        axis="Share of their games that they won",
        bars=fixed_bars([Bar(hero.name, heroes[hero.id].measure) for hero in play.quest.heroes if heroes]),
        even=1 / players,
        terminal_title="Wins by hero",
    )
    texts = (capitalised(goal_text(goal)) for goal in play.quest.goals)
    by_goal = BarChart(
        key="wins_by_goal",
        title="Wins by goal",
        help="Which way to win ends the game. Bots pursue whichever goal is nearest.",
        axis="Share of the games that were won",
        bars=fixed_bars([Bar(text, figure.measure) for text, figure in zip(texts, goals.values(), strict=False)]),
        terminal_title="Wins by goal",
    )
    text = "Whether every player has the same chance." if players > 1 else "How the game is won."
    return Section("Who wins", text, (by_hero, by_goal, by_home, by_order, wins_by_bot(players)))


def _pace(play: InPlay) -> Section:
    length = histogram(
        "length",
        "Length of games",
        "A long tail on the right means that some evenings drag.",
        "Rounds",
        column("rounds"),
        _FINISHED,
    )
    can_skip = play.knockouts or play.arrests or play.uses("skip")
    reasons = ({"Had to skip": "skipped_turns"} if can_skip else {}) | {"Could not move": "stuck_turns"}
    idle = BarChart(
        key="idle_turns",
        title="Turns with nothing to do",
        help="Turns that a rule or a card made a hero skip, and turns in which the roll allowed no move.",
        axis="Share of all turns",
        bars=fixed_bars([Bar(label, Mean(column(name), per=_turns_due)) for label, name in reasons.items()]),
    )
    return Section("Pace", "How long a game takes, and how much of it is waiting.", (length, idle))


def _handbook() -> Section:
    ways = [
        Bar(way.capitalize(), Share(equals("won_by", code), column("won_by")))
        for code, way in enumerate(_WAYS_TO_WIN, 1)
    ]
    won_by = BarChart(
        key="won_by",
        title="How games are won",
        help="How the winner last got the handbook.",
        axis="Share of the games won with the handbook",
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

    charts = (
        *mechanic_charts(_mechanics_in(play), "game", "all heroes together.", "Games with at least one"),
        BarChart(
            key="items",
            title="Items",
            help="Used means that it shot, a walk needed it, its sentence fired, or it was spent on a ride.",
            axis=AT_LEAST_ONCE,
            bars=fixed_bars(_item_bars(play)),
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
    title = "Mechanics and items" if play.items else "Mechanics"
    return Section(title, "Which parts of the rules the bots meet or find worth using.", charts)


def _mechanics_in(play: InPlay) -> dict[str, str]:
    possible = {
        ("caches_opened", "refills"): play.caches,
        ("purchases", "sales"): play.shop,
        ("secrets_bought",): play.secret,
        ("rides",): play.railway,
        ("portal_trips",): play.portals,
        ("swims",): play.swimming,
        ("shots", "hits"): play.shots,
        ("knockouts",): play.knockouts,
        ("robbery_attempts", "robberies"): play.robbery,
        ("arrest_attempts", "arrests"): play.arrests,
        ("war_king_fights",): play.opponents,
        ("duels",): play.duels,
        ("bets",): play.arena,
        ("links_followed",): bool(play.layout.links),
    }
    return {name: _MECHANICS[name] for names, is_there in possible.items() if is_there for name in names}


def _item_bars(play: InPlay) -> list[Bar]:
    bars = [
        Bar(capitalised(met.name), TallyShare(tally, met.slot), tally.capitalize())
        for met in met_things(play, "items")
        if met.id in play.items and (met.id != "ticket" or play.railway)
        for tally in item_tallies(play, met.thing)
    ]
    return bars + [Bar("Cyclops tear", TallyShare("bought", len(play.quest.items)), "Bought")] * play.shop


def _cell_bars(play: InPlay) -> list[Bar]:
    kinds = (met for met in met_things(play, "cells") if met.thing in play.cell_kinds)
    return [Bar(capitalised(met.name), met.comes_up) for met in kinds if met.thing.does or met.thing.stops]


def _cards(play: InPlay) -> Section:
    quest = play.quest

    def deck(key: str, title: str, help: str, cards: Iterable[CacheCard | PortalCard | Opponent]) -> BarChart:
        bars = [Bar(card.name, TallyShare(key, slot)) for slot, card in enumerate(cards)]
        empty = f"This design has no {title.lower()}."
        return BarChart(key=key, title=title, help=help, axis=AT_LEAST_ONCE, bars=fixed_bars(bars), if_empty=empty)

    charts = (
        deck("cards", "Cache cards", "Cards drawn from the deck when a cache is opened.", quest.cards),
        deck("portal_cards", "Portal cards", "Cards drawn on stepping into a portal.", quest.portal_cards),
        deck("opponents", "Opponents", "Whom heroes meet in the arena.", quest.opponents),
    )
    return Section("Cards", "How much of each deck a group of players sees in one game.", charts)


def _board(play: InPlay) -> Section:
    design, layout, quest = play.design, play.layout, play.quest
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
        BarChart(
            key="cells",
            title="Kinds of cell",
            help="A hero lands on a cell when its sentence fires, or a turn ends there.",
            axis="Share of games in which a hero lands on one",
            bars=fixed_bars(_cell_bars(play)),
        ),
        BarChart(
            key="links",
            title="Links",
            help="Ladders and chutes, in the order of the design's list.",
            axis="Share of games in which a hero takes it",
            bars=fixed_bars([Bar(met.name, met.comes_up) for met in met_things(play, "links")]),
        ),
    )
    return Section("The board", "Which parts of the board are in play.", charts)
