"""This module plays the games that the checks need, stage by stage, and gathers what they show."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from workbench.analysis.figures.measures import Median, column
from workbench.analysis.figures.metrics import turn_seconds
from workbench.analysis.findings.better_play import recheck
from workbench.analysis.findings.checks.exact import exact_topics
from workbench.analysis.findings.checks.exploits import exploit_verdicts
from workbench.analysis.findings.checks.main_run_topics import main_topics, main_vitals
from workbench.analysis.findings.checks.prices import price_orders, price_topics
from workbench.analysis.findings.checks.stall_causes import with_its_cause
from workbench.analysis.findings.checks.strategies import (
    challenge,
    is_quick,
    luck_topic,
    skill,
    strategy_topic,
    strongest_and_weakest,
)
from workbench.analysis.findings.confirming import confirm
from workbench.analysis.findings.criteria import criteria_of
from workbench.analysis.findings.judging import Topic, Verdicts, judge
from workbench.analysis.findings.results import Findings
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.findings.stages import EXPLOITS, MAIN, PRICES, SKILL, STRATEGIES, STREAMS, usual_games
from workbench.analysis.probes.declarations import probes_of
from workbench.analysis.probes.probing import probe_with
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Order, Runner
from workbench.analysis.training.policy import is_worth_training
from workbench.model.design import Design
from workbench.model.run_settings import checked_games, checked_seed, other_seed, seat_bots


def find(
    design: Design,
    runner: Runner,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    look_ahead: bool = False,
    seconds_per_turn: float | None = None,
    train: bool | None = False,
) -> Findings:
    """Run every check on a design. Each stage's findings go to `runner.so_far`, and cancelling keeps them.

    Trained bots then confirm them if `train` is true, or is None and there are enough games.
    """
    search = _FindingsSearch(design, runner, games, seed, bots, seconds_per_turn)
    with suppress(CancelledWorkError):
        search.run()
    found = search.found
    if found.complete and is_worth_training(design, found.games, train):
        found = confirm(found, runner)
    return recheck(found, runner) if look_ahead and found.complete else found


class _FindingsSearch:
    def __init__(
        self, design: Design, runner: Runner, games: int | None, seed: int, bots: Bots, seconds_per_turn: float | None
    ) -> None:
        design.require_playable()
        self.design, self.runner, self.criteria = design, runner, criteria_of(design)
        self.seats, self.probes = design.game.seats(design), len(probes_of(design))
        self.games = checked_games(self.criteria.games if games is None else games)
        has_styles = bool(self.criteria.styles)
        stages = {MAIN: True, STRATEGIES: has_styles, PRICES: self.criteria.priced, EXPLOITS: True, SKILL: has_styles}
        self.found = Findings(
            design=design,
            seed=checked_seed(seed),
            bots=seat_bots(design, bots),
            games=0,
            seconds_per_turn=turn_seconds(design, seconds_per_turn),
            unchecked=tuple(stage for stage, is_needed in stages.items() if is_needed),
        )

    def run(self) -> None:
        # Trained bots learn this design, and not each variant that a check plays.
        self.found = replace(self.found, bots=self.runner.ready(self.design, self.found.bots))
        design, criteria, found, rivals = self.design, self.criteria, self.found, self.design.game.default_bot
        main = seatings(design, found.bots, self.games, found.seed)
        styles = {style: challenge(design, style, rivals, *self._share(STRATEGIES)) for style in criteria.styles}
        prices = price_orders(criteria, found.bots, *self._share(PRICES))
        # The last two stages plan their own games. Until then a guess keeps the progress bar from jumping back.
        probe_guess = self.probes * self._share(EXPLOITS)[0] * 3 // 2
        skill_guess = self._share(SKILL)[0] if styles else 0
        known = sum(order.games for orders in (main, *styles.values(), *prices) for order in orders)
        self.runner.plan(known + probe_guess + skill_guess)

        whole = self._play_main_run(main)
        self._explain_stall(whole)
        pools = {style: self._play(STRATEGIES, orders) for style, orders in styles.items()}
        self._judge(STRATEGIES, [strategy_topic(pools, criteria, rivals, len(self.seats))], whole)
        if prices:
            without = [self._play(PRICES, orders) for orders in prices]
            self._judge(PRICES, price_topics(whole, without, criteria, self.seats), whole)
        self.runner.plan(-probe_guess)
        self._probe()
        if not styles:
            return
        best, worst = strongest_and_weakest(pools, rivals, len(self.seats))
        match = challenge(design, best, worst, *self._share(SKILL))
        self.runner.plan(sum(order.games for order in match) - skill_guess)
        duel = self._play(SKILL, match), best, worst, len(self.seats)
        self.found = replace(self.found, vitals=(*self.found.vitals, skill(*duel)), contestants=(best, worst))
        self._judge(SKILL, [] if is_quick(whole, found.seconds_per_turn) else [luck_topic(*duel)], whole)

    def _share(self, stage: str) -> tuple[int, int]:
        """Return a stage's number of games, and its seed."""
        return usual_games(self.design, self.games)[stage], other_seed(self.found.seed, STREAMS[stage])

    def _play(self, stage: str, orders: Sequence[Order]) -> Pool:
        self.runner.stage = stage
        return Pool.play(orders, self.runner)

    def _play_main_run(self, orders: Sequence[Order]) -> Pool:
        try:
            pool = self._play(MAIN, orders)
        except CancelledWorkError as cancelled:
            # With several seatings, a part of the games would favour some seats.
            if cancelled.results is None or len(orders) > 1:
                raise
            pool = Pool([cancelled.results])
        self.found = replace(self.found, games=len(pool.sample), vitals=tuple(main_vitals(pool)))
        self._add("", judge(exact_topics(self.criteria), self.criteria, None))
        self._judge(MAIN, main_topics(self.design, pool, self.criteria, self.found.seconds_per_turn), pool)
        return pool

    def _explain_stall(self, whole: Pool) -> None:
        findings = (
            with_its_cause(one, whole, self.runner) if one.kind == "stall" else one for one in self.found.findings
        )
        self.runner.so_far = self.found = replace(self.found, findings=tuple(findings))

    def _probe(self) -> None:
        probes = probe_with(self.runner, self.design, *self._share(EXPLOITS))
        self.found = replace(self.found, probes=probes)
        self._add(EXPLOITS if probes.complete else "", exploit_verdicts(probes))

    def _judge(self, stage: str, topics: Sequence[Topic], whole: Pool) -> None:
        self._add(stage, judge(topics, self.criteria, whole.example(Median(column("rounds")).select)))

    def _add(self, finished_stage: str, verdicts: Verdicts) -> None:
        found = self.found
        self.runner.so_far = self.found = replace(
            found,
            findings=tuple(sorted((*found.findings, *verdicts.findings), key=lambda one: -one.severity)),
            fine=(*found.fine, *verdicts.fine),
            unclear=(*found.unclear, *verdicts.unclear),
            unchecked=tuple(stage for stage in found.unchecked if stage != finished_stage),
        )
