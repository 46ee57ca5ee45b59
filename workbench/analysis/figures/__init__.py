"""This package defines the figures that are measured in games, their intervals, and how they are worded."""
