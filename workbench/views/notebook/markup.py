"""Small pieces of HTML. They take plain text, and their colours from the notebook, so any theme suits them."""

from collections.abc import Iterable, Sequence
from html import escape

from workbench.views.board_picture import svg_data_uri

_LEFT = 'style="text-align:left"'


def output(*parts: str) -> str:
    """The classes keep MathJax from reading a name between dollar signs as a formula."""
    return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-wrap:anywhere">{"".join(parts)}</div>'


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def row_html(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag} {_LEFT}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    head = f"<thead>{row_html('th', headings)}</thead>" if headings else ""
    return f'<table style="margin-left:0">{head}<tbody>{"".join(row_html("td", row) for row in rows)}</tbody></table>'


def picture(svg: str, description: str) -> str:
    """An image, so that the ids of two boards on one page cannot clash."""
    style = "width:auto;max-width:100%;max-height:640px"
    return f'<img src="{svg_data_uri(svg)}" alt="{escape(description)}" style="{style}">'
