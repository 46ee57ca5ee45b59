"""This module writes plain text as HTML, for the app, notebooks and reports alike."""

import base64
import gzip
from collections.abc import Iterable, Sequence
from html import escape

from workbench.model.text import xml_safe

_LEFT = 'style="text-align:left"'


def tag(name: str, text: object, kind: str = "") -> str:
    """Write an element that holds this text, escaped. `kind` is its CSS class."""
    return f"{_opening(name, kind)}{escape(xml_safe(str(text)))}</{name}>"


def tags(name: str, texts: Iterable[object]) -> str:
    """Write an element for each text."""
    return "".join(tag(name, text) for text in texts)


def bullets(lines: Iterable[object], kind: str = "") -> str:
    """Write a bulleted list, or nothing if there are no lines."""
    items = tags("li", lines)
    return items and f"{_opening('ul', kind)}{items}</ul>"


def folded_bullets(lines: Iterable[object], shown: int) -> str:
    """Write a bulleted list in which all but the first `shown` lines are behind a click."""
    every = list(lines)
    first, rest = every[:shown], every[shown:]
    return bullets(first) + (f"<details><summary>{len(rest)} more</summary>{bullets(rest)}</details>" if rest else "")


def _opening(name: str, kind: str) -> str:
    return f'<{name} class="{kind}">' if kind else f"<{name}>"


def svg_data_uri(svg: str) -> str:
    """Return a picture as the source of an `<img>` or of a Plotly image."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode("utf-8")).decode("ascii")


def gzipped(content: str) -> str:
    """Compress text for a page's script to unpack. It is in base 64, so nothing in it can end an element."""
    return base64.b64encode(gzip.compress(content.encode(), 6, mtime=0)).decode()


def notebook_output(*parts: str) -> str:
    """Wrap HTML for a notebook, in classes that keep MathJax from reading a name between dollar signs as a formula."""
    return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-wrap:anywhere">{"".join(parts)}</div>'


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Write a left-aligned table of plain text, which needs no style sheet."""

    def row_html(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag} {_LEFT}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    head = f"<thead>{row_html('th', headings)}</thead>" if headings else ""
    return f'<table style="margin-left:0">{head}<tbody>{"".join(row_html("td", row) for row in rows)}</tbody></table>'


def styled_table(headings: Iterable[object], rows: Iterable[Iterable[object]], kind: str) -> str:
    """Write a table of plain text for a page whose style sheet has the class `kind`."""
    body = "".join(f"<tr>{tags('td', row)}</tr>" for row in rows)
    return f"{_opening('table', kind)}<thead><tr>{tags('th', headings)}</tr></thead><tbody>{body}</tbody></table>"


def picture(svg: str, description: str) -> str:
    """Write an SVG picture as an image, so that the ids of two boards on one page cannot clash."""
    style = "width:auto;max-width:100%;max-height:640px"
    return f'<img src="{svg_data_uri(svg)}" alt="{escape(description)}" style="{style}">'
