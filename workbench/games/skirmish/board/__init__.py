"""This package works out what can be said exactly about a board, for the Board page and the report."""
