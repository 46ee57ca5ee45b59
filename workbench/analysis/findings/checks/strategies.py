"""This module asks whether one way of playing beats the rest, and how much playing well matters at all."""

from collections.abc import Mapping
from functools import partial

from workbench.analysis.figures.estimates import CONFIDENCE, Estimate
from workbench.analysis.findings.criteria import Criteria
from workbench.analysis.findings.judging import Question, Topic, few_of
from workbench.analysis.findings.results import Evidence, Vital
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.runs.runner import Order
from workbench.model.design import Design
from workbench.model.run_settings import seat_count

#: A style dominates when it wins this part of the games that an even chance would lose: 40% of all with four players.
DOMINANT = 0.2
_OVERWHELMING = 0.6
#: With less skill over luck than this, a game is nearly all luck. Noise is ruled out against `_AMPLE_SKILL`.
LITTLE_SKILL, _AMPLE_SKILL = 0.15, 0.2
#: A game that is over sooner than this can rest on luck, since the loser just plays again.
QUICK_GAME_MINUTES = 30


def challenge(design: Design, bot: str, rivals: str, games: int, seed: int) -> list[Order]:
    """Order games of one bot against rivals in all other seats."""
    return seatings(design, (bot, *[rivals] * (seat_count(design) - 1)), games, seed)


def strategy_topic(pools: Mapping[str, Pool], criteria: Criteria, rivals: str, players: int) -> Topic:
    """Return the topic of a dominant strategy. `pools` has the games of each style's `challenge`."""
    even, against = 1 / players, f"the {rivals} bot" if players == 2 else f"{players - 1} {rivals} bots"
    questions = [
        Question(
            key=f"{style}_wins",
            name=style,
            label=f"Wins for the {style} against {against}",
            estimate=partial(pool.wins_of(style).estimate, pool.sample),
            fair=even,
            limit=even + DOMINANT * (1 - even),
            severe=even + _OVERWHELMING * (1 - even),
            parameters=criteria.style_parameters.get(style, ()),
            example=pool.example(pool.wins_of(style).select),
            example_shows=f"a win for the {style}",
        )
        for style, pool in pools.items()
    ]
    return Topic(
        kind="strategy",
        title="No dominant strategy",
        questions=questions,
        sentence=lambda faults: (
            f"{'A strategy dominates' if len(faults) == 1 else 'Some strategies dominate'}: against {against}, "
            f"{few_of(f'the {one.name} wins {one.evidence.value}' for one in faults)} of games, "
            f"where {100 * even:.3g}% would be even."
        ),
    )


def strongest_and_weakest(pools: Mapping[str, Pool], rivals: str, players: int) -> tuple[str, str]:
    """Name the styles that won most and least. The rivals' own style counts as winning an even share."""
    shares = {style: pool.wins_of(style).estimate(pool.sample) for style, pool in pools.items()}
    wins = {rivals: 1 / players} | {style: share.value for style, share in shares.items() if share.games}
    ranked = sorted((rivals, *pools), key=lambda style: wins.get(style, 0.0))
    return ranked[-1], ranked[0]


def skill(
    pool: Pool, better: str, worse: str, players: int, key: str = "skill", label: str = "Skill over luck"
) -> Vital:
    """Estimate how much skill counts over luck.

    If this share of the games went to the better player for sure, and the rest by lot, the wins would be the same.

    `pool` must be other games than those by which the two were chosen, or their luck would pass for skill.
    """
    estimate = _skill(pool, better, players, CONFIDENCE)
    verdict = " This is nearly all luck." if estimate.high < LITTLE_SKILL else ""
    return Vital(
        Evidence(key, label, estimate, "share"),
        f"How much the {better} outplays the {worse}: 0% is pure luck, and 100% is winning every game.{verdict}",
    )


def _skill(pool: Pool, better: str, players: int, confidence: float) -> Estimate:
    wins, even = pool.wins_of(better).estimate(pool.sample, confidence), 1 / players
    value, low, high = (max((share - even) / (1 - even), 0.0) for share in (wins.value, wins.low, wins.high))
    return Estimate(value, low, high, wins.games)


def is_quick(main: Pool, seconds_per_turn: float) -> bool:
    """Tell whether the typical game of the main run is too short for its luck to be a fault."""
    turns = main.runs[0].metrics.figure("minutes").measure.estimate(main.sample).value
    return turns * seconds_per_turn < 60 * QUICK_GAME_MINUTES


def luck_topic(pool: Pool, better: str, worse: str, players: int) -> Topic:
    """Return the topic of a game that is nearly all luck, from the same games as `skill`."""
    question = Question(
        key="skill",
        label="Skill over luck",
        estimate=partial(_skill, pool, better, players),
        fair=_AMPLE_SKILL,
        limit=LITTLE_SKILL,
        severe=-LITTLE_SKILL,
    )
    wins = Evidence("", "", pool.wins_of(better).estimate(pool.sample), "share")
    return Topic(
        kind="luck",
        title="Skill counts",
        questions=[question],
        sentence=lambda _: (
            f"The game is nearly all luck: against the weakest way of playing (the {worse}), the strongest "
            f"(the {better}) wins {wins.value} of games, where {100 / players:.3g}% would be even."
        ),
    )
