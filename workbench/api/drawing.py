"""This module gives designs and results their `plot()` method and their picture in a notebook.

The lower layers return plain data and draw nothing, so these two methods are added to their classes here.
The charts are imported on first use, because Plotly is slow to load.
"""

from collections.abc import Callable
from typing import Any

from workbench.analysis.compare.comparison import Comparison
from workbench.analysis.findings.results import Findings
from workbench.analysis.fixes.result import Fix
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.ways_of_play import WaysOfPlay
from workbench.analysis.sweep.ranking import Ranking
from workbench.analysis.sweep.sweep import Sweep
from workbench.analysis.tuning.tuner import Tuning
from workbench.analysis.worth.results import Worth
from workbench.model.design import Design
from workbench.views.board.design_html import design_html
from workbench.views.compare.html import comparison_html
from workbench.views.findings.html import findings_html
from workbench.views.statistics.tables import results_html
from workbench.views.statistics.ways_of_play import ways_html
from workbench.views.sweep.ranking_tables import ranking_html
from workbench.views.sweep.sweep_tables import sweep_html
from workbench.views.tuning.html import fix_html, tuning_html
from workbench.views.worth.tables import worth_html

__all__ = ["Comparison", "Design", "Findings", "Fix", "Ranking", "Results", "Sweep", "Tuning", "WaysOfPlay", "Worth"]


def _plot_results(self: Results, key: str | None = None) -> Any:
    """Draw one chart as a Plotly figure. Without a key, it is the wins by seat."""
    from workbench.views.statistics import charts

    return charts.figure(self.chart_named(key), self, titled=True)


def _plot_comparison(self: Comparison) -> Any:
    """Draw each change with its interval, as a Plotly figure."""
    from workbench.views.compare.chart import changes_figure

    return changes_figure(self)


def _plot_sweep(self: Sweep, figure: str | None = None) -> Any:
    """Draw a Plotly figure: a curve for one parameter, or a heat map for two."""
    from workbench.views.sweep.sweep_charts import sweep_figure

    return sweep_figure(self, self.figure_named(figure), titled=True)


def _plot_ranking(self: Ranking, figure: str | None = None) -> Any:
    """Draw a tornado chart, as a Plotly figure."""
    from workbench.views.sweep.ranking_chart import tornado_figure

    return tornado_figure(self.rows(figure), self.figure_named(figure), titled=True)


_METHODS: dict[type, dict[str, Callable[..., Any]]] = {
    Design: {"_repr_html_": design_html},
    Results: {"_repr_html_": results_html, "plot": _plot_results},
    Findings: {"_repr_html_": findings_html},
    Comparison: {"_repr_html_": comparison_html, "plot": _plot_comparison},
    Sweep: {"_repr_html_": sweep_html, "plot": _plot_sweep},
    Ranking: {"_repr_html_": ranking_html, "plot": _plot_ranking},
    Tuning: {"_repr_html_": tuning_html},
    Worth: {"_repr_html_": worth_html},
    Fix: {"_repr_html_": fix_html},
    WaysOfPlay: {"_repr_html_": ways_html},
}
for _kind, _methods in _METHODS.items():
    for _name, _method in _methods.items():
        setattr(_kind, _name, _method)
