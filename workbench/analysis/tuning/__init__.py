"""Searches for the smallest change that makes a design meet its targets. docs/reference/tune.md describes the method."""
