"""This package is the Odds page, which `odds.py` lays out."""
