"""This package draws a design's history."""
