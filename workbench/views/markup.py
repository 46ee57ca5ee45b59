"""Plain text as HTML, for the app, notebooks and reports alike."""

from collections.abc import Iterable
from html import escape

from workbench.files.text import xml_safe


def tag(name: str, text: object, kind: str = "") -> str:
    return f"{_opening(name, kind)}{escape(xml_safe(str(text)))}</{name}>"


def tags(name: str, texts: Iterable[object]) -> str:
    return "".join(tag(name, text) for text in texts)


def bullets(lines: Iterable[object], kind: str = "") -> str:
    """Nothing, if there are no lines."""
    items = tags("li", lines)
    return items and f"{_opening('ul', kind)}{items}</ul>"


def folded_bullets(lines: Iterable[object], shown: int) -> str:
    """All but the first few are behind a click."""
    every = list(lines)
    first, rest = every[:shown], every[shown:]
    return bullets(first) + (f"<details><summary>{len(rest)} more</summary>{bullets(rest)}</details>" if rest else "")


def _opening(name: str, kind: str) -> str:
    return f'<{name} class="{kind}">' if kind else f"<{name}>"
