"""This package plays the game line by line, for scripts, replays and people at the screen."""
