"""This module tells whether two installations play the same games."""

import hashlib
from functools import cache
from pathlib import Path

import engine


@cache
def engine_version() -> str:
    """Return a digest that is the same for the same rules and bots, whatever the system's line ends."""
    sources = sorted(path.read_text(encoding="utf-8") for path in Path(engine.__file__).parent.rglob("*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()
