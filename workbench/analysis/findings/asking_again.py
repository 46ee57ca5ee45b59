"""This module asks the findings' questions again: of a changed design, of other bots, or on fresh luck."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from workbench.analysis.findings.checks.exact import exact_topics
from workbench.analysis.findings.checks.exploits import exploit_topic
from workbench.analysis.findings.checks.main_run_topics import main_topics
from workbench.analysis.findings.checks.prices import price_orders, price_topics
from workbench.analysis.findings.checks.strategies import challenge, is_quick, luck_topic, strategy_topic
from workbench.analysis.findings.criteria import Criteria, criteria_of
from workbench.analysis.findings.judging import Question, Topic
from workbench.analysis.findings.results import Finding, Findings
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.findings.stages import EXACT, EXPLOITS, MAIN, PRICES, SKILL, STRATEGIES, STREAMS, stage_of
from workbench.analysis.probes.declarations import Probe, probes_of
from workbench.analysis.probes.probing import judge_probes, probe_orders
from workbench.analysis.runs.runner import Order, Runner
from workbench.model.design import Design
from workbench.model.run_settings import other_seed


@dataclass(frozen=True)
class Answers:
    """`Answers` holds the topics that an `Inquiry` asked of one design."""

    topics: tuple[Topic, ...]
    #: The games of the main run, if it was played.
    main: Pool | None

    @property
    def questions(self) -> dict[str, Question]:
        """These are the questions of all the topics, by key."""
        return {one.key: one for topic in self.topics for one in topic.questions}


@dataclass(frozen=True, kw_only=True)
class Inquiry:
    """An `Inquiry` says which stages of the findings to play, and with which bots. It can be put to any design."""

    #: The games of each stage to play: of the main run, and for each style, priced figure or probe.
    games: Mapping[str, int]
    bots: tuple[str, ...]
    #: The bot that the styles and the tricks are up against.
    rivals: str
    seconds_per_turn: float
    #: The better player and the worse one in the match of skill, if there is one.
    contestants: tuple[str, ...] = ()
    #: The keys of the styles' and probes' questions to ask, or None for all.
    keys: frozenset[str] | None = None

    def cost(self, design: Design) -> int:
        """Count the games that `ask` plays, for the caller to plan."""
        groups = self._orders(design, criteria_of(design), 0).values()
        return sum(order.games for group in groups for orders in group for order in orders)

    def ask(self, design: Design, runner: Runner, seed: int) -> Answers:
        """Play the games, which were already planned, and return the topics with their estimates."""
        criteria, seats = criteria_of(design), design.game.seats(design)
        orders = self._orders(design, criteria, seed)
        pools = {stage: [Pool.play(one, runner) for one in group] for stage, group in orders.items()}
        main, topics = next(iter(pools[MAIN]), None), list[Topic]()
        if EXACT in self.games:
            topics += exact_topics(criteria)
        if main:
            topics += main_topics(design, main, criteria, self.seconds_per_turn)
        if main and pools[PRICES]:
            topics += price_topics(main, pools[PRICES], criteria, seats)
        if styles := dict(zip(self._styles(criteria), pools[STRATEGIES], strict=True)):
            topics.append(strategy_topic(styles, criteria, self.rivals, len(seats)))
        if pools[SKILL] and not (main and is_quick(main, self.seconds_per_turn)):
            topics.append(luck_topic(pools[SKILL][0], self.contestants[0], self.contestants[1], len(seats)))
        for pool in pools[EXPLOITS]:
            topics += map(exploit_topic, judge_probes(list(self._probes(design)), pool.runs, self.games[EXPLOITS]))
        return Answers(tuple(topics), main)

    def _orders(self, design: Design, criteria: Criteria, seed: int) -> dict[str, list[list[Order]]]:
        def trial(stage: str) -> tuple[int, int]:
            return self.games[stage], other_seed(seed, STREAMS[stage])

        probes, pair = list(self._probes(design)), self.contestants if SKILL in self.games else ()
        return {
            MAIN: [seatings(design, self.bots, *trial(MAIN))] if MAIN in self.games else [],
            PRICES: price_orders(criteria, self.bots, *trial(PRICES)) if PRICES in self.games else [],
            STRATEGIES: [challenge(design, one, self.rivals, *trial(STRATEGIES)) for one in self._styles(criteria)],
            SKILL: [challenge(design, pair[0], pair[1], *trial(SKILL))] if pair else [],
            EXPLOITS: [probe_orders(design, probes, *trial(EXPLOITS))] if probes else [],
        }

    def _wants(self, stage: str, key: str) -> bool:
        return stage in self.games and (self.keys is None or key in self.keys)

    def _styles(self, criteria: Criteria) -> list[str]:
        return [style for style in criteria.styles if self._wants(STRATEGIES, f"{style}_wins")]

    def _probes(self, design: Design) -> Iterator[Probe]:
        """Yield the probes, with the rivals in each seat that the usual bot has both with the trick and without."""
        usual = design.game.default_bot

        def against_rivals(bots: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
            return tuple(self.rivals if bot == same == usual else bot for bot, same in zip(bots, other, strict=True))

        for probe in probes_of(design) if EXPLOITS in self.games else ():
            if self._wants(EXPLOITS, probe.key):
                tables = (
                    replace(
                        one, bots=against_rivals(one.bots, one.control), control=against_rivals(one.control, one.bots)
                    )
                    for one in probe.seatings
                )
                yield replace(probe, seatings=tuple(tables))


def inquiry_into(found: Findings, about: Sequence[Finding], games: int, better: str | None = None) -> Inquiry:
    """Return the inquiry that asks some findings' questions on `games` games, or a third as many for each price.

    A `better` bot takes every seat, the rivals' place, and that of the stronger player in the match of skill.
    """
    sizes = dict.fromkeys(map(stage_of, about), games)
    if PRICES in sizes:
        sizes |= {MAIN: games, PRICES: max(games // 3, 1)}
    return Inquiry(
        games=sizes,
        bots=(better,) * len(found.bots) if better else found.bots,
        rivals=better or found.design.game.default_bot,
        seconds_per_turn=found.seconds_per_turn,
        contestants=(better, found.contestants[1]) if better and found.contestants else found.contestants,
        keys=frozenset(evidence.key for one in about for evidence in one.evidence),
    )
