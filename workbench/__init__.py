"""Tabletop Workbench from Python: load a design, play it, and read the results as pandas frames.

import workbench

design = workbench.load("ooo")
results = workbench.simulate(design, games=10_000, seed=1)
results.figures()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workbench.analysis.results import Results
    from workbench.analysis.runner import simulate
    from workbench.design import Design
    from workbench.errors import InputError
    from workbench.files.design_file import load_design as load

__all__ = ["Design", "InputError", "Results", "load", "simulate"]

# Imported on first use, because every command starts by importing this package.
_HOMES = {
    "Design": ("workbench.design", "Design"),
    "InputError": ("workbench.errors", "InputError"),
    "Results": ("workbench.analysis.results", "Results"),
    "load": ("workbench.files.design_file", "load_design"),
    "simulate": ("workbench.analysis.runner", "simulate"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, attribute = _HOMES[name]
    return getattr(import_module(module), attribute)


def __dir__() -> list[str]:
    return __all__
