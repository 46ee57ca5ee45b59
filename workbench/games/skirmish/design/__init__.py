"""This package reads and checks a design of this game, and names the things in it."""
