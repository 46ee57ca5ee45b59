"""This package works out the exact odds of shots and melees under a design's rules."""
