"""Kept apart so that `workbench --help` can show them without loading NumPy."""

SWEEP_GAMES = 5_000
RANK_GAMES = 2_000
USUAL_PERCENT = 25
