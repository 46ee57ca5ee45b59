"""This package counts what happens in the bots' quests, for the statistics. It changes no game."""
