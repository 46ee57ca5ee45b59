"""This module runs a whole search for armies: the strongest lists, their table, and then fairer costs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Real

from engine.skirmish.components import SIDES
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Runner
from workbench.games.skirmish.armies.bouts import Referee
from workbench.games.skirmish.armies.contenders import Contenders, Depth
from workbench.games.skirmish.armies.league import League
from workbench.games.skirmish.armies.pricing import fairer_costs, imbalance, repriced
from workbench.games.skirmish.armies.result import ArmySearch, Proposal
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario
from workbench.games.skirmish.armies.standings import Standings, standings_of
from workbench.games.skirmish.armies.worth import GAMES_A_BOUT, Played, Worths, fit_worths, survey
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import checked_seed, seat_bots
from workbench.model.wording import listed, so_many

LEAST_EFFORT, MOST_EFFORT = 0.05, 20

_MAIN = Depth(generations=4, improvements=2, answers=6, league_games=64, table_games=400)
_TRIAL = Depth(generations=2, improvements=0, answers=3, league_games=48, table_games=120)
_CONFIRMING = Depth(generations=3, improvements=2, answers=5, league_games=48, table_games=300)
_TRIALS = 2
_PILOT_BOUTS, _SURVEY_BOUTS, _LATER_SURVEY_BOUTS = 40, 600, 200
#: With more decisions than this in a battle, every stage plays fewer games, down to the part below.
_USUAL_DECISIONS, _LEAST_PACE = 300, 0.25
#: Costs are tried from this imbalance, and confirmed if they take as much off it. It is two kinds that nobody takes.
_WORTH_MENDING = 1.0


def search_armies(runner: Runner, design: Design, effort: float = 1, seed: int = 0, bots: Bots = None) -> ArmySearch:
    """Search a skirmish's legal lists. If the runner is cancelled after the table is played, that is returned."""
    if isinstance(effort, bool) or not isinstance(effort, Real) or not LEAST_EFFORT <= float(effort) <= MOST_EFFORT:
        raise InputError(f"The effort must be a number from {LEAST_EFFORT} to {MOST_EFFORT}, not {effort!r}.")
    seed = checked_seed(seed)
    design.require_known_keys()
    referee, scenario = Referee(runner, seed, seat_bots(design, bots)), Scenario(design)
    _require_choice(scenario, referee)
    referee.bots = runner.ready(design, referee.bots)
    search = _Search(referee, scenario, effort)
    standings = search.present_standings()
    found = runner.so_far = ArmySearch(design, scenario.budgets, standings, seed, referee.bots, runner.played)
    try:
        proposal = search.proposal(standings)
    except CancelledWorkError:
        return found
    runner.replan(0)
    return replace(found, proposal=proposal, games=runner.played, complete=True)


def _require_choice(scenario: Scenario, referee: Referee) -> None:
    """Refuse a design that has no lists to choose among, or that could not be played with any."""
    scenario.require_lists()
    tried = [{rules.mostly(kind, referee.luck) for kind in rules.on_offer} or {rules.least} for rules in scenario.camps]
    scenario.fielding({side: min(tried[0 if scenario.even else side]) for side in range(SIDES)}).require_playable()
    if scenario.even and len(tried[0]) == 1:
        raise InputError(
            "Both sides can field only one full list, so there is nothing to search. "
            "Add kinds of figure, allow more of them, or change army.points."
        )


