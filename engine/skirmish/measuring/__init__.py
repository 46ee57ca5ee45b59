"""This package counts what happens in the bots' battles, for the statistics. It changes no battle."""
