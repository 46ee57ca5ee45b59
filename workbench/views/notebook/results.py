"""The main results of a run, as `workbench simulate` prints them."""

from workbench.analysis.estimates import Estimate
from workbench.analysis.metrics import Unit
from workbench.analysis.results import Results
from workbench.analysis.wording import games_text, interval_text, value_text
from workbench.views.notebook.markup import output, table, tagged
from workbench.views.trial_words import settings_text


def results_html(results: Results) -> str:
    def cells(estimate: Estimate, unit: Unit) -> tuple[str, str, str]:
        return value_text(estimate, unit), interval_text(estimate, unit), f"{estimate.games:,}"

    design, metrics = results.design, results.metrics
    trial = settings_text(results.seed, results.bots, results.seconds_per_turn)
    changes = ", ".join(f"{rule}={str(value).lower()}" for rule, value in design.changes.items())
    wins = metrics.charts[metrics.wins_key]
    rows = [
        *((one.label, *cells(results.estimate(one), one.unit)) for one in metrics.figures),
        *((f"Wins: {bar.label}", *cells(estimate, wins.unit)) for bar, estimate in results.bars(wins)),
    ]
    return output(
        tagged("h4", f"{design.name}: {games_text(results.played)}"),
        tagged("p", trial + (f" Changed rules: {changes}." if changes else "")),
        table(("", "Estimate", "95% interval", "Games"), rows),
    )
