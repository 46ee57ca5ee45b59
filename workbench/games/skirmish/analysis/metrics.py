"""This module declares the headline figures and the charts of Fantasy Skirmish."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.skirmish.components import SIDES, Card, Skirmish
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import Mean, Median, Share, TallyMean, TallyShare, column, equals
from workbench.analysis.figures.metrics import Bar, BarChart, HeatMap, KeyFigure, Metrics, Pace, Section
from workbench.analysis.figures.sample import Sample
from workbench.analysis.figures.standard_metrics import (
    STANDINGS_FIGURES,
    fixed_bars,
    histogram,
    mechanic_charts,
    mechanic_figures,
    seat_figures,
    wins_by_bot,
    wins_by_seat,
)
from workbench.games.skirmish.analysis.differences import seated_like
from workbench.games.skirmish.analysis.thing_figures import thing_figures
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.in_play import InPlay
from workbench.model.design import Design

_PACE = Pace(usual=120, least=10, most=900, step=10)
_ON_POINTS = "on points"
#: A battle on points is truly over. Only when more than this share are is the average length the limit's doing.
_FEW_ON_POINTS = 0.005
_DECIDED = column("winner")
_FINISHED = equals("on_points", 0)
_FIRST_WINS = Share(lambda sample: sample["winner"] == sample["first"], among=_DECIDED)
_SECOND_WINS = Share(lambda sample: sample["winner"] != sample["first"], among=_DECIDED)

_CAUSES = {
    "lost_to_shots": "Hit by a shot",
    "lost_to_heavy_wounds": "Shot wound, unhealed",
    "lost_to_melee": "Beaten in melee",
    "lost_to_medium_wounds": "Melee wound, unhealed",
    "lost_to_magic": "Hit by magic",
    "lost_to_bursts": "Hit by a blast or explosion",
    "lost_to_light_wounds": "Fall, unhealed",
}
_PHASES = {
    f"lost_in_{phase}": phase.capitalize() for phase in ("healing", "magic", "manoeuvre", "melee", "guns", "dinosaurs")
}
_DESTROYERS = {f"destroyed_by_{who}": who.capitalize() for who in ("warriors", "guns", "dinosaurs", "magic", "falls")}
_MECHANICS = {
    "shots": "Shot",
    "melees": "Melee",
    "flights": "Flight from a melee",
    "falls": "Fall from a ledge",
    "wounds": "Wound",
    "recoveries": "Recovery",
    "groups_formed": "Group formed or joined",
    "cards_played": "Magic card played",
    "artifacts_found": "Artifact found",
    "blasts": "Blast",
    "explosions": "Explosion",
    "regains": "Hull regained",
    "arrivals": "Reinforcement",
}


def metrics(design: Design) -> Metrics:
    """Declare what is measured and charted in this design's battles."""
    play, sides = InPlay(design), design.game.seats(design)
    return Metrics(
        figures=_figures(sides),
        sections=(
            _fairness(sides),
            _length(play),
            _losses(play),
            _worth(play),
            _cards(play.skirmish),
            _mechanics(play),
            _table(design),
        ),
        finished=_FINISHED,
        wins_key="wins_by_side",
        # The first side's wins are among the headline figures.
        details=(
            *seat_figures("side", sides)[1:],
            *_goal_figures(play),
            *mechanic_figures(_MECHANICS, _mechanics_in(play)),
            *STANDINGS_FIGURES,
        ),
        words={"winner": (None, *sides), "first": (None, *sides)},
        at_limit=_ON_POINTS,
        few_at_limit=_FEW_ON_POINTS,
        pace=_PACE,
        things=thing_figures(play),
        seated_like=partial(seated_like, design),
    )


def _points_lost(sample: Sample) -> Numbers:
    return sample["points_lost_1"] + sample["points_lost_2"]


