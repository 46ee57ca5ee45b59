"""This package reads and writes the sentences in which a designer gives a thing its rule, for every game."""
