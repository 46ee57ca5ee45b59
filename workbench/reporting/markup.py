"""Small pieces of HTML. Whatever is called `text` here is escaped."""

import base64
import gzip
import re
from collections.abc import Iterable
from html import escape

_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def tag(name: str, text: object, kind: str = "") -> str:
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(_UNSHOWABLE.sub(' ', str(text)))}</{name}>"


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    head = "".join(tag("th", text) for text in headings)
    body = "".join(f"<tr>{''.join(tag('td', text) for text in row)}</tr>" for row in rows)
    return (
        f'<div class="scrolls"><table class="plain"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def packed(name: str, content: str) -> str:
    """Compressed for the page's script to unpack. In base 64, nothing in it can end the element."""
    data = base64.b64encode(gzip.compress(content.encode(), 6, mtime=0)).decode()
    return f'<script type="application/gzip" id="packed-{name}">{data}</script>'
