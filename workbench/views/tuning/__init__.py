"""This package shows what the tuner found: as HTML, on the board, and as tables."""
