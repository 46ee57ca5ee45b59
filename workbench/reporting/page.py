"""This module puts a report's sections into one HTML file, within its limit of size."""

import base64
import hashlib
import json
from functools import cache
from html import escape
from importlib.resources import files

from workbench.analysis.figures.estimate_text import games_text
from workbench.files.designs.looks import for_people_note
from workbench.model.versions import version_code
from workbench.reporting import board_section, picture_section, replay_section, sections
from workbench.reporting.contents import Contents
from workbench.reporting.sections import packed
from workbench.views.common.markup import tag
from workbench.views.compare.html import STYLE_SHEET

MAX_BYTES = 8_000_000
_LEAST_FOR_THE_REPLAY = 1_000_000
#: Enough to say that they were left out.
_LEAST_FOR_THE_PICTURES = 200


def page(contents: Contents) -> bytes:
    """Write the whole file.

    If it would be too large, the pieces' pictures are left out, then the last maps, and then the end of the replay.
    """
    charts, specs = sections.charts(contents.results)
    parts = {
        "verdict": ("Verdict", sections.verdict(contents.findings)),
        "findings": ("Findings", sections.findings(contents.findings)),
        "figures": ("Key numbers", sections.figures(contents)),
        "board": ("The board", ""),
        "pictures": ("The pieces", ""),
        "charts": ("Charts", charts + packed("charts", json.dumps(specs))),
        "comparison": ("Comparison", sections.comparison(contents.comparison)),
        "replay": ("A game, step by step", ""),
        "checks": ("What else was checked", sections.checks(contents.findings)),
        "source": ("Make it again", sections.source(contents.request)),
    }
    if not contents.comparison:
        del parts["comparison"]

    def room() -> int:
        return MAX_BYTES - 1 - len(_document(contents, parts))

    parts["board"] = parts["board"][0], board_section.board(contents, room() - _LEAST_FOR_THE_REPLAY)
    parts["replay"] = parts["replay"][0], replay_section.replay(contents, room() - _LEAST_FOR_THE_PICTURES)
    parts["pictures"] = parts["pictures"][0], picture_section.gallery(contents.request.design, room())
    if not parts["pictures"][1]:
        del parts["pictures"]
    return _document(contents, parts)


def _document(contents: Contents, parts: dict[str, tuple[str, str]]) -> bytes:
    request, design, script = contents.request, contents.request.design, _resource("report.js")
    plotly, plotly_hash = _plotly()
    policy = (
        f"default-src 'none'; script-src {_hash(script)} {plotly_hash}; style-src 'unsafe-inline'; "
        "img-src data: blob:; base-uri 'none'; form-action 'none'"
    )
    bots = request.own_bots
    players = f"{bots[0]} bots" if len(set(bots)) == 1 else f"the bots {', '.join(bots)}"
    trial = f"From {games_text(request.games)} played by {players}, seed {request.seed}. Ranges are 95% intervals."
    trial += for_people_note(design)
    links = "".join(f'<a href="#{key}">{title}</a>' for key, (title, _) in parts.items())
    opening, *rest = (f'<section id="{key}"><h2>{title}</h2>{html}</section>\n' for key, (title, html) in parts.items())
    notes = f'<aside id="notes"><h2>From the designer</h2>{tag("p", design.notes)}</aside>' if design.notes else ""
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
{tag("title", f"{design.name}: design report")}<link rel="icon" href="data:,">
<style>{STYLE_SHEET.read_text(encoding="utf-8")}{_resource("report.css")}</style></head>
<body><header><p class="kicker">Design report · {escape(design.game.title)} · version {version_code(design)}</p>
{tag("h1", design.name)}{tag("p", trial, "faint")}</header>
<nav>{links}</nav><main>
<p id="no-script" class="notice">The charts and the replay need a browser that runs this page's script.
If they do not appear, save the file and open it in a recent browser.</p>
{opening}{notes}{"".join(rest)}</main>
<footer class="faint">Made with Tabletop Workbench. Bots are not people: try what matters at a real table.</footer>
<div id="tip" role="status" hidden></div>
{plotly}<script>{script}</script></body></html>
""".encode(errors="replace")


def _resource(name: str) -> str:
    return (files("workbench.reporting") / name).read_text(encoding="utf-8")


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


@cache
def _plotly() -> tuple[str, str]:
    """Return Plotly's script, packed so that it takes 2 MB in place of 5, and its hash."""
    from plotly.offline import get_plotlyjs

    script = get_plotlyjs()
    return packed("plotly", script), _hash(script)
