"""This package is Tabletop Workbench from Python: load a design, play it, and read the results as pandas frames.

>>> import workbench
>>> design = workbench.load("ooo")
>>> results = workbench.simulate(design, games=100, seed=1)
>>> len(results.games)
100
"""

import lazy_loader

import workbench.games  # noqa: F401  Importing them makes the games known.

# The names are listed in __init__.pyi. Each is imported on first use, because every command starts here.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
