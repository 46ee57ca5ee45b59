"""Tabletop Workbench from Python: load a design, play it, and read the results as pandas frames.

import workbench

design = workbench.load("ooo")
results = workbench.simulate(design, games=10_000, seed=1)
results.figures()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workbench.api import *  # noqa: F403

__all__ = [  # noqa: F405
    "Comparison",
    "Design",
    "Findings",
    "InputError",
    "ProbeResults",
    "Ranking",
    "Results",
    "Sweep",
    "Tuning",
    "compare",
    "findings",
    "load",
    "probe",
    "rank",
    "simulate",
    "sweep",
    "tune",
]


def __getattr__(name: str) -> Any:
    """The API is imported on first use, because every command starts by importing this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("workbench.api"), name)


def __dir__() -> list[str]:
    return __all__
