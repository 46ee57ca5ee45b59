"""Searches for the smallest change that makes a design meet its targets. docs/tune.md describes the method."""
