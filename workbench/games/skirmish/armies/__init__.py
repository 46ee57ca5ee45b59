"""This package builds legal army lists, deploys them, and searches for the strongest and for fairer costs."""
