"""This package has the two halves of the Share page: the report, and the game to print."""