class _Search:
    def __init__(self, referee: Referee, scenario: Scenario, effort: float) -> None:
        self._referee, self._runner, self._scenario = referee, referee.runner, scenario
        self._scale = float(effort)
        self._played: list[Played] = []
        self._expect(_MAIN, *[_TRIAL] * _TRIALS, _CONFIRMING, bouts=_SURVEY_BOUTS)
        self._survey(scenario, _PILOT_BOUTS)
        # By the count of decisions and not by the clock, so that a seed gives the same result on every computer.
        decisions = sum(score.decisions for _, score in self._played) / (_PILOT_BOUTS * GAMES_A_BOUT)
        self._scale *= min(1, max(_LEAST_PACE, _USUAL_DECISIONS / max(decisions, 1)))

    def present_standings(self) -> Standings:
        """Search the design as it is."""
        scenario = self._scenario
        self._expect(_MAIN, *[_TRIAL] * _TRIALS, _CONFIRMING, bouts=_SURVEY_BOUTS)
        self._survey(scenario, round(_SURVEY_BOUTS * self._scale))
        owners: dict[ArmyList, list[str]] = {}
        for side, army in enumerate(scenario.skirmish.armies):
            own = scenario.own_list(side)
            if scenario.camps[own.camp].allows(own.counts):
                owners.setdefault(own, []).append(army.name)
        origins = {own: f"{listed(names)} in the design" for own, names in owners.items()}
        return self._standings(scenario, _MAIN, origins, (), "Looking for ")

    def proposal(self, present: Standings) -> Proposal | None:
        """Try new costs in short searches, each built on the last, and check the best with a new search."""
        if imbalance(present) < _WORTH_MENDING:
            return None
        scenario, standings, costs = self._scenario, present, dict[str, int]()
        trials: list[tuple[Scenario, Standings]] = []
        for number in range(_TRIALS):
            changes = fairer_costs(scenario, standings, self._worths())
            if not changes or imbalance(standings) < _WORTH_MENDING:
                break
            costs |= changes
            scenario = Scenario(repriced(self._scenario, costs), scenario.budgets)
            if not all(rules.allows(rules.least) or rules.on_offer for rules in scenario.sides):
                break
            self._expect(*[_TRIAL] * (_TRIALS - number), _CONFIRMING, bouts=_LATER_SURVEY_BOUTS)
            self._survey(scenario, round(_LATER_SURVEY_BOUTS * self._scale))
            known = self._rebought(scenario, present, standings)
            standings = self._standings(scenario, _TRIAL, {}, known, "Trying new costs: ")
            trials.append((scenario, standings))
        if not trials:
            return None
        scenario, _ = min(reversed(trials), key=lambda trial: imbalance(trial[1]))
        self._expect(_CONFIRMING)
        known = self._rebought(scenario, present, *(standings for _, standings in trials))
        origins = {known[0]: f"the former list {present.lists[0].label}, at the new costs"}
        after = self._standings(scenario, _CONFIRMING, origins, known, "Confirming the costs: ")
        better = imbalance(after) <= imbalance(present) - _WORTH_MENDING
        return self._proposed(scenario, after, better and (present.dominant is not None or after.dominant is None))

    def _proposed(self, after: Scenario, standings: Standings, confirmed: bool) -> Proposal:
        before = self._scenario
        prices = zip(before.names, before.sides[0].costs, after.sides[0].costs, strict=True)
        cuts = []
        for side, army in enumerate(before.skirmish.armies):
            counts = zip(before.names, before.own_list(side).counts, after.own_list(side).counts, strict=True)
            if gone := [so_many(name, had - has) for name, had, has in counts if has < had]:
                cuts.append(f"To stay within its points, {army.name} gives up {listed(gone, None)}.")
        costs = {name: (old, new) for name, old, new in prices if old != new}
        return Proposal(costs, after.design, tuple(cuts), standings, confirmed)

    def _rebought(self, scenario: Scenario, *tables: Standings) -> list[ArmyList]:
        """Buy the lists of earlier tables again at this scenario's costs, in the same proportions of figures."""
        lists = [one.army_list for standings in tables for one in standings.lists]
        return [
            ArmyList(camp, scenario.camps[camp].bought(scenario.camps[camp].shares(counts), self._referee.luck))
            for camp, counts in lists
        ]

    def _standings(
        self, scenario: Scenario, depth: Depth, shown: Mapping[ArmyList, str], known: Iterable[ArmyList], stage: str
    ) -> Standings:
        depth = depth.times(self._scale)
        contenders = Contenders(self._referee, scenario, self._worths(), depth)
        lists = contenders.find(shown, known, stage)
        self._runner.stage = "Playing the table on fresh seeds"
        table = League(self._referee, scenario, depth.table_games)
        table.admit(lists)
        return standings_of(table, lambda one: contenders.answer_to(one, lists), shown)

    def _survey(self, scenario: Scenario, bouts: int) -> None:
        self._runner.stage = "Weighing the figures"
        self._played += survey(self._referee, scenario, bouts)

    def _worths(self) -> Worths:
        return fit_worths(self._played, self._scenario.sides[0].costs)

    def _expect(self, *depths: Depth, bouts: int = 0) -> None:
        """Tell the progress bar about how many games are still to come."""
        games = sum(depth.times(self._scale).games for depth in depths) + round(bouts * self._scale) * GAMES_A_BOUT
        self._runner.replan(games)
