"""The main results of a run, as `workbench simulate` prints them."""

from workbench.analysis.figures.wording import estimate_cells, games_text
from workbench.analysis.runs.results import Results
from workbench.model.wording import as_settings
from workbench.views.common.markup import output, table, tag
from workbench.views.common.trial_words import settings_text


def results_html(results: Results) -> str:
    design, metrics = results.design, results.metrics
    trial = settings_text(results.seed, results.bots, results.seconds_per_turn)
    changes = ", ".join(as_settings(design.changes))
    wins = metrics.charts[metrics.wins_key]
    rows = [
        *((one.label, *estimate_cells(results.estimate(one), one.unit)) for one in metrics.figures),
        *((f"Wins: {bar.label}", *estimate_cells(estimate, wins.unit)) for bar, estimate in results.bars(wins)),
    ]
    return output(
        tag("h4", f"{design.name}: {games_text(results.played)}"),
        tag("p", trial + (f" Changed rules: {changes}." if changes else "")),
        table(("", "Estimate", "95% interval", "Games"), rows),
    )
