"""This module writes a comparison as HTML that needs no script or other file, for the app, notebooks and reports."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from workbench.analysis.compare.comparison import VERDICTS, ChangeVerdict, Comparison, FigureChange
from workbench.analysis.compare.differences import ORIGIN_WORDS, Differences, RuleChange
from workbench.analysis.figures.estimate_text import games_text, interval_text
from workbench.analysis.figures.metrics import Unit
from workbench.model.design import Design
from workbench.views.common.markup import folded_bullets, svg_data_uri
from workbench.views.compare.marked_boards import marked_boards
from workbench.views.compare.tables import HEADINGS, NOTHING_DIFFERS, change_cells, shared_luck_text

#: `differences_html` and `figures_html` need this on their page.
STYLE_SHEET = Path(__file__).with_name("style.css")
_MOST_SENTENCES_SHOWN = 8
_IN_POINTS: tuple[Unit, ...] = ("share", "gap")


def comparison_html(comparison: Comparison) -> str:
    """Write the whole comparison, with its styles."""
    found = differences_html(comparison.before, comparison.after, comparison.differences)
    return f"<style>{STYLE_SHEET.read_text(encoding='utf-8')}</style>{found}{figures_html(comparison)}"


def differences_html(before: Design, after: Design, found: Differences) -> str:
    """Write what differs between two designs: the rules, the sentences on maps and tables, and the marked boards."""
    parts = [] if found else [f"<p>{NOTHING_DIFFERS}</p>"]
    if found.rules:
        headings = "<tr><th>Rule</th><th>Before → after</th><th>Its standard value is</th></tr>"
        parts.append(f'<table class="rules">{headings}{"".join(map(_rule, found.rules))}</table>')
    parts.append(folded_bullets([*found.board, *found.tables], _MOST_SENTENCES_SHOWN))
    if pictures := marked_boards(before, after, found):
        figures = (
            f'<figure><figcaption>{side}</figcaption><img src="{svg_data_uri(svg)}" '
            f'alt="{side}: the board, with the cells that differ framed in red"></figure>'
            for side, svg in zip(("Before", "After"), pictures, strict=True)
        )
        parts.append(f'<div class="boards">{"".join(figures)}</div>')
    return f'<div class="comparison differences"><h4>What differs</h4>{"".join(parts)}</div>'


def figures_html(comparison: Comparison, *, so_far: bool = False) -> str:
    """Write the table of changes, grouped by verdict. `so_far` says that games are still being played."""
    conclusion = f"So far: {comparison.conclusion}" if so_far else comparison.conclusion
    notes = "".join(f'<p class="note">{escape(note)}</p>' for note in comparison.notes)
    reach = _reach_by_unit(comparison.figures)
    groups = "".join(_group(verdict, figures, reach) for verdict, figures in comparison.by_verdict.items())
    headings = "".join(f"<th>{heading}</th>" for heading in HEADINGS)
    return (
        f'<div class="comparison figures" data-games="{comparison.games}"><h4>{escape(conclusion)}</h4>'
        f'<p class="faint">{escape(shared_luck_text(comparison))}</p>{notes}'
        f'<div class="wide"><table><thead><tr><th></th>{headings}<th></th></tr></thead>{groups}</table></div></div>'
    )


def _rule(change: RuleChange) -> str:
    parameter = change.parameter
    return (
        f'<tr><td title="{escape(parameter.help)}">{escape(parameter.label)} <code>{parameter.name}</code></td>'
        f"<td><b>{escape(change.words)}</b></td><td>{ORIGIN_WORDS[parameter.origin]} ({parameter.clause})</td></tr>"
    )


def _group(verdict: ChangeVerdict, figures: Sequence[FigureChange], reach: dict[Unit, float]) -> str:
    heading, explanation = VERDICTS[verdict]
    title = f'<tr><th colspan="{len(HEADINGS) + 2}"><b>{heading}</b> <span class="faint">{explanation}</span></th></tr>'
    return f'<tbody data-verdict="{verdict}">{title}{"".join(_row(one, reach) for one in figures)}</tbody>'


def _row(figure: FigureChange, reach: dict[Unit, float]) -> str:
    words = change_cells(figure)
    sides = "".join(
        f'<td title="{games_text(one.games)}">{text}'
        f"<small>{interval_text(one, figure.unit) if one.games else ''}</small></td>"
        for one, text in ((figure.before, words.before), (figure.after, words.after))
    )
    return (
        f'<tr><td title="{escape(figure.help)}">{escape(figure.label)}</td>{sides}'
        f'<td class="change">{words.change}</td><td>{words.interval}</td>'
        f"<td>{words.games}</td><td>{_bar(figure, reach.get(figure.unit, 0))}</td></tr>"
    )


def _reach_by_unit(figures: Iterable[FigureChange]) -> dict[Unit, float]:
    """Return how far the bars of each unit reach. They share a scale, so that they can be compared."""
    reach: dict[Unit, float] = {}
    for figure in figures:
        if not math.isnan(figure.change.high - figure.change.low):
            reach[figure.unit] = max(reach.get(figure.unit, 0), -figure.change.low, figure.change.high)
    return reach | dict.fromkeys(_IN_POINTS, max(reach.get(unit, 0) for unit in _IN_POINTS))


def _bar(figure: FigureChange, reach: float) -> str:
    change = figure.change
    if math.isnan(change.high - change.low) or not reach or figure.verdict == "same":
        return ""
    low, value, high = (50 + 48 * number / reach for number in (change.low, change.value, change.high))
    return (
        f'<div class="bar"><span class="span" style="left:{low:.1f}%;width:{high - low:.1f}%"></span>'
        f'<span class="dot" style="left:{value:.1f}%"></span></div>'
    )
