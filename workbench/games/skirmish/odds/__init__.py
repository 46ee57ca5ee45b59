"""Exact odds of shots and melees, under a design's rules."""
