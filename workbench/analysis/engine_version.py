"""Tells whether two installations play the same games and draw the same figures from them."""

import hashlib
from functools import cache
from pathlib import Path

import engine


@cache
def engine_version() -> str:
    """The same for the same rules, bots and methods of estimating, whatever the system's line ends."""
    methods = [Path(__file__).with_name(name) for name in ("estimates.py", "measures.py")]
    paths = [*Path(engine.__file__).parent.rglob("*.py"), *methods]
    sources = sorted(path.read_text(encoding="utf-8") for path in paths)
    return hashlib.sha256("".join(sources).encode()).hexdigest()
