"""This package shows the results of one run, as charts and as tables."""
