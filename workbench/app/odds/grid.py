"""A table of exact chances, each cell shaded by its size."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape

from workbench.analysis.wording import exact_text

#: None is a case that the rules do not allow.
Row = tuple[str, Sequence[Fraction | None]]


def grid_html(name: str, corner: str, columns: Sequence[str], rows: Sequence[Row]) -> str:
    head = "".join(f'<th scope="col">{escape(column)}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{escape(label)}</th>{"".join(map(_cell, chances))}</tr>' for label, chances in rows
    )
    return (
        f'<div class="odds-grid" data-grid="{name}" tabindex="0"><table>'
        f'<tr><td class="corner">{escape(corner)}</td>{head}</tr>{body}</table></div>'
    )


def _cell(chance: Fraction | None) -> str:
    if chance is None:
        return '<td class="never">–</td>'
    return f'<td style="--chance: {float(chance):.3f}" title="Exactly {chance}">{exact_text(chance)}</td>'
