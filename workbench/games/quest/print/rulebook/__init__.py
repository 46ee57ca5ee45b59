"""This package writes the rulebook and the player aid. `book.py` puts their sections in order."""
