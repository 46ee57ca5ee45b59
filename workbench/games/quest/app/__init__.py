"""This package is the Arena page, which `arena.py` lays out."""