def _figures(sides: Sequence[str]) -> tuple[KeyFigure, ...]:
    return (
        KeyFigure(
            "rounds",
            "Typical length",
            "Half of the battles are over by this round (the median). In a round, each side has one turn.",
            Median(column("rounds"), _FINISHED),
            "rounds",
        ),
        KeyFigure(
            "minutes",
            "Time at the table",
            "The turns of a typical battle, times the seconds that you allow for one side's turn.",
            Median(column("turns"), _FINISHED),
            "minutes",
        ),
        KeyFigure(
            "side1_wins",
            f"Wins for {sides[0] if sides else 'the first army'}",
            "Its share of the battles that had a winner, on points too. The other army won the rest.",
            Share(equals("winner", 1), among=_DECIDED),
            "share",
            seat=sides[0] if sides else "",
        ),
        KeyFigure(
            "first_player_wins",
            "Starting side wins",
            "Of the battles that had a winner, the share won by the side that had the first turn. Even is 50%.",
            _FIRST_WINS,
            "share",
        ),
        KeyFigure(
            "on_points",
            "Decided on points",
            "Battles that reached the round limit, where the points left on the table give a winner or a draw.",
            Share(column("on_points")),
            "share",
        ),
        KeyFigure(
            "draws",
            "Draws",
            "Both armies were gone, or they had equal points at the round limit.",
            Share(equals("winner", 0)),
            "share",
        ),
        KeyFigure(
            "mean_rounds",
            "Average length",
            "The mean, which long battles pull up. It shows a small change sooner than the typical length does.",
            Mean(column("rounds"), ended=_FINISHED, tolerated=_FEW_ON_POINTS),
            "rounds",
        ),
        KeyFigure(
            "destroyed_by_warriors",
            "Destroyed by warriors",
            "Of all the points lost, the share that fell to warriors, and not to machines, magic or ledges.",
            Mean(column("destroyed_by_warriors"), per=_points_lost),
            "share",
        ),
    )


def _goal_words(play: InPlay) -> list[str]:
    return [f"{play.skirmish.armies[side].name}: {goal_text(goal)}" for side, goal in play.goals]


def _goal_figures(play: InPlay) -> list[KeyFigure]:
    meaning = "The share of all battles that this goal won."
    return [
        KeyFigure(f"goal{number}_wins", f"Won by {words}", meaning, Share(equals("goal", number)), "share")
        for number, words in enumerate(_goal_words(play), 1)
    ]


def _fairness(sides: Sequence[str]) -> Section:
    by_side = wins_by_seat(
        "wins_by_side", "Wins by side", "Draws are left out. With one bot on both sides, fair armies split them.", sides
    )
    by_order = BarChart(
        key="wins_by_order",
        title="Wins by who starts",
        help="Whether the first turn pays. If one side always starts, this only repeats the wins by side.",
        axis=by_side.axis,
        bars=fixed_bars([Bar("Plays first", _FIRST_WINS), Bar("Plays second", _SECOND_WINS)]),
        even=1 / SIDES,
        terminal_title="Wins by who starts",
    )
    return Section("Who wins", "Whether both armies have the same chance.", (by_side, by_order, wins_by_bot(SIDES)))


def _length(play: InPlay) -> Section:
    def ending(on_points: bool, won: bool) -> Share:
        return Share(
            lambda sample: (sample["on_points"] == on_points) & ((sample["winner"] > 0) == won) & (sample["goal"] == 0)
        )

    length = histogram(
        "length",
        "Length of battles",
        "A long tail on the right means that the last few figures chase each other.",
        "Rounds",
        column("rounds"),
        _FINISHED,
        _ON_POINTS,
    )
    endings = BarChart(
        key="endings",
        title="How battles end",
        help="At the round limit, the side with more points on the table wins.",
        axis="Share of games",
        bars=fixed_bars(
            [
                *(Bar(words, Share(equals("goal", number))) for number, words in enumerate(_goal_words(play), 1)),
                Bar("One army destroyed", ending(on_points=False, won=True)),
                Bar("Won on points", ending(on_points=True, won=True)),
                Bar("Drawn on points", ending(on_points=True, won=False)),
                Bar(
                    "Drawn before the limit" if play.goals else "Both armies destroyed",
                    ending(on_points=False, won=False),
                ),
            ]
        ),
        terminal_title="How battles end" if play.goals else "",
    )
    return Section("Pace", "How long a battle takes, and whether it is fought to the end.", (length, endings))


def _losses(play: InPlay) -> Section:
    sides, has_bursts = [army.name for army in play.skirmish.armies], play.blasts or play.explosions

    def split(key: str, title: str, help: str, columns: Mapping[str, str], terminal_title: str = "") -> BarChart:
        bars = [Bar(label, Mean(column(name), per=_points_lost)) for name, label in columns.items()]
        return BarChart(
            key=key,
            title=title,
            help=help,
            axis="Share of the points lost",
            bars=fixed_bars(bars),
            terminal_title=terminal_title,
        )

    charts = (
        split(
            "losses_by_cause",
            "Losses by cause",
            "What took the figure off the table. A wound from magic is a shot wound.",
            {name: label for name, label in _CAUSES.items() if has_bursts or name != "lost_to_bursts"},
            "Points lost, by cause",
        ),
        split(
            "losses_by_phase",
            "Losses by phase",
            "When the figure left the table. Warriors shoot in the manoeuvre phase, and the wounded die in healing.",
            _PHASES,
        ),
        split(
            "destroyed_by",
            "Who destroys the points",
            "Whoever dealt the last blow or the fatal wound gets all of the figure's points.",
            _DESTROYERS,
            "Points destroyed by",
        ),
        split(
            "losses_by_side",
            "Losses by side",
            "Whose points they were.",
            {f"points_lost_{number}": name for number, name in enumerate(sides, 1)},
        ),
    )
    return Section("Losses", "Both armies together. Each figure counts for its cost.", charts)


