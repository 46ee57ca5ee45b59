"""Scripts, replays and games played by hand, for any game."""
