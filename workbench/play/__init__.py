"""This package runs and writes scripts, for replays and for games played by hand, in any game."""