def _worth(play: InPlay) -> Section:
    earned, lost = [], []
    for side, army in enumerate(play.skirmish.armies):
        for number, count in sorted(play.counts[side].items()):
            profile, slot = play.skirmish.profiles[number], number * SIDES + side
            earned.append(Bar(profile.name, TallyMean("destroyed", slot, count * profile.cost), army.name))
            lost.append(Bar(profile.name, TallyMean("lost", slot, count), army.name))
    charts = (
        BarChart(
            key="destroyed_per_point",
            title="Points destroyed for each point spent",
            help="At 1, a kind of figure destroys its own cost in an average battle. Far above the rest, it is cheap.",
            axis="Points destroyed for each point spent",
            bars=fixed_bars(earned),
            unit="count",
            side_by_side=False,
        ),
        BarChart(
            key="figures_lost",
            title="Figures lost",
            help="The share of each kind that is gone when the battle ends.",
            axis="Share of the figures fielded",
            bars=fixed_bars(lost),
            side_by_side=False,
        ),
    )
    note = "Only the last blow earns points, so a figure that screens others or wears a hull down is worth more."
    return Section("Figures", note, charts)


def _cards(skirmish: Skirmish) -> Section:
    def effect(deck: str, what: str, cards: Sequence[Card]) -> BarChart:
        bars = [Bar(card.name, TallyShare(f"{deck}_won", slot, f"{deck}_one_sided")) for slot, card in enumerate(cards)]
        return BarChart(
            key=f"{deck}_wins",
            title=f"{what.capitalize()}: wins of the side that alone used one",
            help="Counted in the battles that had a winner, and in which one side used the card and the other did not.",
            axis="Won by that side (a correlation, not a cause)",
            bars=fixed_bars(bars),
            even=1 / SIDES,
            if_empty=f"This design has no {what}.",
        )

    def use(deck: str, what: str, cards: Sequence[Card]) -> BarChart:
        bars = [
            Bar(card.name, TallyMean(f"{deck}_used", slot * SIDES + side), army.name)
            for slot, card in enumerate(cards)
            for side, army in enumerate(skirmish.armies)
        ]
        return BarChart(
            key=f"{deck}_used",
            title=f"{what.capitalize()}: how often used",
            help="A magic card counts when it is played, and an artifact when a figure gets it.",
            axis="Times in an average game",
            bars=fixed_bars(bars),
            unit="count",
            if_empty=f"This design has no {what}.",
        )

    decks = (("magic", "magic cards", skirmish.magic), ("artifacts", "artifacts", skirmish.artifacts))
    note = (
        "These wins are a correlation, not the card's own effect: a side that is ahead lives to draw more, and has "
        "more figures to use a card on. To measure a card, change it and watch the wins by side."
    )
    return Section("Cards", note, tuple(chart(*deck) for chart in (effect, use) for deck in decks))


def _mechanics_in(play: InPlay) -> dict[str, str]:
    possible = {
        "falls": play.falls,
        "groups_formed": play.groups,
        "cards_played": play.magic,
        "artifacts_found": play.artifacts,
        "blasts": play.blasts,
        "explosions": play.explosions,
        "regains": play.regains,
        "arrivals": play.reinforcements,
    }
    return {name: label for name, label in _MECHANICS.items() if possible.get(name, True)}


def _mechanics(play: InPlay) -> Section:
    charts = mechanic_charts(_mechanics_in(play), "battle", "both sides together. Shots leave out magic.")
    return Section("Mechanics", "Which parts of the rules the bots meet or find worth using.", charts)


def _table(design: Design) -> Section:
    table = design.maps[0]
    fallen = HeatMap(
        key="fallen",
        title="Where figures fall",
        help="The cell on which each figure was lost. Darker cells see more.",
        axis="Figures lost there in an average game",
        bars=lambda _: [Bar(str(cell), TallyMean("fallen", number)) for number, cell in enumerate(table.cells())],
        unit="count",
        wide=True,
        maps=(table,),
        legend=design.legend,
        cells=(tuple(range(table.width * table.height)),),
    )
    return Section("The table", "Which parts of the table are fought over.", (fallen,))
