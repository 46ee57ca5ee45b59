"""The pieces of HTML that only a report has."""

import base64
import gzip
from collections.abc import Iterable

from workbench.views.common.markup import tags


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    head = tags("th", headings)
    body = "".join(f"<tr>{tags('td', row)}</tr>" for row in rows)
    return (
        f'<div class="scrolls"><table class="plain"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def packed(name: str, content: str) -> str:
    """Compressed for the page's script to unpack. In base 64, nothing in it can end the element."""
    data = base64.b64encode(gzip.compress(content.encode(), 6, mtime=0)).decode()
    return f'<script type="application/gzip" id="packed-{name}">{data}</script>'
