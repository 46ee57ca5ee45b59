"""This package holds what every game is built from: dice, decks, maps, the log, and the playing of many games."""
